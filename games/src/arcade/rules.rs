//! What a solo game must do.

use blob_protocol::{Move, Payload};
use serde::Serialize;

use crate::kit::{Dice, Ticks};

/// One solo game's rules.
pub trait Rules: Send + 'static {
    /// Its name in messages, routes and replays.
    const ID: &'static str;
    /// How many levels it has, if it is a puzzle: no clock, and the lowest score is the best. 0 for a timed game.
    const LEVELS: u8 = 0;
    /// All that the screen shows. It is also the `state` of a replay.
    type View: Serialize;

    /// A new game. `level` is from 1, or 0 for a game without levels.
    fn new(dice: Dice, level: u8) -> Self;
    /// Applies a key. Never called once the game is over.
    fn apply(&mut self, key: Move);
    /// Runs the `nth` tick, from 1. Never called once the game is over.
    fn tick(&mut self, nth: Ticks);
    /// Whether the game has ended by its own rules.
    fn is_over(&self) -> bool;
    /// The score so far.
    fn score(&self) -> u32;
    /// What the screen shows.
    fn view(&self) -> Self::View;
}

/// [`Rules`] with the game's own types erased.
pub(super) trait AnyRules: Send {
    fn apply(&mut self, key: Move);
    fn tick(&mut self, nth: Ticks);
    fn is_over(&self) -> bool;
    fn score(&self) -> u32;
    fn view(&self) -> Payload;
}

impl<R: Rules> AnyRules for R {
    fn apply(&mut self, key: Move) {
        Rules::apply(self, key);
    }

    fn tick(&mut self, nth: Ticks) {
        Rules::tick(self, nth);
    }

    fn is_over(&self) -> bool {
        Rules::is_over(self)
    }

    fn score(&self) -> u32 {
        Rules::score(self)
    }

    fn view(&self) -> Payload {
        Payload::encode(&Rules::view(self))
    }
}
