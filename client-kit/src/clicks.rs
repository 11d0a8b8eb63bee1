//! Tells a click from the second half of a double click.
//!
//! A press often puts another button where its own was, or gives another the remote's focus: "Sure?" after "Kick", "Start
//! game" after "Close".

use crate::Millis;

const DOUBLE_CLICK: Millis = 400.0;
/// The buttons that people press in bursts on purpose, and that undo nothing.
const REPEATABLE: [&str; 8] = ["cheer", "back", "game", "level", "bots", "more", "quieter", "louder"];

/// The last press on a page.
#[derive(Default)]
pub struct Clicks(Option<(Millis, String)>);

impl Clicks {
    /// Whether a click on the button for `action` was meant.
    pub fn accept(&mut self, now: Millis, action: &str) -> bool {
        let is_second_half = self.0.as_ref().is_some_and(|(at, first)| {
            now - at < DOUBLE_CLICK && !(REPEATABLE.contains(&verb(action)) && verb(action) == verb(first))
        });
        if !is_second_half {
            self.0 = Some((now, action.to_owned()));
        }
        !is_second_half
    }

    /// The last action that was accepted.
    pub fn last(&self) -> &str {
        self.0.as_ref().map_or("", |(_, action)| action)
    }
}

/// An action without its argument.
pub fn verb(action: &str) -> &str {
    action.split(' ').next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_double_click_is_one_press_whatever_comes_under_it_but_cheers_can_be_drummed() {
        for (first, second, is_meant) in [
            ("next", "next", false),
            ("next", "rematch", false),
            ("ask-kick 3", "kick 3", false),
            ("close", "game", false),
            ("cheer 0", "cheer 1", true),
        ] {
            let mut clicks = Clicks::default();
            let accepted =
                [(0.0, first), (150.0, second), (900.0, second)].map(|(now, action)| clicks.accept(now, action));
            assert_eq!(accepted, [true, is_meant, true], "{first}, then {second}");
        }
    }
}
