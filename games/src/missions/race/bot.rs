//! A bot that runs for the boats.

use serde::{Deserialize, Serialize};

use super::{
    Foot, Race,
    view::{Gait, HAUL, Hurdling, JUMP, LEFT, RIGHT},
};
use crate::kit::{Bot, Dice, Input, Knack, Sight, TICKS_PER_SECOND, Ticks};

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
    /// How many steps before the next hurdle it means to leap. At 0 it has not seen the hurdle.
    #[serde(default)]
    take_off: Option<u32>,
    /// Whether its thumb is on the way to the jump button.
    #[serde(default)]
    is_reaching: bool,
}

impl RaceBot {
    /// Whether it must stop running, to jump or because it cannot run.
    fn meets_hurdle(&mut self, hurdling: Hurdling, knack: &Knack, dice: &mut Dice) -> bool {
        let thumbs_travel = |dice: &mut Dice| Ticks(knack.reaction_time(dice).0 / 2);
        if hurdling.gait != Gait::Run {
            (self.take_off, self.hesitation) = (None, thumbs_travel(dice));
            return true;
        }
        let misjudged = |dice: &mut Dice| dice.pick(&[0, 0, 3, 4, 6]).filter(|_| dice.chance(2 * knack.slips));
        let take_off = *self.take_off.get_or_insert_with(|| misjudged(dice).unwrap_or(2));
        if hurdling.gap.is_some_and(|gap| gap <= take_off) {
            (self.is_reaching, self.hesitation) = (true, thumbs_travel(dice));
        }
        self.is_reaching
    }
}

impl Bot<Race> for RaceBot {
    fn new(Sight { knack, .. }: &Sight<Race>, dice: &mut Dice) -> Self {
        let (pace, hesitation) = (dice.within(knack.pace.clone()), knack.reaction_time(dice));
        Self { pace, spurt: 0, effort: 0, foot: Foot::Left, hesitation, take_off: None, is_reaching: false }
    }

    fn play(&mut self, Sight { view: race, job, knack, .. }: &Sight<Race>, dice: &mut Dice) -> Option<Input<'static>> {
        if !self.hesitation.count_down() {
            return None;
        }
        if job.steps == job.distance {
            return job.hurdling.and_then(|_| dice.chance(10).then_some(Input::Press(HAUL)));
        }
        if std::mem::take(&mut self.is_reaching) {
            return Some(Input::Press(JUMP));
        }
        if job.hurdling.is_some_and(|hurdling| self.meets_hurdle(hurdling, knack, dice)) {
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
