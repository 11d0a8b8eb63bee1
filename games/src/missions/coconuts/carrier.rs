//! One player, with the stack on their head.

use serde::{Deserialize, Serialize};

use super::view::{CarrierView, Carrying, Gait};
use crate::kit::{Lean, Point, Seat, Ticks, Vector, walking};

/// The most that a head holds.
pub const TALLEST: u8 = 6;
/// How far a blob walks in a tick with nothing on its head, and how much less for each coconut.
const SPEED: i32 = 42;
const BURDEN: i32 = 4;
/// A charge goes this many times as fast, for this long, and the next can begin this long after it did.
const CHARGE_SPEED: i32 = 2;
const CHARGE: Ticks = Ticks(8);
const CHARGE_EVERY: Ticks = Ticks::seconds(2);
/// Someone who is bumped reels for this long, and cannot be bumped again until this long after it.
const REELING: Ticks = Ticks(18);
const SAFE: Ticks = Ticks::seconds(2);
/// How near a coconut must land, without a helping hand and with one.
const CATCH_REACH: [i32; 2] = [170, 215];

/// What a stack of so many is worth: 1, 3, 6, 10, 15 or 21.
pub fn worth(stack: u8) -> u32 {
    u32::from(stack) * (u32::from(stack) + 1) / 2
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carrier {
    pub seat: Seat,
    pub at: Point,
    /// They then catch from farther away, and a bump leaves them one coconut.
    is_helped: bool,
    stick: Point,
    /// The way that they last walked, or are reeling.
    heading: Point,
    /// Counts down from [`CHARGE_EVERY`].
    charge: Ticks,
    /// Counts down from [`SAFE`].
    bumped: Ticks,
    pub stack: u8,
    pub score: u32,
    pub caught: u32,
    pub lost: u32,
    pub stacks_spilt: u32,
    pub best_load: u8,
    loads: u32,
    spills: u32,
}

impl Carrier {
    pub fn new(seat: Seat, at: Point, is_helped: bool) -> Self {
        let (stick, charge, bumped, stack, score, caught, lost, stacks_spilt, best_load, loads, spills) =
            Default::default();
        let heading = Point(if at.0 < 0 { Lean::MAX } else { -Lean::MAX }, 0);
        Self {
            seat,
            at,
            is_helped,
            stick,
            heading,
            charge,
            bumped,
            stack,
            score,
            caught,
            lost,
            stacks_spilt,
            best_load,
            loads,
            spills,
        }
    }

    pub fn steer(&mut self, stick: Point) {
        self.stick = stick;
    }

    pub fn charge(&mut self) {
        if self.can_charge() {
            self.charge = CHARGE_EVERY;
        }
    }

    /// Advances by one tick, inside a grove of this `reach`.
    pub fn walk(&mut self, jostle: Point, reach: Point) {
        if self.stick != Point(0, 0) && !self.is_reeling() {
            self.heading = self.stick;
        }
        let speed = SPEED - BURDEN * i32::from(self.stack);
        let stride = match self.gait() {
            Gait::Reeling => self.heading.with_length(SPEED / 2),
            Gait::Charging => self.heading.with_length(CHARGE_SPEED * speed),
            Gait::Walking => walking::stride(self.stick, speed),
        };
        self.at = walking::keep_inside(self.at.plus(stride).plus(jostle), reach);
        self.charge.count_down();
        self.bumped.count_down();
    }

    /// Returns how many coconuts are spilt.
    pub fn take_bump(&mut self, away: Point) -> u8 {
        let spilt = if self.is_helped { self.stack.saturating_sub(1) } else { self.stack };
        (self.bumped, self.heading, self.stack) = (SAFE, away, self.stack - spilt);
        (self.lost, self.spills) = (self.lost + u32::from(spilt), self.spills + u32::from(spilt > 0));
        spilt
    }

    pub fn catch(&mut self) {
        (self.stack, self.caught) = (self.stack + 1, self.caught + 1);
    }

    pub fn unload(&mut self) {
        let load = std::mem::take(&mut self.stack);
        (self.score, self.best_load) = (self.score + worth(load), self.best_load.max(load));
        self.loads += u32::from(load > 0);
    }

    pub fn can_catch(&self, coconut: Point) -> bool {
        self.stack < TALLEST
            && !self.is_reeling()
            && self.at.is_within(CATCH_REACH[usize::from(self.is_helped)], coconut)
    }

    pub fn can_be_bumped(&self) -> bool {
        self.bumped == Ticks::ZERO
    }

    pub fn is_charging(&self) -> bool {
        self.gait() == Gait::Charging
    }

    fn can_charge(&self) -> bool {
        self.charge == Ticks::ZERO && !self.is_reeling()
    }

    fn is_reeling(&self) -> bool {
        self.bumped > SAFE - REELING
    }

    fn gait(&self) -> Gait {
        match self.charge > CHARGE_EVERY - CHARGE {
            _ if self.is_reeling() => Gait::Reeling,
            true => Gait::Charging,
            false => Gait::Walking,
        }
    }

    pub fn view(&self) -> CarrierView {
        CarrierView { seat: self.seat, at: self.at, stack: self.stack, score: self.score, gait: self.gait() }
    }

    pub fn job(&self, is_last_run: bool) -> Carrying {
        let Self { stack, score, caught, loads, spills, .. } = *self;
        Carrying { stack, score, can_bump: self.can_charge(), is_last_run, caught, loads, spills }
    }
}
