//! Why a message was refused or could not be read.

use serde::{Deserialize, Serialize};

/// The server's answer to something that it will not do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("{message}")]
pub struct Refusal {
    /// The kind of refusal, for programs.
    pub code: ErrorCode,
    /// What is wrong and what to do about it, for people. Show it as text.
    pub message: String,
}

impl Refusal {
    /// A refusal of the given kind.
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}

/// The kinds of refusal. Later versions may add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The message is not JSON, has an unknown type, or has a missing or wrong field.
    BadMessage,
    /// The first message names a protocol version that this server does not speak.
    UnsupportedProtocol,
    /// No live room has that code, or what was typed is not a code.
    RoomNotFound,
    /// The name is empty, too long or unreadable.
    BadName,
    /// Someone in the room has that name.
    NameTaken,
    /// The token belongs to nobody in that room.
    BadToken,
    /// This sender may never do that.
    NotAllowed,
    /// That cannot be done in the present state.
    NotNow,
    /// The sender is going too fast.
    RateLimited,
    /// The seats and the audience are both full.
    RoomFull,
    /// Another connection took this place with its token. The socket closes; do not reconnect unasked.
    Replaced,
    /// The room has ended. The socket closes.
    RoomClosed,
    /// A kind that this version does not know. Never sent.
    #[serde(other)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    Unknown,
}

/// Why a text frame is not a message.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The frame is not a JSON object.
    #[error("a message is a JSON object with a `type`")]
    NotAnObject,
    /// The `type` is not one that this version knows.
    #[error("its `type` is unknown")]
    UnknownType,
    /// A first message names another protocol version.
    #[error("it is in protocol {0}, and this server speaks protocol {ours}", ours = crate::VERSION)]
    UnsupportedProtocol(u64),
    /// The JSON is broken, or a field is missing or wrong.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

impl From<DecodeError> for Refusal {
    fn from(error: DecodeError) -> Self {
        let code = match error {
            DecodeError::UnsupportedProtocol(_) => ErrorCode::UnsupportedProtocol,
            _ => ErrorCode::BadMessage,
        };
        Refusal::new(code, format!("That message could not be read: {error}."))
    }
}
