//! A clearing deep in the jungle, with its bushes.

use blob_client_kit::art::{
    Colour, Pixmap, dither, icon, noise,
    palette::*,
    plants::bush,
    ripple, scatter,
    sky::Sky,
    theme::{Daylight, Theme},
};
use blob_games::missions::berries::view::BERRY_SPRITES;

use super::sprite;
use crate::kit::{
    nature,
    shot::{HEIGHT, Shot, WIDTH},
};

/// Where the trees meet the grass.
const TREELINE: i32 = 112;

pub struct Clearing {
    sky: Sky,
    jungle: Pixmap,
    is_dark: bool,
}

impl Clearing {
    pub fn new(daylight: Daylight) -> Self {
        let (theme, is_dark) = (Theme::of(daylight), daylight != Daylight::Noon);
        let floor = if is_dark { [LEAF_2, LEAF_3, NIGHT_2] } else { [LEAF_1, LEAF_2, LEAF_3] };
        let mut jungle =
            Pixmap::from_fn(WIDTH, HEIGHT, |x, y| if y < TREELINE - 8 { CLEAR } else { nature::grass(x, y, floor) });
        for (tree, x) in (0..).zip((6..WIDTH).step_by(36)) {
            let (x, width) = (x + scatter(tree, 1, 14), 7 + scatter(tree, 2, 9));
            jungle.shade(x - 4, 0, width + 8, TREELINE, |px, y, old| {
                match px - x - (2.0 * ripple(y as f32 / 30.0, tree)) as i32 {
                    across if across < 0 || across >= width => old,
                    across if across < 2 && tree % 2 == 0 => theme.trunk[1],
                    _ if tree % 2 == 1 || noise(px, y / 5) < 0.15 => theme.trunk[2].shaded(),
                    _ => theme.trunk[2],
                }
            });
        }
        jungle.draw(&nature::undergrowth(42, theme).recoloured(Colour::shaded), 0, TREELINE - 38);
        for seed in 0..44 {
            let leaves = bush(44 + scatter(seed, 3, 26), seed, theme);
            jungle.centre(
                &if seed < 22 { leaves.recoloured(Colour::shaded) } else { leaves },
                seed % 22 * 23,
                20 - seed / 22 * 18 + scatter(seed, 4, 10),
            );
        }
        for vine in 0..9 {
            let x = 20 + vine * 54 + scatter(vine, 5, 20);
            nature::line(&mut jungle, (x, 24), (x + 44, 28), 16 + scatter(vine, 6, 22), theme.leaf[1]);
        }
        for seed in 0..12 {
            let x = if seed % 2 == 0 { 4 + scatter(seed, 7, 18) } else { WIDTH - 4 - scatter(seed, 7, 18) };
            jungle.stand(&sprite("toadstool"), x, TREELINE + 14 + seed * 12);
        }
        Self { sky: Sky::new(WIDTH, TREELINE, daylight), jungle, is_dark }
    }

    pub fn draw(&self, shot: &mut Shot) {
        self.sky.draw(shot.picture, shot.seconds);
        shot.picture.draw(&self.jungle, 0, 0);
        // Butterflies by day, and fireflies after it.
        for fly in 0..10 {
            let x = scatter(fly, 1, WIDTH) + (24.0 * ripple(shot.seconds * 0.4, fly)) as i32;
            let y = 70 + scatter(fly, 2, 110) + (12.0 * ripple(shot.seconds * 0.6, fly + 20)) as i32;
            let width = if (shot.seconds * 6.0) as i32 % 2 == fly % 2 { 3 } else { 1 };
            shot.picture.rect(x - width / 2, y, width, 2, if self.is_dark || fly % 2 == 0 { LEMON } else { SKY_3 });
        }
    }
}

/// A bush that is heavy with one kind of berry.
pub fn berry_bush(index: usize, width: i32) -> Pixmap {
    let (mut art, berry) = (Pixmap::new(width + 2, width * 2 / 3), icon(BERRY_SPRITES[index]));
    let (height, theme) = (art.height(), Theme::of(Daylight::Noon));
    art.stand(&bush(width * 3 / 4, index as i32 + 9, theme), width / 2, height - width / 6);
    art.stand(&bush(width, index as i32, theme), width / 2 + 1, height);
    for (across, down) in [(50, 22), (32, 42), (66, 42), (20, 74), (48, 60), (80, 72), (38, 84), (62, 84)] {
        art.centre(&berry, width * across / 100, height * down / 100);
    }
    art
}

/// The same once it is known to be poisonous.
pub fn withered(bush: &Pixmap) -> Pixmap {
    Pixmap::from_fn(bush.width(), bush.height(), |x, y| match bush.get(x, y) {
        LEAF_0 => LILAC,
        LEAF_1 => VIOLET,
        LEAF_2 => PURPLE,
        LEAF_3 | INK => PLUM,
        CLEAR => CLEAR,
        _ => [SLATE, IRON][usize::from(dither(x, y, 0.5))],
    })
}
