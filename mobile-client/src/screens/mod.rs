//! What the controller shows: one job a screen, and always what to do now.

mod action;
mod actions;
mod controls;
mod lesson;
mod menu;
mod overlay;
mod watching;

use blob_client_kit::{
    Millis,
    art::{
        blob::{Blob, Mood},
        icon,
    },
    clicks::Clicks,
    markup::{Element, button, div, el, fitted, name, picture},
    motion, text,
};
use blob_games::island::{Foot, Point, Stage};
use blob_protocol::Refusal;

pub use self::menu::Menu;
use crate::{Room, feedback::Feedback, pads::Pads, sensor::Steering};

/// Everything that a screen depends on.
pub struct Phone<'a> {
    pub now: Millis,
    pub room: &'a Room,
    pub pads: &'a Pads,
    pub aim: Option<Point>,
    pub last_foot: Option<Foot>,
    pub steering: Steering,
    /// For someone who runs by holding: whether they are.
    pub holding: Option<bool>,
    pub has_succeeded: bool,
    pub feedback: Option<Feedback>,
    pub menu: Option<Menu>,
    pub clicks: &'a Clicks,
    /// Whether this phone is waiting to hear that its place has been given up.
    pub leaving: bool,
    pub struggling: bool,
    /// Whether the connection is up, but slow.
    pub poor: bool,
    pub ended: Option<&'a Refusal>,
}

impl Phone<'_> {
    fn seconds(&self) -> f32 {
        motion::seconds(self.now)
    }

    /// A message that names the lead phone's owner. `None` while no player is connected.
    fn naming_lead(&self, message: &str) -> Option<Element> {
        Some(text::fill(message, &[self.room.name(self.room.room.lead?)]))
    }
}

/// The top bar, the play surface or the panel in its place, the buttons under it, and whatever covers them.
pub fn screen(phone: &Phone) -> [Element; 5] {
    let Some(view) = &phone.room.view else {
        let waiting = div("").child(div("card").child(text::get("connecting")));
        return [div(""), div(""), waiting, div(""), overlay::overlay(phone)];
    };
    let (surface, panel) = match controls::controls(phone, view) {
        Some(controls) => (controls, div("")),
        None => (div(""), watching::watching(phone, view)),
    };
    [bar(phone, &view.stage), surface, panel, actions::actions(phone, view), overlay::overlay(phone)]
}

fn say(message: &str) -> Element {
    el("p", "").child(text::get(message))
}

fn item(action: &str, message: &str) -> Element {
    button(action, text::get(message))
}

/// A card whose heading and `words` scroll if they must, above `choices` that stay in sight.
fn dialog(heading: &str, words: Vec<Element>, choices: Vec<Element>) -> Element {
    div("card")
        .child(div("scroll").child(el("h2", "").child(text::get(heading))).children(words))
        .child(div("choices").children(choices))
}

fn hearts(lives: u8, most: u8) -> Element {
    let art = (0..most).map(|life| icon(if life < lives { "heart" } else { "heart.lost" }));
    picture(art, &text::count("lives", lives.into()).text())
}

fn bar(phone: &Phone, stage: &Stage) -> Element {
    let mood = match phone.feedback {
        Some(Feedback::Opened | Feedback::Swapped | Feedback::Hit) => Mood::Happy,
        Some(Feedback::Stumble | Feedback::Jammed | Feedback::Hurt) => Mood::Dizzy,
        Some(Feedback::Call) | None => Mood::Calm,
    };
    let avatar = phone.room.seat().map(|seat| Blob::idle(seat, mood, phone.seconds()).sprite());
    let own_name = phone.room.welcome.as_ref().and_then(|welcome| welcome.name.as_deref()).unwrap_or_default();
    let clock = match stage {
        Stage::Briefing { seconds_left, .. } | Stage::Playing { seconds_left, .. } => Some(seconds_left.to_string()),
        _ => None,
    };
    let is_wanted = !phone.room.room.knocks.is_empty();
    let title = match phone.poor && !phone.struggling {
        true => el("h1", "poor").child(icon("signal")).child(fitted(text::get("poor"))),
        false => el("h1", "").child(fitted(name(own_name))),
    };
    div("").child(div("avatar").children(avatar)).child(title).child(div("clock").children(clock)).child(
        button("menu", icon("menu"))
            .attribute("aria-label", text::get("menu"))
            .children(is_wanted.then(|| div("badge").child("!"))),
    )
}

#[cfg(test)]
mod tests;
