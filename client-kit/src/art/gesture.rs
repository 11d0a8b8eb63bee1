//! A small phone that shows, over and over, what to do with a real one.

use blob_protocol::screen::{Gesture, Motion};

use super::{icons::icon, palette::*, pixmap::Pixmap};
use crate::motion::sin_cos;

const WIDTH: i32 = 56;
const HEIGHT: i32 = 46;
/// The middle of the phone's screen, and how far that reaches each way.
const MIDDLE: (i32, i32) = (WIDTH / 2, 18);
const REACH: (i32, i32) = (21, 11);
const LOOP_SECONDS: f32 = 2.8;
/// The part of a loop after which the search is over, and the part after which the finger is down.
const FOUND: f32 = 0.6;
const PRESSED: f32 = 0.75;

/// The picture of `gesture` at `seconds`. If the phone is `tilting`, it leans where a thumb would drag.
pub fn frame(gesture: &Gesture, tilting: bool, seconds: f32) -> Pixmap {
    let ((x, y), part, mut art) = (MIDDLE, (seconds / LOOP_SECONDS).fract(), phone());
    let (before, after) = (icon(&gesture.before), icon(&gesture.after));
    let (is_found, is_pressed, searching) = (part >= FOUND, part >= PRESSED, (part / FOUND).min(1.0));
    let facing = |side: i32| if side < 0 { before.clone() } else { before.mirrored() };
    let mut lean = 0.0;
    let (finger, is_down) = match gesture.motion {
        Motion::Alternate => {
            let side = if (seconds * 1.5).fract() < 0.5 { -1 } else { 1 };
            art.rect(x + side.min(0) * REACH.0, y - REACH.1, REACH.0, 2 * REACH.1, SKY_1);
            art.rect(x, y - REACH.1, 1, 2 * REACH.1, INK);
            [-1, 1].into_iter().for_each(|own| art.centre(&facing(own), x + 11 * own, y - 2));
            ((x + 11 * side, y + 4), true)
        }
        Motion::Hold => {
            art.rect(x - REACH.0, y - REACH.1, 2 * REACH.0, 2 * REACH.1, SKY_1);
            art.centre(&facing(if (seconds * 3.0).fract() < 0.5 { -1 } else { 1 }), x - 12, y - 2);
            ((x + 4, y + 2), true)
        }
        Motion::Watch => {
            let (colour, mark) = if part >= 0.45 { (LEAF_1, &after) } else { (RED, &before) };
            art.disc(x - 7, y, 10, INK);
            art.disc(x - 7, y, 9, colour);
            art.centre(mark, x - 6, y + 1);
            ((x + 12, if is_found { y } else { y + 13 }), is_found)
        }
        Motion::Pick => {
            for column in [-14, 0, 14] {
                art.rect(x + column - 6, y - 9, 12, 18, if is_pressed && column > 0 { LEMON } else { SKY_1 });
                art.centre(&before, x + column, y - 3);
            }
            ((x - 14 + (28.0 * searching) as i32, if is_pressed { y + 4 } else { y + 10 }), is_pressed)
        }
        Motion::Drag => {
            let at = (x - 12 + (24.0 * searching) as i32, y + 4 - (8.0 * searching) as i32);
            art.centre(&before, at.0, at.1);
            ((at.0, at.1 + if is_pressed { 12 } else { 3 }), !is_pressed)
        }
        Motion::Slide | Motion::Sweep => {
            let mut at = (x - 13 + (17.0 * searching) as i32, y);
            if gesture.motion == Motion::Slide {
                art.rect(x - 17, y, 26, 2, STEEL);
                art.centre(if is_pressed { &after } else { &before }, at.0, y - 1);
            } else {
                at.1 -= (4.0 * sin_cos(6.3 * searching).0) as i32;
                art.disc(at.0, at.1, 8, if is_pressed { WHITE } else { LEMON });
                art.centre(if is_found { &after } else { &before }, at.0 + 1, at.1 + 1);
            }
            art.rect(x + 13, y - 9, 7, 18, if is_pressed { LEMON } else { AMBER });
            lean = if tilting { 0.45 * searching - 0.28 } else { 0.0 };
            match (is_found, tilting) {
                (true, _) => ((x + 16, if is_pressed { y } else { y + 7 }), is_pressed),
                (false, true) => ((x + 16, y + 13), false),
                (false, false) => ((at.0, at.1 + 5), false),
            }
        }
    };
    if is_down {
        art.shade_ellipse(finger.0, finger.1 + 1, 5, 4, |_| YELLOW);
    }
    art.draw(&icon("hand"), finger.0 - 5, finger.1 - 1);
    turned(&art, lean)
}

fn phone() -> Pixmap {
    let ((x, y), mut art) = (MIDDLE, Pixmap::new(WIDTH, HEIGHT));
    for (more_x, more_y, colour) in [(4, 3, INK), (5, 2, INK), (4, 2, STEEL), (1, 1, INK), (0, 0, NIGHT_3)] {
        let (reach_x, reach_y) = (REACH.0 + more_x, REACH.1 + more_y);
        art.rect(x - reach_x, y - reach_y, 2 * reach_x, 2 * reach_y, colour);
    }
    art
}

fn turned(art: &Pixmap, radians: f32) -> Pixmap {
    let (sin, cos) = sin_cos(radians);
    Pixmap::from_fn(WIDTH, HEIGHT, |x, y| {
        let (x, y) = ((x - MIDDLE.0) as f32, (y - MIDDLE.1) as f32);
        art.get(MIDDLE.0 + (x * cos + y * sin).round() as i32, MIDDLE.1 + (y * cos - x * sin).round() as i32)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_gesture_moves_and_is_like_no_other() {
        let by_thumb = [Motion::Alternate, Motion::Hold, Motion::Watch, Motion::Pick, Motion::Drag];
        let steered = [true, false].map(|tilting| [(Motion::Slide, tilting), (Motion::Sweep, tilting)]).concat();
        let film = |(motion, tilting)| {
            let gesture = Gesture::new(motion, "tick", "heart");
            Vec::from_iter((0..28).map(|tenth| frame(&gesture, tilting, tenth as f32 / 10.0)))
        };
        let films = Vec::from_iter(by_thumb.map(|motion| (motion, false)).into_iter().chain(steered).map(film));
        for (index, film) in films.iter().enumerate() {
            assert!(film.iter().any(|frame| *frame != film[0]) && !films[..index].contains(film));
        }
    }
}
