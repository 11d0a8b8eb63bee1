//! Characters that draw nothing.

use icu_properties::props::{
    BinaryProperty, DefaultIgnorableCodePoint, EmojiComponent, EnumeratedProperty, GeneralCategory, JoinControl,
    NoncharacterCodePoint, VariationSelector,
};
use unicode_normalization::char::is_combining_mark;

/// Unicode counts these as symbols or letters, yet fonts draw them as blanks: the empty Braille cell, the stand-in for a
/// pasted picture, two hieroglyphic blanks and the null notehead.
const BLANKS: [char; 5] = ['\u{2800}', '\u{fffc}', '\u{13441}', '\u{13442}', '\u{1d159}'];

/// Whether it can be seen on its own.
pub fn has_ink(c: char) -> bool {
    !is_invisible(c) && !is_combining_mark(c)
}

pub fn is_invisible(c: char) -> bool {
    DefaultIgnorableCodePoint::for_char(c)
        || NoncharacterCodePoint::for_char(c)
        || matches!(GeneralCategory::for_char(c), GeneralCategory::Control | GeneralCategory::Format)
        || BLANKS.contains(&c)
}

/// Invisible, and of no use in a name.
pub fn is_junk(c: char) -> bool {
    is_invisible(c) && !is_shaping(c)
}

/// Needed to draw emoji, flags, Hebrew, Mongolian, Persian or Indic scripts correctly.
fn is_shaping(c: char) -> bool {
    JoinControl::for_char(c)
        || VariationSelector::for_char(c)
        || EmojiComponent::for_char(c)
        || matches!(c, '\u{34f}' | '\u{180e}')
}
