//! What a room asks the outside world to do.

use blob_protocol::{Refusal, ServerMessage};

use crate::store::Score;

/// An encoded message, cheap to clone for everyone who shares it.
pub type Text = axum::extract::ws::Utf8Bytes;

/// One connection, for as long as it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LinkId(pub u64);

#[derive(Debug, PartialEq)]
pub enum Effect {
    Send(LinkId, Frame),
    /// The room has forgotten this link. Send what is waiting for it, then hang up.
    Close(LinkId),
    /// Store this, however long it takes, and tell [`Room::handle_saving`](super::Room::handle_saving) how it goes.
    Store(Box<Score>),
}

/// A message, sorted by what may happen to it when its reader is slow.
#[derive(Clone, Debug, PartialEq)]
pub enum Frame {
    /// Always delivered.
    Notice(Text),
    /// Dropped when many are waiting.
    Refusal(Text),
    /// Replaced by a newer one.
    Room(Text),
    /// Replaced by a newer one.
    View(Text),
    /// Replaced by a newer one.
    Ping,
}

impl Frame {
    pub fn refusal(refusal: Refusal) -> Self {
        Self::Refusal(ServerMessage::Error(refusal).encode().into())
    }

    pub fn into_text(self) -> Text {
        match self {
            Self::Notice(text) | Self::Refusal(text) | Self::Room(text) | Self::View(text) => text,
            Self::Ping => Text::from_static(r#"{"type":"ping"}"#),
        }
    }
}
