//! A bot that does its task, gives the urchin to whoever is richest, and ducks when one looks ready to burst.

use serde::{Deserialize, Serialize};

use super::{
    Urchin,
    view::{DUCK, Doing, PASS, Pose, TASK},
};
use crate::kit::{Bot, Dice, Input, Sight, Ticks};

/// An urchin of this age, in seconds, is worth ducking.
const RIPE: u32 = 7;

/// The time until it acts on what its phone shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UrchinBot(Option<Ticks>);

impl Bot<Urchin> for UrchinBot {
    fn new(_: &Sight<Urchin>, _: &mut Dice) -> Self {
        Self(None)
    }

    fn play(&mut self, Sight { view, job, knack, .. }: &Sight<Urchin>, dice: &mut Dice) -> Option<Input<'static>> {
        // Reading a task takes longer the more answers it has.
        let reactions = match &job.doing {
            Doing::Gathering { can_duck } => {
                self.0 = None;
                let is_ripe = view.urchins.iter().any(|urchin| urchin.age >= RIPE && urchin.flight == Ticks::ZERO);
                let is_afraid = *can_duck && is_ripe && dice.below(10 * view.divers.len() as u32) == 0;
                return is_afraid.then_some(Input::Press(DUCK));
            }
            Doing::Solving(task) => 1 + task.answers.len() / 2,
            Doing::Passing(_) => 2,
        };
        let thinking = || (0..reactions).fold(Ticks::ZERO, |sum, _| sum + knack.reaction_time(dice));
        if !self.0.get_or_insert_with(thinking).count_down() {
            return None;
        }
        self.0 = None;
        let is_slip = dice.chance(knack.slips);
        match &job.doing {
            Doing::Solving(task) if is_slip => {
                Some(Input::Choice(TASK, dice.below(task.answers.len() as u32) as usize))
            }
            Doing::Solving(task) => Some(Input::Choice(TASK, task.answer())),
            Doing::Passing(seats) => {
                let mut appeal = |index: usize| {
                    let diver = view.divers.iter().find(|diver| diver.seat == seats[index]);
                    diver.map(|diver| (is_slip || diver.pose != Pose::Ducking, diver.pearls + dice.below(12)))
                };
                (0..seats.len()).max_by_key(|&index| appeal(index)).map(|index| Input::Choice(PASS, index))
            }
            Doing::Gathering { .. } => None,
        }
    }
}
