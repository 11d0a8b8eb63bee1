//! Pieces of the island that several scenes are built from.

use blob_client_kit::art::{Colour, Pixmap, dither, noise, palette::*, plants::bush, ripple, scatter, theme::Theme};

use super::shot::WIDTH;

/// A boulder with its light, middle and dark colours, lit from the upper left.
pub fn rock(width: i32, height: i32, seed: i32, [light, mid, dark]: [Colour; 3]) -> Pixmap {
    let boulder = Pixmap::from_fn(width, height, |x, y| {
        let (across, up) = (2.0 * (x as f32 + 0.5) / width as f32 - 1.0, 1.0 - y as f32 / height as f32);
        let facet = 0.35 * ripple(x as f32 / 6.0 + 2.0 * ripple(y as f32 / 5.0, seed), seed + 1);
        match across * 0.6 - up + facet {
            _ if across.abs().powf(2.4) + up.powf(2.2) > 0.92 + 0.12 * ripple(x as f32 / 5.0, seed) => CLEAR,
            ..-0.75 => light,
            ..-0.05 => mid,
            _ => dark,
        }
    });
    boulder.outlined(INK)
}

/// A wall of undergrowth as wide as the picture, in two rows. Its ends meet, so it can scroll.
pub fn undergrowth(height: i32, theme: &Theme) -> Pixmap {
    let mut art = Pixmap::new(WIDTH, height);
    for seed in 0..48 {
        let (row, x) = (seed / 24, seed % 24 * 20 + scatter(seed, 1, 9));
        let plant = bush(height + 6 + scatter(seed, 2, 14) - 12 * row, seed, theme);
        let plant = if row == 0 { plant.recoloured(Colour::shaded) } else { plant };
        [x - WIDTH, x, x + WIDTH].into_iter().for_each(|x| art.stand(&plant, x, height - 7 + 7 * row));
    }
    art
}

/// The colour of a grassy floor here, with patches of sun and tufts.
pub fn grass(x: i32, y: i32, [light, mid, dark]: [Colour; 3]) -> Colour {
    let patch = ripple(x as f32 / 44.0 + 1.5 * ripple(y as f32 / 11.0, 3), 4)
        * ripple(y as f32 / 15.0 + 0.8 * ripple(x as f32 / 31.0, 5), 6);
    let is_tuft = [(0, 0), (0, 1), (2, 1), (-2, 1)].iter().any(|(dx, dy)| noise(x + dx, y + dy) < 0.0035);
    match is_tuft {
        true => dark,
        false if dither(x, y, 3.5 * patch - 0.2) => light,
        false => mid,
    }
}

/// A line of single pixels. It sags by so much in its middle.
pub fn line(onto: &mut Pixmap, from: (i32, i32), to: (i32, i32), sag: i32, colour: Colour) {
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs() + sag).max(1);
    for step in 0..=steps {
        let droop = 4 * sag * step * (steps - step) / (steps * steps);
        onto.set(from.0 + (to.0 - from.0) * step / steps, from.1 + (to.1 - from.1) * step / steps + droop, colour);
    }
}

/// A string of small flags between two places, fluttering.
pub fn bunting(onto: &mut Pixmap, from: (i32, i32), to: (i32, i32), seconds: f32) {
    const SAG: i32 = 7;
    line(onto, from, to, SAG, INK);
    let flags = (to.0 - from.0) / 10;
    for (flag, &colour) in (1..flags).zip([RED, YELLOW, WHITE, SEA_2, PINK].iter().cycle()) {
        let x = from.0 + (to.0 - from.0) * flag / flags;
        let y = from.1 + (to.1 - from.1) * flag / flags + 4 * SAG * flag * (flags - flag) / (flags * flags);
        for row in 0..6 {
            let flutter = ((seconds * 4.0 + flag as f32).sin() * row as f32 / 4.0).round() as i32;
            onto.rect(x - 3 + row / 2 + flutter, y + 1 + row, 6 - row / 2 * 2 + row % 2 - 1, 1, colour);
        }
    }
}

/// A torch on a pole.
pub fn torch(onto: &mut Pixmap, (x, ground): (i32, i32), seconds: f32) {
    onto.rect(x - 2, ground - 24, 4, 24, INK);
    onto.rect(x - 1, ground - 24, 2, 23, WOOD_0);
    let flicker = (1.5 * ripple(seconds * 6.0, x / 40)) as i32;
    for (reach, height, colour) in [(4, 7, RED), (3, 5, AMBER), (1, 3, LEMON)] {
        onto.shade_ellipse(x + flicker * height / 6, ground - 26 - height, reach, height + flicker, |_| colour);
    }
    onto.rect(x - 4, ground - 28, 8, 5, INK);
    onto.rect(x - 3, ground - 27, 6, 3, SAND_3);
}

/// A fire of this height on its logs, with sparks rising.
pub fn fire(onto: &mut Pixmap, (x, ground): (i32, i32), height: i32, seconds: f32) {
    let reach = height * 2 / 5;
    for (from, to) in [(-1, 1), (1, -1)] {
        for (row, colour) in (0..).zip([INK, WOOD_0, WOOD_1, WOOD_1, WOOD_2, INK]) {
            line(onto, (x + from * (reach + 3), ground - 4 + row), (x + to * reach, ground - 10 + row), 0, colour);
        }
    }
    onto.shade(x - reach - 4, ground - 5 - height, 2 * reach + 9, height, |px, py, old| {
        let up = (ground - 5 - py) as f32 / height as f32;
        let across = ((px - x) as f32 + 5.0 * up * ripple(up * 3.0 - seconds * 4.0, 1)) / reach as f32;
        let lick = 0.25 * ripple(px as f32 / 3.0 + 9.0 * noise((seconds * 9.0) as i32, 2), 3);
        match across.abs() * (0.8 + (0.2 - up).max(0.0) * 2.5) + up * (0.8 + lick) {
            ..0.38 => LEMON,
            ..0.58 => YELLOW,
            ..0.8 => ORANGE,
            ..0.95 => RED,
            _ => old,
        }
    });
    for spark in 0..7 {
        let part = (seconds * 0.5 + noise(spark, 4)).fract();
        let drift = (9.0 * ripple(part * 3.0, spark)) as i32;
        onto.rect(x + drift, ground - height - (part * 50.0) as i32, 1, 2, if part < 0.5 { YELLOW } else { ORANGE });
    }
}
