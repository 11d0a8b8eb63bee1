//! The words on the screen, in this device's language.
//!
//! They come from the files in `server/web/messages`, which a page fetches: `key = text` lines, in which `{0}` and `{1}`
//! stand for names or numbers.

use std::cell::RefCell;

use blob_protocol::Refusal;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::markup::{Element, el, name};

thread_local! {
    static MESSAGES: RefCell<Vec<(&'static str, &'static str)>> = const { RefCell::new(Vec::new()) };
}

/// Takes the page's message files, one after another, in place of any before them.
#[wasm_bindgen]
pub fn speak(files: String) {
    // A few kilobytes for each change of language, and no screen has to own its words.
    MESSAGES.set(files.leak().lines().filter_map(|line| line.split_once(" = ")).collect());
}

/// The text for `key`, if there is one.
pub fn find(key: &str) -> Option<&'static str> {
    MESSAGES.with_borrow(|messages| messages.iter().find_map(|&(own, text)| (own == key).then_some(text)))
}

/// The text for `key`.
///
/// # Panics
/// If there is none. Each client's tests show every screen, and every language has the same keys.
pub fn get(key: &str) -> &'static str {
    find(key).unwrap_or_else(|| panic!("no message `{key}`"))
}

/// The text for `key` with `values` in their places. A value is never searched for places itself.
pub fn fill(key: &str, values: &[&str]) -> Element {
    let mut parts = get(key).split('{');
    parts.clone().skip(1).fold(el("span", "").children(parts.next()), |phrase, part| {
        let (index, rest) = part.split_at(1);
        phrase.child(name(values[usize::from(index.as_bytes()[0] - b'0')])).child(&rest[1..])
    })
}

/// The text for `key` with `number` in it, or for `key.one` if the number is 1 and that differs.
pub fn count(key: &str, number: u32) -> Element {
    let singular = format!("{key}.one");
    fill(if number == 1 && find(&singular).is_some() { &singular } else { key }, &[&number.to_string()])
}

/// "1st", "2nd" and so on.
pub fn place(place: u32) -> String {
    find(&format!("place.{place}")).map_or_else(|| count("place", place).text(), str::to_owned)
}

/// Why something was refused. The server's own English is for what no page should ever cause.
pub fn refusal(refusal: &Refusal) -> String {
    let kind = format!("refusal.{}", wire_name(&refusal.code));
    let case = format!("{kind}.{}", refusal.reason.as_deref().unwrap_or_default());
    match [case, kind].iter().find(|key| find(key).is_some()) {
        Some(key) => fill(key, &[refusal.about.as_deref().unwrap_or_default()]).text(),
        None => refusal.message.clone(),
    }
}

/// What the protocol calls a variant, which is also its key.
pub fn wire_name(variant: &impl serde::Serialize) -> String {
    serde_json::to_string(variant).unwrap_or_default().trim_matches('"').to_owned()
}

/// For tests: reads these message files of one language from the source tree.
#[cfg(not(target_family = "wasm"))]
pub fn speak_from_source(language: &str, files: &[&str]) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../server/web/messages");
    let read = |file| std::fs::read_to_string(format!("{folder}/{language}/{file}.txt")).expect("a message file");
    speak(files.iter().map(read).collect());
}

#[cfg(test)]
mod tests {
    use blob_protocol::ErrorCode;

    use super::*;

    #[test]
    fn values_go_in_their_places_and_stay_text() {
        speak("# A comment\nwin.all = All!\nwin = {1} beats {0}!\n".into());
        assert_eq!(fill("win", &["<b>x</b>", "{0}"]).text(), "{0} beats <b>x</b>!");
    }

    #[test]
    fn numbers_and_refusals_are_worded_in_the_devices_language() {
        speak_from_source("fr", &["shared"]);
        assert_eq!([1, 2].map(|points| count("points", points).text()), ["1 point", "2 points"]);
        assert_eq!([1, 2, 21].map(place), ["1er", "2e", "21e"]);
        let taken = Refusal::new(ErrorCode::NameTaken, "In English.").about("Zoë");
        let worded =
            [taken.clone(), taken.clone().because("kept"), taken.because("unheard-of")].map(|case| refusal(&case));
        assert!(worded.iter().all(|text| text.contains("Zoë")) && worded[0] != worded[1] && worded[0] == worded[2]);
        assert_eq!(refusal(&Refusal::new(ErrorCode::BadMessage, "In English.")), "In English.");
    }
}
