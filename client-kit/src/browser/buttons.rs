//! Gives [`Clicks`] the page's presses.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MouseEvent};

use super::{document, property, window};
use crate::{clicks::Clicks, fingers::Bounds};

/// Listen for these on the document, and pass each to [`meant_action`].
pub const PRESS_EVENTS: &[&str] = &["pointerdown", "click"];

/// The action that is to be carried out after `press`, if any.
pub fn meant_action(clicks: &mut Clicks, press: &MouseEvent) -> Option<String> {
    if press.type_() == "click" {
        // By when it was made: a busy page may get round to the halves of a double click far apart.
        return clicks.click(press.time_stamp(), clicked_action(press)?);
    }
    let size = |side| property(&window(), side)?.as_f64();
    let (width, height) = (size("innerWidth")?, size("innerHeight")?);
    let bounds = button_at(press).map(|button| {
        let rect = button.get_bounding_client_rect();
        let (left, top) = (rect.left() / width, rect.top() / height);
        Bounds { left, top, width: rect.width() / width, height: rect.height() / height }
    });
    let spot = (f64::from(press.client_x()) / width, f64::from(press.client_y()) / height);
    clicks.touch(spot, clicked_action(press).zip(bounds));
    None
}

/// The action of the [`button`](crate::markup::button) that `click` landed on.
pub fn clicked_action(click: &Event) -> Option<String> {
    button_at(click)?.get_attribute("data-action")
}

/// Call after showing the page. An open question takes the focus, on "Cancel".
pub fn focus_question() {
    if let Ok(Some(cancel)) = document().query_selector(".question:not(:focus-within) .main") {
        let _ = cancel.unchecked_into::<HtmlElement>().focus();
    }
}

fn button_at(event: &Event) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest("[data-action]").ok()?
}
