//! The messages that pass between a Blob Island server and its clients, as JSON text frames.
//!
//! This crate knows no game's rules. A game's input, view and settings travel as an opaque [`Payload`].

mod board;
mod client;
mod error;
mod ids;
pub mod json;
mod party;
mod payload;
mod run;
mod server;
pub mod terse;

pub use board::{Bests, Entry, Leaderboard, RunSummary, Standing};
pub use client::{Back, Cheer, ClientMessage, Command, Create, HandOver, Host, Input, Join, Resume, SitOut, Watch};
pub use error::{DecodeError, ErrorCode, Refusal};
pub use ids::{Epoch, PerSeat, SEATS, Seat, Secret, Seq};
pub use party::{Cheered, Door, Emote, GuestId, GuestInfo, Knock, Record};
pub use payload::Payload;
pub use run::{Acked, Cut, Move, Moves, Run, RunPause, RunResult, Seed, Solo, Stamped, Unsaved};
pub use server::{Pass, Pause, PauseReason, Role, RoomInfo, SeatInfo, ServerMessage, View, Welcome};

/// The protocol version that a client names in its first message.
pub const VERSION: u32 = 1;

/// How deep the objects and arrays of a client's message may go. The deepest that means anything has three levels.
pub const MOST_NESTING: usize = 32;

/// Reads a message's `type` alone, so that the message can then be read straight into its own struct.
///
/// Serde's tagged enums buffer a whole message first, which is slower and cannot carry a [`Payload`].
fn type_of(text: &str) -> Result<std::borrow::Cow<'_, str>, DecodeError> {
    #[derive(serde::Deserialize)]
    #[serde(expecting = "an object with a `type`")]
    struct Head<'a> {
        #[serde(rename = "type", borrow)]
        kind: std::borrow::Cow<'a, str>,
    }
    // Serde would also read a struct from an array.
    if !text.trim_start().starts_with('{') {
        return Err(DecodeError::NotAnObject);
    }
    Ok(json::read::<Head>(text)?.kind)
}

/// Most of what is written is a view, which then fits without growing.
fn write(value: &impl serde::Serialize) -> String {
    let mut json = Vec::with_capacity(512);
    // `expect` would add each error's `Debug` to a phone's download.
    serde_json::to_writer(&mut json, value).unwrap_or_else(|_| unreachable!("messages are plain JSON"));
    String::from_utf8(json).unwrap_or_else(|_| unreachable!("JSON is UTF-8"))
}

#[cfg(test)]
mod tests;
