//! What covers the controller: the menu, a pause, a lost connection or the end of the room.

use blob_client_kit::{
    hosting,
    markup::{Element, button, div, el},
    text,
};
use blob_games::island::Stage;
use blob_protocol::{ErrorCode, Pause, PauseReason, Refusal};

use super::{Phone, menu::menu};

pub fn overlay(phone: &Phone) -> Element {
    let room = &phone.room.room;
    let card = match (phone.ended, phone.menu, room.pause) {
        _ if phone.leaving => {
            Some(card("leaving").children(phone.struggling.then(|| el("p", "").child(text::get("leaving.offline")))))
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
        let is_playing = !view.job.is_out() && !room.paused;
        view.stage.has_just_finished()
            || is_playing && matches!(view.stage, Stage::Countdown { .. } | Stage::Playing { .. })
    });
    // In a game, the pause's card offers the screens.
    let screens = || Some(div("card knock").child(hosting::screens(phone.room).filter(|_| card.is_none())?));
    let knock = hosting::knock(room).or_else(screens).filter(|_| !is_busy && phone.menu.is_none() && !is_out);
    let notices = div("notices").attribute("role", "status").children(notice);
    let veil = card
        .map(|card| div("veil").attribute("role", "dialog").attribute("aria-label", text::get("dialog")).child(card));
    div("").child(notices).child(div("door").children(knock)).children(veil).children(phone.clicks.question(room))
}

fn card(heading: &str) -> Element {
    div("card").child(el("h2", "").child(text::get(heading)))
}

fn ended(refusal: &Refusal) -> Element {
    if refusal.code == ErrorCode::Replaced {
        return card("ended.replaced").child(button("take-back", text::get("ended.replaced.button")).class("main"));
    }
    let why = (refusal.code != ErrorCode::RoomNotFound).then(|| el("p", "").child(text::refusal(refusal)));
    let has_ended = matches!(refusal.code, ErrorCode::RoomNotFound | ErrorCode::RoomClosed);
    card(if has_ended { "ended.gone" } else { "ended.out" })
        .children(why)
        .child(button("join", text::get("ended.button")).class("main"))
}

fn paused(phone: &Phone, pause: Pause) -> Element {
    let waiting = match (pause.resume_in, pause.reason) {
        (Some(seconds), _) => return card("resuming").child(el("b", "count").child(seconds.to_string())),
        (_, PauseReason::TvAway) => card("paused.tv")
            .child(hosting::screens(phone.room).unwrap_or_else(|| el("p", "").child(text::get("paused.tv.wait")))),
        (_, PauseReason::Restart) => card("paused").child(el("p", "").child(text::get("paused.restart"))),
        _ if phone.room.is_lead() => card("paused").child(button("resume", text::get("button.resume")).class("main")),
        _ => card("paused").child(el("p", "").children(phone.naming_lead("paused.host.wait"))),
    };
    waiting.child(button("menu", text::get("menu")))
}
