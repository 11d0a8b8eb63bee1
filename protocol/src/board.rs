//! What the routes for leaderboards and stored runs answer.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// One page of a leaderboard.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Leaderboard {
    /// Best first.
    pub entries: Vec<Entry>,
    /// The cursor for the next page; null on the last.
    pub next: Option<String>,
    /// The version of the rules that these scores were made under.
    pub rules: u32,
    /// The asker's own row, if they sent their key and have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub you: Option<Standing>,
}

/// One player's best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Entry {
    /// From 1. Of equal scores, the one stored first ranks higher.
    pub rank: u64,
    /// Show it as text.
    pub name: String,
    /// As the server worked it out.
    pub score: u32,
    /// The run's id, by which its replay is fetched.
    pub run: String,
    /// When it ended, in RFC 3339.
    pub at: String,
}

impl Entry {
    /// Stands for a name that a room let in but that is too rude for a leaderboard.
    pub const NAMELESS: &str = "???";
}

/// Where one player stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Standing {
    /// Their rank.
    pub rank: u64,
    /// Their row, with up to two on each side.
    pub entries: Vec<Entry>,
}

/// One player's row on each all-time board that they are on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Bests {
    /// By the board's id.
    pub boards: BTreeMap<String, Entry>,
}

/// Whose a stored run was, and what it came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RunSummary {
    /// Show it as text.
    pub name: String,
    /// As the server worked it out.
    pub score: u32,
    /// Whether it counts for its board.
    pub ranked: bool,
}
