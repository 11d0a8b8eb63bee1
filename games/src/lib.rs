//! The rules of every game, for the server and the browser alike.
//!
//! Rules are pure and deterministic: integers only, [`Ticks`] in place of clocks, and seeded [`Dice`] that are part of
//! the state. A game's whole state serializes. `clippy.toml` refuses the usual ways of breaking that.

#![deny(clippy::float_arithmetic)]

pub mod arcade;
pub mod catalog;
mod dice;
mod game;
mod hosted;
pub mod island;
mod lag;
mod ticks;

pub use dice::Dice;
pub use game::{Feat, Game, Haste, Occupant, Phase, Verdict};
pub use hosted::{Hosted, Seen, Viewer};
pub use lag::{Lags, MOST_HINDSIGHT};
pub use ticks::{TICKS_PER_SECOND, Ticks};
