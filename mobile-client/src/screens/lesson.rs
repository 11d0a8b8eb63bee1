//! A briefing on the phone: this player's role and partner, the gesture, and how their practice is going.

use blob_client_kit::{
    art::{
        blob::{Blob, Mood},
        gesture, icon,
    },
    markup::{Element, div, el, fitted},
    motion, text,
};
use blob_protocol::screen::{Gesture, Lesson, Motion};

use super::Phone;

/// `prompt` is what the phone says of the job during the mission too.
pub fn lesson(phone: &Phone, lesson: &Lesson, variant: &str, prompt: Element) -> Element {
    let motion = if variant == "hold" { Motion::Hold } else { lesson.gesture.motion };
    let art = gesture::frame(
        &Gesture { motion, ..lesson.gesture.clone() },
        variant == "tilt",
        motion::real_seconds(phone.now),
    );
    let other = lesson.other.as_ref().map(|other| {
        let blobs = other.seats.iter().map(|&seat| Blob::new(seat, Mood::Happy).sprite());
        div("other").children(blobs).child(fitted(phone.room.say(other, "")))
    });
    let progress = match phone.has_learnt {
        true => el("p", "try done").child(icon("tick")).child(text::get("lesson.done")),
        false => el("p", "try").child(text::get("lesson.try")),
    };
    let role = el("h2", "").child(phone.room.say(&lesson.role, ""));
    div("brief lesson")
        .child(div("gesture").child(art))
        .child(div("role").child(role).children(other).child(progress))
        .child(el("p", "how").child(prompt))
}
