//! A blob seen close up, as the hunt's quarry.

use blob_client_kit::art::{
    Colour, Pixmap, blend,
    blob::{self, Mood},
    palette::*,
};
use blob_protocol::Seat;

pub const WIDTH: i32 = 188;
const BODY: i32 = 140;
/// Room above the body for the hat.
const HEADROOM: i32 = 44;
pub const HEIGHT: i32 = BODY + HEADROOM;

/// One blob in the light and in the dark.
pub struct Giant {
    pub seat: Seat,
    pub lit: Pixmap,
    pub dark: Pixmap,
    face: (Mood, Pixmap),
}

impl Giant {
    pub fn new(seat: Seat) -> Self {
        let [light, base, shade] = blob::colours(seat);
        let mut lit = Pixmap::from_fn(WIDTH, HEIGHT, |x, y| {
            let (across, down) = ((x - WIDTH * 2 / 5) as f32 / 120.0, (y - HEADROOM - BODY / 3) as f32 / 100.0);
            match girth(x, y) {
                1.0.. => CLEAR,
                0.94.. => INK,
                _ => blend(&[light, base, base, shade], (across * across + down * down).sqrt() * 1.05, x, y),
            }
        });
        lit.shade_ellipse(54, HEADROOM + 36, 8, 5, |_| WHITE);
        lit.disc(42, HEADROOM + 48, 3, WHITE);
        lit.stand(&blob::hat(seat).doubled().doubled(), WIDTH / 2, HEADROOM + 14);
        let dark = Pixmap::from_fn(WIDTH, HEIGHT, |x, y| match lit.get(x, y) {
            CLEAR => CLEAR,
            _ if lit.get(x, y - 2) == CLEAR || lit.get(x - 1, y) == CLEAR || lit.get(x + 1, y) == CLEAR => NIGHT_3,
            INK => NIGHT_0,
            colour if colour == light => NIGHT_1,
            colour if colour != base && colour != shade && is_pale(colour) => NIGHT_2,
            _ if y < HEADROOM + 14 && girth(x, y) > 0.9 => NIGHT_1,
            _ => NIGHT_0,
        });
        Self { seat, lit, dark, face: (Mood::Calm, large_face(seat, Mood::Calm)) }
    }

    /// Its face, and where on it that goes.
    pub fn face(&mut self, mood: Mood) -> (Pixmap, i32, i32) {
        if self.face.0 != mood {
            self.face = (mood, large_face(self.seat, mood));
        }
        (self.face.1.clone(), (WIDTH - self.face.1.width()) / 2, HEADROOM + BODY * 3 / 7)
    }
}

fn large_face(seat: Seat, mood: Mood) -> Pixmap {
    mood.face(seat).doubled().doubled().doubled()
}

fn is_pale(colour: Colour) -> bool {
    colour.rgba()[1] > 190
}

/// Below 1 inside the body, which is a dome on a flatter base.
fn girth(x: i32, y: i32) -> f32 {
    let waist = BODY as f32 * 0.66;
    let (across, down) = ((2.0 * (x as f32 + 0.5) / WIDTH as f32 - 1.0).abs(), (y - HEADROOM) as f32 + 0.5 - waist);
    if down < 0.0 {
        across.powf(2.2) + (-down / waist).powf(2.2)
    } else {
        across.powf(3.4) + (down / (BODY as f32 - waist)).powf(2.6)
    }
}
