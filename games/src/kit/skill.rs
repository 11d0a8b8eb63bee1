//! How well bots play.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{dice::Dice, ticks::Ticks};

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

    /// Its name in messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// The numbers behind it.
    pub fn knack(self) -> &'static Knack {
        match self {
            Self::Easy => {
                &Knack { reaction: 13..=20, slips: 28, pace: 40..=50, chase: 6, slide_speed: 4, sweep_speed: 10 }
            }
            Self::Normal => {
                &Knack { reaction: 9..=14, slips: 14, pace: 56..=72, chase: 6, slide_speed: 6, sweep_speed: 20 }
            }
            Self::Hard => {
                &Knack { reaction: 6..=9, slips: 4, pace: 76..=92, chase: 6, slide_speed: 8, sweep_speed: 40 }
            }
        }
    }
}

/// How a bot plays.
#[derive(Clone, Debug)]
pub struct Knack {
    /// Ticks from seeing something to acting on it.
    pub reaction: RangeInclusive<i32>,
    /// How often in a hundred it makes a mistake, such as a late call or a snatched shot.
    pub slips: u32,
    /// Taps in ten seconds.
    pub pace: RangeInclusive<i32>,
    /// It adds a tap in ten seconds for each step behind the pack, and drops one for each ahead, up to this many.
    pub chase: i32,
    /// How far it moves a stick in a tick when it must be careful, on the tilt's scale.
    pub slide_speed: i32,
    /// How far it moves a stick in a tick when it is searching, on the tilt's scale.
    pub sweep_speed: i32,
}

impl Knack {
    /// One reaction, from the range.
    pub fn reaction_time(&self, dice: &mut Dice) -> Ticks {
        Ticks(dice.within(self.reaction.clone()).unsigned_abs())
    }
}
