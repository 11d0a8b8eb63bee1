//! Reads JSON that someone else wrote. An error is one short line that names the field, whatever the JSON holds.

use serde::{
    Deserialize, Serialize,
    de::{Error as _, IgnoredAny},
};
use serde_json::{Error, de::StrRead};
use serde_path_to_error::{Path, Track};

/// Enough to recognise a value by.
const MOST_QUOTED_CHARS: usize = 64;

/// What serde's errors call a type, and what the author of some JSON would.
const PLAIN_WORDS: [(&str, &str); 8] = [
    ("u8", "a whole number up to 255"),
    ("u16", "a whole number up to 65535"),
    ("u32", "a whole number up to 4294967295"),
    ("u64", "a whole number"),
    ("i16", "a whole number"),
    ("i32", "a whole number"),
    ("a sequence", "a list"),
    ("a map", "an object"),
];

/// As [`serde_json::from_str`], but for its errors.
pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| find_fault(text, |json| T::deserialize(json)).unwrap_or(error))
}

type Tracked<'a, 'b> = serde_path_to_error::Deserializer<'b, 'b, &'b mut serde_json::Deserializer<StrRead<'a>>>;

/// Why `read` fails on `text`. Keeping track of the field is slow, so this is only for JSON that is known to be wrong.
pub(crate) fn find_fault<'a, T>(
    text: &'a str,
    read: impl FnOnce(Tracked<'a, '_>) -> Result<T, Error>,
) -> Option<Error> {
    // An error of syntax quotes nothing, and has a line and a column in place of a field.
    if let Err(error) = serde_json::from_str::<IgnoredAny>(text) {
        return Some(error);
    }
    let (mut json, mut track) = (serde_json::Deserializer::from_str(text), Track::new());
    let error = read(serde_path_to_error::Deserializer::new(&mut json, &mut track)).err()?;
    Some(explain(&error, &track.path()))
}

/// Most of what is written is a view, which then fits without growing.
pub(crate) fn write(value: &impl Serialize) -> String {
    let mut json = Vec::with_capacity(512);
    // `expect` would add each error's `Debug` to a phone's download.
    serde_json::to_writer(&mut json, value).unwrap_or_else(|_| unreachable!("messages are plain JSON"));
    String::from_utf8(json).unwrap_or_else(|_| unreachable!("JSON is UTF-8"))
}

/// What an error says, without its line and column.
pub(crate) fn cause(error: &Error) -> String {
    let whole = error.to_string();
    whole.strip_suffix(&format!(" at line {} column {}", error.line(), error.column())).unwrap_or(&whole).to_owned()
}

/// The start of someone else's `text`, safe to put in an error or a log: on one line, with escapes for what does not print.
pub fn excerpt(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if shown.chars().count() >= MOST_QUOTED_CHARS {
            shown.push('…');
            break;
        }
        match c {
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}

fn explain(error: &Error, path: &Path) -> Error {
    let cause = &cause(error);
    // Serde quotes what it found, and then says what it expected.
    let cause = match cause.rsplit_once(", expected ") {
        Some((found, expected)) => format!("{}, expected {}", excerpt(found), in_plain_words(expected)),
        // This is how serde_json takes a number in place of a variant's name, or a tuple that is too long.
        None if error.is_syntax() => "invalid type or length".to_owned(),
        None => excerpt(cause),
    };
    match path.iter().next() {
        Some(_) => Error::custom(format_args!("in `{}`: {cause}", excerpt(&path.to_string()))),
        None => Error::custom(cause),
    }
}

fn in_plain_words(expected: &str) -> String {
    match PLAIN_WORDS.iter().find(|(name, _)| *name == expected) {
        Some((_, words)) => (*words).to_owned(),
        None if expected.starts_with("tuple struct") => "a pair in square brackets".to_owned(),
        None if expected.starts_with("struct") => "an object".to_owned(),
        None => expected.replace('`', ""),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::{ClientMessage, Emote, Payload, Refusal};

    fn refusal(message: &Value) -> String {
        Refusal::from(ClientMessage::decode(&message.to_string()).unwrap_err()).message
    }

    #[test]
    fn a_wrong_field_is_named_with_what_it_should_be() {
        let moves = |moves| json!({"type": "moves", "run": "", "from": 0, "moves": moves, "tick": 0});
        for (message, words) in [
            (json!({"type": "create", "protocol": "1"}), r#"`protocol`: invalid type: string "1", expected a whole"#),
            (json!({"type": 7}), "`type`: invalid type: integer `7`, expected a string."),
            (moves(json!({})), "`moves`: invalid type: map, expected a list."),
            (moves(json!([[1, "up"], [-1, "up"]])), "`moves[1][0]`: invalid value: integer `-1`, expected a whole"),
            (moves(json!([[1, 7]])), "`moves[0][1]`: invalid type"),
            (moves(json!([[1]])), "`moves[0]`: invalid length 1, expected a pair"),
            (moves(json!([[1, "up", 2]])), "`moves[0]`: invalid type or length"),
        ] {
            assert!(refusal(&message).contains(words), "{}", refusal(&message));
        }
        assert!(read::<Value>("{} x").unwrap_err().to_string().contains("line 1 column 4"));
    }

    #[test]
    fn whatever_a_client_sent_is_quoted_in_one_short_line() {
        for text in ["\u{1b}[2J", "a\r\nb", "\u{202e}\u{85}\u{2028}", &"x".repeat(100_000), &", expected \n".repeat(99)]
        {
            for why in [
                refusal(&json!({"type": "cheer", "emote": text})),
                refusal(&json!({"type": "back", "seat": text})),
                Payload::encode(&text).read::<Emote>("input").unwrap_err().message,
            ] {
                assert!(why.len() < 200 && why.chars().all(|c| matches!(c, ' '..='~' | '…')), "{why:?}");
            }
        }
    }
}
