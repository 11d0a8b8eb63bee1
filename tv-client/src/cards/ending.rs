//! The cards of the ending: the winner, the replay, the poster and the evening's standings. The awards are a scene.

use blob_client_kit::{
    markup::{Element, button, div, el, fitted, name},
    text,
};
use blob_games::flow::Show;
use blob_protocol::Seat;

use super::{Surroundings, is_host, menu_button, records, top_bar};
use crate::room::{Room, TvView};

pub fn screen(room: &Room, view: &TvView, winner: Seat, show: Show, surroundings: &Surroundings) -> Element {
    let card = match show {
        Show::Podium => {
            let words = match view.scoreboard.as_ref().and_then(|board| board.crew_of(winner)) {
                Some(crew) => text::fill(&format!("crew.{crew}.wins"), &[]),
                None => text::fill("finale", &[room.name(winner)]),
            };
            let story = text::get(if view.scoreboard.is_some() { "tour.story" } else { "finale.story" });
            div("victory").child(el("h2", "outlined").child(fitted(words))).child(el("p", "outlined").child(story))
        }
        Show::Replay => {
            el("p", "chip hint").child(text::get(&format!("{}.replay", view.field.id().unwrap_or_default())))
        }
        Show::Awards => div(""),
        Show::Poster => el("p", "chip aside").child(text::get("poster.hint")),
        Show::Standings => records::evening(room),
    };
    // Next keeps the place and the focus that it had on the last result, so that no run of presses ends the ending.
    let host = [button("rematch", text::get("button.rematch")), button("next", text::get("button.next")).class("main")];
    let buttons = host.into_iter().filter(|_| is_host(room)).chain([menu_button()]).collect();
    let key = text::wire_name(&show);
    let own_title = Some(name(&room.room.title)).filter(|_| show == Show::Poster && !room.room.title.is_empty());
    let title = own_title.unwrap_or_else(|| text::fill(&format!("show.{key}"), &[]));
    div("screen").child(top_bar(room, title, None, buttons, surroundings)).child(card.with_key(&key))
}
