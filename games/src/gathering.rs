//! A lobby with sixteen seats and no game, in which the players of a large contest gather.

use blob_protocol::{PerSeat, Refusal, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    flow::{Outcome, Round, Schedule},
    kit::{Dice, Ranking},
};

/// How many seats it has.
pub const SEATS: usize = 16;

/// It never starts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gathering {}

impl Schedule for Gathering {
    fn seats(&self) -> usize {
        SEATS
    }

    fn start(&mut self, _: &mut Dice) -> Result<(), Refusal> {
        Err(Refusal::not_now("Choose a game first."))
    }

    fn round(&self) -> Option<Round> {
        None
    }

    fn alive(&self) -> &[Seat] {
        &[]
    }

    fn record(&mut self, _: &Ranking, _: &Outcome) {}

    fn places(&self) -> PerSeat<Option<u8>> {
        PerSeat::default()
    }

    fn players(&self) -> std::ops::RangeInclusive<usize> {
        1..=SEATS
    }

    fn minutes(&self) -> u32 {
        0
    }
}
