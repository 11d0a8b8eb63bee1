//! Who is best: this evening, at each feat, or on a shared leaderboard.

use blob_client_kit::{
    arcade, games,
    markup::{Element, div, el, fitted, name},
    order::sort_by_key,
    text,
};
use blob_protocol::{Champion, Entry, GuestInfo, Record};

use crate::room::Room;

/// There is room for so many kinds of record.
const MOST_RECORDS: usize = 5;

/// What goes with the scene of the standings: the house records, and who plays next.
pub fn evening(room: &Room) -> Element {
    let covered = room.room.standings.iter().find(|guest| guest.bot_played);
    let note = match covered {
        _ if room.room.standings.is_empty() => Some(text::fill("standings.none", &[])),
        covered => covered.map(|guest| text::fill("standings.bot", &[&guest.name])),
    };
    let head = div("head")
        .child(heading("standings").class("outlined"))
        .children(note.map(|it| el("p", "chip").child(fitted(it))));
    div("evening").child(head).child(div("side").children(house_records(room)).children(next_up(room)))
}

/// The house's last three champions.
pub fn champions(room: &Room) -> Option<Element> {
    let line = |champion: &Champion| div("entry").child(fitted(name(&champion.name)));
    let champions = &room.room.champions;
    (!champions.is_empty())
        .then(|| div("chip records").child(heading("house.champions")).children(champions.iter().take(3).map(line)))
}

pub fn house_records(room: &Room) -> Option<Element> {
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
    let lines = room.room.records.chunk_by(|a, b| a.kind == b.kind).take(MOST_RECORDS).map(line);
    (!room.room.records.is_empty()).then(|| div("chip records").child(heading("records")).children(lines))
}

fn next_up(room: &Room) -> Option<Element> {
    let known = if room.room.guests.is_empty() { &room.room.standings } else { &room.room.guests };
    let mut line: Vec<&GuestInfo> =
        known.iter().filter(|guest| guest.turn.is_some_and(|turn| turn as usize <= room.room.seat_count)).collect();
    sort_by_key(&mut line, |guest| guest.turn);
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
