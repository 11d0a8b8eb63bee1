//! Wallnumber, after Neamar's game: type the top digit before it reaches its wall.

use blob_protocol::Move;
use serde::{Deserialize, Serialize};

use crate::arcade::rules::Rules;
use crate::kit::{Dice, TICKS_PER_SECOND, Ticks};

/// Lanes on the field.
pub const LANES: usize = 10;
/// Where each wall starts, in pixels of a field 800 wide.
pub const WALL: i32 = 760;
/// When the open lanes close, because a flawless player could last for ever.
pub const TIME_LIMIT: Ticks = Ticks::seconds(10 * 60);
/// The highest speed, in pixels a tick.
pub const TOP_SPEED: u32 = 50;
/// Digits' places are kept in this many units a pixel, which is exact for nine halvings of any speed.
const UNITS: i32 = 512;

/// What the screen shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The active lane, from 1 to 10.
    pub lane: u32,
    /// Pixels a tick of the top digit.
    pub speed: u32,
    /// One for each open lane, top first.
    pub digits: Vec<u8>,
    /// How far each of them has come, in whole pixels.
    pub places: Vec<i32>,
    /// Where the active lane's wall is.
    pub wall: i32,
    /// One for each closed lane.
    pub bonuses: Vec<u32>,
    /// The score so far.
    pub score: u32,
    /// How many digits have been typed.
    pub typed: u32,
    /// Until the open lanes close.
    pub seconds_left: u32,
}

/// A game of Wallnumber.
pub struct Wallnumber {
    dice: Dice,
    /// Each open lane's digit and its place in [`UNITS`], top first.
    digits: Vec<(u8, i32)>,
    wall: i32,
    speed: u32,
    /// The highest speed held in the active lane.
    top_speed: u32,
    bonuses: Vec<u32>,
    score: u32,
    typed: u32,
    clock: Ticks,
}

impl Wallnumber {
    fn close_lane(&mut self) {
        self.digits.remove(0);
        let bonus = self.top_speed * (self.bonuses.len() as u32 + 1);
        self.bonuses.push(bonus);
        self.score += bonus;
        self.speed = (self.speed * 3 / 4).max(1);
        (self.top_speed, self.wall) = (self.speed, WALL);
    }
}

impl Rules for Wallnumber {
    const ID: &'static str = "wallnumber";
    type View = View;

    fn new(mut dice: Dice, _: u8) -> Self {
        let digits = (0..LANES).map(|_| (dice.below(10) as u8, 0)).collect();
        Self {
            dice,
            digits,
            wall: WALL,
            speed: 1,
            top_speed: 1,
            bonuses: Vec::new(),
            score: 0,
            typed: 0,
            clock: Ticks::ZERO,
        }
    }

    fn apply(&mut self, key: Move) {
        match key.digit() {
            Some(digit) if digit == self.digits[0].0 => {
                self.digits.remove(0);
                self.digits.push((self.dice.below(10) as u8, 0));
                self.speed = (self.speed + 1).min(TOP_SPEED);
                self.top_speed = self.top_speed.max(self.speed);
                self.typed += 1;
            }
            Some(_) => self.wall -= self.speed as i32,
            None => {}
        }
    }

    fn tick(&mut self, nth: Ticks) {
        self.clock = nth;
        for ((_, place), halvings) in self.digits.iter_mut().zip(0..) {
            *place += (self.speed as i32 * UNITS) >> halvings;
        }
        if self.digits[0].1 >= self.wall * UNITS {
            self.close_lane();
        }
        if nth.0.is_multiple_of(TICKS_PER_SECOND) && !self.is_over() {
            self.score += self.speed;
        }
        while nth >= TIME_LIMIT && !self.is_over() {
            self.close_lane();
        }
    }

    fn is_over(&self) -> bool {
        self.digits.is_empty()
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn view(&self) -> View {
        View {
            lane: (self.bonuses.len() + 1).min(LANES) as u32,
            speed: self.speed,
            digits: self.digits.iter().map(|&(digit, _)| digit).collect(),
            places: self.digits.iter().map(|&(_, place)| place / UNITS).collect(),
            wall: self.wall,
            bonuses: self.bonuses.clone(),
            score: self.score,
            typed: self.typed,
            seconds_left: (TIME_LIMIT - self.clock).whole_seconds(),
        }
    }
}

#[cfg(test)]
mod tests;
