//! Particles. Each is a function of how far an effect has come, so none needs any state.

use std::f32::consts::TAU;

use blob_client_kit::{
    art::{Colour, Pixmap, dither, icon, noise, palette::*, scatter},
    motion,
};

use super::shot::{HEIGHT, WIDTH, prop};

/// Bits that fly out and fall. `part` runs from 0 to 1.
pub fn burst(onto: &mut Pixmap, (x, y): (i32, i32), part: f32, reach: f32, colours: &[Colour]) {
    let part = if motion::is_reduced() { 0.25 } else { part };
    for (bit, &colour) in (0..18).zip(colours.iter().cycle()) {
        let (sin, cos) = (TAU * (bit as f32 + noise(bit, 1)) / 18.0).sin_cos();
        let out = reach * (0.4 + 0.6 * noise(bit, 2)) * (1.0 - (1.0 - part).powi(3));
        let size = (3.9 - 2.0 * part - 1.5 * noise(bit, 3)) as i32;
        onto.rect(x + (cos * out) as i32, y + (sin * out + reach * 0.5 * part * part) as i32, size, size, colour);
    }
}

/// A puff that drifts back and thins out.
pub fn dust(onto: &mut Pixmap, (x, y): (i32, i32), part: f32) {
    let (x, y, radius) = (x - (part * 16.0) as i32, y - (part * 6.0) as i32, 2 + (part * 3.0) as i32);
    onto.shade(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1, |px, py, old| {
        let inside = (px - x).pow(2) + (py - y).pow(2) <= radius * radius;
        if inside && dither(px, py, 1.3 - 1.3 * part) { WHITE } else { old }
    });
}

/// Stars circling a dizzy head.
pub fn stars(onto: &mut Pixmap, (x, y): (i32, i32), seconds: f32) {
    for star in 0..3 {
        let (sin, cos) = (seconds * 9.0 + star as f32 * TAU / 3.0).sin_cos();
        onto.centre(&prop("star"), x + (cos * 11.0) as i32, y + (sin * 3.0) as i32);
    }
}

/// A heart that splits in two and falls.
pub fn heartbreak(onto: &mut Pixmap, (x, y): (i32, i32), part: f32) {
    let (heart, part) = (icon("heart").doubled(), if motion::is_reduced() { 0.15 } else { part });
    for side in [-1, 1] {
        let is_own = |px: i32, py: i32| (px + [0, 1, 2, 1][py as usize % 4] > heart.width() / 2) == (side > 0);
        let half = Pixmap::from_fn(heart.width(), heart.height(), |px, py| {
            if is_own(px, py) && dither(px, py, 4.0 - 4.0 * part) { heart.get(px, py) } else { CLEAR }
        });
        onto.centre(&half, x + side * (1.0 + part * 14.0) as i32, y + (part * (part * 70.0 - 45.0)) as i32);
    }
}

/// How far something that has been struck is knocked sideways.
pub fn shake(part: Option<f32>) -> i32 {
    part.filter(|_| !motion::is_reduced()).map_or(0, |part| ((part * 30.0).sin() * 4.5 * (1.0 - part)) as i32)
}

/// Paper falling over the whole picture.
pub fn confetti(onto: &mut Pixmap, seconds: f32) {
    for (bit, &colour) in (0..110).zip([RED, YELLOW, SEA_2, WHITE, LEAF_1, VIOLET, PINK].iter().cycle()) {
        let y = (scatter(bit, 1, HEIGHT) + (seconds * (22.0 + 22.0 * noise(bit, 2))) as i32) % HEIGHT;
        let flutter = (seconds * (2.0 + noise(bit, 3)) + bit as f32).sin();
        let (width, height) = if flutter.abs() > 0.6 { (2, 3) } else { (3, 1) };
        onto.rect(scatter(bit, 4, WIDTH) + (flutter * 6.0) as i32, y, width, height, colour);
    }
}

/// A small cloud raining on whoever is under it.
pub fn rain(onto: &mut Pixmap, (x, y): (i32, i32), seconds: f32) {
    for drop in 0..5 {
        let fall = (seconds * 1.8 + noise(drop, x)).fract();
        onto.rect(x - 8 + 4 * drop, y + 3 + (fall * 16.0) as i32, 1, 3, SKY_2);
    }
    onto.centre(&prop("raincloud"), x, y + (seconds * 2.0 + x as f32).sin().round() as i32);
}

/// Gulls crossing the sky.
pub fn gulls(onto: &mut Pixmap, top: i32, seconds: f32) {
    for gull in 0..3 {
        let x = (seconds * (13.0 + gull as f32) + 300.0 + 22.0 * gull as f32) as i32 % (WIDTH + 160) - 20;
        let y = top + 7 * (gull % 2) + (3.0 * (seconds + gull as f32).sin()) as i32;
        onto.draw(&prop(if (seconds * 3.0) as i32 % 2 == gull % 2 { "gull.0" } else { "gull.1" }), x, y);
    }
}

/// Streaks of wind across a box.
pub fn wind(onto: &mut Pixmap, (left, top): (i32, i32), (width, height): (i32, i32), seconds: f32) {
    for streak in 0..9 {
        let x = left + ((seconds * (0.9 + 0.5 * noise(streak, 1)) + noise(streak, 2)).fract() * width as f32) as i32;
        let y = top + streak * height / 9 + (3.0 * (x as f32 / 14.0).sin()) as i32;
        onto.rect(x - 16, y, 16, 1, WHITE);
        onto.rect(x - 24, y + 1, 6, 1, MIST);
        if streak % 3 == 0 {
            onto.centre(&prop("leaf"), x + 4, y);
        }
    }
}

/// The edges of a strip of film, which mark a replay.
pub fn film(onto: &mut Pixmap, seconds: f32) {
    for top in [0, HEIGHT - 12] {
        onto.rect(0, top, WIDTH, 12, NIGHT_0);
        for hole in -1..WIDTH / 16 {
            onto.rect(16 * hole + (seconds * 40.0) as i32 % 16, top + 3, 8, 6, STEEL);
        }
    }
}
