//! The beach that the race runs along. It scrolls past, under bunting, to a cove with the boats.

use blob_client_kit::art::{
    Pixmap, blend,
    palette::*,
    plants::Palm,
    ripple, scatter,
    shore::{glints, sand, strew, surf},
    sky::Sky,
    theme::{Daylight, Theme},
};

use super::sprite;
use crate::kit::{
    nature,
    shot::{HEIGHT, Shot, WIDTH, prop},
    sparks,
};

const HORIZON: i32 = 60;
/// Where the jungle meets the sand.
const TREELINE: i32 = 98;
/// The top of the first lane, and the height of all of them.
pub const TRACK_TOP: i32 = 102;
pub const TRACK: i32 = 154;
/// How far beyond the finishing line the sand ends.
const COVE: i32 = 26;
/// The distance between two poles of bunting.
const POLES: i32 = 120;

pub struct Beach {
    theme: &'static Theme,
    sky: Sky,
    sand: Pixmap,
    cove: Pixmap,
    palms: [Palm; 5],
    jungle: Pixmap,
}

impl Beach {
    pub fn new(daylight: Daylight, lanes: i32) -> Self {
        let theme = Theme::of(daylight);
        let mut ground = Pixmap::from_fn(WIDTH, HEIGHT - TREELINE + 8, |x, y| sand(x, y, (4 + y) as f32, theme));
        strew(&mut ground, (0, 14), (WIDTH - 8, TRACK));
        for y in (0..=lanes).map(|lane| TRACK_TOP - TREELINE + 8 + TRACK * lane / lanes) {
            (0..WIDTH).step_by(10).for_each(|x| ground.rect(x, y, 6, 1, theme.sand[2]));
        }
        let cove =
            Pixmap::from_fn(WIDTH / 2, HEIGHT - HORIZON - 10, |x, y| match x - 60 - shoreline(y + HORIZON + 10) {
                ..0 => CLEAR,
                out => blend(
                    &[theme.sea[3], theme.sea[2], theme.sea[1]],
                    out as f32 / 130.0 + 0.06 * ripple(y as f32 / 7.0, 1),
                    x,
                    y,
                ),
            });
        let mut jungle = nature::undergrowth(30, theme);
        (0..14).for_each(|seed| {
            jungle.centre(&sprite("hibiscus"), 8 + scatter(seed, 3, WIDTH - 16), 16 + scatter(seed, 4, 9))
        });
        let palms =
            [(62, 9), (44, -7), (52, 10), (38, -6), (48, 12)].map(|(height, lean)| Palm::new(height, lean, theme));
        Self { theme, sky: Sky::new(WIDTH, HORIZON, daylight), sand: ground, cove, palms, jungle }
    }

    /// `scroll` is how far the camera has come, and `start` and `finish` are where the two lines are in the picture.
    pub fn draw(&self, shot: &mut Shot, scroll: i32, start: i32, finish: i32) {
        let (theme, seconds, flag) = (self.theme, shot.seconds, sprite(&shot.flapping("flag", 4.0)));
        let crab = prop(&shot.flapping("crab", 5.0));
        let picture = &mut *shot.picture;
        let repeated = |period: i32, by: i32| {
            (-1..=WIDTH / period + 1).map(move |count| (count + by / period, count * period - by % period))
        };
        self.sky.draw(picture, seconds);
        picture.gradient(HORIZON, TREELINE - HORIZON, theme.sea);
        sparks::gulls(picture, 40, seconds);
        repeated(WIDTH, scroll).for_each(|(_, x)| picture.draw(&self.sand, x, TREELINE - 8));
        for (count, x) in repeated(90, scroll / 2) {
            self.palms[count.rem_euclid(5) as usize].draw(picture, x, TREELINE - 10, seconds);
        }
        repeated(WIDTH, scroll / 2).for_each(|(_, x)| picture.draw(&self.jungle, x, TREELINE - 30));
        for (count, x) in repeated(POLES, scroll).filter(|&(_, x)| x + POLES < finish + COVE) {
            nature::bunting(picture, (x, TREELINE - 22), (x + POLES, TREELINE - 22), seconds);
            picture.rect(x + POLES - 1, TREELINE - 23, 2, 26, WOOD_1);
            let hop = (3.0 * (seconds * 7.0 + count as f32).sin()).max(0.0) as i32;
            picture.stand(&crab, x + 30 + scatter(count, 1, 60), TREELINE + 3 - hop);
        }
        if finish < WIDTH + 60 {
            picture.draw(&self.cove, finish + COVE - 60, HORIZON + 10);
            glints(picture, (finish + COVE + 14, TREELINE), (WIDTH / 4, HEIGHT - TREELINE), seconds, theme);
            for y in TREELINE - 10..HEIGHT {
                surf(y * 2, seconds, theme, |inland, colour| {
                    picture.set(finish + COVE + shoreline(y) - inland, y, colour)
                });
            }
        }
        picture.shade(start, TRACK_TOP, 2, TRACK, |_, y, _| if y / 4 % 2 == 0 { WHITE } else { RED });
        picture.shade(
            finish,
            TRACK_TOP,
            8,
            TRACK + 4,
            |x, y, _| if ((x - finish) / 4 + y / 4) % 2 == 0 { WHITE } else { IRON },
        );
        [TRACK_TOP, HEIGHT - 6].into_iter().for_each(|ground| picture.stand(&flag, finish + 8, ground));
    }
}

/// How far the water's edge is from straight, in row `y`.
fn shoreline(y: i32) -> i32 {
    (5.0 * ripple(y as f32 / 38.0, 2)) as i32 + (TREELINE + 6 - y).max(0).pow(2) / 10
}
