//! What the controller shows: one job a screen, and always what to do now.

mod actions;
mod controls;
mod overlay;
mod watching;

use blob_client_kit::{
    Millis,
    art::{
        blob::{Blob, Mood},
        icon,
    },
    markup::{Element, button, div, el, name},
};
use blob_games::island::{Foot, Point, Stage};
use blob_protocol::Refusal;

use crate::{Room, TEXT, feedback::Feedback, pads::Pads, sensor::Steering};

/// Everything that a screen depends on.
pub struct Phone<'a> {
    pub now: Millis,
    pub room: &'a Room,
    pub pads: &'a Pads,
    pub aim: Option<Point>,
    pub last_foot: Option<Foot>,
    pub steering: Steering,
    pub feedback: Option<Feedback>,
    pub menu_open: bool,
    pub struggling: bool,
    pub ended: Option<&'a Refusal>,
}

impl Phone<'_> {
    fn seconds(&self) -> f32 {
        (self.now / 1000.0 % 3600.0) as f32
    }

    fn is_lead(&self) -> bool {
        self.room.seat().is_some() && self.room.seat() == self.room.room.lead
    }

    /// A message that names the lead phone's owner. `None` while no player is connected.
    fn naming_lead(&self, message: &str) -> Option<Element> {
        Some(TEXT.fill(message, &[self.room.name(self.room.room.lead?)]))
    }
}

/// The top bar, the play surface, the buttons under it, and whatever covers them.
pub fn screen(phone: &Phone) -> [Element; 4] {
    let Some(view) = &phone.room.view else {
        return [div(""), div("").child(div("card").child(TEXT.get("connecting"))), div(""), overlay::overlay(phone)];
    };
    let surface = controls::controls(phone, view).unwrap_or_else(|| watching::watching(phone, view));
    [bar(phone, &view.stage), surface, actions::actions(phone, view), overlay::overlay(phone)]
}

fn bar(phone: &Phone, stage: &Stage) -> Element {
    let mood = match phone.feedback {
        Some(Feedback::Opened | Feedback::Hit) => Mood::Happy,
        Some(Feedback::Stumble | Feedback::Jammed | Feedback::Hurt) => Mood::Dizzy,
        Some(Feedback::Call) | None => Mood::Calm,
    };
    let avatar = phone.room.seat().map(|seat| Blob::idle(seat, mood, phone.seconds()).sprite());
    let own_name = phone.room.welcome.as_ref().and_then(|welcome| welcome.name.as_deref()).unwrap_or_default();
    let clock = match stage {
        Stage::Briefing { seconds_left, .. } => Some(format!("{} {seconds_left}", TEXT.get("practice"))),
        Stage::Playing { seconds_left, .. } => Some(seconds_left.to_string()),
        _ => None,
    };
    div("")
        .child(div("avatar").children(avatar))
        .child(el("h1", "").child(name(own_name)))
        .child(div("clock").children(clock))
        .child(button("menu", icon("menu")).attribute("aria-label", TEXT.get("menu")))
}

#[cfg(test)]
mod tests;
