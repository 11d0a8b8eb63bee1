//! A bot that runs under the nearest shadow, unloads when its stack is tall enough, and bumps a taller one that is near.

use serde::{Deserialize, Serialize};

use super::{
    Coconuts, TALLEST,
    view::{BUMP, CarrierView, STEER},
};
use crate::kit::{Bot, Dice, Input, Point, Sight, Ticks, Vector, walking};

/// About how far it expects to walk in a tick.
const PACE: i32 = 30;
/// It goes for a stack of at least so many that is this near.
const TEMPTING: u8 = 3;
const STRIKING_DISTANCE: i32 = 520;

/// Where it is going, and when it will next look about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoconutsBot {
    goal: Option<Point>,
    look_in: Ticks,
    /// The stack that it takes to a cart.
    greed: u8,
    is_striking: bool,
}

impl CoconutsBot {
    fn look(
        &mut self,
        own: &CarrierView,
        Sight { view, job, knack, .. }: &Sight<Coconuts>,
        dice: &mut Dice,
    ) -> Option<Point> {
        let distance = |at: Point| at.minus(own.at).length();
        if own.stack >= self.greed || view.is_last_run && own.stack > 0 {
            return Some(Point(if own.at.0 < 0 { -view.reach.0 } else { view.reach.0 }, 0));
        }
        let others = || view.carriers.iter().filter(|other| other.seat != own.seat);
        let prey = others().find(|other| other.stack >= TEMPTING && distance(other.at) < STRIKING_DISTANCE);
        if let Some(prey) = prey.filter(|_| job.can_bump && dice.chance(40)) {
            self.is_striking = true;
            return Some(prey.at);
        }
        let is_careless = dice.chance(2 * knack.slips);
        let in_time =
            view.falling.iter().filter(|&&(at, left)| is_careless || distance(at) <= PACE * left.0 as i32 + 120);
        let is_contested = |at: Point| !is_careless && others().any(|other| other.at.minus(at).length() < distance(at));
        let nuts = in_time.map(|&(at, _)| at).chain(view.lying.iter().copied());
        nuts.min_by_key(|&at| (is_contested(at), distance(at))).or(Some(own.at.scaled(3, 4)))
    }
}

impl Bot<Coconuts> for CoconutsBot {
    fn new(Sight { knack, .. }: &Sight<Coconuts>, dice: &mut Dice) -> Self {
        let greed = dice.within(3..=TALLEST.into()) as u8;
        Self { goal: None, look_in: knack.reaction_time(dice), greed, is_striking: false }
    }

    fn play(&mut self, sight: &Sight<Coconuts>, dice: &mut Dice) -> Option<Input<'static>> {
        let own = sight.view.carriers.iter().find(|carrier| carrier.seat == sight.seat)?;
        if std::mem::take(&mut self.is_striking) {
            return Some(Input::Press(BUMP));
        }
        if self.look_in.count_down() {
            self.goal = self.look(own, sight, dice);
            self.look_in = sight.knack.reaction_time(dice);
        }
        Some(Input::steer(STEER, walking::steer_to(own.at, self.goal?, PACE)))
    }
}
