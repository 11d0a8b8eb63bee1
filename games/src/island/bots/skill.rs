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

    pub(super) fn knack(self) -> &'static Knack {
        match self {
            Self::Easy => &Knack { reaction: 11..=17, slips: 22, pace: 42..=55, lock_speed: 5, beam_speed: 14 },
            Self::Normal => &Knack { reaction: 8..=13, slips: 12, pace: 56..=76, lock_speed: 7, beam_speed: 24 },
            Self::Hard => &Knack { reaction: 6..=9, slips: 4, pace: 92..=112, lock_speed: 10, beam_speed: 48 },
        }
    }
}

/// The numbers behind a [`Skill`].
pub(super) struct Knack {
    /// Ticks from seeing something to acting on it.
    reaction: RangeInclusive<i32>,
    /// How often in a hundred a call comes late or a shot is snatched. Runners stumble a quarter as often.
    pub slips: u32,
    /// Taps in ten seconds.
    pub pace: RangeInclusive<i32>,
    /// How far the lock slides in a tick, on the tilt's scale.
    pub lock_speed: i32,
    /// How far the beam moves in a tick, on the tilt's scale.
    pub beam_speed: i32,
}

impl Knack {
    pub fn reaction_time(&self, dice: &mut Dice) -> Ticks {
        Ticks(dice.within(self.reaction.clone()).unsigned_abs())
    }
}
