//! A TV's remote has arrows and OK. So the arrows move between the buttons, and one of them always has the focus.

use blob_client_kit::browser::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

pub fn steer(key: &KeyboardEvent) {
    let focused = document().active_element();
    let is_typing = focused.as_ref().is_some_and(|element| element.tag_name() == "INPUT");
    let backwards = match key.key().as_str() {
        "ArrowLeft" | "ArrowRight" if is_typing => return,
        "ArrowLeft" | "ArrowUp" => true,
        "ArrowRight" | "ArrowDown" => false,
        _ => return,
    };
    let Ok(controls) = document().query_selector_all("#cards button, #cards input") else { return };
    let count = controls.length().max(1);
    let present = (0..count).find(|&index| controls.get(index).as_ref() == focused.as_deref()).unwrap_or(0);
    if let Some(next) = controls.get((present + if backwards { count - 1 } else { 1 }) % count) {
        key.prevent_default();
        let _ = next.unchecked_into::<HtmlElement>().focus();
    }
}

/// Gives the focus to the screen's main button when nothing has it, as after a change of screen.
pub fn keep_focus() {
    let document = document();
    if document.active_element().is_none_or(|focused| focused.tag_name() == "BODY")
        && let Ok(Some(main)) = document.query_selector("#cards button.main")
    {
        let _ = main.unchecked_into::<HtmlElement>().focus();
    }
}
