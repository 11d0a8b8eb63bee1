//! A room's own records. Blob Island has no replay to prove a score, so they go on no shared leaderboard.

use blob_protocol::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

use crate::Ticks;

/// What the people now in a room have achieved in it. Bots set no records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Records {
    /// Games won.
    pub wins: PerSeat<u32>,
    /// The fastest race to the boats, run without a bot's help.
    pub fastest: PerSeat<Option<Ticks>>,
}

impl Records {
    /// Whether there are none yet.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn note_race(&mut self, seat: Seat, time: Ticks) {
        self.fastest[seat] = Some(self.fastest[seat].map_or(time, |best| best.min(time)));
    }

    pub(super) fn vacate(&mut self, seat: Seat) {
        (self.wins[seat], self.fastest[seat]) = (0, None);
    }
}
