//! The buttons under the play surface. They sit outside it, because the surface swallows clicks.

use blob_client_kit::{
    games,
    markup::{Element, button, div, el},
};
use blob_games::island::{FastForward, Job, PhoneView, Stage, bots::Skill};

use super::Phone;
use crate::{TEXT, sensor::Steering};

pub fn actions(phone: &Phone, view: &PhoneView) -> Element {
    // Thumbs go on tapping for a moment after a mission has ended, and must not land on a button.
    if view.stage.has_just_finished() {
        return div("");
    }
    let plain = |action, message| button(action, TEXT.get(message));
    let main = |action, message| plain(action, message).class("main");
    let note = |words: Element| el("p", "").child(words);
    let is_ready = |ready: &[_]| phone.room.seat().is_some_and(|seat| ready.contains(&seat));
    let (lead, watching) = (phone.is_lead(), view.job == Job::Watch);

    let steering = match (&view.job, phone.steering, &view.stage) {
        // In a mission a thumb that is not looking must find nothing but pads.
        (Job::Run(_) | Job::Guide(_) | Job::Watch, ..) | (.., Stage::Playing { .. } | Stage::Countdown { .. }) => None,
        (_, Steering::Tilt, _) => Some(plain("recentre", "tilt.recentre")),
        (_, Steering::TouchOrTilt, _) => Some(plain("tilt", "tilt.use")),
        _ => None,
    };
    let mut row = div("").children(steering);
    if lead && view.fast_forward == FastForward::Offered {
        row = row.child(main("fast", "button.fast"));
    }
    match &view.stage {
        Stage::Lobby { bots } if lead => {
            let bots = match bots {
                Skill::Easy => "bots.easy",
                Skill::Normal => "bots.normal",
                Skill::Hard => "bots.hard",
            };
            let room = &phone.room.room;
            let level = games::level(&room.game).map(|level| button("level", level));
            row.child(button("game", TEXT.fill("button.game", &[games::title(&room.game)])))
                .children(games::is_island(room).then(|| plain("bots", bots)).or(level))
                .child(main("start", "button.start"))
        }
        Stage::Lobby { .. } => row.children(phone.naming_lead("wait.start").map(note)),
        Stage::Briefing { ready, .. } if !watching && !is_ready(ready) => row.child(main("ready", "button.ready")),
        Stage::Briefing { .. } => row
            .children((!watching).then(|| note(TEXT.fill("wait.ready", &[]))))
            .children(lead.then(|| plain("next", "button.skip"))),
        Stage::Recap { .. } if lead => row.child(plain("next", "button.next")),
        Stage::Finale { .. } if lead => row.child(main("rematch", "button.rematch")),
        Stage::Finale { .. } => row.children(phone.naming_lead("wait.rematch").map(note)),
        Stage::Countdown { .. } | Stage::Playing { .. } | Stage::Recap { .. } => row,
    }
}
