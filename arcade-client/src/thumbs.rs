//! Turns fingers into moves: presses on the keys, and swipes on the board.

use blob_client_kit::{
    arcade::Keys,
    fingers::{Bounds, Change, Finger},
};
use blob_protocol::Move;

/// How far a finger travels to make a swipe, in the page's pixels.
const SWIPE: f64 = 20.0;

/// The keys on the screen, in order.
pub fn keys_of(keys: Keys) -> Vec<Move> {
    match keys {
        Keys::Digits => [&Move::DIGITS[1..], &[Move::D0]].concat(),
        Keys::Arrows => Move::ARROWS.to_vec(),
        Keys::Sideways => vec![Move::Left, Move::Right],
    }
}

/// A key's id on the page, and for a direction its name in the message file: `key.up`.
pub fn key_id(key: Move) -> String {
    format!("key.{}", serde_json::to_string(&key).unwrap_or_default().trim_matches('"'))
}

struct Thumb {
    /// Where it landed, or last turned.
    anchor: Finger,
    /// The key that it holds, or the way that it last swiped.
    last: Option<Move>,
    is_swiping: bool,
}

#[derive(Default)]
pub struct Thumbs(Vec<Thumb>);

impl Thumbs {
    /// `targets` are the keys, and with `None` the board if it can be swiped. A finger that turns a corner swipes again.
    pub fn apply(&mut self, change: Change, targets: &[(Option<Move>, Bounds)]) -> Option<Move> {
        match change {
            Change::Pressed(finger) => {
                let key = finger.nearest(targets)?;
                self.0.push(Thumb { anchor: finger, last: key, is_swiping: key.is_none() });
                key
            }
            Change::Held(finger) => {
                let thumb = self.0.iter_mut().find(|thumb| thumb.anchor.id == finger.id && thumb.is_swiping)?;
                let (dx, dy) = (finger.x - thumb.anchor.x, finger.y - thumb.anchor.y);
                let way = match dx.abs() > dy.abs() {
                    _ if dx.abs().max(dy.abs()) < SWIPE => return None,
                    true => {
                        if dx > 0.0 {
                            Move::Right
                        } else {
                            Move::Left
                        }
                    }
                    false => {
                        if dy > 0.0 {
                            Move::Down
                        } else {
                            Move::Up
                        }
                    }
                };
                thumb.anchor = finger;
                (thumb.last.replace(way) != Some(way)).then_some(way)
            }
            Change::Lifted(id) => {
                self.0.retain(|thumb| thumb.anchor.id != id);
                None
            }
        }
    }

    pub fn is_holding(&self, key: Move) -> bool {
        self.0.iter().any(|thumb| !thumb.is_swiping && thumb.last == Some(key))
    }

    pub fn is_down(&self) -> bool {
        !self.0.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_swipe_is_one_move_a_corner_is_another_and_a_key_is_never_swiped() {
        let area = |top| Bounds { left: 0.0, top, width: 300.0, height: 300.0 };
        let targets = [(None, area(0.0)), (Some(Move::Up), area(320.0))];
        let drag = |top: f64| {
            let (mut thumbs, at) = (Thumbs::default(), |(x, y): (f64, f64)| Finger { id: 1.0, x, y: top + y });
            let path = [(15.0, 0.0), (30.0, 3.0), (90.0, 5.0), (92.0, 40.0)].map(at).map(Change::Held);
            [Change::Pressed(at((0.0, 0.0)))]
                .into_iter()
                .chain(path)
                .filter_map(|change| thumbs.apply(change, &targets))
                .collect::<Vec<_>>()
        };
        assert_eq!((drag(10.0), drag(330.0)), (vec![Move::Right, Move::Down], vec![Move::Up]));
    }
}
