//! A game's own JSON, carried by the envelope without being understood.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};
use serde_json::value::RawValue;

use crate::{ErrorCode, Refusal, json, terse};

/// JSON whose shape belongs to the hosted game.
// Always valid JSON. A `RawValue` would check that again each time it is made, at nearly the cost of encoding.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub struct Payload(#[cfg_attr(feature = "schema", schemars(with = "RawValue"))] String);

impl Payload {
    /// Encodes `value`.
    ///
    /// # Panics
    /// If `value` has no JSON form, such as a map with composite keys.
    pub fn encode(value: &impl Serialize) -> Self {
        Self(json::write(value))
    }

    /// The JSON as it was written.
    pub fn text(&self) -> &str {
        &self.0
    }

    /// Reads the payload as the game's own type.
    pub fn decode<'a, T: Deserialize<'a>>(&'a self) -> serde_json::Result<T> {
        serde_json::from_str(&self.0)
    }

    /// The same for a client that needs no reason for a failure. See [`terse`].
    pub fn decode_tersely<T: DeserializeOwned>(&self) -> Option<T> {
        terse::read(&self.0)
    }

    /// The same for the `field` of a client's message, which is refused if it is anything else.
    pub fn read<'a, T: Deserialize<'a>>(&'a self, field: &str) -> Result<T, Refusal> {
        let refuse = |error| Refusal::new(ErrorCode::BadMessage, format!("The `{field}` could not be read: {error}."));
        json::read(&self.0).map_err(refuse)
    }
}

impl Serialize for Payload {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A page has the terse parser already, and serde_json's would add 5 KiB to a phone's download.
        if cfg!(target_arch = "wasm32") {
            return terse::Tree::parse(&self.0).serialize(serializer);
        }
        RawValue::from_string(self.0.clone()).expect("a payload is JSON").serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Payload {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Box::<str>::from(Box::<RawValue>::deserialize(deserializer)?).into()))
    }
}
