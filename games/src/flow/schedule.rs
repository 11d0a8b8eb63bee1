//! What one game of missions differs in from another: who plays what next, and who has won.

use blob_protocol::{Payload, PerSeat, Refusal, Seat, Setting, screen::Key};
use serde::{Deserialize, Serialize};

use crate::{
    factory::MissionType,
    kit::{Data, Kind, Ranking},
};

/// The order of one game. Its default is a game that has not begun.
pub trait Schedule: Data + Default {
    /// The version of a saved [`Party`](super::Party) with this schedule.
    const SAVED_VERSION: u32 = 1;

    /// How many seats the game has.
    fn seats(&self) -> usize;

    /// The mission that comes next or is being played. `None` once the game is over.
    fn round(&self) -> Option<Round>;

    /// The seats that are still in, in the order in which the last mission ranked them. The winner ends up first.
    fn alive(&self) -> &[Seat];

    /// Takes the present round's result.
    fn record(&mut self, ranking: &Ranking, outcome: &Outcome);

    /// The place that each seat is sure of so far, from 1.
    fn places(&self) -> PerSeat<u8>;

    /// The same game from its beginning, with the same settings.
    fn restarted(&self) -> Self {
        Self::default()
    }

    /// What a host can set, beyond what every game of missions has.
    fn settings(&self) -> Vec<Setting> {
        Vec::new()
    }

    /// Applies those of a host's `settings` that are its own, or says why not and changes nothing.
    fn configure(&mut self, _settings: &Payload) -> Result<(), Refusal> {
        Ok(())
    }

    /// Rewrites a party that was saved in an earlier `version`. `None` for a version that it does not know.
    fn upgrade(_version: u32, _saved: serde_json::Value) -> Option<serde_json::Value> {
        None
    }
}

/// One mission of a game. All who are still in play it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// Which mission.
    pub mission: MissionType,
    /// How many go on from it.
    pub survivors: usize,
}

/// Who goes on from a mission.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outcome {
    /// Who goes on, best first.
    pub survivors: Vec<Seat>,
    /// Who is out.
    pub eliminated: Vec<Seat>,
    /// The rule that decided it. Each mission has its own.
    pub reason: Key,
    /// The seats that tied exactly and were ordered by a seeded draw. Usually none.
    pub drawn: Vec<Seat>,
}

impl Round {
    /// Cuts `ranking` after the survivors.
    pub fn cut(&self, ranking: &Ranking) -> Outcome {
        let mut survivors = ranking.order();
        let eliminated = survivors.split_off(self.survivors);
        // Any tie with a survivor matters, because their order makes the next mission's pairs.
        let is_tie = |group: &&Vec<Seat>| group.len() > 1 && self.mission.about().kind != Kind::Pairs;
        let ties = ranking.groups.iter().filter(is_tie).filter(|tied| survivors.contains(&tied[0]));
        let drawn = ties.flatten().copied().collect();
        Outcome { survivors, eliminated, reason: ranking.reason.into(), drawn }
    }
}
