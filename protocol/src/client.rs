//! What clients send.

use serde::{Deserialize, Serialize};
use serde_json::from_str;

use crate::{DecodeError, Epoch, Moves, Payload, RunPause, Secret, Seq, Solo, VERSION};

/// A message from a TV or a phone. The first on a connection is `create`, `join`, `resume` or `solo`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// Opens a room, as its TV.
    Create(Create),
    /// Enters a room, as a player or as audience.
    Join(Join),
    /// Returns to a place in a room.
    Resume(Resume),
    /// Opens a room with one seat, for an arcade run.
    Solo(Solo),
    /// Reports an arcade run's progress.
    Moves(Moves),
    /// Begins or ends a pause in an arcade run.
    RunPause(RunPause),
    /// Runs the room. Only the TV and the lead phone may.
    Host(Host),
    /// Reports what a finger or a tilt did.
    Input(Input),
    /// Gives up a phone's place for good.
    Leave,
    /// Answers `ping`.
    Pong,
}

impl ClientMessage {
    /// Reads one text frame. Unknown fields are ignored.
    pub fn decode(text: &str) -> Result<Self, DecodeError> {
        Ok(match &*crate::type_of(text)? {
            "input" => Self::Input(from_str(text)?),
            "pong" => Self::Pong,
            "moves" => Self::Moves(from_str(text)?),
            "run_pause" => Self::RunPause(from_str(text)?),
            "solo" => Self::Solo(first_message(text)?),
            "host" => Self::Host(from_str(text)?),
            "leave" => Self::Leave,
            "create" => Self::Create(first_message(text)?),
            "join" => Self::Join(first_message(text)?),
            "resume" => Self::Resume(first_message(text)?),
            _ => return Err(DecodeError::UnknownType),
        })
    }

    /// Writes one text frame.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("messages are plain JSON")
    }
}

/// Checks the version before the rest, because another version may have other fields.
fn first_message<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, DecodeError> {
    #[derive(Deserialize)]
    struct Versioned {
        protocol: u64,
    }
    match from_str::<Versioned>(text)?.protocol {
        protocol if protocol == u64::from(VERSION) => Ok(from_str(text)?),
        protocol => Err(DecodeError::UnsupportedProtocol(protocol)),
    }
}

/// The fields of `create`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Create {
    /// The protocol version: 1.
    pub protocol: u32,
}

/// The fields of `join`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Join {
    /// The protocol version: 1.
    pub protocol: u32,
    /// The room code as typed, or a whole join link. The server tidies it.
    pub code: String,
    /// The name as typed. The server tidies it.
    pub name: String,
    /// A random secret of 16 to 64 characters that the device keeps. With the same name, it reclaims a dropped place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player_key: Option<Secret>,
}

/// The fields of `resume`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Resume {
    /// The protocol version: 1.
    pub protocol: u32,
    /// The room code.
    pub code: String,
    /// The token from `welcome`.
    pub token: Secret,
    /// If another connection holds this place, be refused with `not_now` instead of replacing it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub only_if_vacant: bool,
}

/// The fields of `host`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Host {
    /// The epoch of the view that the host was looking at.
    pub epoch: Epoch,
    /// What to do.
    pub command: Command,
    /// The game's settings, for `configure`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settings: Option<Payload>,
    /// One of the room's `games`, for `choose`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
}

/// What a host can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// Leaves the lobby.
    Start,
    /// Skips a briefing or a result, or ends a contest's runs with their scores.
    Next,
    /// Stops the game's clock.
    Pause,
    /// Counts down, then starts the clock again.
    Resume,
    /// Returns from the end to the lobby, with the same people.
    Rematch,
    /// Speeds up a game that has only bots left in it.
    FastForward,
    /// Applies `settings`, in the lobby.
    Configure,
    /// Picks the `game` that `start` will start, in the lobby.
    Choose,
}

/// The fields of `input`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Input {
    /// Above every earlier `seq` from this seat.
    pub seq: Seq,
    /// The epoch of the view that the player was looking at.
    pub epoch: Epoch,
    /// What the player did.
    pub input: Payload,
}
