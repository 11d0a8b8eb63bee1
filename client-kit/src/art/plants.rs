//! Palms and bushes.

use super::{
    noise,
    pixmap::{Pixmap, dither},
    theme::Theme,
};
use crate::motion;

/// A palm tree, with a picture for each position of its sway.
pub struct Palm {
    frames: [Pixmap; 4],
}

impl Palm {
    /// `lean` is how many pixels the crown stands to the right of the foot.
    pub fn new(height: i32, lean: i32, theme: &Theme) -> Self {
        Self { frames: [-1.0, -0.35, 0.35, 1.0].map(|wind| palm(height, lean, wind, theme)) }
    }

    /// Draws it as it is at `seconds`, with its foot here.
    pub fn draw(&self, onto: &mut Pixmap, x: i32, ground: i32, seconds: f32) {
        let sway = motion::sin(seconds * 1.3 + x as f32);
        onto.stand(&self.frames[(sway * 1.99 + 2.0) as usize], x, ground);
    }
}

fn palm(height: i32, lean: i32, wind: f32, theme: &Theme) -> Pixmap {
    let frond = 14.0 + height as f32 * 0.26;
    let (half, headroom) = (lean.abs() + frond as i32 + 8, frond as i32);
    let mut art = Pixmap::new(2 * half, height + headroom);
    for up in 0..height {
        let part = up as f32 / height as f32;
        let x = half + (lean as f32 * part * part) as i32;
        let (y, thick) = (art.height() - 1 - up, (3.0 + height as f32 / 28.0 * (1.3 - part)) as i32);
        let [light, mid, dark] = theme.trunk;
        art.rect(x - thick / 2, y, thick, 1, if up % 6 == 0 { dark } else { mid });
        art.rect(x - thick / 2, y, thick / 3 + 1, 1, if up % 6 == 0 { mid } else { light });
        art.set(x - thick / 2 + thick - 1, y, dark);
    }
    let crown = ((half + lean) as f32, headroom as f32);
    // The fronds behind come first and are darker. Angles are from straight up.
    for (angle, behind) in [(-1.75, 1), (1.8, 1), (-0.6, 1), (0.7, 1), (-1.2, 0), (1.25, 0), (-0.2, 0), (0.3, 0)] {
        let [light, mid, dark] = [0, 1, 2].map(|shade| theme.leaf[shade + behind]);
        let (sin, cos) = motion::sin_cos(angle + wind * 0.045);
        for step in 0..(frond * 2.0) as i32 {
            let along = step as f32 / (frond * 2.0);
            let x =
                (crown.0 + frond * along * (sin + 0.35 * sin.signum() * along * cos.max(0.0)) + wind * along) as i32;
            let y = (crown.1 + frond * along * (0.62 * along - cos * 1.05)) as i32;
            let leaflet = (frond * 0.2 * motion::sin(along * 2.9)) as i32 + [2, 1, -1][x.rem_euclid(3) as usize];
            art.rect(x, y, 1, leaflet + 1, if x % 3 == 0 { dark } else { mid });
            art.rect(x, y - 1, 1, 2, light);
        }
    }
    for (dx, dy) in [(-3, 4), (3, 5)] {
        art.disc(crown.0 as i32 + dx, crown.1 as i32 + dy, 2, theme.trunk[2]);
        art.set(crown.0 as i32 + dx - 1, crown.1 as i32 + dy - 1, theme.trunk[0]);
    }
    art.outlined(theme.leaf[3])
}

/// A mound of round leaves.
pub fn bush(width: i32, seed: i32, theme: &Theme) -> Pixmap {
    let height = width / 2 + 4;
    let mut art = Pixmap::new(width, height);
    for clump in 0..width / 3 {
        let (across, low) = (noise(seed, clump) * 2.0 - 1.0, clump as f32 / (width / 3) as f32);
        let radius = 3 + width / 12;
        let x = width / 2 + (across * (width / 2 - radius - 1) as f32 * (0.4 + 0.6 * low)) as i32;
        let y = radius + 1 + (low * (height - radius - 2) as f32) as i32;
        art.shade(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1, |px, py, old| {
            let (dx, dy) = (px - x, py - y);
            let depth = (dx + 2 * dy) as f32 / radius as f32 * 0.45 + 0.9 + 0.5 * low;
            let shade = (depth as usize + usize::from(dither(px, py, depth.fract() * 2.0 - 1.0))).min(3);
            if dx * dx + dy * dy <= radius * radius + 1 { theme.leaf[shade] } else { old }
        });
    }
    art.outlined(theme.leaf[3])
}
