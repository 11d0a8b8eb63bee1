//! What the leaderboard route answers.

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

/// Where one player stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Standing {
    /// Their rank.
    pub rank: u64,
    /// Their row, with up to two on each side.
    pub entries: Vec<Entry>,
}
