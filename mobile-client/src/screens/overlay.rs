//! What covers the controller: the menu, a pause, a lost connection or the end of the room.

use blob_client_kit::markup::{Element, button, div, el};
use blob_protocol::{ErrorCode, Pause, PauseReason, Refusal};

use super::Phone;
use crate::{TEXT, sensor::Steering};

pub fn overlay(phone: &Phone) -> Element {
    let room = &phone.room.room;
    let card = match (phone.ended, room.pause) {
        (Some(refusal), _) => Some(ended(refusal)),
        _ if phone.menu_open => Some(menu(phone)),
        (_, Some(pause)) => Some(paused(phone, pause)),
        _ => None,
    };
    let notice = match phone.room.notice(phone.now) {
        _ if phone.ended.is_some() => None,
        _ if phone.struggling => Some(TEXT.get("reconnecting")),
        None if room.tv_away && !room.paused => Some(TEXT.get("tv.away")),
        notice => notice,
    };
    let notices = div("notices").attribute("role", "status").children(notice.map(|text| div("notice").child(text)));
    div("").child(notices).children(card.map(|card| div("veil").child(card)))
}

fn card(heading: &str) -> Element {
    div("card").child(el("h2", "").child(TEXT.get(heading)))
}

fn ended(refusal: &Refusal) -> Element {
    if refusal.code == ErrorCode::Replaced {
        return card("ended.replaced").child(button("take-back", TEXT.get("ended.replaced.button")).class("main"));
    }
    let why = (refusal.code != ErrorCode::RoomNotFound).then(|| el("p", "").child(refusal.message.as_str()));
    card("ended.gone").children(why).child(button("leave", TEXT.get("ended.button")).class("main"))
}

fn paused(phone: &Phone, pause: Pause) -> Element {
    let waiting = match (pause.resume_in, pause.reason) {
        (Some(seconds), _) => return card("resuming").child(el("b", "count").child(seconds.to_string())),
        (_, PauseReason::TvAway) => card("paused.tv").child(el("p", "").child(TEXT.get("paused.tv.wait"))),
        _ if phone.is_lead() => card("paused.host").child(button("resume", TEXT.get("button.resume")).class("main")),
        _ => card("paused.host").child(el("p", "").children(phone.naming_lead("paused.host.wait"))),
    };
    waiting.child(button("menu", TEXT.get("menu")))
}

fn menu(phone: &Phone) -> Element {
    let item = |action, message| button(action, TEXT.get(message));
    let steering = match phone.steering {
        _ if phone.room.seat().is_none() => vec![],
        Steering::Tilt => {
            vec![item("recentre", "tilt.recentre"), item("touch", "tilt.touch"), item("invert", "tilt.invert")]
        }
        Steering::TouchOrTilt => vec![item("tilt", "tilt.use")],
        Steering::TouchOverHttp => vec![el("p", "").child(TEXT.get("menu.insecure"))],
        Steering::TouchOnly => vec![],
    };
    let is_running = phone.room.view.as_ref().is_some_and(|view| view.stage.mission().is_some());
    let pause = (phone.is_lead() && is_running && !phone.room.room.paused).then(|| item("pause", "button.pause"));
    let code = phone.room.welcome.as_ref().map_or("", |welcome| &welcome.code);
    div("card menu")
        .child(el("h2", "").child(TEXT.fill("menu.room", &[code])))
        .children(pause)
        .children(steering)
        .child(item("leave", "menu.leave").class("danger"))
        .child(item("close", "menu.close").class("main"))
}
