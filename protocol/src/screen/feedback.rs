//! How a phone tells its player how they are doing: meters, flashes and buzzes.

use serde::{Deserialize, Serialize};

use super::{
    is_default,
    words::{Key, Phrase},
};

/// How much there is of something.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Meter {
    /// How much there is.
    pub value: u32,
    /// How much there can be. With 0 there is no most, and the meter is its first sprite and its words.
    pub most: u32,
    /// The message that a screen reader says, with `value` and `most` in its places.
    pub label: Key,
    /// A sprite for each that there is, and one for each that is missing. Without them the meter is a bar.
    #[serde(skip_serializing_if = "is_default")]
    pub sprites: Option<(Key, Key)>,
    /// Whose it is, where a screen shows several players'.
    #[serde(skip_serializing_if = "is_default")]
    pub owner: Option<Phrase>,
}

impl Meter {
    /// A bar that fills.
    pub fn bar(label: &'static str, value: impl Into<u32>, most: impl Into<u32>) -> Self {
        Self { value: value.into(), most: most.into(), label: label.into(), sprites: None, owner: None }
    }

    /// A count that has no most.
    pub fn count(label: &'static str, value: impl Into<u32>, sprite: &'static str) -> Self {
        Self::bar(label, value, 0_u32).drawn_as(sprite, sprite)
    }

    /// A row of hearts.
    pub fn hearts(lives: u8, most: u8) -> Self {
        Self::bar("lives", lives, most).drawn_as("heart", "heart.lost")
    }

    /// Sets its [`sprites`](Self::sprites).
    pub fn drawn_as(self, full: &'static str, empty: &'static str) -> Self {
        Self { sprites: Some((full.into(), empty.into())), ..self }
    }

    /// Sets its [`owner`](Self::owner).
    pub fn of(self, owner: impl Into<Phrase>) -> Self {
        Self { owner: Some(owner.into()), ..self }
    }
}

/// A counter of events. The phone flashes and buzzes whenever it rises, so it notices even if it skips views. A counter
/// that is not listed is at 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Signal {
    /// Tells it from the others, and is the key of the words that flash.
    pub id: Key,
    /// How often it has happened.
    #[serde(skip_serializing_if = "is_default")]
    pub count: u32,
    /// How it flashes. Without one it only buzzes.
    #[serde(skip_serializing_if = "is_default")]
    pub tone: Option<Tone>,
    /// How long it flashes, in milliseconds.
    #[serde(skip_serializing_if = "is_default")]
    pub flash_ms: u32,
    /// How long it buzzes, on a phone that can.
    #[serde(skip_serializing_if = "is_default")]
    pub buzz_ms: u32,
}

/// What a flash means, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    /// It worked.
    Good,
    /// It went wrong.
    Bad,
    /// Act now.
    Call,
}

impl Signal {
    /// A flash of the words `key`, with the buzz that goes with its tone.
    pub fn flash(key: &'static str, tone: Tone, count: impl Into<u32>) -> Self {
        // A call is short enough for repeated calls to be separate flashes.
        let (flash_ms, buzz_ms) = match tone {
            Tone::Good => (600, 40),
            Tone::Bad => (600, 250),
            Tone::Call => (300, 120),
        };
        Self { id: key.into(), count: count.into(), tone: Some(tone), flash_ms, buzz_ms }
    }

    /// A buzz with nothing to see.
    pub fn buzz(id: &'static str, buzz_ms: u32, count: impl Into<u32>) -> Self {
        Self { id: id.into(), count: count.into(), buzz_ms, ..Self::default() }
    }
}
