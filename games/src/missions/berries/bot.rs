//! A bot that lies one time in three, and believes those who have not been caught lying.

use serde::{Deserialize, Serialize};

use super::{
    Berries,
    view::{PICK, Phase, TELL},
};
use crate::kit::{Bot, Dice, Input, Sight, Ticks};

/// How often in a hundred it lies.
const LYING: u32 = 33;

/// The time until it answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BerriesBot(Ticks);

impl Bot<Berries> for BerriesBot {
    fn new(Sight { knack, .. }: &Sight<Berries>, dice: &mut Dice) -> Self {
        Self((0..4).fold(Ticks(dice.below(45)), |sum, _| sum + knack.reaction_time(dice)))
    }

    fn play(&mut self, sight: &Sight<Berries>, dice: &mut Dice) -> Option<Input<'static>> {
        let Sight { seat, view, job, knack } = *sight;
        let has_answered = match job.phase {
            Phase::Telling => job.claim.is_some(),
            Phase::Picking => job.pick.is_some(),
            Phase::Eating => true,
        };
        if has_answered || !self.0.count_down() {
            return None;
        }
        *self = Self::new(sight, dice);
        if job.phase == Phase::Telling {
            return Some(Input::Choice(TELL, usize::from(job.is_good == dice.chance(LYING))));
        }
        let hearsay = |bush: u8| -> i32 {
            let others = view.foragers.iter().filter(|other| other.seat != seat);
            let said = others.filter_map(|other| Some((other.claim.filter(|claim| claim.0 == bush)?.1, other.lies)));
            said.map(|(is_good, lies)| (if is_good { 4 } else { -4 }) / (1 + lies as i32)).sum()
        };
        let is_guessing = dice.chance(knack.slips);
        let mut appeal = |bush: u8| match bush == job.knows {
            _ if is_guessing => dice.within(0..=99),
            true => [-99, 99][usize::from(job.is_good)],
            false => hearsay(bush) + dice.within(0..=3),
        };
        (0..job.bushes).max_by_key(|&bush| appeal(bush)).map(|bush| Input::Choice(PICK, bush.into()))
    }
}
