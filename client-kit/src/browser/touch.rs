//! Reads fingers from the events of the element `#surface`.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, MouseEvent, Touch, TouchEvent, TouchList};

use super::property;
use crate::fingers::{Bounds, Finger};

/// Any of these may bring a new finger.
pub const EVENTS: &[&str] = &["touchstart", "touchmove", "touchend", "touchcancel"];
const MOUSE: f64 = -1.0;

/// The fingers on the surface, and those that changed. Cancels the event, so that fast taps never zoom or select.
/// A finger on a `button` there is left to the browser, which makes a click of it.
pub fn touches(event: &TouchEvent) -> (Vec<Finger>, Vec<Finger>) {
    if !is_in(event.target(), "button") {
        cancel(event);
    }
    let finger = |touch: Touch| {
        let id = property(&touch, "identifier")?.as_f64()?;
        let is_on_surface = is_in(touch.target(), "#surface") && !is_in(touch.target(), "button");
        is_on_surface.then(|| Finger { id, x: touch.client_x().into(), y: touch.client_y().into() })
    };
    let fingers = |list: TouchList| (0..list.length()).filter_map(|index| finger(list.get(index)?)).collect();
    (fingers(event.touches()), fingers(event.changed_touches()))
}

/// Whether an event's `target` is an element that `selector` matches, or is inside one.
pub fn is_in(target: Option<EventTarget>, selector: &str) -> bool {
    target.and_then(|target| target.dyn_into::<Element>().ok()?.closest(selector).ok()?).is_some()
}

/// The mouse as a finger, while its main button is down.
pub fn mouse(event: &MouseEvent) -> Option<Finger> {
    (event.buttons() & 1 == 1).then(|| Finger { id: MOUSE, x: event.client_x().into(), y: event.client_y().into() })
}

/// Stops the browser from acting on `event`, if it still can be stopped.
pub fn cancel(event: &Event) {
    if event.cancelable() {
        event.prevent_default();
    }
}

/// Where the element with this id is, if it is showing.
pub fn bounds(id: &str) -> Option<Bounds> {
    let rect = super::document().get_element_by_id(id)?.get_bounding_client_rect();
    let (left, top, width, height) = (rect.left(), rect.top(), rect.width(), rect.height());
    (width > 0.0).then_some(Bounds { left, top, width, height })
}
