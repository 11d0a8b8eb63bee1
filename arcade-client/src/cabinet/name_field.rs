//! The field in which a solo player types their name.

use blob_client_kit::browser;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

/// The name field, while that is showing.
pub fn field() -> Option<HtmlInputElement> {
    Some(browser::document().get_element_by_id("name")?.unchecked_into())
}

/// Makes what is typed next replace the name.
pub fn focus_field() {
    if let Some(field) = field() {
        let _ = field.focus();
        field.select();
    }
}

/// The same, except on a touch screen, whose keyboard would come up over the instructions.
pub fn offer_field() {
    if !browser::matches_media("(pointer: coarse)") {
        focus_field();
    }
}
