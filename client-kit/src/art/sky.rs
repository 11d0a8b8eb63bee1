//! Everything above the horizon: sun or moon, stars, clouds and a far volcano.

use super::{
    noise,
    palette::*,
    pixmap::{Pixmap, dither},
    ripple, scatter,
    theme::{Daylight, Theme},
};

/// A sky of one size at one time of day.
pub struct Sky {
    theme: &'static Theme,
    backdrop: Pixmap,
    clouds: Vec<Pixmap>,
    hills: Pixmap,
}

impl Sky {
    /// Draws the parts that do not move.
    pub fn new(width: i32, horizon: i32, daylight: Daylight) -> Self {
        let theme = Theme::of(daylight);
        let mut backdrop = Pixmap::new(width, horizon);
        backdrop.gradient(0, horizon, theme.sky);
        let (sun_x, sun_y) = ((theme.sun_at.0 * width as f32) as i32, ((1.0 - theme.sun_at.1) * horizon as f32) as i32);
        let (radius, [disc, halo]) = (theme.sun_radius_in(width), theme.sun);
        backdrop.shade(0, 0, width, horizon, |x, y, old| {
            let beyond = (((x - sun_x).pow(2) + (y - sun_y).pow(2)) as f32).sqrt() - radius as f32;
            if dither(x, y, 1.2 - beyond / (4.0 + radius as f32 * 0.3)) { halo } else { old }
        });
        backdrop.disc(sun_x, sun_y, radius, disc);
        if daylight == Daylight::Night {
            for (dx, dy, size) in [(-5, -4, 3), (5, 3, 2), (-2, 7, 1), (5, -6, 1)] {
                backdrop.disc(sun_x + dx, sun_y + dy, size, STEEL);
            }
        }
        let clouds = (0..2 + width / 110).map(|seed| cloud(seed, theme)).collect();
        Self { theme, backdrop, clouds, hills: hills(width, (horizon * 2 / 5).min(52), theme) }
    }

    /// Draws the sky as it is at `seconds`.
    pub fn draw(&self, onto: &mut Pixmap, seconds: f32) {
        let (width, horizon) = (self.backdrop.width(), self.backdrop.height());
        onto.draw(&self.backdrop, 0, 0);
        let starry = (self.theme.starry * horizon as f32) as i32;
        for star in 0..width * starry / 420 {
            let (x, y) = (scatter(star, 11, width), scatter(star, 12, starry));
            let glow = crate::motion::sin(seconds * (0.6 + noise(star, 13)) + star as f32);
            if self.backdrop.get(x, y) == self.theme.sun[0] {
                continue;
            }
            if glow > 0.8 && star % 5 == 0 {
                onto.rect(x - 1, y, 3, 1, STEEL);
                onto.rect(x, y - 1, 1, 3, STEEL);
            }
            onto.set(x, y, if glow > 0.2 { WHITE } else { SLATE });
        }
        let count = self.clouds.len() as i32;
        for (cloud, seed) in self.clouds.iter().zip(0..) {
            let lap = width + cloud.width();
            let x = (lap * seed / count + (seconds * (1.5 + 2.5 * noise(seed, 21))) as i32) % lap - cloud.width();
            onto.draw(cloud, x, horizon * (seed * 5 % 7) / 11);
        }
        onto.draw(&self.hills, 0, horizon - self.hills.height());
    }
}

/// A row of puffs on a flat base, lit from above.
fn cloud(seed: i32, theme: &Theme) -> Pixmap {
    let (width, height) = (44 + scatter(seed, 31, 40), 24);
    let mut shape = Pixmap::new(width, height);
    for (puff, x) in (6..width - 5).step_by(7).enumerate() {
        let middle = 1.0 - (2.0 * x as f32 / width as f32 - 1.0).abs();
        let radius = 3 + (middle * (5.0 + 6.0 * noise(seed, puff as i32))) as i32;
        shape.disc(x, height - radius / 2 - 2, radius, WHITE);
    }
    let [light, mid, dark] = theme.cloud;
    Pixmap::from_fn(width, height, |x, y| match shape.get(x, y) {
        CLEAR => CLEAR,
        _ if y >= height - 2 => dark,
        _ if shape.get(x + 3, y + 1) == CLEAR || dither(x, y, (y - height + 9) as f32 / 4.0) => mid,
        _ => light,
    })
}

/// A volcano on the left and low islets on the right, lit from the sea's middle.
fn hills(width: i32, height: i32, theme: &Theme) -> Pixmap {
    let (tall, wide) = (height as f32, width as f32);
    let peaks =
        [(0.2 * wide, tall * 1.15, tall * 1.7), (0.05 * wide, tall * 0.5, tall * 1.3), (0.9 * wide, tall * 0.3, tall)];
    let [light, mid, dark] = theme.hills;
    let mut art = Pixmap::new(width, height);
    for (peak, rise, reach) in peaks {
        art.shade(0, 0, width, height, |x, y, old| {
            let (across, up) = ((x as f32 - peak) / reach, (height - y) as f32);
            let slope = rise * (1.0 - across.abs()).max(0.0).powi(2) + rise * 0.25 * (1.0 - across * across);
            if up > slope.min(rise * 0.84) + 1.5 * ripple(x as f32 / 5.0, 41) {
                return old;
            }
            let gully = ripple(across * 22.0 / (1.3 - up / rise), 42) + 0.3 * ripple(up / 3.0, 43);
            match across * (if peak < wide / 2.0 { 5.0 } else { -5.0 }) + gully * 0.7 {
                _ if up < 2.0 => theme.sand[1],
                _ if up < 6.0 + 2.5 * ripple(x as f32 / 3.0, 44) => dark,
                lit if lit > 0.35 => light,
                lit if lit > -0.9 => mid,
                _ => dark,
            }
        });
    }
    art
}
