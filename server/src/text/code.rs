//! Room codes.

use std::{fmt, str::FromStr};

use blob_protocol::{ErrorCode, Refusal};
use icu_properties::props::{EnumeratedProperty, GeneralCategory, GeneralCategoryGroup};
use unicode_normalization::UnicodeNormalization;

use super::invisible::has_ink;

const FEWEST_DIGITS: u32 = 4;
const MOST_DIGITS: u32 = 12;
/// At most one code in this many is live, so that a typo seldom lands in a stranger's room.
const SPARSENESS: u64 = 100;

/// Four or more digits, the first of which is not 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode(u64);

impl RoomCode {
    /// A random code, as short as it can be with `live` rooms open, this one included.
    pub fn random(live: u64) -> Self {
        let codes_of = |digits: u32| 10_u64.pow(digits - 1)..10_u64.pow(digits);
        let is_sparse = |&digits: &u32| live * SPARSENESS <= codes_of(digits).end - codes_of(digits).start;
        Self(rand::random_range(codes_of((FEWEST_DIGITS..MOST_DIGITS).find(is_sparse).unwrap_or(MOST_DIGITS))))
    }

    /// A random code of the greatest length.
    pub fn longest() -> Self {
        Self::random(u64::MAX / SPARSENESS)
    }

    pub fn is_longest(self) -> bool {
        self.0 >= 10_u64.pow(MOST_DIGITS - 1)
    }

    /// For a database's column.
    pub fn number(self) -> i64 {
        self.0.cast_signed()
    }

    pub fn from_number(number: i64) -> Self {
        Self(number.cast_unsigned())
    }

    pub fn not_found(code: impl fmt::Display) -> Refusal {
        Refusal::new(ErrorCode::RoomNotFound, format!("No room has the code {code}. Check the TV.")).about(code)
    }
}

/// Takes the digits of any script, with any spaces or dashes between them, or a pasted join link.
impl FromStr for RoomCode {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let linked = ["?code=", "&code="].iter().find_map(|key| typed.split_once(key)?.1.split(['&', '#']).next());
        let digits: Option<String> = linked.unwrap_or(typed).nfkc().filter(|&c| !is_filler(c)).map(digit).collect();
        let Some(digits) = digits else {
            return Err(refuse("letters", "A room code has only digits. It is on the TV."));
        };
        match u32::try_from(digits.len()) {
            Ok(0) => Err(refuse("empty", "Type the room code. It is on the TV.")),
            Ok(1..FEWEST_DIGITS) => {
                Err(refuse("short", "That code is too short: it has at least four digits. Check the TV."))
            }
            Ok(FEWEST_DIGITS..=MOST_DIGITS) => digits
                .parse()
                .ok()
                .filter(|_| !digits.starts_with('0'))
                .map(Self)
                .ok_or_else(|| Self::not_found(digits)),
            _ => Err(refuse("long", "That code is too long. Check the TV.")),
        }
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

fn refuse(reason: &str, why: &str) -> Refusal {
    Refusal::new(ErrorCode::RoomNotFound, why).because(reason)
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || !has_ink(c) || GeneralCategoryGroup::Punctuation.contains(GeneralCategory::for_char(c))
}

/// Unicode keeps every script's digits in unbroken runs from 0 to 9, so a digit's value is its place in its run.
fn digit(c: char) -> Option<char> {
    let is_digit = |c: &char| GeneralCategory::for_char(*c) == GeneralCategory::DecimalNumber;
    let place = ('\0'..=c).rev().take_while(is_digit).count().checked_sub(1)?;
    char::from_digit((place % 10) as u32, 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_was_typed() {
        for typed in [
            "4821",
            " 4821 ",
            "48 21",
            "48-21",
            "48\u{2013}21",
            "4821.",
            "4,821",
            "\u{feff}48\u{a0}21\r\n",
            "\u{200f}4821",
            "\u{fffc}4821\u{3164}",
            "4\u{fe0f}\u{20e3}821",
            "４８２１",
            "٤٨٢١",
            "۴۸۲۱",
            "४८२१",
            "๔๘๒๑",
            "http://192.168.1.20:8080/join?code=4821",
            "https://party.example/join?from=7&code=4821&x=1#2",
        ] {
            assert_eq!(typed.parse(), Ok(RoomCode(4821)), "{typed:?}");
        }
    }

    #[test]
    fn what_is_not_a_code_is_refused_with_the_cause() {
        for (typed, cause) in [
            ("", "Type the room code"),
            ("482", "too short"),
            ("abcd", "only digits"),
            ("48O1", "only digits"),
            ("http://party.example/join", "only digits"),
            ("04821", "No room has the code 04821"),
            (&"9".repeat(40), "too long"),
        ] {
            let refusal = typed.parse::<RoomCode>().unwrap_err();
            assert!(refusal.code == ErrorCode::RoomNotFound && refusal.message.contains(cause), "{typed}: {refusal}");
        }
    }

    #[test]
    fn codes_grow_so_that_at_most_one_in_a_hundred_is_live() {
        let digits = [1, 90, 91, 900, 901, 100_000].map(|live| RoomCode::random(live).to_string().len());
        assert_eq!(digits, [4, 4, 5, 5, 6, 8]);
    }
}
