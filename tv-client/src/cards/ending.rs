//! The cards of the ending: the winner, the replay, the awards and the evening's standings.

use blob_client_kit::{
    art::blob::{self, Blob, Mood},
    markup::{Element, button, div, el, fitted, name},
    motion, text,
};
use blob_games::{flow::Show, kit::Award};
use blob_protocol::{PerSeat, Seat};

use super::{Surroundings, is_host, menu_button, records, top_bar};
use crate::room::Room;

pub fn screen(room: &Room, winner: Seat, show: Show, awards: &PerSeat<Award>, surroundings: &Surroundings) -> Element {
    let card = match show {
        Show::Podium => {
            let heading = el("h2", "outlined").child(fitted(text::fill("finale", &[room.name(winner)])));
            div("victory").child(heading).child(el("p", "outlined").child(text::get("finale.story")))
        }
        Show::Replay => el("p", "chip hint").child(text::get(&format!(
            "{}.replay",
            room.view.as_ref().and_then(|view| view.field.id()).unwrap_or_default()
        ))),
        Show::Awards => {
            div("awards").children(awards.iter().map(|(seat, award)| rosette(room, seat, award, surroundings)))
        }
        Show::Standings => records::evening(room),
    };
    // Next keeps the place and the focus that it had on the last result, so that no run of presses ends the ending.
    let host = [button("rematch", text::get("button.rematch")), button("next", text::get("button.next")).class("main")];
    let buttons = host.into_iter().filter(|_| is_host(room)).chain([menu_button()]).collect();
    let title = text::wire_name(&show);
    let bar = top_bar(room, text::fill(&format!("show.{title}"), &[]), None, buttons, surroundings);
    div("screen").child(bar).child(card.with_key(&title))
}

fn rosette(room: &Room, seat: Seat, award: &Award, surroundings: &Surroundings) -> Element {
    let (title, deed) = award.words();
    let blob = Blob::idle(seat, Mood::Happy, motion::seconds(surroundings.now));
    div("card award")
        .class(&blob::class(seat))
        .variable("--order", seat.index() as i32)
        .child(div("winner").child(blob.sprite()).child(fitted(name(room.name(seat)))))
        .child(el("h2", "").child(fitted(text::get(&title.key))))
        .child(el("p", "").child(room.say(&deed, "")))
}
