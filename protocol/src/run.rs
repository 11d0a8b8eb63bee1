//! The messages of an arcade run, which is played on the device and replayed on the server.

use serde::{Deserialize, Serialize};

use crate::{ErrorCode, Refusal, Secret};

/// A key that an arcade game can be given. A game ignores those that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Move {
    #[serde(rename = "0")]
    D0,
    #[serde(rename = "1")]
    D1,
    #[serde(rename = "2")]
    D2,
    #[serde(rename = "3")]
    D3,
    #[serde(rename = "4")]
    D4,
    #[serde(rename = "5")]
    D5,
    #[serde(rename = "6")]
    D6,
    #[serde(rename = "7")]
    D7,
    #[serde(rename = "8")]
    D8,
    #[serde(rename = "9")]
    D9,
    Up,
    Down,
    Left,
    Right,
}

impl Move {
    /// The digits, each at its own index.
    pub const DIGITS: [Move; 10] =
        [Self::D0, Self::D1, Self::D2, Self::D3, Self::D4, Self::D5, Self::D6, Self::D7, Self::D8, Self::D9];
    /// The directions.
    pub const ARROWS: [Move; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Its value, if it is a digit.
    pub fn digit(self) -> Option<u8> {
        (self as u8 <= 9).then_some(self as u8)
    }

    /// One step its way, with y down, if it is a direction.
    pub fn step(self) -> Option<[i8; 2]> {
        match self {
            Self::Up => Some([0, -1]),
            Self::Down => Some([0, 1]),
            Self::Left => Some([-1, 0]),
            Self::Right => Some([1, 0]),
            _ => None,
        }
    }
}

/// A move, after the number of ticks at which it applies: `[12,"7"]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Stamped(pub u32, pub Move);

/// A game's seed. It is written as text, because JavaScript's numbers cannot hold 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct Seed(pub u64);

impl TryFrom<String> for Seed {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self).map_err(|_| "a seed is a whole number of up to 64 bits, in quotes")
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.to_string()
    }
}

/// The fields of `solo`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Solo {
    /// The protocol version: 1.
    pub protocol: u32,
    /// The game's id, such as `snake`.
    pub game: String,
    /// For a game with levels. The first is 1, which is also the default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// Play today's challenge, which has one seed for everyone and a board of its own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub daily: bool,
    /// The name for the leaderboard, as typed.
    pub name: String,
    /// A random secret of 16 to 64 characters that the device keeps. It is who a leaderboard row belongs to.
    pub player_key: Secret,
}

impl Secret {
    /// Refuses one that is too short or too long to be a `player_key`.
    pub fn as_player_key(&self) -> Result<&Self, Refusal> {
        match self.expose().chars().count() {
            16..=64 => Ok(self),
            _ => Err(Refusal::new(ErrorCode::BadMessage, "A `player_key` has 16 to 64 characters.")),
        }
    }
}

/// The fields of `run`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Run {
    /// The run's id.
    pub run: String,
    /// The game's id.
    pub game: String,
    /// For a game with levels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// The leaderboard that it counts for.
    pub board: String,
    /// What the game starts from.
    pub seed: Seed,
    /// The moves that the server has.
    pub moves: Vec<Stamped>,
    /// The ticks that the server has followed.
    pub tick: u32,
    /// Whether a pause has been declared and not ended.
    pub paused: bool,
    /// Present and true if that pause counts against the run's pace.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub costly: bool,
    /// How many more pauses will not count against the run's pace.
    pub free_pauses: u8,
    /// The run is cut short if its player goes unheard for this long.
    #[serde(default)]
    pub patience_ms: u32,
    /// The run is cut short after this long in any case.
    #[serde(default)]
    pub time_left_ms: u32,
    /// For a daily challenge, the day that it counts for: `2026-01-31`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<String>,
}

/// The fields of `moves`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Moves {
    /// The run's id.
    pub run: String,
    /// The index of this batch's first move, so that resending is safe.
    pub from: u32,
    /// In order.
    pub moves: Vec<Stamped>,
    /// How many ticks the client has finished.
    pub tick: u32,
}

/// The fields of `acked`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Acked {
    /// The run's id.
    pub run: String,
    /// How many moves the server has.
    pub moves: u32,
    /// The ticks that it has followed.
    pub tick: u32,
    /// How long a timed game could now stand still, offline and with no pause, and still be ranked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grace_ms: Option<u32>,
}

/// The fields of `run_pause`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RunPause {
    /// The run's id.
    pub run: String,
    /// Where the client's game stands still.
    pub tick: u32,
    /// True to begin a pause, false to end it.
    pub paused: bool,
}

/// The fields of `result`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RunResult {
    /// The run's id.
    pub run: String,
    /// As the server worked it out.
    pub score: u32,
    /// Whether it counts for the leaderboard.
    pub ranked: bool,
    /// Where the player's best now stands on that board; null if this run is unranked.
    pub rank: Option<u64>,
    /// Why it is unranked, for programs: `ahead`, `behind` or `unsolved`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Why it is unranked, for people.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// Why it was cut short, if it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cut: Option<Cut>,
    /// For a run that was cut short, how many of its moves counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
}

/// Why a run was ended before its game was over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cut {
    /// Its player was gone for too long.
    Away,
    /// A host ended the contest.
    Host,
    /// The day of its daily challenge ended.
    Day,
    /// It had lasted an hour.
    Hour,
}

/// The fields of `unsaved`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Unsaved {
    /// The run's id.
    pub run: String,
    /// As the server worked it out.
    pub score: u32,
    /// What is wrong, for people.
    pub message: String,
}
