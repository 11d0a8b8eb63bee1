//! A bot that thinks for a while, and then supposes that the others put in about half of what they could.

use serde::{Deserialize, Serialize};

use super::{
    Pearls,
    view::{GUESS, MOST_PEARLS},
};
use crate::kit::{Bot, Dice, Input, Sight, Ticks};

/// The time until it guesses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PearlsBot(Ticks);

impl Bot<Pearls> for PearlsBot {
    fn new(sight: &Sight<Pearls>, dice: &mut Dice) -> Self {
        Self(Ticks::seconds(3) + sight.knack.reaction_time(dice))
    }

    fn play(&mut self, Sight { job, knack, .. }: &Sight<Pearls>, dice: &mut Dice) -> Option<Input<'static>> {
        if !self.0.count_down() || job.guess.is_some() {
            return None;
        }
        let others = (job.players - 1) * MOST_PEARLS;
        let others = if dice.chance(knack.slips) { dice.within(0..=others) } else { others / 2 };
        Some(Input::Number(GUESS, job.own + others))
    }
}
