//! The parts of the bar along the top of every page.

use blob_client_kit::{
    arcade,
    markup::{Element, button, div, el, fitted, link},
    text,
};

/// The bar of a page that is not a game's. Each link is an address and the key of its label.
pub fn browsing(title: &str, (back, back_label): (&str, &str), (other, other_label): (&str, &str)) -> Element {
    div("")
        .child(back_link(back, back_label))
        .child(el("h1", "").child(fitted(text::get(title))))
        .child(link(other, "button").child(text::get(other_label)))
}

pub fn back_link(address: &str, label: &str) -> Element {
    with_icon(link(address, "button").child(words(label)), "button.back", label)
}

pub fn icon_button(action: &str, icon: &str, label: &str) -> Element {
    with_icon(button(action, words(label)), icon, label)
}

fn words(label: &str) -> Element {
    el("span", "").child(text::get(label))
}

/// On a narrow screen the icon shows in place of the words.
fn with_icon(control: Element, icon: &str, label: &str) -> Element {
    control.class("iconic").attribute("aria-label", text::get(label)).child(arcade::sprite(icon))
}
