//! One player, and how well they keep time.

use serde::{Deserialize, Serialize};

use super::{FULL, view::PullerView};
use crate::kit::{Seat, Team};

/// A pull is perfect up to this many ticks from its beat, and loses so much strength for each tick beyond.
const GRACE: u32 = 2;
const WEAKER_A_TICK: u32 = 2;
/// The share in a hundred of their mistiming that counts, without a helping hand and with one.
const STRICTNESS: [u32; 2] = [100, 60];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puller {
    pub seat: Seat,
    pub team: Team,
    is_helped: bool,
    /// The last beat that they pulled on, and how hard.
    pub beat: u32,
    pub strength: u32,
    pub hits: u32,
    pub misses: u32,
    pub perfect_pulls: u32,
    pub shocks: u32,
    pub rivals_shocked: u32,
    pub bluffs_called: u32,
}

impl Puller {
    pub fn new(seat: Seat, team: Team, is_helped: bool) -> Self {
        let [beat, strength, hits, misses, perfect_pulls, shocks, rivals_shocked, bluffs_called] = [0; 8];
        Self {
            seat,
            team,
            is_helped,
            beat,
            strength,
            hits,
            misses,
            perfect_pulls,
            shocks,
            rivals_shocked,
            bluffs_called,
        }
    }

    /// Takes a pull that was so many ticks `off` its `beat`. Only the first for a beat counts, so that fast tapping
    /// wastes every one. Returns whether this was it.
    pub fn pull(&mut self, beat: u32, off: u32) -> bool {
        if beat <= self.beat {
            return false;
        }
        let beyond = (off * STRICTNESS[usize::from(self.is_helped)]).saturating_sub(100 * GRACE);
        (self.beat, self.strength) = (beat, FULL.saturating_sub(WEAKER_A_TICK * beyond / 100));
        self.hits += u32::from(self.strength > 0);
        self.misses += u32::from(self.strength == 0);
        self.perfect_pulls += u32::from(self.strength == FULL);
        true
    }

    pub fn view(&self) -> PullerView {
        let Self { seat, beat, strength, shocks, .. } = *self;
        PullerView { seat, beat, strength, shocks }
    }
}
