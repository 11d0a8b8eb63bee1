//! A driftwood cabinet with three drawers, each held shut by a sliding lock.

use blob_client_kit::art::{Pixmap, noise, palette::*, ripple};
use blob_games::{kit::Lean, missions::locks::LOCKS};

use super::sprite;
use crate::kit::shot::prop;

pub const WIDTH: i32 = 172;
pub const HEIGHT: i32 = 110;
/// The board across the top, which holds the hearts.
pub const CREST: i32 = 22;
const DRAWER: i32 = 27;
/// How far a lock slides to each side.
const REACH: i32 = 68;

/// The cabinet with all its drawers shut and no locks.
pub fn shut() -> Pixmap {
    let mut art = Pixmap::new(WIDTH - 2, HEIGHT - 2);
    let (width, height) = (art.width(), art.height());
    art.rect(2, CREST - 4, width - 4, height - CREST + 1, WOOD_2);
    art.shade_ellipse(width / 2, 17, 56, 17, |_| WOOD_0);
    art.shade_ellipse(width / 2, 18, 53, 16, |_| WOOD_2);
    art.rect(0, CREST - 5, width, 4, WOOD_0);
    art.rect(0, CREST - 5, width, 1, AMBER);
    art.rect(2, CREST - 1, width - 4, height - CREST - 3, WOOD_2);
    for x in [2, width - 12] {
        art.rect(x, height - 4, 10, 4, WOOD_2);
    }
    for drawer in 0..LOCKS {
        let top = drawer_top(drawer) - 1;
        art.shade(5, top, width - 10, DRAWER - 2, |x, y, _| match y - top {
            0 => SAND_3,
            row if row == DRAWER - 3 => WOOD_1,
            _ if ripple(x as f32 / 14.0 + 9.0 * noise(y, 1), y) > 0.55 => WOOD_1,
            _ => WOOD_0,
        });
        for (x, y) in [(7, 3), (7, DRAWER - 7), (width - 9, 3), (width - 9, DRAWER - 7)] {
            art.rect(x, top + y, 2, 2, YELLOW);
        }
        let track = (width / 2 - REACH - 3, top + 10, 2 * REACH + 7);
        art.rect(track.0, track.1, track.2, 4, INK);
        art.rect(track.0 + 1, track.1 + 1, track.2 - 2, 1, STEEL);
        art.rect(track.0 + 1, track.1 + 2, track.2 - 2, 1, SLATE);
        for notch in (0..=2 * REACH).step_by(REACH as usize / 4) {
            art.rect(track.0 + 3 + notch, track.1 + 6, 1, 2, WOOD_2);
        }
    }
    art.outlined(INK)
}

/// Draws a drawer that has been opened, with its supplies, on a cabinet whose top left corner is here.
pub fn draw_open(onto: &mut Pixmap, (left, top): (i32, i32), drawer: u8) {
    let top = top + drawer_top(drawer);
    onto.rect(left + 6, top, WIDTH - 12, DRAWER - 2, INK);
    onto.rect(left + 6, top + 5, WIDTH - 12, DRAWER - 10, WOOD_2);
    onto.rect(left + 6, top + DRAWER - 6, WIDTH - 12, 4, SAND_3);
    let supplies = match drawer {
        0 => [sprite("bananas"), sprite("melon")],
        1 => [sprite("bottle"), sprite("bananas")],
        _ => [prop("torch"), sprite("melon")],
    };
    for (item, x) in supplies.iter().cycle().zip((20..WIDTH - 14).step_by(22)) {
        onto.stand(item, left + x, top + DRAWER - 5);
    }
}

/// Where a drawer's lock hangs, from the cabinet's top left corner, for a position on the tilt's scale.
pub fn lock_place(drawer: u8, position: f32) -> (i32, i32) {
    (WIDTH / 2 + (position * REACH as f32 / Lean::MAX as f32).round() as i32, drawer_top(drawer) + 14)
}

fn drawer_top(drawer: u8) -> i32 {
    CREST + 2 + DRAWER * i32::from(drawer)
}
