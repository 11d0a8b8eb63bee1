//! A bot that flings itself at its rival, but never so far that a miss would take it off the sand.

use serde::{Deserialize, Serialize};

use super::{Sandbar, is_on, view::FLING};
use crate::kit::{Bot, Dice, Input, Lean, Point, Sight, Ticks, Vector};

/// The time until it aims.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SandbarBot(Ticks);

impl Bot<Sandbar> for SandbarBot {
    fn new(Sight { knack, .. }: &Sight<Sandbar>, dice: &mut Dice) -> Self {
        Self((0..6).fold(Ticks::seconds(1), |sum, _| sum + knack.reaction_time(dice)))
    }

    fn play(&mut self, sight: &Sight<Sandbar>, dice: &mut Dice) -> Option<Input<'static>> {
        let Sight { seat, view, job, knack } = *sight;
        if !job.is_aiming || job.aim.is_some() || !self.0.count_down() {
            return None;
        }
        *self = Self::new(sight, dice);
        let place = |seat| view.shovers.iter().find(|shover| shover.seat == seat).map(|shover| shover.at);
        let (own, rival) = (place(seat)?, place(job.rival)?);
        // The rival will probably make for the middle too.
        let safe = view.next_shore.scaled(1, 2);
        let goals = [6, 4, 2].map(|tenths| rival.scaled(tenths, 10));
        let goal = goals.into_iter().find(|&goal| is_on(safe, goal)).unwrap_or_default();
        let error = 60 + 9 * knack.slips as i32;
        let error = Point(dice.within(-error..=error), dice.within(-error..=error));
        Some(Input::Aim(FLING, goal.minus(own).scaled(Lean::MAX, view.reach.0).plus(error).clamped()))
    }
}
