//! The solo games. Each is played on a device, and proved by replaying its moves with these same rules.

mod board;
mod contest;
pub mod fire;
mod replay;
pub mod snake;
pub mod spring;
pub mod wallnumber;

use blob_protocol::{Move, Payload, Seed, Stamped};
use serde::Serialize;

pub use self::{
    board::{Board, Cartridge, UnknownBoard},
    contest::{ContestInput, ContestStage, ContestView, Contestant, EndedBy},
    replay::{BadMoves, BadReplay, Replay, Verdict},
};
use crate::{Dice, Ticks};

/// The version of every arcade game's rules. Boards and replays carry it.
pub const RULES: u32 = 1;
/// No run lasts longer.
pub const LONGEST_RUN: Ticks = Ticks::seconds(60 * 60);
/// More than this in one tick of a timed game is no human hand.
pub const MOST_MOVES_A_TICK: usize = 4;
/// No run has more moves.
pub const MOST_MOVES: usize = 100_000;

/// One solo game's rules.
pub trait Rules: Send + 'static {
    /// Its name in messages, routes and replays.
    const ID: &'static str;
    /// How many levels it has, if it is a puzzle: no clock, and the lowest score is the best. 0 for a timed game.
    const LEVELS: u8 = 0;
    /// All that the screen shows. It is also the `state` of a replay.
    type View: Serialize;

    /// A new game. `level` is from 1, or 0 for a game without levels.
    fn new(dice: Dice, level: u8) -> Self;
    /// Applies a key. Never called once the game is over.
    fn apply(&mut self, key: Move);
    /// Runs the `nth` tick, from 1. Never called once the game is over.
    fn tick(&mut self, nth: Ticks);
    /// Whether the game has ended by its own rules.
    fn is_over(&self) -> bool;
    /// The score so far.
    fn score(&self) -> u32;
    /// What the screen shows.
    fn view(&self) -> Self::View;
}

/// [`Rules`] with the game's own types erased.
trait Machine: Send {
    fn apply(&mut self, key: Move);
    fn tick(&mut self, nth: Ticks);
    fn is_over(&self) -> bool;
    fn score(&self) -> u32;
    fn view(&self) -> Payload;
}

impl<R: Rules> Machine for R {
    fn apply(&mut self, key: Move) {
        Rules::apply(self, key);
    }

    fn tick(&mut self, nth: Ticks) {
        Rules::tick(self, nth);
    }

    fn is_over(&self) -> bool {
        Rules::is_over(self)
    }

    fn score(&self) -> u32 {
        Rules::score(self)
    }

    fn view(&self) -> Payload {
        Payload::encode(&Rules::view(self))
    }
}

/// One run of any game, with the moves that led to it. The device, the server and the replay checker all use this.
pub struct Play {
    board: Board,
    seed: Seed,
    machine: Box<dyn Machine>,
    tick: Ticks,
    moves: Vec<Stamped>,
}

impl Play {
    /// A run that has not begun.
    pub fn new(board: Board, seed: Seed) -> Self {
        Self { board, seed, machine: board.boot(seed), tick: Ticks::ZERO, moves: Vec::new() }
    }

    /// Runs ticks until `tick` of them are done or the game is over. A puzzle has none.
    pub fn advance_to(&mut self, tick: Ticks) {
        while self.board.is_timed() && self.tick < tick && !self.is_over() {
            self.tick.advance();
            self.machine.tick(self.tick);
        }
    }

    /// Applies a key now, unless the game is over or this tick has had its fill. Tells whether it did.
    pub fn press(&mut self, key: Move) -> bool {
        let is_allowed = !self.is_over() && self.check(&[Stamped(self.tick.0, key)]).is_ok();
        if is_allowed {
            self.machine.apply(key);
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
        self.machine.is_over() || self.tick >= LONGEST_RUN
    }

    /// The score so far.
    pub fn score(&self) -> u32 {
        self.machine.score()
    }

    /// The game's [`Rules::View`].
    pub fn view(&self) -> Payload {
        self.machine.view()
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
