//! A game's own JSON, carried by the envelope without being understood.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use crate::{ErrorCode, Refusal, terse};

/// JSON whose shape belongs to the hosted game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub struct Payload(Box<RawValue>);

impl Payload {
    /// Encodes `value`.
    ///
    /// # Panics
    /// If `value` has no JSON form, such as a map with composite keys.
    pub fn encode(value: &impl Serialize) -> Self {
        Self(serde_json::value::to_raw_value(value).expect("a game's messages are plain JSON"))
    }

    /// The JSON as it was written.
    pub fn text(&self) -> &str {
        self.0.get()
    }

    /// Reads the payload as the game's own type.
    pub fn decode<'a, T: Deserialize<'a>>(&'a self) -> serde_json::Result<T> {
        serde_json::from_str(self.0.get())
    }

    /// The same for a client that needs no reason for a failure. See [`terse`].
    pub fn decode_tersely<T: DeserializeOwned>(&self) -> Option<T> {
        terse::read(self.0.get())
    }

    /// The same for the `field` of a client's message, which is refused if it is anything else.
    pub fn read<'a, T: Deserialize<'a>>(&'a self, field: &str) -> Result<T, Refusal> {
        let refuse = |error| Refusal::new(ErrorCode::BadMessage, format!("The `{field}` could not be read: {error}."));
        self.decode().map_err(refuse)
    }
}

impl PartialEq for Payload {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}
