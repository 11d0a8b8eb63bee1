//! One player, with their hint and their ride.

use serde::{Deserialize, Serialize};

use super::view::{Ride, RiderView};
use crate::kit::{Seat, Ticks};

/// A helping hand is a rubber ring, which keeps one in so many of the marks when its rider is sneezed away.
const RING_KEEPS: u32 = 2;
/// How long a shout lasts.
const SHOUTING: Ticks = Ticks(18);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rider {
    pub seat: Seat,
    is_helped: bool,
    /// Their secret.
    pub hint: u8,
    /// What they have said that it is.
    pub claim: Option<u8>,
    pub ride: Ride,
    shout: Ticks,
    pub score: u32,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// How often they let go in time.
    pub landings: u32,
    /// How often that was on the last mark.
    pub last_moments: u32,
    /// How often they were sneezed away.
    pub flights: u32,
    pub fibs: u32,
}

impl Rider {
    pub fn new(seat: Seat, is_helped: bool) -> Self {
        let (hint, claim, ride, shout, score, tally) = Default::default();
        Self { seat, is_helped, hint, claim, ride, shout, score, tally }
    }

    pub fn start(&mut self, hint: u8) {
        (self.hint, self.claim, self.ride) = (hint, None, Ride::Waiting);
    }

    pub fn shout(&mut self) {
        if self.shout == Ticks::ZERO {
            self.shout = SHOUTING;
        }
    }

    pub fn tick(&mut self) {
        self.shout.count_down();
    }

    /// Scores a round in which each mark counts so many `times`.
    pub fn land(&mut self, blew_at: u8, times: u32) {
        let tally = &mut self.tally;
        tally.fibs += u32::from(self.claim.is_some_and(|claim| claim != self.hint));
        let marks = match self.ride {
            Ride::Waiting => 0,
            Ride::On => {
                tally.flights += 1;
                if self.is_helped { u32::from(blew_at) / RING_KEEPS } else { 0 }
            }
            Ride::Off(mark) => {
                tally.landings += 1;
                tally.last_moments += u32::from(mark + 1 == blew_at);
                mark.into()
            }
        };
        self.score += times * marks;
    }

    pub fn view(&self, is_revealed: bool) -> RiderView {
        let Self { seat, claim, ride, score, .. } = *self;
        let (hint, is_shouting) = (is_revealed.then_some(self.hint), self.shout > Ticks::ZERO && !is_revealed);
        RiderView { seat, score, claim, ride, hint, is_shouting }
    }
}
