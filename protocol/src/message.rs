//! Reads a message of either direction by its `type`.

use std::borrow::Cow;

use serde::Deserialize;

use crate::{
    error::DecodeError,
    json,
    tagged::{ByTag, Tagged},
};

pub(crate) const UNKNOWN_TYPE: &str = "its type is unknown";

pub(crate) fn read<T: Tagged>(text: &str) -> Result<T, DecodeError> {
    Ok(serde_json::from_str::<ByTag<T>>(text)?.0)
}

/// Reads a message that has failed once more, slowly, to find out which field is wrong.
pub(crate) fn explain<T: Tagged>(text: &str, error: DecodeError) -> DecodeError {
    match type_of(text) {
        Ok(name) => json::find_fault(text, |fields| T::from_fields(&name, fields)).map_or(error, DecodeError::Json),
        Err(error) => error,
    }
}

/// A message's `type` alone, for whoever passes the message on unread.
pub fn type_of(text: &str) -> Result<Cow<'_, str>, DecodeError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a `type`")]
    struct Head<'a> {
        #[serde(rename = "type", borrow)]
        kind: Cow<'a, str>,
    }
    // Serde would also read a struct from an array.
    if !text.trim_start().starts_with('{') {
        return Err(DecodeError::NotAnObject);
    }
    Ok(json::read::<Head>(text)?.kind)
}
