//! A ship's cabinet, held shut by a lock that slides on a rail. It is drawn at any size.

use blob_client_kit::art::{Pixmap, icon, noise, palette::*, ripple};

use super::sprite;
use crate::kit::shot::prop;

/// The cabinet without its lock. Its rail is `rail` pixels from its top.
pub fn shut(width: i32, height: i32, rail: i32) -> Pixmap {
    let (width, height) = (width - 2, height - 2);
    let lid = (height / 5).max(6);
    let mut art = Pixmap::from_fn(width, height, |x, y| {
        let from_side = x.min(width - 1 - x);
        match y {
            _ if from_side + y < 4 => CLEAR,
            _ if (5..10).contains(&from_side) => {
                [STEEL, SLATE, if y % 9 == 4 { WHITE } else { SLATE }, SLATE, IRON][from_side as usize - 5]
            }
            0 => SAND_3,
            _ if y == lid => AMBER,
            _ if y == lid - 1 => YELLOW,
            _ if y == lid + 1 || y >= height - 2 => WOOD_2,
            _ if y > lid && (y - lid) % 13 == 0 => WOOD_1,
            _ if ripple(x as f32 / 14.0 + 9.0 * noise(y, 1), y) > 0.55 => WOOD_1,
            _ => WOOD_0,
        }
    });
    art.rect(12, rail - 3, width - 24, 6, INK);
    art.rect(13, rail - 2, width - 26, 2, MIST);
    art.rect(13, rail, width - 26, 2, SLATE);
    (0..=8).for_each(|notch| art.rect(13 + (width - 27) * notch / 8, rail + 4, 1, 3, WOOD_2));
    art.outlined(INK)
}

/// A lock, twice or four times as large as its sprite.
pub fn lock(name: &str, is_huge: bool) -> Pixmap {
    let large = icon(name).doubled();
    if is_huge { large.doubled() } else { large }.outlined(WHITE)
}

/// What the lock of this number was guarding.
pub fn supplies(number: u8) -> Pixmap {
    match number % 4 {
        0 => sprite("bananas"),
        1 => sprite("melon"),
        2 => sprite("bottle"),
        _ => prop("torch"),
    }
}
