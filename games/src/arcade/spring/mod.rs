//! Harbinger of Spring, after Victor Nicollet's puzzle: turn all the dirt to grass, then stand on a stone.

mod levels;

use blob_protocol::Move;
use serde::{Deserialize, Serialize};

use self::levels::LEVELS;
use crate::arcade::rules::Rules;
use crate::kit::{Dice, Ticks};

/// Tiles across.
pub const WIDTH: usize = 9;
/// Tiles down.
pub const HEIGHT: usize = 6;
/// Turns to grass when stood on.
pub const DIRT: u8 = b' ';
/// Has been stood on.
pub const GRASS: u8 = b'"';
/// Blocks.
pub const WATER: u8 = b'~';
/// Turns to water when stepped off.
pub const BRIDGE: u8 = b'+';
/// Wins, once no dirt is left.
pub const STONE: u8 = b'#';

/// `[x, y]`, with y down.
type Place = [u8; 2];

/// What the screen shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Where the player stands.
    pub at: [u8; 2],
    /// The tiles, top row first.
    pub rows: [String; HEIGHT],
    /// From 1.
    pub level: u8,
    /// Steps taken.
    pub steps: u32,
    /// The fewest steps that solve the level.
    pub par: u32,
    /// Whether it is solved.
    pub won: bool,
    /// Whether some dirt, or every stone, can no longer be reached.
    pub stuck: bool,
}

/// A game of Harbinger of Spring.
#[derive(Clone)]
pub struct Spring {
    level: u8,
    tiles: [[u8; WIDTH]; HEIGHT],
    at: Place,
    steps: u32,
}

impl Spring {
    fn tile(&self, [x, y]: Place) -> u8 {
        self.tiles[usize::from(y)][usize::from(x)]
    }

    fn turn(&mut self, from: u8, to: u8) {
        if self.tile(self.at) == from {
            self.tiles[usize::from(self.at[1])][usize::from(self.at[0])] = to;
        }
    }

    /// The tile that `key` leads to, unless water or the edge is in the way.
    fn beside(&self, [x, y]: Place, key: Move) -> Option<Place> {
        let [dx, dy] = key.step()?;
        let place = [x.checked_add_signed(dx)?, y.checked_add_signed(dy)?];
        (usize::from(place[0]) < WIDTH && usize::from(place[1]) < HEIGHT && self.tile(place) != WATER).then_some(place)
    }

    fn dirt(&self) -> usize {
        self.tiles.as_flattened().iter().filter(|&&tile| tile == DIRT).count()
    }

    fn is_stuck(&self) -> bool {
        let (mut reached, mut next) = (vec![self.at], 0);
        while let Some(&place) = reached.get(next) {
            for neighbour in Move::ARROWS.into_iter().filter_map(|key| self.beside(place, key)) {
                if !reached.contains(&neighbour) {
                    reached.push(neighbour);
                }
            }
            next += 1;
        }
        let count = |tile| reached.iter().filter(|&&place| self.tile(place) == tile).count();
        count(DIRT) < self.dirt() || count(STONE) == 0
    }
}

impl Rules for Spring {
    const ID: &'static str = "spring";
    const LEVELS: u8 = LEVELS.len() as u8;
    type View = View;

    fn new(_: Dice, level: u8) -> Self {
        let map = &LEVELS[usize::from(level) - 1];
        let mut spring = Self { level, tiles: map.rows.map(|row| *row), at: map.start, steps: 0 };
        spring.turn(DIRT, GRASS);
        spring
    }

    fn apply(&mut self, key: Move) {
        if let Some(place) = self.beside(self.at, key) {
            self.turn(BRIDGE, WATER);
            self.at = place;
            self.turn(DIRT, GRASS);
            self.steps += 1;
        }
    }

    fn tick(&mut self, _: Ticks) {}

    fn is_over(&self) -> bool {
        self.tile(self.at) == STONE && self.dirt() == 0
    }

    fn score(&self) -> u32 {
        self.steps
    }

    fn view(&self) -> View {
        View {
            at: self.at,
            rows: self.tiles.map(|row| row.map(char::from).iter().collect()),
            level: self.level,
            steps: self.steps,
            par: LEVELS[usize::from(self.level) - 1].par,
            won: self.is_over(),
            stuck: self.is_stuck(),
        }
    }
}

#[cfg(test)]
mod tests;
