//! What the drawing of every kind of control shares.

use blob_client_kit::{
    art::{Pixmap, icon},
    markup::{Element, div, el},
    text,
};
use blob_protocol::screen::Control;

use crate::room::Room;

/// One control, as it is to be drawn at this moment.
pub struct ControlLook<'a> {
    pub control: &'a Control,
    pub room: &'a Room,
    pub label: Element,
    /// What works it on a keyboard.
    pub key: &'static str,
    pub is_held: bool,
    pub is_resting: bool,
    pub seconds: f32,
}

impl ControlLook<'_> {
    /// An empty pad, with this control's name and `role` for a screen reader.
    pub fn pad(&self, role: &str) -> Element {
        div("pad")
            .attribute("id", &pad_id(self.control))
            .attribute("role", role)
            .attribute("aria-label", &self.label.text())
            .class_if(self.is_held, "held")
            .class_if(self.is_resting, "resting")
    }

    /// The action of a click on one `part` of this control.
    pub fn action(&self, part: &str) -> String {
        format!("pad {} {part}", self.control.id)
    }
}

/// The id of a control's element.
pub fn pad_id(control: &Control) -> String {
    format!("pad-{}", control.id)
}

pub fn sprite(name: &str) -> Option<Pixmap> {
    (!name.is_empty()).then(|| icon(name))
}

/// A key's name, which the style sheet shows only on a computer.
pub fn key_hint(key: &str) -> Option<Element> {
    let name = text::find(&format!("key.{key}")).unwrap_or(key);
    (!key.is_empty()).then(|| el("kbd", "").attribute("aria-hidden", "true").child(name))
}
