//! The replay file, which is the proof of a score.

use blob_protocol::{Payload, Seed, Stamped, json};
use serde::{Deserialize, Serialize};

use super::{Board, LONGEST_RUN, MOST_MOVES, MOST_MOVES_A_TICK, Play, RULES, UnknownBoard};
use crate::kit::Ticks;

const FORMAT: u32 = 1;

/// A run's seed and moves, known to be playable.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    board: Board,
    seed: Seed,
    moves: Vec<Stamped>,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    game: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
    rules: u32,
    seed: Seed,
    moves: Vec<Stamped>,
}

/// Where a replay stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Verdict {
    /// The ticks that are done.
    pub tick: Ticks,
    /// Whether the game has ended.
    pub over: bool,
    /// The score so far.
    pub score: u32,
    /// The game's view.
    pub state: Payload,
}

/// Why some moves cannot be played. Moves are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum BadMoves {
    #[error("move {index} is stamped {stamp}, but the run had already reached tick {last}")]
    OutOfOrder { index: usize, stamp: u32, last: u32 },
    #[error("move {index} makes more than {MOST_MOVES_A_TICK} moves in tick {stamp}")]
    Crowded { index: usize, stamp: u32 },
    #[error("move {index} is not stamped 0, but this game has no clock")]
    StampedPuzzle { index: usize },
    #[error("a run has at most {MOST_MOVES} moves")]
    TooMany,
}

/// Why a file is not a replay.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum BadReplay {
    #[error("it is empty")]
    Empty,
    #[error("it is not a JSON object")]
    NotAnObject,
    #[error("it is cut short at line {}, column {}", .0.line(), .0.column())]
    Truncated(serde_json::Error),
    #[error("its JSON is wrong: {0}")]
    Json(serde_json::Error),
    #[error("it is in format {0}, and this version reads format {FORMAT}")]
    Format(u64),
    #[error("it was played under rules version {0}, and this version has rules version {RULES}")]
    Rules(u32),
    #[error("it has no `level`, which {0} needs")]
    NoLevel(&'static str),
    #[error(transparent)]
    Board(#[from] UnknownBoard),
    #[error(transparent)]
    Moves(#[from] BadMoves),
}

impl From<serde_json::Error> for BadReplay {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::Truncated(error) } else { Self::Json(error) }
    }
}

impl Replay {
    /// The replay of `play` so far.
    pub fn of(play: &Play) -> Self {
        Self { board: play.board, seed: play.seed, moves: play.moves.clone() }
    }

    /// Reads a replay file.
    pub fn parse(text: &str) -> Result<Self, BadReplay> {
        #[derive(Deserialize)]
        struct Head {
            format: u64,
        }
        let text = text.trim_start_matches('\u{feff}');
        match text.trim_start().chars().next() {
            None => return Err(BadReplay::Empty),
            Some('{') => {}
            Some(_) => return Err(BadReplay::NotAnObject),
        }
        // The format comes first, because another format may have other fields.
        let Head { format } = json::read(text)?;
        if format != u64::from(FORMAT) {
            return Err(BadReplay::Format(format));
        }
        let File { game, level, rules, seed, moves, .. } = json::read(text)?;
        let board = Board::new(&game, level)?;
        if rules != RULES {
            return Err(BadReplay::Rules(rules));
        }
        if level.is_none() && board.level().is_some() {
            return Err(BadReplay::NoLevel(board.game()));
        }
        Play::new(board, seed).check(&moves)?;
        Ok(Self { board, seed, moves })
    }

    /// The file's text.
    pub fn encode(&self) -> String {
        let (game, level, moves) = (self.board.game().to_owned(), self.board.level(), self.moves.clone());
        let file = File { format: FORMAT, game, level, rules: RULES, seed: self.seed, moves };
        serde_json::to_string(&file).expect("a replay is plain JSON")
    }

    /// Plays to the end, or for `at` ticks and the moves stamped `at` or earlier.
    pub fn verdict(&self, at: Option<Ticks>) -> Verdict {
        let (mut play, until) = (self.start(), at.unwrap_or(LONGEST_RUN));
        let due = self.moves.partition_point(|stamped| stamped.0 <= until.0);
        play.follow(&self.moves[..due]).expect("a replay's moves have been checked");
        play.advance_to(until);
        Verdict { tick: play.tick(), over: play.is_over(), score: play.score(), state: play.view() }
    }

    /// The run before its first move.
    pub fn start(&self) -> Play {
        Play::new(self.board, self.seed)
    }

    /// All its moves.
    pub fn moves(&self) -> &[Stamped] {
        &self.moves
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_wrong_value_of_any_size_gets_one_short_line_that_names_its_field() {
        let good = json!({"format": 1, "game": "spring", "level": 1, "rules": 1, "seed": "42", "moves": [[0, "up"]]});
        let wrong = [
            json!("\u{1b}[2J"),
            json!("up\nerror: no"),
            json!("x".repeat(1 << 20)),
            json!(-1),
            json!([[]]),
            json!(true),
        ];
        for (place, field) in [
            ("/format", "`format`"),
            ("/game", "game"),
            ("/level", "`level`"),
            ("/rules", "`rules`"),
            ("/seed", "`seed`"),
            ("/moves", "`moves"),
            ("/moves/0/0", "`moves[0][0]`"),
            ("/moves/0/1", "`moves[0][1]`"),
        ] {
            for value in &wrong {
                let mut file = good.clone();
                *file.pointer_mut(place).unwrap() = value.clone();
                let why = Replay::parse(&file.to_string()).unwrap_err().to_string();
                assert!(why.contains(field) && why.len() < 180, "{why}");
                assert!(!why.contains(char::is_control) && !why.contains("u64") && !why.contains("u32"), "{why:?}");
            }
        }
    }
}
