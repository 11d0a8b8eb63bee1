//! The buttons under the play surface. They sit outside it, because the surface swallows clicks.

use blob_client_kit::{
    hosting,
    markup::{Element, button, div, el, fitted},
    text,
};
use blob_games::island::{FastForward, Job, PhoneView, Stage};

use super::Phone;
use crate::sensor::Steering;

pub fn actions(phone: &Phone, view: &PhoneView) -> Element {
    // Thumbs go on tapping for a moment after a mission has ended, and must not land on a button.
    if view.stage.has_just_finished() {
        return div("");
    }
    let plain = |action, message| button(action, fitted(text::get(message)));
    let main = |action, message| plain(action, message).class("main");
    let next = || plain("next", "button.next").class("onward");
    let note = |words: Element| el("p", "").child(words);
    let is_ready = |ready: &[_]| phone.room.seat().is_some_and(|seat| ready.contains(&seat));
    let (lead, watching) = (phone.room.is_lead(), view.job.is_out());

    let grip = match (&view.job, phone.steering, &view.stage) {
        // In a mission a thumb that is not looking must find nothing but pads.
        (Job::Guide(_) | Job::Watch | Job::Haunt { .. }, ..)
        | (.., Stage::Playing { .. } | Stage::Countdown { .. }) => None,
        (Job::Run(_), ..) => Some(plain("hold", if phone.holding.is_some() { "run.use-taps" } else { "run.use-hold" })),
        (_, Steering::Tilt, _) => Some(plain("recentre", "tilt.recentre")),
        (_, Steering::TouchOrTilt, _) => Some(plain("tilt", "tilt.use")),
        (_, Steering::TouchOrHttps, Stage::Lobby { .. }) => Some(plain("https", "tilt.use")),
        _ => None,
    };
    let mut row = div("").children(grip);
    if lead && view.fast_forward == FastForward::Offered {
        row = row.child(main("fast", "button.fast"));
    }
    match &view.stage {
        Stage::Lobby { options } if lead => {
            let (game, detail) = hosting::choice(&phone.room.room, *options);
            row.child(game).children(detail).child(plain("host", "menu.host")).child(main("start", "button.start"))
        }
        Stage::Lobby { .. } => row.children(phone.naming_lead("wait.start").map(note)),
        Stage::Briefing { ready, .. } if !watching && !is_ready(ready) => row.child(main("ready", "button.ready")),
        Stage::Briefing { .. } => row
            .children((!watching).then(|| note(text::fill("wait.ready", &[]))))
            .children(lead.then(|| plain("skip", "button.skip"))),
        Stage::Recap { .. } if lead => row.child(next()),
        Stage::Finale { .. } if lead => row.child(main("rematch", "button.rematch")).child(next()),
        Stage::Finale { .. } => row.children(phone.naming_lead("wait.rematch").map(note)),
        Stage::Countdown { .. } | Stage::Playing { .. } | Stage::Recap { .. } => row,
    }
}
