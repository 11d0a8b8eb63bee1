//! One player: which dancer they are, where they must go, and how they have done. All of it is secret.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{
    PRIZE, VISITS_A_TRY,
    floor::from_shrine,
    view::{Counts, Guess},
};
use crate::kit::{MOST_HINDSIGHT, Point, Seat, Ticks};

/// How near counts as a visit, where 100 is the edge of the ring: without a helping hand and with one.
const VISITING: [i32; 2] = [100, 130];
/// What a lost mask costs, without a helping hand and with one.
const FORFEIT: [u32; 2] = [PRIZE, 2];
/// What unmasking crabs costs besides one's own mask. Without it, a blind guess in a crowd is as good as none.
const FINE: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    pub seat: Seat,
    pub is_helped: bool,
    pub dancer: u8,
    pub stick: Point,
    /// The shrine that they must visit next.
    pub goal: u8,
    /// How many places on the shrine after that is: one forwards, or one back.
    pub onward: u8,
    pub score: u32,
    /// The visits that they must make before they may unmask again.
    pub owed: u8,
    /// The dancer whom they have reached for in this tick.
    pub grab: Option<u8>,
    /// Who was within their reach in each of the last ticks, the latest first.
    pub neighbours: VecDeque<Option<u8>>,
    pub counts: Counts,
}

impl Guest {
    pub fn new(seat: Seat, is_helped: bool, dancer: u8, goal: u8, onward: u8) -> Self {
        let (stick, owed, grab, neighbours, counts) = Default::default();
        Self { seat, is_helped, dancer, stick, goal, onward, score: PRIZE, owed, grab, neighbours, counts }
    }

    pub fn note_neighbour(&mut self, dancer: Option<u8>) {
        self.neighbours.truncate(MOST_HINDSIGHT.0 as usize);
        self.neighbours.push_front(dancer);
    }

    /// Reaches for whoever was nearest so long `ago`.
    pub fn reach_out(&mut self, ago: Ticks) {
        let seen = self.neighbours.get(ago.0 as usize).copied().flatten();
        self.grab = seen.filter(|_| self.owed == 0);
    }

    /// If their dancer, who is `at` this place, has come to their shrine, they score. Returns that shrine.
    pub fn visit(&mut self, at: Point, shrines: &[Point]) -> Option<u8> {
        let shrine = self.goal;
        (from_shrine(at, shrines[usize::from(shrine)]) <= VISITING[usize::from(self.is_helped)]).then(|| {
            (self.goal, self.owed) = ((shrine + self.onward) % shrines.len() as u8, self.owed.saturating_sub(1));
            (self.score, self.counts.visits) = (self.score + 1, self.counts.visits + 1);
            shrine
        })
    }

    pub fn spend_try(&mut self, was_right: bool) {
        self.owed = VISITS_A_TRY;
        match was_right {
            true => (self.score, self.counts.catches) = (self.score + PRIZE, self.counts.catches + 1),
            false => (self.score, self.counts.blunders) = (self.score.saturating_sub(FINE), self.counts.blunders + 1),
        }
    }

    /// They go on as another `dancer`.
    pub fn lose_mask(&mut self, dancer: u8) {
        self.score = self.score.saturating_sub(FORFEIT[usize::from(self.is_helped)]);
        (self.dancer, self.counts.masks_lost) = (dancer, self.counts.masks_lost + 1);
        self.neighbours.clear();
    }

    pub fn guess(&self) -> Guess {
        match self.owed {
            0 => Guess::Ready(self.neighbours.front().copied().flatten()),
            owed => Guess::After(owed),
        }
    }
}
