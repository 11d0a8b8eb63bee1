//! Snake, after UQ CSSE3200's 2024 version: eat apples, and hit nothing.

use std::collections::VecDeque;

use blob_protocol::Move;
use serde::{Deserialize, Serialize};

use crate::arcade::rules::Rules;
use crate::kit::{Dice, Ticks};

/// Cells along each side.
pub const SIDE: i8 = 20;
/// The time between moves.
const PACE: Ticks = Ticks(5);
/// Turns that can wait for their move. More would steer the snake long after the fingers had stopped.
const MOST_WAITING_TURNS: usize = 3;

/// `[x, y]`, with y down.
pub type Cell = [i8; 2];

/// What a score earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    /// Under 15.
    Fail,
    /// 15 to 34.
    Bronze,
    /// 35 to 44.
    Silver,
    /// 45 and up.
    Gold,
}

impl Medal {
    /// What `score` earns.
    pub fn of(score: u32) -> Self {
        match score {
            ..15 => Self::Fail,
            15..35 => Self::Bronze,
            35..45 => Self::Silver,
            45.. => Self::Gold,
        }
    }
}

/// What the screen shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Head first.
    pub body: Vec<Cell>,
    /// Null once the board is full.
    pub apple: Option<Cell>,
    /// For the score so far.
    pub medal: Medal,
    /// The last direction that was taken, which shows before the snake has moved; null before the first.
    pub looking: Option<Cell>,
    /// Whether it has hit something.
    pub crashed: bool,
}

/// A game of Snake.
pub struct Snake {
    dice: Dice,
    body: VecDeque<Cell>,
    apple: Option<Cell>,
    heading: Option<Cell>,
    turns: VecDeque<Cell>,
    until_move: Ticks,
    crashed: bool,
}

impl Snake {
    fn place_apple(&mut self) {
        let cells = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| [x, y]));
        let free: Vec<Cell> = cells.filter(|cell| !self.body.contains(cell)).collect();
        self.apple = (!free.is_empty()).then(|| free[self.dice.below(free.len() as u32) as usize]);
    }

    fn looking(&self) -> Option<Cell> {
        self.turns.back().copied().or(self.heading)
    }

    fn ahead(&self, [dx, dy]: Cell) -> Cell {
        [self.body[0][0] + dx, self.body[0][1] + dy]
    }

    fn advance(&mut self) {
        // A turn that was no reversal when it was made is one if a lone head has grown a neck since.
        let turn = self.turns.pop_front().filter(|&turn| self.body.get(1) != Some(&self.ahead(turn)));
        self.heading = turn.or(self.heading);
        let Some(head) = self.heading.map(|heading| self.ahead(heading)) else { return };
        let without_tail = self.body.len() - 1;
        self.crashed = head.iter().any(|along| !(0..SIDE).contains(along))
            || self.body.iter().take(without_tail).any(|&cell| cell == head);
        if self.crashed {
            return;
        }
        self.body.push_front(head);
        if self.apple == Some(head) {
            self.place_apple();
        } else {
            self.body.pop_back();
        }
    }
}

impl Rules for Snake {
    const ID: &'static str = "snake";
    type View = View;

    fn new(dice: Dice, _: u8) -> Self {
        let (body, turns) = ([[SIDE / 2; 2]].into(), VecDeque::new());
        let mut snake = Self { dice, body, apple: None, heading: None, turns, until_move: PACE, crashed: false };
        snake.place_apple();
        snake
    }

    fn apply(&mut self, key: Move) {
        let Some(turn @ [dx, dy]) = key.step() else { return };
        let is_reversal = self.body.len() > 1 && self.looking() == Some([-dx, -dy]);
        if !is_reversal && self.looking() != Some(turn) && self.turns.len() < MOST_WAITING_TURNS {
            self.turns.push_back(turn);
        }
    }

    fn tick(&mut self, _: Ticks) {
        if self.looking().is_some() && self.until_move.count_down() {
            self.until_move = PACE;
            self.advance();
        }
    }

    fn is_over(&self) -> bool {
        self.crashed || self.apple.is_none()
    }

    fn score(&self) -> u32 {
        self.body.len() as u32 - 1
    }

    fn view(&self) -> View {
        let (body, medal) = (self.body.iter().copied().collect(), Medal::of(self.score()));
        View { body, apple: self.apple, medal, looking: self.looking(), crashed: self.crashed }
    }
}

#[cfg(test)]
mod tests;
