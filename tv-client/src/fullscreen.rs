//! Filling the screen. Safari before 16.4 has only the prefixed names.

use blob_client_kit::browser::{call, document, property};
use wasm_bindgen::JsValue;

/// `None` where the browser cannot, as on an iPhone.
pub fn is_on() -> Option<bool> {
    let either = |names: [&str; 2]| names.iter().find_map(|name| property(&document(), name));
    either(["fullscreenEnabled", "webkitFullscreenEnabled"]).filter(JsValue::is_truthy)?;
    Some(either(["fullscreenElement", "webkitFullscreenElement"]).is_some())
}

/// Must be called from a click.
pub fn toggle() {
    let (target, names): (JsValue, _) = match is_on() {
        Some(true) => (document().into(), ["exitFullscreen", "webkitExitFullscreen"]),
        _ => (document().document_element().into(), ["requestFullscreen", "webkitRequestFullscreen"]),
    };
    names.iter().find_map(|name| call(&target, name, &JsValue::UNDEFINED));
}
