//! Blob Island's classic game: three missions cut six blobs to four, to two, to one.

mod upgrade;

use std::ops::RangeInclusive;

use blob_protocol::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    factory::{self, MissionType},
    flow::{Outcome, Party, Round, Schedule},
    kit::Ranking,
};

/// How many seats the game has.
pub const SEATS: usize = 6;
/// How long a game takes, by the simulation in `docs/tuning.md`.
const MINUTES: u32 = 4;
/// Each mission, with how many go on from it.
const ROUNDS: [(&str, usize); 3] = [("race", 4), ("locks", 2), ("hunt", 1)];

/// One room's game.
pub type Island = Party<Knockout>;

/// Who is still in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Knockout {
    alive: Vec<Seat>,
    places: PerSeat<u8>,
}

impl Default for Knockout {
    fn default() -> Self {
        Self { alive: Seat::all(SEATS).collect(), places: PerSeat(vec![1; SEATS]) }
    }
}

impl Knockout {
    /// Whether `mission` is one of its three.
    pub fn plays(mission: MissionType) -> bool {
        ROUNDS.iter().any(|&(id, _)| id == mission.id())
    }
}

impl Schedule for Knockout {
    const SAVED_VERSION: u32 = 2;

    fn seats(&self) -> usize {
        SEATS
    }

    fn players(&self) -> RangeInclusive<usize> {
        1..=SEATS
    }

    fn minutes(&self) -> u32 {
        MINUTES
    }

    fn round(&self) -> Option<Round> {
        let (id, survivors) = ROUNDS.into_iter().find(|&(_, survivors)| survivors < self.alive.len())?;
        Some(Round::new(factory::find(id)?, survivors))
    }

    fn alive(&self) -> &[Seat] {
        &self.alive
    }

    /// Those who go out together share a place.
    fn record(&mut self, _: &Ranking, outcome: &Outcome) {
        self.alive.clone_from(&outcome.survivors);
        for &seat in &outcome.eliminated {
            self.places[seat] = self.alive.len() as u8 + 1;
        }
    }

    fn places(&self) -> PerSeat<Option<u8>> {
        self.places.map(|&place| Some(place))
    }

    fn upgrade(version: u32, saved: serde_json::Value) -> Option<serde_json::Value> {
        (version == 1).then(|| upgrade::from_version_1(saved))?
    }
}

#[cfg(test)]
mod tests;
