//! The words on the screen, in this device's language.
//!
//! They come from the files in `server/web/messages`, which a page fetches: `key = text` lines, in which `{0}` and `{1}`
//! stand for names or numbers.

use std::cell::RefCell;

use blob_protocol::{Refusal, TICKS_PER_SECOND};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    art,
    markup::{Element, el, name},
};

thread_local! {
    static MESSAGES: RefCell<Vec<(&'static str, &'static str)>> = const { RefCell::new(Vec::new()) };
    /// Set in the clients' tests, which show every screen and so find any message that is missing.
    #[cfg(not(target_family = "wasm"))]
    static IS_STRICT: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Takes the page's message files, one after another, in place of any before them. The missions' file has sprites too.
#[wasm_bindgen]
pub fn speak(files: String) {
    // A few kilobytes for each change of language, and no screen has to own its words.
    let files = files.leak();
    let message = |(key, words): (&'static str, &'static str)| Some((key.strip_suffix(' ')?, words.strip_prefix(' ')?));
    MESSAGES.set(files.lines().filter_map(|line| line.split_once('=').and_then(message)).collect());
    art::learn_sprites(files);
}

/// The text for `key`, if there is one.
pub fn find(key: &str) -> Option<&'static str> {
    MESSAGES.with_borrow(|messages| messages.iter().find_map(|&(own, text)| (own == key).then_some(text)))
}

/// The text for `key`, or the key itself if there is none: one odd label is better than a page that has stopped.
pub fn get(key: &str) -> &'static str {
    find(key).unwrap_or_else(|| {
        #[cfg(not(target_family = "wasm"))]
        assert!(!IS_STRICT.get(), "no message `{key}`");
        // Kept as a message, so that it is leaked once and not in every frame.
        let key: &'static str = key.to_owned().leak();
        MESSAGES.with_borrow_mut(|messages| messages.push((key, key)));
        key
    })
}

/// The text for `key` with `values` in their places, each as a [`name`]. A value is never searched for places itself.
pub fn fill(key: &str, values: &[&str]) -> Element {
    let mut parts = get(key).split('{');
    parts.clone().skip(1).fold(el("span", "").children(parts.next()), |phrase, part| {
        let value = part.bytes().next().and_then(|digit| values.get(usize::from(digit.wrapping_sub(b'0'))));
        phrase.children(value.map(|value| name(value))).children(part.get(2..))
    })
}

/// The text for `key` with `number` in it, or for `key.one` if the number takes the singular and that differs.
pub fn count(key: &str, number: u32) -> Element {
    compose(key, &[], &[], &[number])
}

/// The text for `key` with `names` and then `numbers` in its places. The first of `variants` that the message has is used
/// instead, such as `key.tilt` for `tilt`. So are `key.one` for the singular and `key.time` for a number of ticks.
pub fn compose(key: &str, variants: &[&str], names: &[&str], numbers: &[u32]) -> Element {
    let singular = numbers.first().filter(|&&number| is_singular(number)).map(|_| "one");
    let mut variants = variants.iter().copied().chain(["time"]).chain(singular);
    let variant = variants.find(|variant| find(&format!("{key}.{variant}")).is_some());
    let written = |&number: &u32| if variant == Some("time") { time(number) } else { number.to_string() };
    let numbers: Vec<String> = numbers.iter().map(written).collect();
    let values: Vec<&str> = names.iter().copied().chain(numbers.iter().map(String::as_str)).collect();
    fill(&variant.map_or_else(|| key.to_owned(), |variant| format!("{key}.{variant}")), &values)
}

/// So many ticks as seconds and tenths.
pub fn time(ticks: u32) -> String {
    let tenths = (ticks * 10).div_ceil(TICKS_PER_SECOND);
    fill("seconds", &[&(tenths / 10).to_string(), &(tenths % 10).to_string()]).text()
}

/// The category `one` of Unicode's plural rules, for whole numbers.
fn is_singular(number: u32) -> bool {
    match find("language") {
        Some("fr") => number <= 1,
        _ => number == 1,
    }
}

/// "1st", "2nd" and so on.
pub fn place(place: u32) -> String {
    find(&format!("place.{place}")).map_or_else(|| count("place", place).text(), str::to_owned)
}

/// Why something was refused. The server's own English is for what no page should ever cause.
pub fn refusal(refusal: &Refusal) -> String {
    refusal_phrase(refusal).text()
}

/// The same where it may be about someone's name.
pub fn refusal_phrase(refusal: &Refusal) -> Element {
    let kind = format!("refusal.{}", wire_name(&refusal.code));
    let case = format!("{kind}.{}", refusal.reason.as_deref().unwrap_or_default());
    match [case, kind].iter().find(|key| find(key).is_some()) {
        Some(key) => fill(key, &[refusal.about.as_deref().unwrap_or_default()]),
        None => el("span", "").child(refusal.message.as_str()),
    }
}

/// What the protocol calls a variant, which is also its key.
pub fn wire_name(variant: &impl serde::Serialize) -> String {
    serde_json::to_string(variant).unwrap_or_default().trim_matches('"').to_owned()
}

/// For tests: reads these message files of one language from the source tree, and then `more`. After that, a missing key
/// panics.
#[cfg(not(target_family = "wasm"))]
pub fn speak_from_source(language: &str, files: &[&str], more: &str) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../server/web/messages");
    let read = |file| std::fs::read_to_string(format!("{folder}/{language}/{file}.txt")).expect("a message file");
    speak(files.iter().map(read).collect::<String>() + more);
    IS_STRICT.set(true);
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
    fn a_message_takes_the_first_variant_that_it_has() {
        speak("go = {0} runs {1}\ngo.tilt = tilt\ngo.one = one\nlap.time = in {0}\nseconds = {0}.{1} s".into());
        let said = |variants, number| compose("go", variants, &["Ada"], &[number]).text();
        assert_eq!([said(&["bot"], 2), said(&["bot", "tilt"], 1), said(&[], 1)], ["Ada runs 2", "tilt", "one"]);
        assert_eq!(count("lap", 45).text(), "in 1.5 s");
    }

    #[test]
    fn a_missing_key_or_value_leaves_the_rest_of_the_page_working() {
        speak("win = {1} beats {0}!\nodd = {é} {x} {".into());
        assert_eq!([get("lose"), get("lose"), &count("lose", 1).text()], ["lose"; 3]);
        assert_eq!(MESSAGES.with_borrow(Vec::len), 3);
        assert_eq!(fill("win", &["Ada"]).text(), " beats Ada!");
        assert!(!fill("odd", &["Ada"]).text().contains("Ada"));
    }

    #[test]
    #[should_panic = "no message `lose`"]
    fn but_it_fails_a_test_of_a_screen() {
        speak_from_source("en", &["shared"], "");
        get("lose");
    }

    #[test]
    fn each_language_has_its_own_plurals() {
        for (language, points) in [
            ("en", ["0\u{a0}points", "1\u{a0}point", "2\u{a0}points"]),
            ("fr", ["0\u{a0}point", "1\u{a0}point", "2\u{a0}points"]),
            ("ko", ["0점", "1점", "2점"]),
        ] {
            speak_from_source(language, &["shared"], "");
            assert_eq!([0, 1, 2].map(|number| count("points", number).text()), points);
        }
    }

    #[test]
    fn numbers_and_refusals_are_worded_in_the_devices_language() {
        speak_from_source("fr", &["shared"], "");
        assert_eq!([1, 2].map(|points| count("points", points).text()), ["1\u{a0}point", "2\u{a0}points"]);
        assert_eq!([1, 2, 21].map(place), ["1er", "2e", "21e"]);
        let taken = Refusal::new(ErrorCode::NameTaken, "In English.").about("Zoë");
        let worded =
            [taken.clone(), taken.clone().because("kept"), taken.because("unheard-of")].map(|case| refusal(&case));
        assert!(worded.iter().all(|text| text.contains("Zoë")) && worded[0] != worded[1] && worded[0] == worded[2]);
        assert_eq!(refusal(&Refusal::new(ErrorCode::BadMessage, "In English.")), "In English.");
    }
}
