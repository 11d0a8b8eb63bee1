//! Finds the pads on the page, and the keys that stand for them when someone tries the game at a computer.

use blob_client_kit::{
    browser::{document, touch},
    fingers::Bounds,
};
use blob_games::island::Foot;
use web_sys::KeyboardEvent;

use crate::pads::Pad;

/// The pads on the screen now.
pub fn areas() -> Vec<(Pad, Bounds)> {
    Pad::ALL.into_iter().filter_map(|pad| Some((pad, touch::bounds(pad.id())?))).collect()
}

/// The pad on the screen that a key stands for.
pub fn key(event: &KeyboardEvent) -> Option<Pad> {
    let is_on_a_button = document().active_element().is_some_and(|focused| focused.tag_name() == "BUTTON");
    let wanted: &[Pad] = match event.code().as_str() {
        "ArrowLeft" => &[Pad::Foot(Foot::Left)],
        "ArrowRight" => &[Pad::Foot(Foot::Right)],
        "Space" if !is_on_a_button => &[Pad::Tap, Pad::Now, Pad::Hold],
        _ => return None,
    };
    let pad = areas().into_iter().map(|(pad, _)| pad).find(|pad| wanted.contains(pad))?;
    touch::cancel(event);
    (!event.repeat()).then_some(pad)
}
