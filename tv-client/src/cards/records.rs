//! Who is best: this evening, at each feat, or on a shared leaderboard.

use blob_client_kit::{
    arcade,
    art::blob::{self, Blob, Mood},
    games,
    markup::{Element, div, el, fitted, name},
    text,
};
use blob_protocol::{Entry, GuestInfo, Record};

use crate::{kit::shot::prop, room::Room};

/// The standings screen: everyone's points, the house records, and who plays next.
pub fn evening(room: &Room) -> Element {
    let most = room.room.standings.first().map_or(1, |leader| leader.points.max(1));
    let row = |guest: &GuestInfo| {
        let face = guest.seat.map_or_else(|| prop("spectator"), |seat| Blob::new(seat, Mood::Happy).sprite());
        div("entry")
            .class(&guest.seat.map(blob::class).unwrap_or_default())
            .variable("--share", (100 * guest.points / most) as i32)
            .child(el("i", "").child(text::place(guest.rank)))
            .child(div("face").child(face))
            .child(fitted(name(&guest.name)))
            .children(guest.bot_played.then(|| el("small", "").child(text::get("standings.bot"))))
            .children((guest.gained > 0).then(|| el("small", "").child(format!("+{}", guest.gained))))
            .child(el("b", "").child(guest.points.to_string()))
    };
    let nobody = room.room.standings.is_empty().then(|| el("p", "").child(text::get("standings.none")));
    let table =
        div("card table").child(heading("standings")).children(room.room.standings.iter().map(row)).children(nobody);
    div("evening").child(table).child(div("side").children(house_records(room)).children(next_up(room)))
}

fn house_records(room: &Room) -> Option<Element> {
    let line = |holders: &[Record]| {
        let Record { kind, value, name: first } = &holders[0];
        let figure = if kind == "wins" { value.to_string() } else { text::time(*value) };
        let label = el("i", "").child(fitted(text::find(&format!("{kind}.record")).unwrap_or(kind)));
        let holder = match holders {
            [_] => name(first),
            [_, second] => text::fill("records.two", &[first, &second.name]),
            _ => text::fill("records.many", &[first, &(holders.len() - 1).to_string()]),
        };
        div("record").child(div("entry").child(label).child(el("b", "").child(figure))).child(fitted(holder))
    };
    let lines = room.room.records.chunk_by(|a, b| a.kind == b.kind).map(line);
    (!room.room.records.is_empty()).then(|| div("chip records").child(heading("records")).children(lines))
}

fn next_up(room: &Room) -> Option<Element> {
    let known = if room.room.guests.is_empty() { &room.room.standings } else { &room.room.guests };
    let mut line: Vec<&GuestInfo> =
        known.iter().filter(|guest| guest.turn.is_some_and(|turn| turn as usize <= room.room.seat_count)).collect();
    line.sort_by_key(|guest| guest.turn);
    let names = line
        .chunks(if line.len() > 3 { 2 } else { 1 })
        .map(|row| div("entry").children(row.iter().map(|guest| fitted(name(&guest.name)))));
    (!line.is_empty()).then(|| div("chip records").child(heading("standings.next")).children(names))
}

/// The evening's top three, once anyone has a point.
pub fn leaders(room: &Room) -> Option<Element> {
    let line = |guest: &GuestInfo| {
        let (rank, points) = (el("i", "").child(guest.rank.to_string()), el("b", "").child(guest.points.to_string()));
        div("entry").child(rank).child(fitted(name(&guest.name))).child(points)
    };
    let standings = &room.room.standings;
    (!standings.is_empty())
        .then(|| div("chip records").child(heading("standings")).children(standings.iter().take(3).map(line)))
}

/// The top of a leaderboard. An empty one is shown only if it was asked for.
pub fn of_board((board, entries): (&str, &[Entry]), was_chosen: bool) -> Option<Element> {
    let card = div("chip records").child(el("h2", "").child(fitted(games::title(board))));
    (was_chosen || !entries.is_empty()).then(|| card.child(arcade::rows(entries, |_| div(""))))
}

fn heading(message: &str) -> Element {
    el("h2", "").child(text::get(message))
}
