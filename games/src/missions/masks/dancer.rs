//! One dancer, who moves in the same way whether a player steers it or a crab.

use serde::{Deserialize, Serialize};

use super::floor::{self, REACH};
use crate::kit::{Dice, Lean, Point, Ticks, Vector, walking};

/// All turn, start and stop only on the beat, which comes this often.
pub const BEAT: Ticks = Ticks(5);
/// How far every dancer goes in a tick, however far a stick is pushed.
pub const SPEED: i32 = 15;
/// Dancers keep this far apart, so that their numbers can be read.
pub const ELBOW_ROOM: i32 = 270;
/// A stick that is pushed less than this stands still.
const SLACK: i32 = 300;
/// How often in a hundred a crab makes for a shrine.
const DEVOUT: u32 = 50;
/// How often in a hundred a crab stops or strays on its way.
const DAWDLING: u32 = 20;
/// A stroll is over this near to its goal.
pub const ARRIVED: i32 = 110;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dancer {
    pub at: Point,
    step: Point,
    /// Where a crab would go. Every dancer has one, so that one whom a player leaves walks on as the rest do.
    goal: Point,
    stroll: Stroll,
}

impl Dancer {
    pub fn new(at: Point) -> Self {
        Self { at, step: Point(0, 0), goal: at, stroll: Stroll::default() }
    }

    /// Advances a crab's mind by one tick, and returns how it would push a stick.
    pub fn whim(&mut self, shrines: &[Point], dice: &mut Dice) -> Point {
        if self.at.is_within(ARRIVED, self.goal) {
            let (middle, spread) = match dice.pick(shrines).filter(|_| dice.chance(DEVOUT)) {
                Some(shrine) => (shrine, floor::RING.scaled(1, 2)),
                None => (Point(0, 0), REACH),
            };
            self.goal = middle.plus(Point(dice.within(-spread.0..=spread.0), dice.within(-spread.1..=spread.1)));
            // A few stand for as long as a guest who has looked away.
            let longest = if dice.chance(8) { 180 } else { 35 };
            self.stroll.pause(Ticks(dice.below(longest)));
        }
        self.stroll.towards(self.at, self.goal, DAWDLING, dice)
    }

    /// Takes the nearest of eight directions, at the one speed.
    pub fn turn(&mut self, stick: Point) {
        let axis = |own: i32, other: i32| if 12 * own.abs() > 5 * other.abs() { own.signum() * Lean::MAX } else { 0 };
        let heading = Point(axis(stick.0, stick.1), axis(stick.1, stick.0));
        self.step = if stick.length() < SLACK { Point(0, 0) } else { walking::stride(heading, SPEED) };
    }

    /// It gives way to the rest of `everyone`, though never so much that it cannot push through them.
    pub fn walk(&mut self, everyone: &[Point]) {
        let push = walking::jostle(self.at, everyone, ELBOW_ROOM).at_most(SPEED * 2 / 3);
        self.at = walking::keep_inside(self.at.plus(self.step).plus(push), REACH);
    }
}

/// A way of getting somewhere as a thumb does: in straight runs, with halts and wiggles. Crabs and bots share it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stroll(Point, Ticks);

impl Stroll {
    pub fn pause(&mut self, ticks: Ticks) {
        *self = Self(Point(0, 0), ticks);
    }

    /// Advances by one tick, and returns the stick. It halts or strays `dawdling` times in a hundred.
    pub fn towards(&mut self, at: Point, goal: Point, dawdling: u32, dice: &mut Dice) -> Point {
        if self.1.count_down() {
            let way = goal.minus(at);
            *self = match dice.below(200) {
                roll if roll < dawdling => Self(Point(0, 0), Ticks(5 + dice.below(25))),
                roll if roll < 2 * dawdling => {
                    let stick = Point(dice.within(-1..=1), dice.within(-1..=1)).scaled(Lean::MAX, 1);
                    Self(stick, Ticks(5 + dice.below(12)))
                }
                _ => {
                    let most = (way.length() / SPEED / 2).unsigned_abs();
                    Self(way.with_length(Lean::MAX), Ticks((8 + dice.below(24)).min(most)))
                }
            };
        }
        self.0
    }
}
