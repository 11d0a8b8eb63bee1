//! When a room sends views between its ticks, and which phones have anything new to see.

use std::time::{Duration, Instant};

use blob_games::{Hosted, Seen};
use blob_protocol::{PerSeat, Seat};

/// The least time between two early views. So a screen gets at most 125 a second besides those of the ticks.
const EARLY_GAP: Duration = Duration::from_millis(8);

pub struct Frames {
    /// Set while an input is waiting to be shown.
    is_owed: bool,
    next_early: Instant,
    players: PerSeat<Seen>,
    audience: Seen,
}

impl Frames {
    pub fn new(now: Instant) -> Self {
        Self { is_owed: false, next_early: now, players: PerSeat::default(), audience: Seen::default() }
    }

    pub fn hurry(&mut self) {
        self.is_owed = true;
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.is_owed.then_some(self.next_early)
    }

    /// Whether views go out now. If they do so `anyway`, they show what was owed for nothing.
    pub fn take_due(&mut self, now: Instant, anyway: bool) -> bool {
        let is_early = !anyway && self.deadline().is_some_and(|due| now >= due);
        if is_early {
            self.next_early = now + EARLY_GAP;
        }
        self.is_owed &= !(anyway || is_early);
        anyway || is_early
    }

    /// Whether the view for the phone in `seat`, or for the audience, has changed since this was last asked.
    pub fn has_news(&mut self, game: &dyn Hosted, seat: Option<Seat>) -> bool {
        game.has_news(seat, seat.map_or(&mut self.audience, |seat| &mut self.players[seat]))
    }
}
