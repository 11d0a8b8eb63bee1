//! The solo games. Each is played on a device, and proved by replaying its moves with these same rules.

mod board;
mod catalog;
mod contest;
pub mod fire;
mod replay;
mod rules;
pub mod snake;
pub mod spring;
pub mod wallnumber;

use blob_protocol::{Move, Payload, Seed, Stamped};

use self::rules::AnyRules;
pub use self::{
    board::{Board, UnknownBoard},
    catalog::ArcadeGame,
    contest::{ContestStage, ContestView, Contestant, EndedBy},
    replay::{BadMoves, BadReplay, Replay, Verdict},
    rules::Rules,
};
use crate::kit::Ticks;

/// The version of every arcade game's rules. Boards and replays carry it.
pub const RULES: u32 = 1;
/// No run lasts longer.
pub const LONGEST_RUN: Ticks = Ticks::seconds(60 * 60);
/// More than this in one tick of a timed game is no human hand.
pub const MOST_MOVES_A_TICK: usize = 4;
/// No run has more moves.
pub const MOST_MOVES: usize = 100_000;

/// One run of any game, with the moves that led to it. The device, the server and the replay checker all use this.
pub struct Play {
    board: Board,
    seed: Seed,
    rules: Box<dyn AnyRules>,
    tick: Ticks,
    moves: Vec<Stamped>,
}

impl Play {
    /// A run that has not begun.
    pub fn new(board: Board, seed: Seed) -> Self {
        Self { board, seed, rules: board.start(seed), tick: Ticks::ZERO, moves: Vec::new() }
    }

    /// Runs ticks until `tick` of them are done or the game is over. A puzzle has none.
    pub fn advance_to(&mut self, tick: Ticks) {
        while self.board.is_timed() && self.tick < tick && !self.is_over() {
            self.tick.advance();
            self.rules.tick(self.tick);
        }
    }

    /// Applies a key now, unless the game is over or this tick has had its fill. Tells whether it did.
    pub fn press(&mut self, key: Move) -> bool {
        let is_allowed = !self.is_over() && self.check(&[Stamped(self.tick.0, key)]).is_ok();
        if is_allowed {
            self.rules.apply(key);
            self.moves.push(Stamped(self.tick.0, key));
        }
        is_allowed
    }

    /// Plays `moves` at their stamps. Either all of them are good, or nothing changes. Those after the end are dropped.
    pub fn follow(&mut self, moves: &[Stamped]) -> Result<(), BadMoves> {
        self.check(moves)?;
        for &Stamped(stamp, key) in moves {
            self.advance_to(Ticks(stamp));
            self.press(key);
        }
        Ok(())
    }

    /// Lets a timed game run to its end with no more moves.
    pub fn play_out(&mut self) {
        self.advance_to(LONGEST_RUN);
    }

    /// Whether nothing more can happen.
    pub fn is_over(&self) -> bool {
        self.rules.is_over() || self.tick >= LONGEST_RUN
    }

    /// The score so far.
    pub fn score(&self) -> u32 {
        self.rules.score()
    }

    /// The game's [`Rules::View`].
    pub fn view(&self) -> Payload {
        self.rules.view()
    }

    /// The ticks that are done.
    pub fn tick(&self) -> Ticks {
        self.tick
    }

    /// The moves that counted.
    pub fn moves(&self) -> &[Stamped] {
        &self.moves
    }

    /// Which game and level.
    pub fn board(&self) -> Board {
        self.board
    }

    /// What it started from.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    fn check(&self, moves: &[Stamped]) -> Result<(), BadMoves> {
        if self.moves.len() + moves.len() > MOST_MOVES {
            return Err(BadMoves::TooMany);
        }
        let mut last = self.tick.0;
        let mut crowd = self.moves.iter().rev().take(MOST_MOVES_A_TICK).filter(|own| own.0 == last).count();
        for (&Stamped(stamp, _), index) in moves.iter().zip(self.moves.len()..) {
            crowd = if stamp == last { crowd + 1 } else { 1 };
            match self.board.is_timed() {
                false if stamp != 0 => return Err(BadMoves::StampedPuzzle { index }),
                true if stamp < last => return Err(BadMoves::OutOfOrder { index, stamp, last }),
                true if crowd > MOST_MOVES_A_TICK => return Err(BadMoves::Crowded { index, stamp }),
                _ => last = stamp,
            }
        }
        Ok(())
    }
}
