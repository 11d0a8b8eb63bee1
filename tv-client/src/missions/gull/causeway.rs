//! A causeway of six-sided stones in the open sea, under the stacks where the gull's court nests.

use blob_client_kit::art::{
    Colour, Pixmap, dither, noise,
    palette::*,
    ripple,
    shore::glints,
    sky::Sky,
    theme::{Daylight, Theme},
};

use super::sprite;
use crate::kit::{
    shot::{HEIGHT, Shot, WIDTH},
    sparks,
};

const HORIZON: i32 = 78;
/// From one stone to the next, across and down. Every other column is half a stone lower.
const STONE: (i32, i32) = (20, 14);
/// The middle of each pillar of the stacks, and the row of its top.
const PILLARS: [(i32, i32); 10] =
    [(8, 52), (28, 40), (48, 62), (68, 82), (128, 88), (372, 90), (412, 78), (432, 56), (452, 66), (472, 44)];

pub struct Causeway {
    theme: &'static Theme,
    sky: Sky,
    sea: Pixmap,
    stones: Pixmap,
    /// The water that laps at the stones.
    surf: Vec<(i32, i32)>,
}

/// One stone with its top here, standing so `tall`.
fn stone(onto: &mut Pixmap, (x, y): (i32, i32), tall: i32, [light, top, side, dark]: [Colour; 4]) {
    onto.shade(x - 13, y - 7, 27, 15 + tall, |px, py, old| {
        let (across, down) = ((px - x).abs(), py - y);
        let half = (13 - across).min(7);
        match down {
            _ if down < -half || down > half + tall => old,
            _ if down.abs() == half || down == half + tall || across == 13 => dark,
            _ if down > half && (px - x > 6 || noise(px, py / 6) < 0.1) => dark,
            _ if down > half => side,
            _ if down == 1 - half || noise(px, py) < 0.02 => light,
            _ => top,
        }
    });
}

impl Causeway {
    /// The stones lie about `middle`, and a little farther than `reach` each way.
    pub fn new(daylight: Daylight, middle: (i32, i32), reach: (i32, i32)) -> Self {
        let theme = Theme::of(daylight);
        let colours = match daylight {
            Daylight::Sunset => [MAGENTA, PURPLE, PLUM, PLUM],
            Daylight::Night => [SLATE, IRON, NIGHT_2, NIGHT_1],
            _ => [STEEL, SLATE, IRON, IRON],
        };
        let (mut sea, mut stones) = (Pixmap::new(WIDTH, HEIGHT), Pixmap::new(WIDTH, HEIGHT));
        sea.gradient(HORIZON, HEIGHT - HORIZON, theme.sea);
        for (x, top) in PILLARS {
            stone(&mut stones, (x, top), 100 - top, [LEAF_1, LEAF_2, colours[1], colours[3]]);
        }
        for half_row in 14..40 {
            for column in (half_row % 2..=WIDTH / STONE.0).step_by(2) {
                let (x, y, luck) = (column * STONE.0, half_row * STONE.1 / 2, noise(column, half_row));
                let beyond = ((x - middle.0).abs() - reach.0).max(2 * ((y - middle.1).abs() - reach.1));
                let [light, top, side, dark] = colours;
                let colours = match luck {
                    ..0.05 => [theme.sea[3], theme.sea[2], side, dark],
                    0.9.. if beyond > -20 => [LEAF_2, LEAF_3, side, dark],
                    _ => [light, top, side, dark],
                };
                if beyond < 12 + (22.0 * luck) as i32 {
                    stone(&mut stones, (x, y), 7, colours);
                }
            }
        }
        let mut surf = Vec::new();
        for (x, y) in (HORIZON * WIDTH..HEIGHT * WIDTH).map(|pixel| (pixel % WIDTH, pixel / WIDTH)) {
            let is_near = [(0, -3), (3, 0), (-3, 0), (0, 2)].iter().any(|(dx, dy)| stones.get(x + dx, y + dy) != CLEAR);
            surf.extend((y > 98 && is_near && stones.get(x, y) == CLEAR).then_some((x, y)));
        }
        Self { theme, sky: Sky::new(WIDTH, HORIZON, daylight), sea, stones, surf }
    }

    /// The court hops about if it `is_amused`.
    pub fn draw(&self, shot: &mut Shot, is_amused: bool) {
        let (onto, seconds) = (&mut *shot.picture, shot.seconds);
        self.sky.draw(onto, seconds);
        onto.draw(&self.sea, 0, 0);
        glints(onto, (0, HORIZON + 1), (WIDTH, HEIGHT - HORIZON), seconds, self.theme);
        sparks::gulls(onto, 56, seconds);
        for &(x, y) in &self.surf {
            if dither(x, y, 0.6 + 0.6 * ripple((x + y) as f32 / 30.0 - seconds, 1)) {
                onto.set(x, y, self.theme.foam);
            }
        }
        onto.draw(&self.stones, 0, 0);
        for (&(x, top), perch) in PILLARS.iter().zip(0..) {
            let is_up = (seconds * if is_amused { 10.0 } else { 0.7 }) as i32 % 2 == perch % 2;
            let gull = sprite(if is_up && is_amused { "courtier.1" } else { "courtier.0" });
            let gull = if (x > WIDTH / 2) != (is_up && !is_amused && perch % 3 == 0) { gull.mirrored() } else { gull };
            onto.stand(&gull, x, top + 2 - 3 * i32::from(is_up && is_amused));
        }
    }
}
