//! A briefing on the phone: this player's role and partner, the gesture, and how their practice is going.

use blob_client_kit::{
    art::{
        blob::{Blob, Mood},
        gesture::Gesture,
        icon,
    },
    markup::{Element, div, el, fitted},
    motion, text,
};
use blob_games::island::Job;

use super::Phone;
use crate::sensor::Steering;

/// `prompt` is what the phone says of the job during the mission too.
pub fn lesson(phone: &Phone, job: &Job, prompt: Element) -> Element {
    let tilting = phone.steering == Steering::Tilt;
    let (role, gesture, other) = match job {
        Job::Solve(job) => ("role.solver", Gesture::Solve { tilting }, Some(("lesson.partner", job.partner))),
        Job::Guide(job) => ("role.guider", Gesture::Guide, Some(("lesson.partner", job.partner))),
        Job::Hunt(job) => ("role.hunter", Gesture::Hunt { tilting }, Some(("lesson.rival", job.opponent))),
        _ => ("role.runner", if phone.holding.is_some() { Gesture::Hold } else { Gesture::Run }, None),
    };
    let other = other.map(|(relation, seat)| {
        let words = fitted(text::fill(relation, &[phone.room.name(seat)]));
        div("other").child(Blob::new(seat, Mood::Happy).sprite()).child(words)
    });
    let progress = match phone.has_succeeded {
        true => el("p", "try done").child(icon("tick")).child(text::get("lesson.done")),
        false => el("p", "try").child(text::get("lesson.try")),
    };
    div("brief lesson")
        .child(div("gesture").child(gesture.frame(motion::real_seconds(phone.now))))
        .child(div("role").child(el("h2", "").child(text::get(role))).children(other).child(progress))
        .child(el("p", "how").child(prompt))
}
