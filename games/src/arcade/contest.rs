//! What a room shows while it hosts arcade runs: one for a solo player, or several on one seed in a contest.

use blob_protocol::{Cut, Payload, Seat};
use serde::{Deserialize, Serialize};

/// The view of a room that is hosting arcade runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ContestView {
    /// What is played, such as `snake` or `spring-3`.
    pub board: String,
    /// Where the contest stands.
    pub stage: ContestStage,
    /// In a briefing or a countdown, until the next stage.
    pub seconds_left: u32,
    /// In seat order.
    pub players: Vec<Contestant>,
    /// Present once a host has ended the contest early.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ended_by: Option<EndedBy>,
}

/// The host who ended a contest early.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EndedBy {
    /// The lead's name; null for the TV.
    pub name: Option<String>,
}

impl ContestView {
    /// The players, best first.
    pub fn ranking(&self) -> Vec<&Contestant> {
        let mut players: Vec<&Contestant> = self.players.iter().collect();
        players.sort_by_key(|player| player.place.unwrap_or(u8::MAX));
        players
    }

    /// Those who are first with a score.
    pub fn winners(&self) -> Vec<Seat> {
        self.players.iter().filter(|player| player.earned_place() == Some(1)).map(|player| player.seat).collect()
    }
}

/// Where a contest stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ContestStage {
    /// The first part of `PRE_CONTEST`: the instructions.
    Briefing,
    /// The last part of `PRE_CONTEST`: 3, 2, 1.
    Countdown,
    /// `CONTEST`.
    Playing,
    /// `POST_CONTEST`: every run has ended.
    Over,
}

impl ContestStage {
    /// The flow state's name.
    pub fn state(self) -> &'static str {
        match self {
            Self::Briefing | Self::Countdown => "PRE_CONTEST",
            Self::Playing => "CONTEST",
            Self::Over => "POST_CONTEST",
        }
    }
}

/// One player's run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Contestant {
    /// Whose it is.
    pub seat: Seat,
    /// Whether they have read the instructions.
    pub ready: bool,
    /// The score so far.
    pub score: u32,
    /// From 1; equal scores share one. Null for an unranked run, and for a puzzle that has not been solved.
    pub place: Option<u8>,
    /// Whether the run has ended.
    pub over: bool,
    /// Whether they have paused.
    pub paused: bool,
    /// The game's own view. The TV gets every one and the audience two leaders', but not while the player has paused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<Payload>,
    /// Why the run is unranked, as a `result`'s `reason`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unranked: Option<String>,
    /// Why the run was cut short.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cut: Option<Cut>,
}

impl Contestant {
    /// A score of 0 earns no place, or ending a contest at once would make everyone its winner.
    pub fn earned_place(&self) -> Option<u8> {
        self.place.filter(|_| self.score > 0)
    }
}
