//! The menu: this phone's own choices, and the lead's page for running the room.

use blob_client_kit::{
    hosting,
    markup::{Element, div, el, switch},
    preferences, text,
};
use blob_protocol::screen::Part;

use super::{Menu, Phone, dialog, item, say};
use crate::sensor::Steering;

pub fn menu(phone: &Phone, page: Menu) -> Element {
    if page == Menu::Https {
        return https();
    }
    let code = phone.room.welcome.as_ref().map_or("", |welcome| &welcome.code);
    let title = el("h2", "").child(text::fill("menu.room", &[code]));
    let is_host = page == Menu::Host && phone.room.is_lead();
    let items = if is_host { host(phone) } else { own(phone) };
    div("card wide")
        .with_key(if is_host { "host" } else { "own" })
        .child(div("title").child(title).child(item("close", "menu.close").class("main")))
        .child(div("scroll").child(div("").children(hosting::knock(&phone.room.room))).child(items))
}

fn https() -> Element {
    let steps = el("ul", "").children(["https.safari", "https.others"].map(|step| el("li", "").child(text::get(step))));
    let choices = vec![item("close", "https.no"), item("go-secure", "https.yes").class("main")];
    dialog("https", vec![say("https.why"), steps, say("https.back")], choices).class("wide")
}

fn own(phone: &Phone) -> Element {
    let (room, is_lead) = (&phone.room.room, phone.room.is_lead());
    let steering = match phone.steering {
        _ if phone.room.seat().is_none() => vec![],
        Steering::Tilt => {
            vec![item("recentre", "tilt.recentre"), item("touch", "tilt.touch"), item("invert", "tilt.invert")]
        }
        Steering::TouchOrTilt => vec![item("tilt", "tilt.use")],
        Steering::TouchOrHttps => vec![item("https", "tilt.use")],
        Steering::TouchOverHttp => vec![say("menu.insecure")],
        Steering::TouchOnly => vec![],
    };
    let is_running =
        phone.room.view.as_ref().is_some_and(|view| !matches!(view.screen.part, Part::Lobby | Part::Ending));
    div("group")
        .children((is_lead && is_running && !room.paused).then(|| item("pause", "button.pause")))
        .children((is_lead && is_running).then(hosting::lobby_button))
        .children(is_lead.then(|| item("host", "menu.host")))
        .child(switch("hold", text::get("menu.hold"), phone.hands.would_rather_hold))
        .child(preferences::motion_switch())
        .child(switch("sit-out", text::get("menu.sit-out"), room.you.as_ref().is_some_and(|you| you.sitting_out)))
        .child(preferences::languages())
        .children(steering)
        .child(item("leave", "menu.leave").class("danger"))
}

fn host(phone: &Phone) -> Element {
    let room = &phone.room.room;
    let guests = (!room.guests.is_empty()).then(|| {
        let rows = hosting::guest_list(room, &room.guests, false);
        el("section", "group")
            .child(el("h3", "").child(text::get("host.guests")))
            .children(hosting::undo_list(room))
            .child(rows)
    });
    div("sections").child(hosting::game_section(room)).child(hosting::door_section(room, false)).children(guests)
}
