//! The screens without pads. Each says what is going on, and gives ghosts and the audience something to do.

use blob_client_kit::{
    art::{
        Pixmap,
        blob::{Blob, Mood},
    },
    markup::{Element, button, div, el, fitted},
    sidelines, text,
};
use blob_protocol::{
    RoomInfo, Seat,
    screen::{Controller, Part, Screen},
};

use super::{Phone, picture, say};
use crate::controls;

pub fn watching(phone: &Phone, view: &Controller) -> Element {
    let (room, screen) = (&phone.room.room, &view.screen);
    let (art, heading, detail) = headline(phone, screen);
    let news = match screen.part {
        Part::Finish | Part::Result => sidelines::payout(room),
        Part::Lobby | Part::Ending => sidelines::standing(room),
        _ => None,
    };
    let words = div("").child(el("h2", "").child(heading)).child(el("p", "").child(detail));
    let top = div("top").child(div("card headline").child(art).child(words));
    let line = |tag, phrase| el(tag, "").child(phone.room.say(phrase, ""));
    let middle = match (&screen.picture, &screen.award) {
        // Thumbs go on tapping for a moment after a mission has ended.
        _ if screen.part == Part::Finish => None,
        (Some(shown), _) => Some(picture::draw(phone, shown)),
        (_, Some((title, deed))) => {
            Some(div("card award").child(say("award")).child(line("h3", title)).child(line("p", deed)))
        }
        _ => sidelines::picks(room),
    };
    let scene = div("scene")
        .class_if(middle.is_none(), "alone")
        .child(top.children(news.map(|news| el("p", "chip").child(news))))
        .child(div("middle").children(middle));
    let note = screen.note.as_ref().map(|note| line("p", note).class("chip"));
    let poster = (!screen.poster.is_empty()).then(|| button("poster", fitted(text::get("poster.save"))).class("yes"));
    let bottom = div("bottom").children(controls::small_buttons(&phone.look(), view)).children(note).children(poster);
    div("").child(scene).child(bottom.child(sidelines::cheers()))
}

fn headline(phone: &Phone, screen: &Screen) -> (Pixmap, Element, Element) {
    let prospect = || text::fill(prospect(&phone.room.room, screen.part), &[]);
    let Some(headline) = &screen.headline else {
        return (crowd(phone.seconds()), text::fill("watch.audience", &[]), prospect());
    };
    let detail = headline.detail.as_ref().map_or_else(prospect, |detail| phone.room.say(detail, ""));
    (picture::portrait(headline.seat, headline.figure, phone.seconds()), phone.room.say(&headline.title, ""), detail)
}

/// When someone in the audience will play.
fn prospect(room: &RoomInfo, part: Part) -> &'static str {
    match room.you.as_ref().and_then(|you| you.turn) {
        Some(_) if part == Part::Lobby => "watch.full",
        Some(turn) if turn as usize <= room.seat_count => "watch.next",
        Some(_) => "watch.later",
        None => "watch.only",
    }
}

/// Some of those whom the audience is watching.
fn crowd(seconds: f32) -> Pixmap {
    let mut art = Pixmap::new(48, 44);
    for (seat, (x, ground)) in Seat::all(3).zip([(13, 32), (35, 32), (24, 44)]) {
        art.stand(&Blob::idle(seat, Mood::Happy, seconds).sprite(), x, ground);
    }
    art
}
