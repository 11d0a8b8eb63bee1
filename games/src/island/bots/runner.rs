//! A bot that runs for the boats.

use serde::{Deserialize, Serialize};

use super::skill::Knack;
use crate::{
    Dice, TICKS_PER_SECOND, Ticks,
    island::{
        Foot, Input,
        race::{RaceView, Running},
    },
};

/// Paces are taps in ten seconds, so a tap takes this much effort when each tick adds the pace.
const EFFORT_PER_TAP: i32 = 10 * TICKS_PER_SECOND as i32;
/// How far a spurt or a flag takes the pace from the bot's own, in taps per ten seconds.
const SPURT: i32 = 14;
/// How often in a hundred ticks a spurt or a flag begins.
const SPURT_CHANCE: u32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Runner {
    pace: i32,
    spurt: i32,
    effort: i32,
    foot: Foot,
    hesitation: Ticks,
}

impl Runner {
    pub fn new(knack: &Knack, dice: &mut Dice) -> Self {
        let (pace, hesitation) = (dice.within(knack.pace.clone()), knack.reaction_time(dice));
        Self { pace, spurt: 0, effort: 0, foot: Foot::Left, hesitation }
    }

    pub fn play(&mut self, job: &Running, race: &RaceView, knack: &Knack, dice: &mut Dice) -> Option<Input> {
        if !self.hesitation.count_down() || job.steps == job.distance {
            return None;
        }
        if dice.chance(SPURT_CHANCE) {
            self.spurt = dice.within(-SPURT..=SPURT);
        }
        let pack = race.steps.0.iter().sum::<u32>() / race.steps.0.len() as u32;
        let chase = (pack as i32 - job.steps as i32).clamp(-knack.chase, knack.chase);
        self.effort += self.pace + self.spurt + chase;
        if self.effort < EFFORT_PER_TAP {
            return None;
        }
        self.effort -= EFFORT_PER_TAP;
        if !dice.chance(knack.slips / 4) {
            self.foot = self.foot.other();
        }
        Some(Input::Step { foot: self.foot })
    }
}
