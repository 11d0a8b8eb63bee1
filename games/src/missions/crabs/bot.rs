//! A bot that overlooks some crabs and is taken in by some decoys, the more so the slower it is.

use serde::{Deserialize, Serialize};

use super::{
    Crabs,
    view::{COUNTS, Phase},
};
use crate::kit::{Bot, Dice, Input, Sight, Ticks};

/// With reactions as slow as this, it overlooks a crab as often as it slips in other missions.
const GLANCE: Ticks = Ticks(14);

/// The time from the end of the parade until it answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CrabsBot(Ticks);

impl Bot<Crabs> for CrabsBot {
    fn new(Sight { knack, .. }: &Sight<Crabs>, dice: &mut Dice) -> Self {
        Self((0..3).fold(Ticks(dice.below(30)), |sum, _| sum + knack.reaction_time(dice)))
    }

    fn play(&mut self, sight: &Sight<Crabs>, dice: &mut Dice) -> Option<Input<'static>> {
        let Sight { view, job, knack, .. } = *sight;
        if view.phase != Phase::Answering || job.guess.is_some() || !self.0.count_down() {
            return None;
        }
        *self = Self::new(sight, dice);
        let mistakes = knack.slips * knack.reaction_time(dice).0 / GLANCE.0;
        let dressed = view.marchers.iter().filter(|marcher| marcher.items().contains(&job.item));
        let count = dressed.filter(|it| dice.chance(if it.body() == 0 { 100 - mistakes } else { mistakes })).count();
        let count = (count as i32).clamp(*job.range.start(), *job.range.end());
        Some(Input::Number(COUNTS[usize::from(job.round) - 1], count))
    }
}
