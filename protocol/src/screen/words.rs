//! Words by key, which each device shows in its own language.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::ids::Seat;

/// The name of a message, a sprite or a control.
pub type Key = Cow<'static, str>;

/// A message's key, with what goes in its places `{0}`, `{1}` and so on: first the seats' names, then the numbers.
///
/// A message can have variants, which are used where they apply: `key.one` for the singular, `key.bot` if the first seat
/// is a bot's, `key.tilt` on a phone that steers by tilt, `key.hold` on one that holds instead of tapping, and
/// `key.time` for a first number that counts ticks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Phrase {
    /// Which message. Empty for no words.
    pub key: Key,
    /// Whom it names.
    #[serde(skip_serializing_if = "is_default")]
    pub seats: Vec<Seat>,
    /// What it counts.
    #[serde(skip_serializing_if = "is_default")]
    pub numbers: Vec<u32>,
}

impl Phrase {
    /// A message with nothing in its places yet.
    pub fn new(key: impl Into<Key>) -> Self {
        Self { key: key.into(), seats: Vec::new(), numbers: Vec::new() }
    }

    /// Adds a seat's name.
    pub fn naming(mut self, seat: Seat) -> Self {
        self.seats.push(seat);
        self
    }

    /// Adds a number.
    pub fn with(mut self, number: impl Into<u32>) -> Self {
        self.numbers.push(number.into());
        self
    }
}

impl From<&'static str> for Phrase {
    fn from(key: &'static str) -> Self {
        Self::new(key)
    }
}

impl From<String> for Phrase {
    fn from(key: String) -> Self {
        Self::new(key)
    }
}
