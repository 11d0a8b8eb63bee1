//! The terrace of an old temple, with paper lanterns, a band of frogs, and the hats that the guests have left at the door.

use blob_client_kit::art::{
    Colour, Pixmap, blob, dither, noise,
    palette::*,
    plants::bush,
    sky::Sky,
    theme::{Daylight, Theme},
};

use super::sprite;
use crate::kit::{
    nature,
    shot::{HEIGHT, Shot, WIDTH},
};

/// Where the floor begins.
const FLOOR: i32 = 98;
/// From one pillar to the next.
const BAY: i32 = 80;
/// The row at which the arches begin to curve.
const SPRING: i32 = 58;

pub struct Terrace {
    sky: Sky,
    temple: Pixmap,
}

impl Terrace {
    pub fn new(shot: &Shot) -> Self {
        let theme = Theme::of(shot.daylight);
        let ([light, mid, dark], tiles) = match shot.daylight {
            Daylight::Sunset => ([CORAL, ROSE, MAGENTA], [PEACH, SAND_2, SAND_3]),
            Daylight::Night => ([SLATE, IRON, NIGHT_2], [STEEL, SLATE, IRON]),
            _ => ([PEACH, CORAL, ROSE], [SAND_0, SEA_3, SEA_2]),
        };
        let mut temple = Pixmap::from_fn(WIDTH, HEIGHT, |x, y| {
            let (across, up) = (x % BAY - BAY / 2, (SPRING - y).max(0));
            let is_joint = y % 8 == 0 || (x + y / 8 * 9) % 18 == 0;
            match (across * across + up * up).isqrt() {
                _ if y >= FLOOR => tile(x, y, tiles),
                _ if y == FLOOR - 1 || y == FLOOR - 17 => INK,
                _ if y > FLOOR - 17 && !(FLOOR - 13..=FLOOR - 5).contains(&y) => light,
                ..30 if y > FLOOR - 17 => [light, mid, mid, dark, theme.sea[1], theme.sea[1]][x as usize % 6],
                ..30 if y >= FLOOR - 26 => theme.sea[usize::from(noise(x / 4, y) < 0.2)],
                ..30 => CLEAR,
                30 => INK,
                31..34 => light,
                34 => dark,
                _ if is_joint || dither(x, y, 0.6 - y as f32 / 40.0) => dark,
                _ => mid,
            }
        });
        temple.shade(0, FLOOR, WIDTH, 4, |_, _, old| if old == tiles[0] { tiles[1] } else { tiles[2] });
        for pillar in 0..=WIDTH / BAY {
            temple.centre(&bush(34, pillar, theme), pillar * BAY, 4);
            temple.stand(&bush(24, pillar, Theme::of(Daylight::Noon)), pillar * BAY, FLOOR - 8);
            temple.stand(&sprite("urn"), pillar * BAY, FLOOR + 3);
        }
        // Half of the hats are on each side of the band.
        for (&seat, index) in shot.alive.iter().zip(0..) {
            let place = [102, 138, 182, 58, 120, 22, 200, 40][index as usize / 2 % 8];
            temple.stand(&blob::hat(seat), if index % 2 == 0 { place } else { WIDTH - place }, FLOOR - 16);
        }
        Self { sky: Sky::new(WIDTH, FLOOR - 26, shot.daylight), temple }
    }

    /// The band plays, and the lanterns swing, at this `tempo`.
    pub fn draw(&self, shot: &mut Shot, tempo: f32) {
        let seconds = shot.seconds;
        self.sky.draw(shot.picture, seconds);
        shot.picture.draw(&self.temple, 0, 0);
        for bay in 0..WIDTH / BAY {
            nature::line(shot.picture, (bay * BAY, 44), (bay * BAY + BAY, 44), 9, INK);
            for (lantern, (along, down)) in (bay..).zip([(20, 57), (40, 59), (60, 57)]) {
                let x = bay * BAY + along + (1.4 * (seconds * tempo + lantern as f32).sin()).round() as i32;
                let colour = [RED, AMBER, PINK, LEAF_1][lantern as usize % 4];
                shot.picture.centre(
                    &sprite("lantern").in_own_colours([LEMON, colour, Colour::shaded(colour)]),
                    x,
                    down,
                );
            }
        }
        for (side, frog) in [(-1, "frog.drum"), (1, "frog.horn")] {
            let hop = ((seconds * tempo) as i32 + (side + 1) / 2) % 2 * 2;
            shot.picture.stand(&sprite(frog), WIDTH / 2 + 19 * side, FLOOR - 16 - hop);
        }
    }
}

/// Diamonds of two marbles, worn here and there.
fn tile(x: i32, y: i32, [pale, deep, vein]: [Colour; 3]) -> Colour {
    let (left, right) = (x + 2 * y, x - 2 * y + 960);
    match (left / 40 + right / 40) % 2 {
        _ if left % 40 < 2 && right % 40 < 2 || noise(x / 2, y) < 0.004 => vein,
        0 => pale,
        _ if dither(x, y, 0.5) && left % 40 > 3 && right % 40 > 3 && left % 40 < 36 && right % 40 < 36 => pale,
        _ => deep,
    }
}
