//! How well bots play.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Dice, Ticks};

/// How well a room's bots play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    /// Meant to lose to a first-time player.
    Easy,
    /// Meant to give a first-time player a close game.
    #[default]
    Normal,
    /// Meant to beat a first-time player.
    Hard,
}

impl Skill {
    /// The next harder level, and after the hardest the easiest.
    pub fn next(self) -> Self {
        match self {
            Self::Easy => Self::Normal,
            Self::Normal => Self::Hard,
            Self::Hard => Self::Easy,
        }
    }

    /// The numbers behind it.
    pub fn knack(self) -> &'static Knack {
        match self {
            Self::Easy => {
                &Knack { reaction: 13..=20, slips: 28, pace: 40..=50, chase: 6, lock_speed: 4, beam_speed: 10 }
            }
            Self::Normal => {
                &Knack { reaction: 9..=14, slips: 14, pace: 56..=72, chase: 6, lock_speed: 6, beam_speed: 20 }
            }
            Self::Hard => &Knack { reaction: 6..=9, slips: 4, pace: 76..=92, chase: 6, lock_speed: 8, beam_speed: 40 },
        }
    }
}

/// How a bot plays.
#[derive(Clone, Debug)]
pub struct Knack {
    /// Ticks from seeing something to acting on it.
    pub reaction: RangeInclusive<i32>,
    /// How often in a hundred a call comes late or a shot is snatched. Runners stumble a quarter as often.
    pub slips: u32,
    /// Taps in ten seconds.
    pub pace: RangeInclusive<i32>,
    /// It adds a tap in ten seconds for each step behind the pack, and drops one for each ahead, up to this many.
    pub chase: i32,
    /// How far the lock slides in a tick, on the tilt's scale.
    pub lock_speed: i32,
    /// How far the beam moves in a tick, on the tilt's scale.
    pub beam_speed: i32,
}

impl Knack {
    pub(super) fn reaction_time(&self, dice: &mut Dice) -> Ticks {
        Ticks(dice.within(self.reaction.clone()).unsigned_abs())
    }
}
