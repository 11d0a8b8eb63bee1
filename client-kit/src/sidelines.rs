//! What someone who is not playing can do on their phone: back a winner, and cheer.

use blob_protocol::{Back, Cheer, ClientMessage, Emote, RoomInfo, Seat, SitOut, Wear};

use crate::{
    art::{
        Pixmap,
        blob::{self, Blob, Mood},
        icon,
    },
    markup::{Element, button, div, el, fitted, name},
    text,
};

/// The message for one of these buttons' actions.
pub fn message(action: &str, room: &RoomInfo) -> Option<ClientMessage> {
    if action == "sit-out" {
        return Some(ClientMessage::SitOut(SitOut { on: !room.you.as_ref()?.sitting_out }));
    }
    let (verb, index) = action.split_once(' ')?;
    let index: u16 = index.parse().ok()?;
    match verb {
        "back" => Some(ClientMessage::Back(Back { seat: Seat::new(index) })),
        "wear" => Some(ClientMessage::Wear(Wear { blob: index.try_into().ok()? })),
        "cheer" => Some(ClientMessage::Cheer(Cheer { emote: *Emote::ALL.get(usize::from(index))? })),
        _ => None,
    }
}

/// A cheer's picture, and the key of its word.
pub fn emote(emote: Emote) -> (Pixmap, &'static str) {
    let (sprite, word) = match emote {
        Emote::Love => ("heart", "cheer.love"),
        Emote::Bravo => ("bravo", "cheer.bravo"),
        Emote::Laugh => ("laugh", "cheer.laugh"),
        Emote::Gasp => ("gasp", "cheer.gasp"),
    };
    (icon(sprite), word)
}

/// A button for each kind of cheer.
pub fn cheers() -> Element {
    let cheer = |(index, kind)| {
        let (art, word) = emote(kind);
        button(&format!("cheer {index}"), art).attribute("aria-label", text::get(word))
    };
    div("cheers").children(Emote::ALL.into_iter().enumerate().map(cheer))
}

/// A button for each contender, while this phone may back one.
pub fn picks(room: &RoomInfo) -> Option<Element> {
    let you = room.you.as_ref()?;
    if room.contenders.is_empty() || you.seat.is_some_and(|own| room.contenders.contains(&own)) {
        return None;
    }
    let pick = |&seat: &Seat| {
        let is_backed = you.backed == Some(seat);
        button(
            &format!("back {}", seat.index()),
            Blob::new(seat, if is_backed { Mood::Happy } else { Mood::Calm }).sprite(),
        )
        .class(&blob::class(seat))
        .attribute("aria-pressed", if is_backed { "true" } else { "false" })
        .child(fitted(name(room.seat(seat).map_or("", |info| &info.name))))
        .children(is_backed.then(|| div("badge").child(icon("pennant"))))
    };
    let question = el("h3", "").child(text::get(if you.backed.is_some() { "back.done" } else { "back.ask" }));
    Some(el("section", "picks").child(question).child(div("").children(room.contenders.iter().map(pick))))
}

/// What the last pick came to, if there was one.
pub fn payout(room: &RoomInfo) -> Option<Element> {
    let points = room.you.as_ref()?.payout?;
    Some(text::count(if points > 0 { "back.won" } else { "back.lost" }, points))
}

/// This guest's place in the evening, once anyone has a point, and why their last game paid nothing if it did not.
pub fn standing(room: &RoomInfo) -> Option<Element> {
    let you = room.you.as_ref().filter(|you| you.bot_played || !room.standings.is_empty())?;
    let message = if you.bot_played { "standing.bot" } else { "standing" };
    Some(text::fill(message, &[&text::place(you.rank), &text::count("points", you.points).text()]))
}
