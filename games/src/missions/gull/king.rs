//! The leader, on the gull.

use serde::{Deserialize, Serialize};

use super::{
    FIRST_POINTS,
    view::{Beachcomber, Stance},
};
use crate::kit::{Point, Seat, Ticks, Vector, walking};

/// How far the gull flies in a tick.
pub const FLYING: i32 = 58;
/// What a hit earns against 1, 2, 3… gatherers. A crowd is easier to hit, so each is worth less. With these, a gull that
/// plays as well as the rest comes in the middle.
const HIT_WORTH: [u32; 15] = [55, 30, 18, 18, 15, 12, 12, 10, 8, 9, 7, 7, 7, 7, 6];
/// How far a splat spreads, without a helping hand and with one.
const SPREAD: [i32; 2] = [260, 320];
/// The time from one splat to the next.
const RELOAD: Ticks = Ticks(45);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct King {
    pub seat: Seat,
    /// The place that the gull is over.
    pub at: Point,
    pub stick: Point,
    /// The radius of its splats.
    pub spread: i32,
    hit_worth: u32,
    reload: Ticks,
    pub score: u32,
    pub hits: u32,
    pub most_at_once: u32,
}

impl King {
    pub fn new(seat: Seat, at: Point, gatherers: usize, is_helped: bool) -> Self {
        let (spread, hit_worth) = (SPREAD[usize::from(is_helped)], HIT_WORTH[gatherers - 1]);
        let (stick, hits, most_at_once) = Default::default();
        Self { seat, at, stick, spread, hit_worth, reload: RELOAD, score: FIRST_POINTS, hits, most_at_once }
    }

    pub fn fly(&mut self, reach: Point) {
        self.at = walking::keep_inside(self.at.plus(walking::stride(self.stick, FLYING)), reach);
        self.reload.count_down();
    }

    pub fn is_loaded(&self) -> bool {
        self.reload == Ticks::ZERO
    }

    /// Returns whether there was one to drop.
    pub fn drop_splat(&mut self) -> bool {
        let was_loaded = self.is_loaded();
        if was_loaded {
            self.reload = RELOAD;
        }
        was_loaded
    }

    /// `at_once` is how many this splat has hit so far.
    pub fn score_hit(&mut self, at_once: u32) {
        (self.score, self.hits) = (self.score + self.hit_worth, self.hits + 1);
        self.most_at_once = self.most_at_once.max(at_once);
    }

    pub fn view(&self) -> Beachcomber {
        let stance = if self.is_loaded() { Stance::Ready } else { Stance::Busy };
        Beachcomber { seat: self.seat, at: self.at, score: self.score, stance }
    }
}
