//! Every solo game.

use super::{
    fire::Fire,
    rules::{AnyRules, Rules},
    snake::Snake,
    spring::Spring,
    wallnumber::Wallnumber,
};
use crate::kit::Dice;

/// One line a game.
pub const ARCADE: &[ArcadeGame] =
    &[ArcadeGame::of::<Wallnumber>(), ArcadeGame::of::<Snake>(), ArcadeGame::of::<Fire>(), ArcadeGame::of::<Spring>()];

/// How to make one solo game.
#[derive(Debug)]
pub struct ArcadeGame {
    pub(super) id: &'static str,
    pub(super) levels: u8,
    pub(super) start: fn(Dice, u8) -> Box<dyn AnyRules>,
}

impl ArcadeGame {
    /// Lists the game `R`.
    pub const fn of<R: Rules>() -> Self {
        Self { id: R::ID, levels: R::LEVELS, start: |dice, level| Box::new(R::new(dice, level)) }
    }
}
