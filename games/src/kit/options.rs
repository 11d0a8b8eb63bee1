//! What the host has set, for every mission of a game.

use serde::{Deserialize, Serialize};

use super::{skill::Skill, ticks::Ticks};

/// How this room plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Options {
    /// How well the bots play.
    pub bots: Skill,
    /// Whether each ghost gets a prank a mission.
    pub pranks: bool,
    /// Whether every clock but the countdown runs twice as long.
    pub longer_timers: bool,
    /// Whether partners swap their roles after each success.
    pub swap_roles: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { bots: Skill::default(), pranks: true, longer_timers: false, swap_roles: false }
    }
}

impl Options {
    /// How long a clock that is `usual`ly so long runs here.
    pub fn timer(self, usual: Ticks) -> Ticks {
        if self.longer_timers { usual + usual } else { usual }
    }
}
