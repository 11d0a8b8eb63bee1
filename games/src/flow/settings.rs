//! What a host can set in the lobby.

use blob_protocol::{Setting, Value};
use serde::{Deserialize, Serialize};

use crate::kit::{Options, Skill};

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

impl Settings {
    /// `options` with whatever this changes.
    pub fn applied_to(self, options: Options) -> Options {
        Options {
            bots: self.bots.unwrap_or(options.bots),
            pranks: self.pranks.unwrap_or(options.pranks),
            longer_timers: self.longer_timers.unwrap_or(options.longer_timers),
            swap_roles: self.swap_roles.unwrap_or(options.swap_roles),
        }
    }
}

/// A host's button for each of the `options`. A game for points has no ghosts, and always swaps roles.
pub(super) fn buttons(options: Options, is_for_points: bool) -> Vec<Setting> {
    let button = |id: &'static str, label: &str, next| Setting::new(id, format!("host.{label}"), next);
    let skill =
        button("bots", &format!("bots.{}", options.bots.name()), Value::Text(options.bots.next().name().into()));
    let timers = button("longer_timers", "longer-timers", Value::Flag(!options.longer_timers));
    if is_for_points {
        return vec![skill, timers];
    }
    let pranks = button("pranks", "pranks", Value::Flag(!options.pranks));
    vec![skill, pranks, timers, button("swap_roles", "swap-roles", Value::Flag(!options.swap_roles))]
}
