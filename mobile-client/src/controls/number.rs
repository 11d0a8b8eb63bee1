//! `number`: a keypad. The phone's own would cover half of the screen.

use blob_client_kit::{
    art::icon,
    markup::{Element, Node, button, div, el, fitted},
    text,
};
use blob_protocol::{Value, screen::Control};

use super::{
    keys::{ENTER, ERASE},
    look::{ControlLook, key_hint},
};

/// What has been typed and not yet sent.
#[derive(Default)]
pub struct Typed(String);

impl Typed {
    /// Whether `key` is on the keypad of `control`.
    pub fn takes(control: &Control, key: &str) -> bool {
        matches!(key.as_bytes(), [b'0'..=b'9']) || [ENTER, ERASE].contains(&key) || key == "-" && control.min < Some(0)
    }

    /// Presses a key of the keypad, and returns what is to be sent.
    pub fn press(&mut self, control: &Control, key: &str) -> Option<Value> {
        match key {
            ENTER => return self.value(control).inspect(|_| self.0.clear()),
            ERASE => drop(self.0.pop()),
            // A digit that could only make the number wrong starts a new one.
            _ if key == "-" || self.0 == "0" || self.is_too_long_with(control, key) => self.0 = key.to_owned(),
            _ => self.0.push_str(key),
        }
        None
    }

    fn is_too_long_with(&self, control: &Control, digit: &str) -> bool {
        let longer = [&self.0, digit].concat().parse::<i32>().ok();
        longer.is_none() || if self.0.starts_with('-') { longer < control.min } else { longer > control.max }
    }

    fn value(&self, control: &Control) -> Option<Value> {
        let number = self.0.parse::<i32>().ok().filter(|&it| (control.min..=control.max).contains(&Some(it)))?;
        Some(Value::Number(number.into()))
    }
}

pub fn draw(look: ControlLook, typed: &Typed) -> Element {
    let control = look.control;
    let [min, max] = [control.min, control.max].map(|end| end.unwrap_or(0).to_string());
    let shown = match control.value {
        _ if !typed.0.is_empty() => el("b", "").child(&*typed.0),
        Some(Value::Number(sent)) => el("b", "")
            .child((sent as i32).to_string())
            .child(icon("tick"))
            .child(el("small", "").child(text::get("number.sent"))),
        _ => el("b", "").child(el("small", "").child(text::fill("number.range", &[&min, &max]))),
    };
    let key = |key: &str, label: Node| button(&look.action(key), label);
    let digits =
        ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "-"].into_iter().filter(|it| Typed::takes(control, it));
    let send = key(ENTER, fitted(text::get("number.send")).into()).class("main keyed").children(key_hint(ENTER));
    let keypad = div("keypad")
        .children(digits.map(|digit| key(digit, digit.into())))
        .child(key(ERASE, fitted(text::get("number.erase")).into()).class("erase"))
        .child(if typed.value(control).is_some() { send } else { send.attribute("aria-disabled", "true") });
    let display = el("p", "chip display").attribute("role", "status").child(fitted(look.label.clone())).child(shown);
    div("answer").attribute("role", "group").attribute("aria-label", &look.label.text()).child(display).child(keypad)
}
