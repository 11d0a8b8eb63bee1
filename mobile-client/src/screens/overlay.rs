//! What interrupts the controller: a notice, a knock, the menu, a pause or the end of the room.

use blob_client_kit::{
    hosting,
    markup::{Element, div, el},
    text,
};
use blob_protocol::{ErrorCode, Pause, PauseReason, Refusal, screen::Part};

use super::{Phone, dialog, item, menu::menu, say};

pub fn overlay(phone: &Phone) -> Element {
    let room = &phone.room.room;
    let card = match (phone.ended, phone.menu, room.pause) {
        _ if phone.leaving => {
            Some(dialog("leaving", Vec::from_iter(phone.struggling.then(|| say("leaving.offline"))), vec![]))
        }
        (Some(refusal), ..) => Some(ended(refusal)),
        (_, Some(page), _) => Some(menu(phone, page)),
        (.., Some(pause)) => Some(paused(phone, pause)),
        _ => None,
    };
    let warning = |message| Some(div("notice").child(text::get(message)));
    let is_out = phone.leaving || phone.ended.is_some();
    let notice = match phone.room.banner(phone.now) {
        _ if is_out => None,
        _ if phone.struggling => warning("reconnecting"),
        None if room.tv_away && !room.paused => warning("tv.away"),
        notice => notice,
    };
    // Busy thumbs would answer by accident. Meanwhile the menu's button wears a badge.
    let is_busy = phone.room.view.as_ref().is_some_and(|view| {
        let is_playing = view.screen.prompt.is_some() && !room.paused;
        view.screen.part == Part::Finish || is_playing && matches!(view.screen.part, Part::Countdown | Part::Playing)
    });
    // In a game, the pause's card offers the screens.
    let screens = || {
        Some(
            div("card knock")
                .child(hosting::screens(&phone.room.room, phone.room.welcome.as_ref()).filter(|_| card.is_none())?),
        )
    };
    let knock = hosting::knock(room).or_else(screens).filter(|_| !is_busy && phone.menu.is_none() && !is_out);
    let notices = div("notices").attribute("role", "status").children(notice);
    let rows = div("").class_if(card.is_some(), "veil").child(notices).child(div("door").children(knock));
    let card = card
        .map(|card| div("dialog").attribute("role", "dialog").attribute("aria-label", text::get("dialog")).child(card));
    div("").child(rows.children(card)).children(phone.clicks.question(room))
}

fn ended(refusal: &Refusal) -> Element {
    if refusal.code == ErrorCode::Replaced {
        return dialog("ended.replaced", vec![], vec![item("take-back", "ended.replaced.button").class("main")]);
    }
    let why = (refusal.code != ErrorCode::RoomNotFound).then(|| el("p", "").child(text::refusal(refusal)));
    let has_ended = matches!(refusal.code, ErrorCode::RoomNotFound | ErrorCode::RoomClosed);
    let heading = if has_ended { "ended.gone" } else { "ended.out" };
    dialog(heading, Vec::from_iter(why), vec![item("join", "ended.button").class("main")])
}

fn paused(phone: &Phone, pause: Pause) -> Element {
    let menu = item("menu", "menu");
    let (heading, words) = match (pause.resume_in, pause.reason) {
        (Some(seconds), _) => return dialog("resuming", vec![el("b", "count").child(seconds.to_string())], vec![]),
        (_, PauseReason::TvAway) => (
            "paused.tv",
            hosting::screens(&phone.room.room, phone.room.welcome.as_ref()).unwrap_or_else(|| say("paused.tv.wait")),
        ),
        (_, PauseReason::Restart) => ("paused", say("paused.restart")),
        _ if phone.room.is_lead() => {
            return dialog("paused", vec![], vec![item("resume", "button.resume").class("main"), menu]);
        }
        _ => ("paused", el("p", "").children(phone.naming_lead("paused.host.wait"))),
    };
    dialog(heading, vec![words], vec![menu])
}
