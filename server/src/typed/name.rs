//! Players' names.

use std::str::FromStr;

use blob_protocol::{ErrorCode, Refusal};
use caseless::Caseless;
use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

use super::manners;

const MOST_GRAPHEMES: usize = 16;
/// Marks in a row on one letter. Tibetan and Burmese need four; more is a tower that covers its neighbours.
const MOST_STACKED_MARKS: usize = 4;
/// The longest emoji has ten code points. A longer grapheme is a chain that draws as many.
const MOST_CHARS_PER_GRAPHEME: usize = 12;

/// A name that can be seen and that fits. It is only ever text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Name {
    text: String,
    /// What is left when case, width, apostrophe style and invisible characters are set aside.
    likeness: String,
}

impl Name {
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Whether people would take the two for the same name.
    pub fn is_like(&self, other: &Name) -> bool {
        self.likeness == other.likeness
    }

    /// Refuses a name that is rude.
    pub fn check_manners(&self) -> Result<(), Refusal> {
        if manners::is_rude(&self.text) {
            Err(refuse("rude", "That name is not allowed here. Try another."))
        } else {
            Ok(())
        }
    }
}

impl FromStr for Name {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let kept: String = typed.chars().filter(|&c| c.is_whitespace() || !is_junk(c)).nfc().collect();
        let words: Vec<&str> = kept.split_whitespace().filter(|word| word.chars().any(has_ink)).collect();
        let text = words.join(" ");
        let tallest_stack = text.split(|c| !is_combining_mark(c)).map(|marks| marks.chars().count()).max();
        if text.is_empty() {
            Err(refuse("empty", "Type a name, so that everyone knows which blob is yours."))
        } else if tallest_stack > Some(MOST_STACKED_MARKS)
            || text.graphemes(true).any(|grapheme| grapheme.chars().count() > MOST_CHARS_PER_GRAPHEME)
        {
            Err(refuse("stacked", "That name has too many marks stacked on one letter."))
        } else if text.graphemes(true).count() > MOST_GRAPHEMES {
            let why = format!("That name is too long. Use at most {MOST_GRAPHEMES} characters.");
            Err(refuse("long", &why).about(MOST_GRAPHEMES))
        } else {
            let plain = text.chars().filter(|&c| !is_shaping(c)).map(|c| if "’‘ʼ".contains(c) { '\'' } else { c });
            let likeness = plain.nfkd().default_case_fold().nfkc().collect();
            Ok(Self { text, likeness })
        }
    }
}

fn refuse(reason: &str, why: &str) -> Refusal {
    Refusal::new(ErrorCode::BadName, why).because(reason)
}

/// Invisible, but needed to draw emoji, flags, Persian or Indic scripts correctly.
fn is_shaping(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{34f}' | '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}')
        || matches!(c, '\u{e0020}'..='\u{e007f}' | '\u{e0100}'..='\u{e01ef}')
}

/// Invisible and of no use in a name: controls, direction overrides, and the "letters" that draw as blanks.
fn is_junk(c: char) -> bool {
    let is_blank = matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    is_blank || !is_shaping(c) && matches!(c.general_category(), GeneralCategory::Control | GeneralCategory::Format)
}

fn has_ink(c: char) -> bool {
    !is_shaping(c) && !is_combining_mark(c)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn name(typed: &str) -> Name {
        typed.parse().unwrap_or_else(|refusal| panic!("{typed:?}: {refusal}"))
    }

    #[test]
    fn real_names_are_taken_as_typed() {
        for typed in [
            "Zoë",
            "승연",
            "ศิริพร",
            "سارة",
            "O’Neil",
            "👩‍👩‍👧",
            "Cassie",
            "Dickens",
            "Nguyễn Thị",
            "लक्ष्मी",
            "علی\u{200c}رضا",
            "❤️",
            "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}",
            "<b>x</b>",
            "'; --",
            "=1+1",
            &"👩‍👩‍👧".repeat(16),
        ] {
            assert_eq!(name(typed).as_str(), typed);
        }
    }

    #[test]
    fn names_are_tidied() {
        for (typed, tidy) in [
            ("  Ada  ", "Ada"),
            ("Zoe\u{308}", "Zoë"),
            ("Ada\t\r\n\u{a0}King", "Ada King"),
            ("\u{feff}A\u{200b}da\0", "Ada"),
            ("\u{202e}Ada", "Ada"),
        ] {
            assert_eq!(name(typed).as_str(), tidy);
        }
    }

    #[test]
    fn a_bad_name_is_refused_with_the_reason() {
        for (typed, reason) in [
            ("", "Type a name"),
            ("   ", "Type a name"),
            ("\u{200b}\u{200d}\u{2060}", "Type a name"),
            ("\u{3164}\u{2800} \u{fe0f}", "Type a name"),
            ("\u{301}", "Type a name"),
            (&"a".repeat(17), "at most 16"),
            (&format!("Z{}", "\u{336}".repeat(5)), "stacked"),
            (&format!("Z{}", "\u{336}\u{200d}".repeat(9)), "stacked"),
        ] {
            let refusal = typed.parse::<Name>().unwrap_err();
            assert!(refusal.code == ErrorCode::BadName && refusal.message.contains(reason), "{typed:?}: {refusal}");
        }
    }

    #[test]
    fn names_that_people_would_confuse_are_alike() {
        for (a, b) in
            [("Ada", "ada"), ("Ada", "ＡＤＡ"), ("Ada", "A\u{200d}da"), ("O’Neil", "o'neil"), ("Groß", "GROSS")]
        {
            assert!(name(a).is_like(&name(b)), "{a} and {b}");
        }
        assert!(!name("Zoe").is_like(&name("Zoë")));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_tidy_name_stays_as_it_is(typed in "(?s)(.|[ \u{200b}\u{200d}\u{301}e]){0,12}") {
            if let Ok(tidy) = typed.parse::<Name>() {
                prop_assert_eq!(name(tidy.as_str()).text, tidy.text);
            }
        }
    }
}
