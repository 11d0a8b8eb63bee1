//! A sea cave with a glowing pool, and an octopus in it who follows the urchin with its eyes.

use blob_client_kit::art::{
    Pixmap, blend, dither, noise,
    palette::*,
    ripple, scatter,
    shore::{Shore, glints},
    theme::{Daylight, Theme},
};

use super::sprite;
use crate::kit::{
    crowd::{self, Spot},
    nature,
    shot::{HEIGHT, Shot, WIDTH},
};

/// Where the cave's floor begins.
const FLOOR: i32 = 124;

pub struct Grotto {
    outside: Shore,
    cave: Pixmap,
    /// The middle of the pool, and how far it reaches each way.
    pub pool: (i32, i32),
    reach: (i32, i32),
    pub spots: Vec<Spot>,
}

impl Grotto {
    pub fn new(daylight: Daylight, players: usize) -> Self {
        let (pool, reach) = if players > 8 { ((WIDTH / 2, 182), (196, 13)) } else { ((WIDTH / 2, 160), (160, 24)) };
        let mut cave = Pixmap::from_fn(WIDTH, HEIGHT, |x, y| {
            let mouth = ((x - WIDTH / 2) as f32 / 132.0).powi(2)
                + ((y - FLOOR) as f32 / 88.0).powi(2)
                + 0.12 * ripple(x as f32 / 13.0, 1);
            let drip = 26.0 * (1.0 - 2.0 * ((x % 17) as f32 / 17.0 - 0.5).abs()) * noise(x / 17, 2);
            let water = ((x - pool.0) as f32 / reach.0 as f32).powi(2)
                + ((y - pool.1) as f32 / reach.1 as f32).powi(2)
                + 0.08 * ripple(x as f32 / 19.0, 3);
            let strata = 0.13 * ripple(y as f32 / 5.0 + 2.0 * ripple(x as f32 / 37.0, 4), 5);
            match (y < FLOOR + (3.0 * ripple(x as f32 / 21.0, 6)) as i32, water) {
                (true, _) if mouth + drip / 40.0 * (1.0 - y as f32 / FLOOR as f32) < 1.0 => CLEAR,
                (true, _) => blend(
                    &[SLATE, IRON, NIGHT_2, NIGHT_2, NIGHT_1],
                    (mouth - 0.95).max(0.0).sqrt() / 1.9 + strata,
                    x,
                    y,
                ),
                (_, ..1.0) => blend(&[SEA_3, SEA_2, SEA_2, SEA_1], water + strata, x, y),
                (_, ..1.2) => STEEL,
                _ if dither(x, y, (2.2 - water) * 0.3) => SEA_0,
                _ if ripple(x as f32 / 23.0 + 4.0 * noise(y / 7, 7), y / 7) > 0.3 && y % 7 == 0 => NIGHT_2,
                _ => blend(&[SLATE, IRON, IRON, NIGHT_2], (y - FLOOR) as f32 / 150.0 + strata, x, y),
            }
        });
        for seed in 0..12 {
            let x = if seed % 2 == 0 { scatter(seed, 1, 100) } else { WIDTH - scatter(seed, 1, 100) };
            cave.stand(
                &nature::rock(22 + scatter(seed, 2, 26), 12 + scatter(seed, 3, 16), seed, [STEEL, SLATE, IRON]),
                x,
                FLOOR + 2 + seed / 3,
            );
            cave.stand(&sprite(if seed % 3 == 0 { "coral" } else { "crystal" }), x + 9, FLOOR + 5 + seed / 3);
        }
        let spots = crowd::spots(players, 146, 230);
        for spot in &spots {
            cave.stand(
                &nature::rock(38 * spot.scale, 6 * spot.scale + 2, spot.x, [MIST, STEEL, SLATE]),
                spot.x,
                spot.ground + 5 * spot.scale,
            );
        }
        for x in [8, WIDTH - 8] {
            cave.stand(&sprite("coral").doubled().doubled(), x, HEIGHT + 6);
            cave.stand(&sprite("crystal").doubled(), x + (WIDTH / 2 - x).signum() * 6, 196);
        }
        Self { outside: Shore::new(WIDTH, HEIGHT, 100, 140, daylight), cave, pool, reach, spots }
    }

    /// The octopus looks at `watched`.
    pub fn draw(&self, shot: &mut Shot, watched: (i32, i32)) {
        let ((x, y), (across, down), seconds) = (self.pool, self.reach, shot.seconds);
        self.outside.draw(shot.picture, seconds);
        shot.picture.draw(&self.cave, 0, 0);
        glints(
            shot.picture,
            (x - across * 7 / 10, y - down * 6 / 10),
            (across * 7 / 5, down * 6 / 5),
            seconds,
            Theme::of(Daylight::Noon),
        );
        for drip in 0..4 {
            let fall = (seconds * 0.45 + noise(drip, 8)).fract();
            shot.picture.rect(x - 120 + 77 * drip, 30 + (fall * fall * (y - 30) as f32) as i32, 1, 3, SKY_3);
        }
        let mut octopus = sprite("octopus");
        for eye in [5, 12] {
            octopus.rect(eye + ((watched.0 - x) / 40).clamp(-1, 1), 7 + (watched.1 - y).signum(), 2, 2, INK);
        }
        let octopus = if down > 20 { octopus.doubled() } else { octopus };
        shot.picture.stand(&octopus, x, y + 5 + (1.5 * (seconds * 1.8).sin()).round() as i32);
        shot.picture.rect(x - octopus.width() / 2 - 2, y + 3, octopus.width() + 4, 4, SEA_3);
        shot.picture.rect(x - octopus.width() / 2, y + 3, octopus.width(), 1, WHITE);
    }
}
