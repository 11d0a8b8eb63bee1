//! A pool in a gorge, under a wide waterfall.

use blob_client_kit::art::{
    Colour, Pixmap, blend, dither, noise,
    palette::*,
    plants::bush,
    ripple, scatter,
    shore::glints,
    sky::Sky,
    theme::{Daylight, Theme},
};

use crate::kit::{
    nature,
    shot::{HEIGHT, Shot, WIDTH},
};

/// The rows at which the water goes over the edge, and lands.
const BRINK: i32 = 30;
const FOOT: i32 = 104;
/// Half the waterfall's width, as a rule and in the flood.
const SPREAD: [i32; 2] = [120, 190];
/// The falling water repeats after so many rows.
const STREAKS: i32 = 64;

pub struct Falls {
    pub theme: &'static Theme,
    sky: Sky,
    gorge: Pixmap,
    water: Pixmap,
}

impl Falls {
    pub fn new(daylight: Daylight) -> Self {
        let theme = Theme::torchlit(daylight);
        let (stone, spray) = match daylight {
            Daylight::Sunset => ([ROSE, MAGENTA, PURPLE], [PEACH, PINK, LILAC, VIOLET]),
            Daylight::Night => ([SLATE, IRON, NIGHT_1], [MIST, SKY_2, SKY_0, COBALT]),
            _ => ([STEEL, SLATE, IRON], [WHITE, SKY_3, SKY_2, SEA_2]),
        };
        let mut gorge = Pixmap::from_fn(WIDTH, HEIGHT, |x, y| {
            let eddy = ripple(y as f32 / 4.0 + 2.0 * ripple(x as f32 / 36.0, 1), 2);
            match y {
                ..BRINK => CLEAR,
                BRINK..FOOT => stone[2].shaded(),
                _ => blend(
                    &[theme.sea[3], theme.sea[2], theme.sea[1], theme.sea[0]],
                    (y - FOOT) as f32 / 150.0 + 0.08 * eddy,
                    x,
                    y,
                ),
            }
        });
        for ledge in 0..4 {
            for block in 0..13 {
                let (seed, x) = (13 * ledge + block, 40 * block - 20 * (ledge % 2));
                let rock = nature::rock(48 + scatter(seed, 1, 14), 26 + scatter(seed, 2, 10), seed, stone);
                gorge.stand(&rock, x, BRINK + 20 + 19 * ledge);
                if noise(seed, 3) < 0.4 || ledge == 0 {
                    gorge.stand(&bush(30 + scatter(seed, 4, 16), seed, theme), x + 18, BRINK + 8 + 22 * ledge);
                }
            }
        }
        for (seed, x) in (0..).zip([0, 30, 452, 480]) {
            gorge.stand(&bush(56, seed, theme).recoloured(Colour::shaded), x, HEIGHT + 6 + seed % 3 * 5);
        }
        let water = Pixmap::from_fn(WIDTH, STREAKS, |x, y| {
            let streak = ((y + scatter(x / 2, 1, STREAKS)) % 32) as f32 / 32.0;
            spray[(3.1 - 2.2 * streak + 0.9 * ripple(x as f32 / 9.0, 2)).min(3.0) as usize]
        });
        Self { theme, sky: Sky::new(WIDTH, BRINK + 30, daylight), gorge, water }
    }

    /// `flood` runs from 0 to 1.
    pub fn draw(&self, shot: &mut Shot, flood: f32) {
        let (half, seconds) = (SPREAD[0] + ((SPREAD[1] - SPREAD[0]) as f32 * flood) as i32, shot.seconds);
        self.sky.draw(shot.picture, seconds);
        shot.picture.draw(&self.gorge, 0, 0);
        glints(shot.picture, (0, FOOT + 8), (WIDTH, HEIGHT - FOOT - 30), seconds, self.theme);
        let fallen = STREAKS - (seconds * 70.0) as i32 % STREAKS;
        for y in BRINK - 14..FOOT + 4 {
            let half = half - 100 / (y - BRINK + 18);
            shot.picture.shade(WIDTH / 2 - half, y, 2 * half, 1, |x, _, _| self.water.get(x, (y + fallen) % STREAKS));
        }
        if shot.daylight == Daylight::Noon {
            shot.picture.shade(WIDTH / 2 - 100, 50, 200, FOOT - 50, |x, y, old| {
                let band = (((x - WIDTH / 2).pow(2) + (y - 170).pow(2)) as f32).sqrt() as i32 / 3 - 35;
                if (0..5).contains(&band) && dither(x, y, 0.5) {
                    [VIOLET, SKY_0, LEAF_1, YELLOW, CORAL][band as usize]
                } else {
                    old
                }
            });
        }
        for puff in -half / 9..=half / 9 {
            let size = 7 + (3.0 * (seconds * 5.0 + 9.0 * noise(puff, 1)).sin()) as i32;
            shot.picture.disc(WIDTH / 2 + 9 * puff, FOOT + 4, size, self.theme.sea[3]);
            shot.picture.disc(WIDTH / 2 + 9 * puff - 1, FOOT + 1, size - 1, self.theme.foam);
        }
    }
}
