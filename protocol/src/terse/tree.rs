//! JSON as a tree. The protocol has no fractions and no number beyond an `i64`, so any such number is read as null.

use serde::{Serialize, Serializer};

pub(crate) enum Tree {
    Null,
    Bool(bool),
    Number(i64),
    Text(String),
    List(Vec<Tree>),
    /// Keys and values in turn.
    Object(Vec<Tree>),
}

impl Tree {
    /// Takes all valid JSON, and is not strict about what else: commas and colons count as spaces.
    pub fn parse(mut text: &str) -> Option<Self> {
        value(&mut text)
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        let Self::Object(items) = self else { return None };
        items.chunks_exact(2).find_map(|pair| matches!(&pair[0], Self::Text(key) if key == name).then_some(&pair[1]))
    }
}

fn is_gap(c: char) -> bool {
    c.is_ascii_whitespace() || c == ',' || c == ':'
}

fn value(rest: &mut &str) -> Option<Tree> {
    let start = rest.trim_start_matches(is_gap);
    *rest = start.get(1..)?;
    Some(match start.as_bytes()[0] {
        b'[' => Tree::List(items(rest, ']')?),
        b'{' => Tree::Object(items(rest, '}')?),
        b'"' => Tree::Text(string(rest)?),
        _ => {
            let word;
            (word, *rest) = start.split_at(start.find(|c| is_gap(c) || c == ']' || c == '}').unwrap_or(start.len()));
            match word {
                "" => return None,
                "true" | "false" => Tree::Bool(word == "true"),
                _ => word.parse().map_or(Tree::Null, Tree::Number),
            }
        }
    })
}

fn items(rest: &mut &str, closer: char) -> Option<Vec<Tree>> {
    let mut items = Vec::new();
    loop {
        if let Some(beyond) = rest.trim_start_matches(is_gap).strip_prefix(closer) {
            *rest = beyond;
            return Some(items);
        }
        items.push(value(rest)?);
    }
}

/// Gathers UTF-16, because that is what escapes are in.
fn string(rest: &mut &str) -> Option<String> {
    let (mut units, mut chars) = (Vec::new(), rest.chars());
    loop {
        match chars.next()? {
            '"' => break,
            '\\' => units.push(match chars.next()? {
                'u' => (0..4).try_fold(0, |unit, _| Some(16 * unit + chars.next()?.to_digit(16)? as u16))?,
                'b' => 8,
                't' => 9,
                'n' => 10,
                'f' => 12,
                'r' => 13,
                itself => itself as u16,
            }),
            c => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
        }
    }
    *rest = chars.as_str();
    String::from_utf16(&units).ok()
}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(value) => value.serialize(serializer),
            Self::Number(value) => value.serialize(serializer),
            Self::Text(value) => value.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Object(items) => serializer.collect_map(items.chunks_exact(2).map(|pair| (&pair[0], &pair[1]))),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use serde_json::{Value, json};

    use super::*;

    fn documents() -> impl Strategy<Value = Value> {
        let text = "(?s)(.|[\"\\\\/\\x00-\\x1f,:\\]}]){0,8}";
        let leaf = prop_oneof![
            Just(Value::Null),
            any::<bool>().prop_map(Value::from),
            any::<i64>().prop_map(Value::from),
            text.prop_map(Value::from)
        ];
        leaf.prop_recursive(4, 32, 6, move |inner| {
            let object = prop::collection::vec((text, inner.clone()), 0..6).prop_map(Value::from_iter);
            prop_oneof![prop::collection::vec(inner, 0..6).prop_map(Value::from), object]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn whatever_serde_json_writes_is_read_the_same_and_no_part_of_it_panics(document in documents()) {
            for text in [format!("{document}"), format!("{document:#}")] {
                prop_assert_eq!(json!(Tree::parse(&text).unwrap()), document.clone());
                text.char_indices().for_each(|(cut, _)| drop((Tree::parse(&text[..cut]), Tree::parse(&text[cut..]))));
            }
        }
    }

    #[test]
    fn escaped_pairs_are_joined_and_a_fraction_is_null() {
        assert_eq!(json!(Tree::parse(r#"["\ud83d\ude00\/", 1.5e3, 7]"#).unwrap()), json!(["😀/", null, 7]));
    }
}
