//! The small cards that say who is best: in this room, or on a shared leaderboard.

use blob_client_kit::{
    arcade, games,
    markup::{Element, div, el, name},
};
use blob_games::TICKS_PER_SECOND;
use blob_protocol::Entry;

use crate::{Room, TEXT};

/// Blob Island's records, once the room has any.
pub fn of_room(room: &Room) -> Option<Element> {
    let records = room.view.as_ref().map(|view| view.records).filter(|records| !records.is_empty())?;
    let line = |label: &str, seats: Vec<_>, figure: String| {
        let names: Vec<&str> = seats.into_iter().map(|seat| room.name(seat)).collect();
        div("entry")
            .child(el("i", "").child(TEXT.get(label)))
            .child(name(&names.join(", ")))
            .child(el("b", "").child(figure))
    };
    let wins = records.wins.0.into_iter().max().filter(|&most| most > 0).map(|most| {
        line(
            "records.wins",
            records.wins.iter().filter(|&(_, &own)| own == most).map(|(seat, _)| seat).collect(),
            most.to_string(),
        )
    });
    let race = records.fastest.0.into_iter().flatten().min().map(|best| {
        let seats = records.fastest.iter().filter(|&(_, &own)| own == Some(best)).map(|(seat, _)| seat).collect();
        let tenths = best.0 * 10 / TICKS_PER_SECOND;
        line(
            "records.fastest",
            seats,
            TEXT.fill("records.seconds", &[&format!("{}.{}", tenths / 10, tenths % 10)]).text(),
        )
    });
    Some(card(TEXT.get("records")).child(div("entries").children(wins).children(race)))
}

/// The top of a leaderboard. An empty one is shown only if it was asked for.
pub fn of_board((board, entries): (&str, &[Entry]), was_chosen: bool) -> Option<Element> {
    (was_chosen || !entries.is_empty()).then(|| card(games::title(board)).child(arcade::rows(entries, |_| div(""))))
}

fn card(heading: &str) -> Element {
    div("chip records").child(el("h2", "").child(heading))
}
