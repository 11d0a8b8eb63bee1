//! Reads a JSON object whose type is named by one of its fields, in one pass.
//!
//! Serde's own tagged enums first copy the whole object into a tree. That is slower, and cannot carry a
//! [`Payload`](crate::Payload). Here only the fields that come before the tag are held back, and usually there are none.

use std::{borrow::Cow, fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, Visitor, value::MapAccessDeserializer},
};
use serde_json::value::RawValue;

use crate::json;

/// An enum that is written as an object, with the variant's name in the field `TAG`.
pub(crate) trait Tagged: Sized {
    const TAG: &'static str;

    /// Reads the variant `name` from the object's other `fields`.
    fn from_fields<'de, D: Deserializer<'de>>(name: &str, fields: D) -> Result<Self, D::Error>;
}

/// Gives a [`Tagged`] enum its `Deserialize`.
pub(crate) struct ByTag<T>(pub T);

impl<'de, T: Tagged> Deserialize<'de> for ByTag<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(TagFinder(PhantomData)).map(Self)
    }
}

/// A string, borrowed unless it has escapes.
#[derive(Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

struct TagFinder<T>(PhantomData<T>);

impl<'de, T: Tagged> Visitor<'de> for TagFinder<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "an object with a `{}`", T::TAG)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut rest: A) -> Result<T, A::Error> {
        let mut held = Vec::new();
        while let Some(Name(field)) = rest.next_key()? {
            if field == T::TAG {
                let Name(name) = rest.next_value()?;
                let fields = Fields { held: held.into_iter(), value: None, rest };
                return T::from_fields(&name, MapAccessDeserializer::new(fields));
            }
            held.push((field, rest.next_value()?));
        }
        Err(A::Error::missing_field(T::TAG))
    }
}

/// The fields that came before the tag, and then the rest.
struct Fields<'de, A> {
    held: std::vec::IntoIter<(Cow<'de, str>, &'de RawValue)>,
    value: Option<&'de RawValue>,
    rest: A,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Fields<'de, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        let Some((field, value)) = self.held.next() else { return self.rest.next_key_seed(seed) };
        self.value = Some(value);
        seed.deserialize(field.into_deserializer()).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        match self.value.take() {
            Some(value) => seed.deserialize(value).map_err(|error| A::Error::custom(json::cause(&error))),
            None => self.rest.next_value_seed(seed),
        }
    }
}

/// Skips the fields of a variant that has none of its own.
pub(crate) fn without_fields<'de, T, D: Deserializer<'de>>(variant: T, fields: D) -> Result<T, D::Error> {
    serde::de::IgnoredAny::deserialize(fields).map(|_| variant)
}
