//! The thin layer that touches the page.

mod page;
mod paint;
mod patch;
mod socket;
mod store;

use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Document, Element, Event, Window};

pub use self::{
    page::Page,
    paint::Canvas,
    patch::Region,
    socket::Socket,
    store::{Keep, forget_ticket, keep_ticket, kept_ticket},
};
use crate::Millis;

/// The window.
pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

/// The document.
pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// An element that the page's own HTML is known to hold.
pub fn by_id<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect_throw(id).unchecked_into()
}

/// The page's clock.
pub fn now() -> Millis {
    window().performance().unwrap_throw().now()
}

/// A property that not every browser has.
pub fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

/// Sets an attribute of `body`, where the style sheet and outside programs read it.
pub fn mark_body(name: &str, value: &str) {
    let body = document().body().unwrap_throw();
    if body.get_attribute(name).as_deref() != Some(value) {
        let _ = body.set_attribute(name, value);
    }
}

/// The action of the [`button`](crate::markup::button) that `click` landed on.
pub fn clicked_action(click: &Event) -> Option<String> {
    click.target()?.dyn_into::<Element>().ok()?.closest("[data-action]").ok()??.get_attribute("data-action")
}
