//! A grove of tall palms, with monkeys in their crowns.

use blob_client_kit::art::{
    Colour, Pixmap, dither,
    palette::*,
    plants::{Palm, bush},
    ripple, scatter,
    shore::sand,
    sky::Sky,
    theme::{Daylight, Theme},
};

use super::sprite;
use crate::kit::{
    nature,
    shot::{HEIGHT, Shot, WIDTH},
};

/// Where the grove's floor begins.
const TREELINE: i32 = 108;

pub struct Grove {
    sky: Sky,
    ground: Pixmap,
    palms: Vec<(i32, Palm)>,
    bushes: Pixmap,
}

impl Grove {
    /// The floor is bare where blobs can walk: about `middle`, and so far each way.
    pub fn new(daylight: Daylight, middle: (i32, i32), reach: (i32, i32)) -> Self {
        let theme = Theme::torchlit(daylight);
        let turf = if daylight == Daylight::Noon { [LEAF_0, LEAF_1, LEAF_2] } else { [LEAF_2, LEAF_3, NIGHT_2] };
        let mut ground = Pixmap::from_fn(WIDTH, HEIGHT, |x, y| {
            let beyond = ((x - middle.0) as f32 / (reach.0 + 34) as f32).powi(6)
                + ((y - middle.1) as f32 / (reach.1 + 14) as f32).powi(6);
            match beyond + 0.25 * ripple(x as f32 / 9.0, y / 4) {
                _ if y < TREELINE - 12 => CLEAR,
                edge if dither(x, y, 2.0 * edge - 1.2) => nature::grass(x, y, turf),
                edge => sand(x, y, 24.0 - 22.0 * edge, theme),
            }
        });
        ground.draw(&nature::undergrowth(26, theme), 0, TREELINE - 24);
        let palm = |tree: i32| {
            (
                14 + tree * 57 + scatter(tree, 1, 10),
                Palm::new(62 + scatter(tree, 2, 22), scatter(tree, 3, 25) - 12, theme),
            )
        };
        let mut bushes = Pixmap::new(WIDTH, 30);
        for (seed, x) in (0..).zip([4, 40, 446, 478]) {
            bushes.stand(&bush(54, seed, theme).recoloured(Colour::shaded), x, 36 + seed % 3 * 4);
        }
        Self { sky: Sky::new(WIDTH, TREELINE - 12, daylight), ground, palms: (0..9).map(palm).collect(), bushes }
    }

    /// The monkeys shake harder when it `is_pouring`.
    pub fn draw(&self, shot: &mut Shot, is_pouring: bool) {
        let seconds = shot.seconds * if is_pouring { 7.0 } else { 2.0 };
        self.sky.draw(shot.picture, shot.seconds);
        shot.picture.draw(&self.ground, 0, 0);
        for ((x, palm), tree) in self.palms.iter().zip(0..) {
            palm.draw(shot.picture, *x, TREELINE + 2 + tree % 2 * 4, seconds);
            if tree % 2 == 0 {
                let monkey = sprite(if (seconds * 1.5) as i32 % 2 == tree / 2 % 2 { "monkey.0" } else { "monkey.1" });
                shot.picture.stand(&monkey, *x + 3, TREELINE - 26 + (3.0 * (seconds + tree as f32).sin()) as i32);
            }
        }
        for x in [44, 158, 322, 436].into_iter().filter(|_| shot.daylight != Daylight::Noon) {
            nature::torch(shot.picture, (x, TREELINE + 12), shot.seconds);
        }
        shot.picture.draw(&self.bushes, 0, HEIGHT - 30);
    }
}
