//! Reads the play surface's events: touch, and for someone trying the game at a computer, mouse and keys.

use blob_client_kit::browser::{document, property};
use blob_games::island::Foot;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, Touch, TouchEvent, TouchList};

use crate::{
    fingers::Finger,
    pads::{Area, Pad},
};

pub const TOUCH_EVENTS: &[&str] = &["touchstart", "touchmove", "touchend", "touchcancel"];
const MOUSE: f64 = -1.0;

/// The pads on the screen now.
pub fn areas() -> Vec<Area> {
    let area = |pad: Pad| {
        let rect = document().get_element_by_id(pad.id())?.get_bounding_client_rect();
        Some(Area { pad, left: rect.left(), top: rect.top(), width: rect.width(), height: rect.height() })
    };
    Pad::ALL.into_iter().filter_map(area).collect()
}

/// The fingers on the surface, and those that changed. Cancels the event, so that fast taps never zoom or select.
pub fn touches(event: &TouchEvent) -> (Vec<Finger>, Vec<Finger>) {
    cancel(event);
    let finger = |touch: Touch| {
        let id = property(&touch, "identifier")?.as_f64()?;
        let is_on_surface = touch.target()?.dyn_into::<Element>().ok()?.closest("#surface").ok()?.is_some();
        is_on_surface.then(|| Finger { id, x: touch.client_x().into(), y: touch.client_y().into() })
    };
    let fingers = |list: TouchList| (0..list.length()).filter_map(|index| finger(list.get(index)?)).collect();
    (fingers(event.touches()), fingers(event.changed_touches()))
}

/// The mouse as a finger, while its main button is down.
pub fn mouse(event: &MouseEvent) -> Option<Finger> {
    (event.buttons() & 1 == 1).then(|| Finger { id: MOUSE, x: event.client_x().into(), y: event.client_y().into() })
}

/// The pad on the screen that a key stands for.
pub fn key(event: &KeyboardEvent) -> Option<Pad> {
    let is_on_a_button = document().active_element().is_some_and(|focused| focused.tag_name() == "BUTTON");
    let wanted: &[Pad] = match event.code().as_str() {
        "ArrowLeft" => &[Pad::Foot(Foot::Left)],
        "ArrowRight" => &[Pad::Foot(Foot::Right)],
        "Space" if !is_on_a_button => &[Pad::Tap, Pad::Now],
        _ => return None,
    };
    let pad = areas().into_iter().map(|area| area.pad).find(|pad| wanted.contains(pad))?;
    cancel(event);
    (!event.repeat()).then_some(pad)
}

pub fn cancel(event: &Event) {
    if event.cancelable() {
        event.prevent_default();
    }
}
