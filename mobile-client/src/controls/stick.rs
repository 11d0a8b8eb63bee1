//! `stick`: a place on the tilt's scale, from a thumb, a tilt or the arrow keys.

use blob_client_kit::{
    art::blob::{Blob, Mood},
    fingers::{Bounds, Finger},
    markup::{Element, div, el},
};
use blob_protocol::{
    Lean, Point,
    screen::{Control, ControlKind, Style},
};

use super::{
    button,
    look::{ControlLook, key_hint, sprite},
};

/// The share of a pad that spans the whole scale. The rest lets a thumb reach the ends.
const SPAN: f64 = 0.84;
/// How far a thumb drags a springy stick for a full push, in the page's pixels. An aim needs a finer touch.
const THROW: f64 = 50.0;
const AIMS_THROW: f64 = 110.0;
/// How far a key moves a stick in its first pulse and at most, on the tilt's scale. So a short press is a fine step.
const KEY_STEP: i32 = 10;
const KEY_STRIDE: i32 = 50;

/// Where a finger that `landed` on `pad` has taken the stick.
pub fn by_finger(control: &Control, pad: Bounds, landed: Finger, finger: Finger) -> Point {
    let lean = |share: f64| (share * f64::from(Lean::MAX)).round() as i32;
    let across = |at: f64, start: f64, size: f64| lean((2.0 * (at - start) / size - 1.0) / SPAN);
    let throw = if control.kind == ControlKind::Aim { AIMS_THROW } else { THROW };
    match control.style {
        Style::Springy => Point(lean((finger.x - landed.x) / throw), lean((finger.y - landed.y) / throw)),
        _ => Point(across(finger.x, pad.left, pad.width), across(finger.y, pad.top, pad.height)),
    }
    .clamped()
}

/// Where it is after one more pulse of arrow keys that have pushed it `towards` there for so many `pulses`.
pub fn by_keys(springs_back: bool, from: Point, towards: Point, pulses: i32) -> Point {
    let stride = (KEY_STEP + 2 * pulses).min(KEY_STRIDE);
    match springs_back {
        true => Point(towards.0 * Lean::MAX, towards.1 * Lean::MAX),
        false => Point(from.0 + towards.0 * stride, from.1 + towards.1 * stride).clamped(),
    }
}

pub fn draw(look: ControlLook, at: Point) -> Element {
    let pad = look.pad("application").class("stick").child(field(&look, at));
    pad.child(el("b", "").child(look.label.clone())).children(arrows(&look))
}

/// On a phone that steers by tilt, the whole surface is the one button, and the stick is a gauge on it.
pub fn draw_on_button(stick: ControlLook, button: ControlLook, at: Point) -> Element {
    let pad = button::blank(&button).child(div("gauge").child(field(&stick, at)));
    pad.child(el("b", "").child(if button.is_resting { button.label } else { stick.label }))
}

fn field(look: &ControlLook, Point(x, y): Point) -> Element {
    let blob = || Some(Blob::idle(look.room.seat()?, Mood::Calm, look.seconds).sprite());
    // A trail of dots from the middle shows a springy aim's direction and strength.
    let is_fling = look.control.kind == ControlKind::Aim && look.control.style == Style::Springy;
    let dot = |part: i32| div("dot").variable("--x", x * part / 5).variable("--y", y * part / 5);
    div("field")
        .class_if(is_fling, "round")
        .children((0..if is_fling { 5 } else { 0 }).map(dot))
        .child(div("knob").variable("--x", x).variable("--y", y).children(sprite(&look.control.sprite).or_else(blob)))
}

fn arrows(look: &ControlLook) -> Option<Element> {
    key_hint(if look.control.style == Style::Sideways { "← →" } else { "← ↑ ↓ →" })
}
