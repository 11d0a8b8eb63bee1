//! A bot that slides the lock.
//!
//! It slides slowly enough for a person to call "Now!" before the spot has passed, and tries the place where it heard
//! the call. After a miss it supposes that the call came late, and searches back at a crawl.

use serde::{Deserialize, Serialize};

use super::view::{PairView, STEER, Solving, TAP};
use crate::kit::{Dice, Input, Knack, Lean, Point, Ticks};

/// How far the lock slides in a tick after a miss, or in a gust.
const CRAWL_SPEED: i32 = 3;
/// How long the bot crawls before it gives up and speeds on.
const CRAWL: Ticks = Ticks::seconds(3);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solver {
    plan: Plan,
    /// 1 for right, -1 for left.
    heading: i32,
    crawl: Ticks,
    calls: u32,
    lives: u8,
    opened: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Plan {
    /// Taking in what just happened, deaf to calls about it.
    Rest(Ticks),
    Search,
    /// Has heard a call at `at`, and slides on until it has reacted.
    React {
        at: i32,
        timer: Ticks,
    },
    Try(i32),
}

impl Solver {
    pub fn new(job: &Solving, knack: &Knack, dice: &mut Dice) -> Self {
        Self {
            plan: Plan::Rest(knack.reaction_time(dice)),
            heading: if dice.chance(50) { 1 } else { -1 },
            crawl: Ticks::ZERO,
            calls: job.calls,
            lives: job.tries_left(),
            opened: job.opened,
        }
    }

    pub fn play(&mut self, job: &Solving, pair: &PairView, knack: &Knack, dice: &mut Dice) -> Option<Input<'static>> {
        let position = pair.position;
        let called = job.calls > std::mem::replace(&mut self.calls, job.calls);
        if job.opened != self.opened || job.tries_left() > self.lives {
            *self = Self::new(job, knack, dice);
        } else if job.tries_left() < std::mem::replace(&mut self.lives, job.tries_left()) {
            self.heading = -self.heading;
            self.crawl = CRAWL;
        }
        // The spots are wider in a game for points.
        let usual = if job.tally.is_some() { knack.slide_speed * 3 / 2 } else { knack.slide_speed };
        let speed = if self.crawl.count_down() && pair.gust.is_none() { usual } else { CRAWL_SPEED };
        let slide =
            |goal: i32, speed: i32| Some(Input::steer(STEER, Point(position, 0).towards(Point(goal, 0), speed)));
        let wall = self.heading * Lean::MAX;
        match &mut self.plan {
            Plan::Rest(timer) => {
                if timer.count_down() {
                    self.plan = Plan::Search;
                }
                None
            }
            Plan::Search if called => {
                self.plan = Plan::React { at: position, timer: knack.reaction_time(dice) };
                slide(wall, speed)
            }
            Plan::Search => {
                if position == wall {
                    self.heading = -self.heading;
                }
                slide(wall, speed)
            }
            Plan::React { at, timer } => {
                if timer.count_down() {
                    self.plan = Plan::Try(*at);
                }
                slide(wall, speed)
            }
            Plan::Try(at) if position == *at => {
                self.plan = Plan::Rest(knack.reaction_time(dice) + knack.reaction_time(dice));
                Some(Input::Press(TAP))
            }
            Plan::Try(at) => slide(*at, 2 * speed),
        }
    }
}
