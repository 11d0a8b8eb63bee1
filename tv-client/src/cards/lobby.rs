//! The lobby's cards: how to join, and how to start.

use blob_client_kit::{
    games,
    markup::{Element, button, div, el},
};
use blob_games::island::bots::Skill;
use blob_protocol::SEATS;

use super::{Surroundings, code, main_button, qr::qr_code, records, sound_button};
use crate::{Room, TEXT, address::Known};

pub fn logo() -> Element {
    let title = el("h1", "outlined").child(TEXT.get("title"));
    div("logo").child(title).child(el("p", "outlined").child(TEXT.get("tagline")))
}

pub fn lobby(room: &Room, bots: Skill, surroundings: &Surroundings) -> Element {
    let headcount = match room.room.seats.len() {
        0 => TEXT.fill("lobby.empty", &[]),
        SEATS => TEXT.fill("lobby.full", &[]),
        some if !games::is_island(&room.room) => TEXT.fill("lobby.contest", &[&some.to_string()]),
        some => TEXT.fill("lobby.some", &[&some.to_string()]),
    };
    let bots = match bots {
        Skill::Easy => "bots.easy",
        Skill::Normal => "bots.normal",
        Skill::Hard => "bots.hard",
    };
    let (is_island, game) = (games::is_island(&room.room), &room.room.game);
    let option =
        is_island.then(|| button("bots", TEXT.get(bots))).or(games::level(game).map(|level| button("level", level)));
    let settings = div("row").children(option).child(sound_button(surroundings));
    let choice = button("game", TEXT.fill("button.game", &[games::title(game)]));
    let scores =
        records::of_room(room).filter(|_| is_island).or_else(|| records::of_board(surroundings.leaders?, !is_island));
    let start = main_button("start", "button.start").class_if(room.room.seats.is_empty(), "dim");
    let status = el("p", "chip").child(headcount).children(audience(room));
    div("screen")
        .child(logo())
        .child(div("controls").child(start).child(choice).child(settings).child(status))
        .child(div("corner").child(how_to_join(room, surroundings.address)).children(scores))
}

fn how_to_join(room: &Room, address: &Known) -> Element {
    let digits = room.welcome.as_ref().map_or("", |welcome| &welcome.code);
    let code = code(room).variable("--digits", digits.len() as i32);
    let code = div("code").child(el("p", "").child(TEXT.get("join.code"))).child(code);
    let (qr, directions) = match address {
        Known::NotYet => (None, div("directions")),
        Known::Missing { port, refused } => (None, ask_for_address(port, *refused)),
        Known::Address(address) => {
            // Browsers assume `http://`, and there is less to type without it.
            let shown = format!("{}/join", address.trim_start_matches("http://"));
            let shown = el("p", "address").variable("--letters", shown.len() as i32).child(shown);
            let directions = div("directions").child(el("p", "").child(TEXT.get("join.at"))).child(shown);
            (qr_code(&format!("{address}/join?code={digits}")), directions)
        }
    };
    let qr = qr.map(|art| div("qr").attribute("role", "img").attribute("aria-label", TEXT.get("join.qr")).child(art));
    div("card join").child(div("words").child(directions).child(code)).children(qr)
}

fn ask_for_address(port: &str, refused: bool) -> Element {
    let example = TEXT.fill("join.ask.example", &[port]).text();
    let input = el("input", "")
        .attribute("id", "address")
        .attribute("placeholder", example.trim_end_matches(':'))
        .attribute("autocomplete", "off")
        .attribute("spellcheck", "false");
    let question = TEXT.get(if refused { "join.ask.refused" } else { "join.ask" });
    el("form", "directions")
        .child(el("label", "").attribute("for", "address").child(question))
        .child(div("row").child(input).child(el("button", "").child(TEXT.get("join.ask.button"))))
}

fn audience(room: &Room) -> Option<Element> {
    (room.room.audience > 0).then(|| TEXT.fill("audience", &[&room.room.audience.to_string()]).class("audience"))
}
