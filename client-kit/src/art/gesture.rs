//! A small phone that shows, over and over, what to do with a real one.

use super::{Pixmap, icon, palette::*};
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

/// How one job is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Left, right, left, right.
    Run,
    /// Running by holding.
    Hold,
    /// Sliding the lock, and trying it.
    Solve {
        /// By leaning the phone rather than by a thumb.
        tilting: bool,
    },
    /// Waiting for the orb, and calling.
    Guide,
    /// Finding the target, and shooting.
    Hunt {
        /// By leaning the phone rather than by a thumb.
        tilting: bool,
    },
}

impl Gesture {
    /// The picture at `seconds`.
    pub fn frame(self, seconds: f32) -> Pixmap {
        let ((x, y), part, mut art) = (MIDDLE, (seconds / LOOP_SECONDS).fract(), phone());
        let (is_found, is_pressed) = (part >= FOUND, part >= PRESSED);
        let searching = (part / FOUND).min(1.0);
        let mut lean = 0.0;
        let (finger, is_down) = match self {
            Self::Run => {
                let side = if (seconds * 1.5).fract() < 0.5 { -1 } else { 1 };
                art.rect(x + side.min(0) * REACH.0, y - REACH.1, REACH.0, 2 * REACH.1, SKY_1);
                art.rect(x, y - REACH.1, 1, 2 * REACH.1, INK);
                [-1, 1].into_iter().for_each(|own| art.centre(&footprint(own), x + 11 * own, y - 2));
                ((x + 11 * side, y + 4), true)
            }
            Self::Hold => {
                art.rect(x - REACH.0, y - REACH.1, 2 * REACH.0, 2 * REACH.1, SKY_1);
                art.centre(&footprint(if (seconds * 3.0).fract() < 0.5 { -1 } else { 1 }), x - 12, y - 2);
                ((x + 4, y + 2), true)
            }
            Self::Guide => {
                let (colour, mark) = if part >= 0.45 { (LEAF_1, "mark.yes") } else { (RED, "mark.no") };
                art.disc(x - 7, y, 10, INK);
                art.disc(x - 7, y, 9, colour);
                art.centre(&icon(mark), x - 6, y + 1);
                ((x + 12, if is_found { y } else { y + 13 }), is_found)
            }
            Self::Solve { tilting } | Self::Hunt { tilting } => {
                let at = (x - 13 + (17.0 * searching) as i32, y);
                let at = if let Self::Solve { .. } = self {
                    art.rect(x - 17, y, 26, 2, STEEL);
                    art.centre(&icon(if is_pressed { "lock.open" } else { "lock" }), at.0, y - 1);
                    at
                } else {
                    let at = (at.0, y - (4.0 * sin_cos(6.3 * searching).0) as i32);
                    art.disc(at.0, at.1, 8, if is_pressed { WHITE } else { LEMON });
                    is_found.then(|| art.centre(&icon("target"), at.0 + 1, at.1 + 1));
                    at
                };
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
}

fn phone() -> Pixmap {
    let ((x, y), mut art) = (MIDDLE, Pixmap::new(WIDTH, HEIGHT));
    for (more_x, more_y, colour) in [(4, 3, INK), (5, 2, INK), (4, 2, STEEL), (1, 1, INK), (0, 0, NIGHT_3)] {
        let (reach_x, reach_y) = (REACH.0 + more_x, REACH.1 + more_y);
        art.rect(x - reach_x, y - reach_y, 2 * reach_x, 2 * reach_y, colour);
    }
    art
}

/// A small left foot for -1, and a right one for 1.
fn footprint(side: i32) -> Pixmap {
    if side < 0 { icon("footprint") } else { icon("footprint").mirrored() }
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
        let steered = [true, false].map(|tilting| [Gesture::Solve { tilting }, Gesture::Hunt { tilting }]);
        let all = [Gesture::Run, Gesture::Hold, Gesture::Guide].into_iter().chain(steered.concat());
        let films: Vec<Vec<Pixmap>> =
            all.map(|gesture| (0..28).map(|tenth| gesture.frame(tenth as f32 / 10.0)).collect()).collect();
        for (index, film) in films.iter().enumerate() {
            assert!(film.iter().any(|frame| *frame != film[0]) && !films[..index].contains(film));
        }
    }
}
