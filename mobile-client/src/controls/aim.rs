//! `aim`: it moves as a stick does, and sends its place once, when the finger lifts or the space bar is pressed.

use blob_client_kit::{
    art::icon,
    markup::{Element, div},
};
use blob_protocol::{Point, Value};

use super::{
    keys::SPACE,
    look::{ControlLook, key_hint},
    stick,
};

/// A tick shows that the game has this very place.
pub fn draw(look: ControlLook, at: Point) -> Element {
    let (is_taken, action) = (look.control.value == Some(Value::Point(at)), look.action(""));
    let pad = stick::draw(look, at).class("aim").attribute("data-action", &action).children(key_hint(SPACE));
    pad.children(is_taken.then(|| div("taken").child(icon("tick").doubled())))
}
