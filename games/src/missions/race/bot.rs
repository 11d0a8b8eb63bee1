//! A bot that runs for the boats.

use serde::{Deserialize, Serialize};

use super::{
    Foot, Race,
    view::{LEFT, RIGHT},
};
use crate::kit::{Bot, Dice, Input, Sight, TICKS_PER_SECOND, Ticks};

/// Paces are taps in ten seconds, so a tap takes this much effort when each tick adds the pace.
const EFFORT_PER_TAP: i32 = 10 * TICKS_PER_SECOND as i32;
/// How far a spurt or a flag takes the pace from the bot's own, in taps per ten seconds.
const SPURT: i32 = 14;
/// How often in a hundred ticks a spurt or a flag begins.
const SPURT_CHANCE: u32 = 3;

/// How it is running.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceBot {
    pace: i32,
    spurt: i32,
    effort: i32,
    foot: Foot,
    hesitation: Ticks,
}

impl Bot<Race> for RaceBot {
    fn new(Sight { knack, .. }: &Sight<Race>, dice: &mut Dice) -> Self {
        let (pace, hesitation) = (dice.within(knack.pace.clone()), knack.reaction_time(dice));
        Self { pace, spurt: 0, effort: 0, foot: Foot::Left, hesitation }
    }

    fn play(&mut self, Sight { view: race, job, knack, .. }: &Sight<Race>, dice: &mut Dice) -> Option<Input<'static>> {
        if !self.hesitation.count_down() || job.steps == job.distance {
            return None;
        }
        if dice.chance(SPURT_CHANCE) {
            self.spurt = dice.within(-SPURT..=SPURT);
        }
        let pack = race.steps.0.iter().sum::<u32>() / race.runners.len() as u32;
        let chase = (pack as i32 - job.steps as i32).clamp(-knack.chase, knack.chase);
        self.effort += self.pace + self.spurt + chase;
        if self.effort < EFFORT_PER_TAP {
            return None;
        }
        self.effort -= EFFORT_PER_TAP;
        if !dice.chance(knack.slips / 4) {
            self.foot = if self.foot == Foot::Left { Foot::Right } else { Foot::Left };
        }
        Some(Input::Press(if self.foot == Foot::Left { LEFT } else { RIGHT }))
    }
}
