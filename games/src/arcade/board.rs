//! A game and a level: what is played, and what a leaderboard is kept for.

use std::{fmt, str::FromStr};

use blob_protocol::Seed;

use super::{
    catalog::{ARCADE, ArcadeGame},
    rules::AnyRules,
};
use crate::kit::Dice;

/// A game, and its level if it has levels. Written `snake` or `spring-3`.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    entry: &'static ArcadeGame,
    level: Option<u8>,
}

/// Why a game and a level name no [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnknownBoard {
    /// No game has this id.
    #[error("there is no game {0:?}; the games are {games}", games = ARCADE.iter().map(|game| game.id).collect::<Vec<_>>().join(", "))]
    Game(String),
    /// The game has this many levels, and that is not one of them.
    #[error("{0} has levels 1 to {1}")]
    Level(&'static str, u8),
}

impl Board {
    /// A game without levels ignores `level`, and a game with levels starts at 1.
    pub fn new(game: &str, level: Option<u8>) -> Result<Self, UnknownBoard> {
        let entry = ARCADE.iter().find(|entry| entry.id == game);
        let entry = entry.ok_or_else(|| UnknownBoard::Game(game.chars().take(32).collect()))?;
        match (entry.levels, level.unwrap_or(1)) {
            (0, _) => Ok(Self { entry, level: None }),
            (levels, level) if (1..=levels).contains(&level) => Ok(Self { entry, level: Some(level) }),
            (levels, _) => Err(UnknownBoard::Level(entry.id, levels)),
        }
    }

    /// Every board, in the catalog's order.
    pub fn all() -> impl Iterator<Item = Self> {
        ARCADE.iter().flat_map(|entry| {
            (1..=entry.levels.max(1)).map(move |level| Self { entry, level: (entry.levels > 0).then_some(level) })
        })
    }

    /// The game's id.
    pub fn game(self) -> &'static str {
        self.entry.id
    }

    /// From 1, for a puzzle.
    pub fn level(self) -> Option<u8> {
        self.level
    }

    /// A timed game has a clock and a seed, and its highest score is its best. A puzzle is the opposite.
    pub fn is_timed(self) -> bool {
        self.level.is_none()
    }

    pub(super) fn start(self, seed: Seed) -> Box<dyn AnyRules> {
        (self.entry.start)(Dice::new(seed.0), self.level.unwrap_or(0))
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.game(), self.level) == (other.game(), other.level)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.game())?;
        self.level.map_or(Ok(()), |level| write!(f, "-{level}"))
    }
}

impl FromStr for Board {
    type Err = UnknownBoard;

    /// Only the exact spelling, so that a board has one name.
    fn from_str(id: &str) -> Result<Self, UnknownBoard> {
        Self::all().find(|board| board.to_string() == id).ok_or_else(|| {
            let game = id.split('-').next().unwrap_or(id);
            Self::new(game, Some(0)).err().unwrap_or_else(|| UnknownBoard::Game(id.chars().take(32).collect()))
        })
    }
}
