//! The buttons for what each device chooses for itself.

use crate::{
    markup::{Element, el, switch},
    motion, text,
};

/// Each language's code, and its name in itself. `language.js` acts on the buttons.
pub const LANGUAGES: [(&str, &str); 3] = [("en", "English"), ("fr", "Français"), ("ko", "한국어")];

/// A button for each language.
pub fn languages() -> Element {
    let choice = |(code, name)| {
        el("button", "")
            .attribute("type", "button")
            .attribute("lang", code)
            .attribute("data-language", code)
            .attribute("aria-pressed", if text::get("language") == code { "true" } else { "false" })
            .child(name)
    };
    el("div", "languages").children(LANGUAGES.map(choice))
}

/// Its action is `motion`.
pub fn motion_switch() -> Element {
    switch("motion", text::get("calm"), motion::is_reduced())
}
