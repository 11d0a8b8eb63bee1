//! `button`: sends `true` as a finger lands on it. A `hold` looks the same.

use blob_client_kit::markup::{Element, button, div, el, fitted};
use blob_protocol::screen::{ControlKind, Style};

use super::look::{ControlLook, key_hint, sprite};

/// An empty pad. Fingers and the mouse never click it, so a click comes from a screen reader.
pub fn blank(look: &ControlLook) -> Element {
    let pad = look.pad("button").attribute("data-action", &look.action(""));
    match look.control.kind {
        ControlKind::Hold => pad.attribute("aria-pressed", if look.is_held { "true" } else { "false" }),
        _ => pad,
    }
}

pub fn draw(look: ControlLook) -> Element {
    let pad = blank(&look).class("press").children(sprite(&look.control.sprite));
    let label = el("b", "").child(look.label);
    let pad = match &look.control.caption {
        Some(caption) => {
            let caption = el("p", "").attribute("id", "caption").child(look.room.say(caption, ""));
            pad.attribute("aria-describedby", "caption").child(div("words").child(caption).child(label))
        }
        None => pad.child(label),
    };
    let lamp = match look.control.style {
        Style::LampOn => "lamp green",
        Style::LampOff => "lamp red",
        _ => "",
    };
    pad.class(lamp).children(key_hint(look.key))
}

pub fn draw_small(look: ControlLook) -> Element {
    button(&look.control.id, fitted(look.label)).class("main keyed").children(key_hint(look.key))
}
