//! The words on the screen, kept in files of `key = text` lines. `{0}` and `{1}` stand for names or numbers.

use crate::markup::{Element, el, name};

/// One message file.
#[derive(Clone, Copy, Debug)]
pub struct Messages(pub &'static str);

impl Messages {
    /// The text for `key`.
    ///
    /// # Panics
    /// If there is none. Each client's tests show every screen, so that this cannot happen to a guest.
    pub fn get(self, key: &str) -> &'static str {
        let text = self.0.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
        text.unwrap_or_else(|| panic!("no message `{key}`"))
    }

    /// The text for `key` with `values` in their places. A value is never searched for places itself.
    pub fn fill(self, key: &str, values: &[&str]) -> Element {
        let mut parts = self.get(key).split('{');
        parts.clone().skip(1).fold(el("span", "").children(parts.next()), |phrase, part| {
            let (index, rest) = part.split_once('}').expect("a place is closed");
            let value = values[index.parse::<usize>().expect("a place is a number")];
            phrase.child(name(value)).child(rest)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_go_in_their_places_and_stay_text() {
        let messages = Messages("# A comment\nwin.all = All!\nwin = {1} beats {0}!\n");
        assert_eq!(messages.fill("win", &["<b>x</b>", "{0}"]).text(), "{0} beats <b>x</b>!");
    }
}
