//! The high street of Crab Town: sandcastles behind it, and a wooden stand for the onlookers in front.

use blob_client_kit::art::{
    Colour, Pixmap, blend, icon, noise,
    palette::*,
    plants::bush,
    scatter,
    sky::Sky,
    theme::{Daylight, Theme},
};

use crate::kit::{
    nature,
    shot::{HEIGHT, Shot, WIDTH},
};

/// The far edge of the street, and the near one.
pub const STREET: (i32, i32) = (98, 158);
/// Each tower's middle, top and half width.
const TOWERS: [(i32, i32, i32); 6] =
    [(18, 40, 22), (88, 56, 17), (156, 66, 14), (324, 66, 14), (392, 56, 17), (462, 40, 22)];

pub struct Town {
    sky: Sky,
    castles: Pixmap,
    ground: Pixmap,
}

impl Town {
    pub fn new(daylight: Daylight) -> Self {
        let (sand, is_dark) = (Theme::torchlit(daylight).sand, daylight != Daylight::Noon);
        let mut castles = Pixmap::new(WIDTH, STREET.0);
        build(&mut castles, (WIDTH / 2, 74, WIDTH / 2), &sand[1..]);
        for (tower, (x, top, half)) in (0..).zip(TOWERS) {
            // The roofs are the buckets that the towers were made with.
            let paint = [[SEA_3, SEA_2, SEA_1], [LEMON, YELLOW, AMBER], [BLUSH, PINK, ROSE]][tower as usize % 3];
            for row in 0..16 {
                let reach = half - 9 + row / 4 + 2 * i32::from(row > 13);
                castles.shade(x - reach, top - 13 + row, 2 * reach, 1, |px, y, _| {
                    blend(&paint, (px - x + reach) as f32 / (2 * reach) as f32, px, y)
                });
            }
            build(&mut castles, (x, top, half), &sand);
            castles.shade_ellipse(x, top + 17, 3, 5, |_| if is_dark { YELLOW } else { WOOD_2 });
            castles.centre(&icon(if tower % 2 == 0 { "starfish" } else { "shell" }), x, top + 29);
        }
        let paving = if is_dark { [NIGHT_3, NIGHT_2, NIGHT_1] } else { [MIST, STEEL, SLATE] };
        let mut ground = Pixmap::from_fn(WIDTH, HEIGHT, |x, y| match (y - STREET.0, y - STREET.1) {
            (..0, _) => CLEAR,
            (0..3, _) => sand[3],
            (down, ..0) => match (down % 8, (x + down / 8 * 9) % 18) {
                (0, _) | (_, 0) => paving[2],
                (1, 2..9) => paving[0],
                _ => paving[1],
            },
            (_, 0 | 7) => INK,
            (_, 1..7) => [WHITE, RED][((x + y) / 10 % 2) as usize],
            (_, down) => match (down % 13, (x + scatter(down / 13, 1, 90)) % 96) {
                (7, _) | (_, 0) => WOOD_2,
                (8, _) => SAND_3,
                (11, 3 | 93) => INK,
                _ if noise(x / 9, y) < 0.13 => WOOD_1,
                _ => WOOD_0,
            },
        });
        ground.shade(0, STREET.1 + 8, WIDTH, if is_dark { HEIGHT } else { 3 }, |_, _, old| old.shaded());
        for litter in 0..70 {
            let (x, y) = (scatter(litter, 5, WIDTH), STREET.1 + 14 + scatter(litter, 6, HEIGHT - STREET.1 - 14));
            ground.rect(x, y, 3, 2, [PINK, LEMON, SEA_3, WHITE][litter as usize % 4]);
        }
        for (seed, x) in (0..).zip([6, WIDTH - 6]) {
            ground.stand(&bush(70, seed, Theme::of(daylight)), x, HEIGHT + 8);
        }
        Self { sky: Sky::new(WIDTH, STREET.0, daylight), castles: castles.outlined(WOOD_2), ground }
    }

    pub fn draw_castles(&self, shot: &mut Shot) {
        self.sky.draw(shot.picture, shot.seconds);
        shot.picture.draw(&self.castles, -1, 0);
        for pair in TOWERS.windows(2) {
            nature::bunting(shot.picture, (pair[0].0, pair[0].1 - 12), (pair[1].0, pair[1].1 - 12), shot.seconds);
        }
    }

    pub fn draw_ground(&self, shot: &mut Shot) {
        shot.picture.draw(&self.ground, 0, 0);
    }
}

/// A wall or a tower of sand, with battlements.
fn build(onto: &mut Pixmap, (x, top, half): (i32, i32, i32), sand: &[Colour]) {
    onto.shade(x - half, top, 2 * half, STREET.0, |px, y, old| match (px - x + half, y - top) {
        (across, ..4) if across % 9 > 5 => old,
        (across, down) if down == 8 || down % 7 == 1 && noise(across / 6, y) < 0.3 => sand[sand.len() - 1],
        (across, _) => blend(sand, (across % 48) as f32 / (2 * half).min(99) as f32 * 0.9, px, y),
    });
}
