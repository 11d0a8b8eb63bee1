//! A bot that keeps time as well as its knack allows, bluffs about every other chance, and calls one shout in three.

use serde::{Deserialize, Serialize};

use super::{
    BEAT, Tug,
    view::{PULL, ZAP},
};
use crate::kit::{Bot, Dice, Input, Knack, Sight, Ticks};

/// How often in a hundred it shouts with no shock, and pulls in spite of a shout. No answer to these gains much.
const BLUFFING: u32 = 60;
const DARING: u32 = 30;

/// When it will next pull, and whether it will shout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TugBot {
    beat: u32,
    pull_at: Ticks,
    /// The strike that it has made up its mind about.
    strike_beat: u32,
    shout_in: Option<Ticks>,
}

impl TugBot {
    fn aim_at(&mut self, beat: u32, knack: &Knack, dice: &mut Dice) {
        let spread = knack.reaction_time(dice).0 as i32 * if dice.chance(knack.slips) { 2 } else { 1 };
        let off = (dice.within(-spread..=spread) + dice.within(-spread..=spread)) / 4;
        let farthest = BEAT as i32 / 2;
        (self.beat, self.pull_at) = (beat, Ticks((beat * BEAT).saturating_add_signed(off.clamp(-farthest, farthest))));
    }
}

impl Bot<Tug> for TugBot {
    fn new(Sight { view, knack, .. }: &Sight<Tug>, dice: &mut Dice) -> Self {
        let mut bot = Self { beat: 0, pull_at: Ticks::ZERO, strike_beat: 0, shout_in: None };
        bot.aim_at(view.clock.0 / BEAT + 1, knack, dice);
        bot
    }

    fn play(&mut self, sight: &Sight<Tug>, dice: &mut Dice) -> Option<Input<'static>> {
        let Sight { view, job, knack, .. } = *sight;
        // A practice has begun again.
        if self.beat > view.clock.0 / BEAT + 2 {
            *self = Self::new(sight, dice);
        }
        if let Some(is_charged) = job.feels_shock.filter(|_| self.strike_beat != view.strike_beat) {
            let will_shout = dice.chance(if is_charged { 100 - knack.slips / 2 } else { BLUFFING });
            let thinking = knack.reaction_time(dice) + knack.reaction_time(dice) + Ticks(dice.below(BEAT));
            (self.strike_beat, self.shout_in) = (view.strike_beat, will_shout.then_some(thinking));
        }
        let is_time_to_shout = self.shout_in.as_mut().is_some_and(Ticks::count_down);
        if view.clock >= self.pull_at {
            let lets_go = job.is_threatened && self.beat == view.strike_beat && !dice.chance(DARING);
            self.aim_at(self.beat + 1, knack, dice);
            return (!lets_go).then_some(Input::Press(PULL));
        }
        self.shout_in.take_if(|_| is_time_to_shout).map(|_| Input::Press(ZAP))
    }
}
