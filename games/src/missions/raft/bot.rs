//! A bot that steps towards the high side, less far when it is heavy, and gets ready for what is about to land.

use serde::{Deserialize, Serialize};

use super::{
    Raft,
    view::{WALK, cargo_after, cargo_load},
};
use crate::kit::{Bot, Dice, Input, Point, Sight, Ticks};

/// It sets off this long before a landing.
const FORESIGHT: Ticks = Ticks(12);
/// What it supposes that a teammate weighs.
const USUAL_WEIGHT: i32 = 4;

/// The time until it next looks at its raft.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaftBot(Ticks);

impl Bot<Raft> for RaftBot {
    fn new(Sight { knack, .. }: &Sight<Raft>, dice: &mut Dice) -> Self {
        Self(knack.reaction_time(dice))
    }

    fn play(&mut self, sight: &Sight<Raft>, dice: &mut Dice) -> Option<Input<'static>> {
        let Sight { seat, view, job, knack } = *sight;
        if !self.0.count_down() {
            return None;
        }
        *self = Self::new(sight, dice);
        // Now and then it is looking elsewhere.
        if dice.chance(knack.slips) {
            return None;
        }
        let coming = cargo_load(cargo_after(view.cargo, view.falling)) - cargo_load(view.cargo);
        let load = view.hulls[job.team as usize].tilt + if view.lands_in <= FORESIGHT { coming } else { 0 };
        let step = -2 * load / (job.weight + USUAL_WEIGHT) * dice.within(70..=130) / 100;
        let own = view.sailors.iter().find(|sailor| sailor.seat == seat)?;
        Some(Input::steer(WALK, Point(own.at + step, 0)))
    }
}
