//! `choice`: a button for each option. They are ordinary buttons, because a choice is made by looking.

use blob_client_kit::{
    art::{
        blob::{self, Blob, Mood},
        icon,
    },
    markup::{Element, button, div, el, fitted, name},
};
use blob_protocol::{
    Value,
    screen::{ChoiceOption, Control},
};

use super::{
    keys,
    look::{ControlLook, key_hint, sprite},
};

/// What a click on the option at `index` sends.
pub fn pick(control: &Control, index: usize) -> Option<Value> {
    Some(Value::Text(control.options.get(index)?.id.to_string()))
}

pub fn pick_by_key(control: &Control, key: &str) -> Option<Value> {
    pick(control, (0..control.options.len()).find(|&index| keys::numbered(index) == key)?)
}

pub fn draw(look: ControlLook) -> Element {
    let option = |(index, option): (usize, &ChoiceOption)| {
        let is_picked = look.control.value == pick(look.control, index);
        let words = match (option.seat, &option.text) {
            (Some(seat), _) => name(look.room.name(seat)),
            (_, Some(text)) => name(text),
            _ => look.room.say(&option.label, ""),
        };
        let face = |seat| Blob::new(seat, if is_picked { Mood::Happy } else { Mood::Calm }).sprite();
        button(
            &look.action(&index.to_string()),
            div("face").children(option.seat.map(face).or_else(|| sprite(&option.sprite))),
        )
        .class(&option.seat.map(blob::class).unwrap_or_default())
        .attribute("aria-pressed", if is_picked { "true" } else { "false" })
        .child(fitted(words))
        .children(key_hint(keys::numbered(index)))
        .children(is_picked.then(|| div("taken").child(icon("tick"))))
    };
    // The game's own words are short, so four of them fit two to a row.
    let is_unnamed = look.control.options.iter().all(|option| option.seat.is_none() && option.text.is_none());
    let size = match look.control.options.len() {
        count if is_unnamed && (4..=6).contains(&count) => "some unnamed",
        0..=4 => "few",
        5..=8 => "some",
        _ => "lots",
    };
    let options = div("options").class(size).children(look.control.options.iter().enumerate().map(option));
    let group = div("answer").attribute("role", "group").attribute("aria-label", &look.label.text());
    group.child(el("p", "chip").child(look.label.clone())).child(options)
}
