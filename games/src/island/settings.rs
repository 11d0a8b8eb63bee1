//! What a host can set in the lobby.

use serde::{Deserialize, Serialize};

use super::bots::Skill;
use crate::Ticks;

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
    /// Whether solver and guider change places after each lock.
    pub swap_roles: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { bots: Skill::default(), pranks: true, longer_timers: false, swap_roles: false }
    }
}

impl Options {
    /// These options with whatever `settings` changes.
    pub fn with(self, settings: Settings) -> Self {
        Self {
            bots: settings.bots.unwrap_or(self.bots),
            pranks: settings.pranks.unwrap_or(self.pranks),
            longer_timers: settings.longer_timers.unwrap_or(self.longer_timers),
            swap_roles: settings.swap_roles.unwrap_or(self.swap_roles),
        }
    }

    /// How long a clock that is `usual`ly so long runs here.
    pub(super) fn timer(self, usual: Ticks) -> Ticks {
        if self.longer_timers { usual + usual } else { usual }
    }
}

/// A change to the [`Options`]. A missing field stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Settings {
    /// How well the bots play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bots: Option<Skill>,
    /// Whether each ghost gets a prank a mission.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pranks: Option<bool>,
    /// Whether every clock but the countdown runs twice as long.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub longer_timers: Option<bool>,
    /// Whether solver and guider change places after each lock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub swap_roles: Option<bool>,
}

impl From<Skill> for Settings {
    fn from(skill: Skill) -> Self {
        Self { bots: Some(skill), ..Self::default() }
    }
}
