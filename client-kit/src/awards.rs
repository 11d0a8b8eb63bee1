//! Awards and times, in words.

use blob_games::{
    TICKS_PER_SECOND,
    island::{Award, AwardKind},
};

use crate::{markup::Element, text};

/// An award's title, and what it was given for.
pub fn words(award: Award) -> (&'static str, Element) {
    let key = format!("award.{}", text::wire_name(&award.kind));
    let deed = match award.kind {
        AwardKind::FirstAboard | AwardKind::StuntDouble => text::fill(&format!("{key}.for"), &[&time(award.figure)]),
        _ => text::count(&format!("{key}.for"), award.figure),
    };
    (text::get(&key), deed)
}

/// So many ticks as seconds and tenths.
pub fn time(ticks: u32) -> String {
    let tenths = (ticks * 10).div_ceil(TICKS_PER_SECOND);
    text::fill("seconds", &[&(tenths / 10).to_string(), &(tenths % 10).to_string()]).text()
}
