//! What a party keeps from one evening to the next.

use serde::{Deserialize, Serialize};

use crate::payload::Payload;

/// The fields of a TV's `open_house`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OpenHouse {
    /// What an earlier `house` message held. Without it, the room starts a new house.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub house: Option<Payload>,
    /// Whether it takes the place of a house that the room has already. Otherwise that one stays.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replace: bool,
}

/// The fields of `house`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct KeptHouse {
    /// Tells this house from any other.
    pub id: String,
    /// Its title, settings, records and champions. Keep it whole, and give it to the next room in `open_house`.
    pub house: Payload,
}

/// Whoever won one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Champion {
    /// Show it as text.
    pub name: String,
    /// The blob that they wore.
    pub blob: u8,
    /// What they won.
    pub game: String,
}
