//! A bot that hunts. It knows where the target is only after its beam has lit it on the TV.

use serde::{Deserialize, Serialize};

use super::{
    Hunt, place_on_body,
    view::{STEER, TAP},
};
use crate::kit::{Bot, Dice, Input, Point, Sight, Ticks};

/// Where it is searching, and what it has seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HuntBot {
    plan: Plan,
    waypoint: Point,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Plan {
    Rest(Ticks),
    Search,
    /// Has glimpsed the target at `seen`, and sweeps on until it has reacted.
    React {
        seen: Point,
        timer: Ticks,
    },
    Aim(Point),
    Squeeze(Ticks),
}

impl Bot<Hunt> for HuntBot {
    fn new(Sight { knack, .. }: &Sight<Hunt>, dice: &mut Dice) -> Self {
        Self { plan: Plan::Rest(knack.reaction_time(dice)), waypoint: place_on_body(dice) }
    }

    fn play(&mut self, sight: &Sight<Hunt>, dice: &mut Dice) -> Option<Input<'static>> {
        let half = sight.view.hunters.iter().find(|half| half.seat == sight.seat)?;
        let (radius, knack) = (sight.view.radius + half.wider, sight.knack);
        if half.beam == self.waypoint {
            self.waypoint = place_on_body(dice);
        }
        let sweep = |goal: Point| Some(Input::steer(STEER, half.beam.towards(goal, knack.sweep_speed)));
        match &mut self.plan {
            Plan::Rest(timer) => {
                if timer.count_down() {
                    self.plan = Plan::Search;
                }
                None
            }
            Plan::Search => {
                let decoy = half.firefly.map(|firefly| firefly.at).filter(|at| at.is_within(radius, half.beam));
                if let Some(seen) = half.target.or(decoy) {
                    self.plan = Plan::React { seen, timer: knack.reaction_time(dice) };
                }
                sweep(self.waypoint)
            }
            Plan::React { seen, timer } => {
                if timer.count_down() {
                    let snatches = dice.chance(knack.slips);
                    self.plan = if snatches { Plan::Squeeze(Ticks::ONE) } else { Plan::Aim(*seen) };
                }
                sweep(self.waypoint)
            }
            Plan::Aim(seen) if seen.is_within(radius / 2, half.beam) => {
                self.plan = Plan::Squeeze(knack.reaction_time(dice));
                None
            }
            Plan::Aim(seen) => sweep(*seen),
            Plan::Squeeze(timer) => (timer.count_down() && half.reload == Ticks::ZERO).then(|| {
                *self = Self::new(sight, dice);
                Input::Press(TAP)
            }),
        }
    }
}
