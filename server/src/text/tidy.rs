//! One line of typed text, without what cannot be seen.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use super::invisible::{has_ink, is_junk};

/// Marks in a row on one letter. Tibetan and Burmese need four; more is a tower that covers its neighbours.
const MOST_STACKED_MARKS: usize = 4;
/// The longest emoji has ten code points. A longer grapheme is a chain that draws as many.
const MOST_CHARS_PER_GRAPHEME: usize = 12;

/// Why some text cannot be shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unfit {
    Stacked,
    Long,
}

/// Composes accents, and leaves single spaces between words. The result may be empty.
pub fn tidy(typed: &str, most_graphemes: usize) -> Result<String, Unfit> {
    let kept: String = typed.chars().filter(|&c| c.is_whitespace() || !is_junk(c)).nfc().collect();
    let words: Vec<&str> = kept.split_whitespace().filter(|word| word.chars().any(has_ink)).collect();
    let text = words.join(" ");
    let tallest_stack = text.split(|c| !is_combining_mark(c)).map(|marks| marks.chars().count()).max();
    if tallest_stack > Some(MOST_STACKED_MARKS)
        || text.graphemes(true).any(|grapheme| grapheme.chars().count() > MOST_CHARS_PER_GRAPHEME)
    {
        Err(Unfit::Stacked)
    } else if text.graphemes(true).count() > most_graphemes {
        Err(Unfit::Long)
    } else {
        Ok(text)
    }
}
