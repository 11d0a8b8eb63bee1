//! A mangrove creek, with a pit of bubbling mud in its near bank.

use blob_client_kit::art::{
    Colour, Pixmap, blend, dither, noise,
    palette::*,
    plants::bush,
    ripple, scatter,
    shore::glints,
    sky::Sky,
    theme::{Daylight, Theme},
};

use super::sprite;
use crate::kit::{
    nature,
    shot::{HEIGHT, Shot, WIDTH},
};

const FAR_BANK: i32 = 112;
const NEAR_BANK: i32 = 160;
/// The row of the pit's middle.
pub const PIT: i32 = 212;
/// How far the near bank can slide to each side.
const SLACK: i32 = 48;

pub struct Creek {
    theme: &'static Theme,
    sky: Sky,
    mangroves: Pixmap,
    bank: Pixmap,
}

impl Creek {
    pub fn new(daylight: Daylight) -> Self {
        let (theme, mut mangroves) = (Theme::torchlit(daylight), Pixmap::new(WIDTH, NEAR_BANK + 8));
        mangroves.gradient(FAR_BANK, NEAR_BANK + 8 - FAR_BANK, &[theme.leaf[3], theme.sea[0], theme.sea[1]]);
        mangroves.draw(&nature::undergrowth(34, theme).recoloured(Colour::shaded), 0, FAR_BANK - 32);
        for (x, waterline, size) in
            [(96, 126, 2), (168, 122, 2), (318, 122, 2), (388, 126, 2), (20, 152, 4), (462, 152, 4)]
        {
            draw_mangrove(&mut mangroves, (x, waterline), size, theme);
        }
        let turf = if daylight == Daylight::Noon { [LEAF_0, LEAF_1, LEAF_2] } else { [LEAF_2, LEAF_3, NIGHT_2] };
        let middle = WIDTH / 2 + SLACK;
        let mut bank = Pixmap::from_fn(2 * middle, HEIGHT, |x, y| {
            let (inland, rough) =
                (y - NEAR_BANK + (3.0 * ripple(x as f32 / 17.0, 1)) as i32, ripple(x as f32 / 7.0, y / 3));
            let pit = ((x - middle) as f32 / 38.0).powi(2) + ((y - PIT) as f32 / 33.0).powi(2) + 0.1 * rough;
            match (y - PIT + 2).abs() as f32 + 4.0 * rough {
                _ if inland < 0 => CLEAR,
                _ if inland < 2 => turf[2],
                _ if pit < 1.0 => blend(&[WOOD_1, WOOD_1, WOOD_2], pit + (PIT - y) as f32 / 70.0, x, y),
                _ if pit < 1.2 => [INK, WOOD_0][usize::from(pit > 1.07)],
                // Many feet have worn a path, and left skid marks on it.
                path if dither(x, y, (27.0 - path) / 5.0) => {
                    theme.sand[2 + usize::from(noise((x + 5 * y) / 14, y) < 0.07)]
                }
                _ => nature::grass(x, y, turf),
            }
        });
        for reed in 0..22 {
            bank.stand(&sprite("reeds"), scatter(reed, 1, 2 * middle), [NEAR_BANK + 7, HEIGHT + 4][reed as usize % 2]);
        }
        Self { theme, sky: Sky::new(WIDTH, FAR_BANK, daylight), mangroves, bank }
    }

    /// The pit is so far to the right of the middle.
    pub fn draw(&self, shot: &mut Shot, slide: i32) {
        self.sky.draw(shot.picture, shot.seconds);
        shot.picture.draw(&self.mangroves, 0, 0);
        glints(shot.picture, (50, FAR_BANK + 18), (WIDTH - 100, NEAR_BANK - FAR_BANK - 18), shot.seconds, self.theme);
        shot.picture.draw(&self.bank, slide - SLACK, 0);
        for bubble in 0..7 {
            let life = shot.seconds * 0.7 + noise(bubble, 1);
            let (x, y) = (WIDTH / 2 + slide - 22 + scatter(bubble, life as i32, 44), PIT - 20 + 7 * bubble);
            let size = (life.fract() * 4.5) as i32;
            shot.picture.shade_ellipse(x, y, size + 1, size, |_| WOOD_2);
            shot.picture.shade_ellipse(x, y - 1, size, size - 1, |_| WOOD_0);
            shot.picture.set(x - 1, y - size, SAND_1);
        }
    }
}

/// A tree on arching roots. Its `size` is 2 far off, and 4 near by.
fn draw_mangrove(onto: &mut Pixmap, (x, waterline): (i32, i32), size: i32, theme: &Theme) {
    let (fork, crown) = (waterline - 11 * size, waterline - 29 * size - 10);
    for root in [-3, 3, -2, 2, -1, 1] {
        for step in 0..=40 {
            let (out, down) = (root * 3 * size * step / 40, 11 * size * step * step / 1600);
            onto.rect(x + out - size / 2, fork + down, size, size, theme.trunk[2].shaded());
            onto.rect(x + out - size / 2, fork + down, size / 2, size / 2, theme.trunk[1]);
        }
    }
    onto.shade(x - size - 2, crown, 2 * size + 4, fork - crown + size, |px, y, old| {
        match px - x + (2.0 * ripple(y as f32 / 14.0, x)) as i32 {
            across if across.abs() > size => old,
            across if across < 1 - size / 2 => theme.trunk[1],
            _ => theme.trunk[2],
        }
    });
    for (seed, (across, down)) in (x..).zip([(0, -4), (-9, 0), (9, 1), (0, 2)]) {
        onto.centre(&bush(19 * size, seed, theme), x + across * size, crown + down * size);
    }
}
