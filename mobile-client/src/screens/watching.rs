//! The screens without pads. Each says what is going on, and gives ghosts and the audience something to do.

use blob_client_kit::{
    art::{
        Pixmap,
        blob::{Blob, Mood},
    },
    awards,
    markup::{Element, button, div, el},
    sidelines, text,
};
use blob_games::island::{Job, MissionId, PhoneView, Ration, Stage, race::Running};
use blob_protocol::{GuestInfo, SEATS, Seat};

use super::{Phone, action::action, say};

pub fn watching(phone: &Phone, view: &PhoneView) -> Element {
    let room = &phone.room.room;
    let (art, heading, detail) = headline(phone, view);
    let news = match &view.stage {
        Stage::Recap { .. } => sidelines::payout(room),
        Stage::Lobby { .. } | Stage::Finale { .. } => sidelines::standing(room),
        _ => None,
    };
    let words = div("").child(el("h2", "").child(heading)).child(el("p", "").child(detail));
    let top = div("top").child(div("card headline").child(art).child(words));
    let middle = match (&view.stage, &view.action, phone.room.seat()) {
        // Thumbs go on tapping for a moment after a mission has ended.
        (stage, ..) if stage.has_just_finished() => None,
        (_, Some(field), _) => action(phone, field),
        (Stage::Finale { awards, .. }, _, Some(seat)) => {
            let (title, deed) = awards::words(awards[seat]);
            Some(div("card award").child(say("award")).child(el("h3", "").child(title)).child(el("p", "").child(deed)))
        }
        _ => sidelines::picks(room),
    };
    let scene = div("scene")
        .class_if(middle.is_none(), "alone")
        .child(top.children(news.map(|news| el("p", "chip").child(news))))
        .child(div("middle").children(middle));
    div("").child(scene).child(div("bottom").children(prank(view)).child(sidelines::cheers()))
}

fn headline(phone: &Phone, view: &PhoneView) -> (Pixmap, Element, Element) {
    let words = |message: &str| text::fill(message, &[]);
    let plain = |art, message: &str| (art, words(message), words(&format!("{message}.more")));
    let cheering = |seat| Blob::new(seat, Mood::Happy).hopping(phone.seconds() * 1.6, 6.0);
    let ghost = |seat, mood| Blob::idle(seat, mood, phone.seconds()).ghost(phone.seconds());
    match (phone.room.seat(), &view.stage, &view.job) {
        (seat, &Stage::Finale { winner, places, .. }, _) => {
            let (art, wins) = (
                portrait(Blob { crowned: true, ..cheering(winner) }),
                text::fill("finale", &[phone.room.name(winner)]),
            );
            match seat {
                Some(seat) if seat == winner => plain(art, "finale.won"),
                Some(seat) => (art, wins, words(&format!("finale.{}", places[seat]))),
                None => (art, wins, words(prospect(phone.room.room.you.as_ref()))),
            }
        }
        (None, Stage::Lobby { .. }, _) if phone.room.room.you.as_ref().is_some_and(|you| you.turn.is_some()) => {
            (crowd(phone.seconds()), words("watch.audience"), words("watch.full"))
        }
        (None, ..) => (crowd(phone.seconds()), words("watch.audience"), words(prospect(phone.room.room.you.as_ref()))),
        (Some(seat), _, Job::Run(Running { berth: Some(berth), .. })) => {
            (portrait(cheering(seat)), words("run.aboard"), text::count("run.aboard.more", (*berth).into()))
        }
        (Some(seat), Stage::Recap { outcome, .. }, _) if outcome.survivors.contains(&seat) => {
            plain(portrait(cheering(seat)), if outcome.survivors.len() == 1 { "recap.last" } else { "recap.safe" })
        }
        (Some(seat), Stage::Recap { outcome, mission, .. }, _) if outcome.eliminated.contains(&seat) => {
            plain(ghost(seat, Mood::Sad), if *mission == MissionId::Hunt { "recap.beaten" } else { "watch.out" })
        }
        (Some(seat), ..) => plain(ghost(seat, Mood::Happy), "watch.ghost"),
    }
}

/// When someone in the audience will play.
fn prospect(you: Option<&GuestInfo>) -> &'static str {
    match you.and_then(|you| you.turn) {
        Some(turn) if turn as usize <= SEATS => "watch.next",
        Some(_) => "watch.later",
        None => "watch.only",
    }
}

fn prank(view: &PhoneView) -> Option<Element> {
    let kind = if view.stage.mission() == Some(MissionId::Locks) { "prank.gust" } else { "prank.firefly" };
    match view.job.ration()? {
        Ration::Off => None,
        Ration::Ready => Some(button("prank", text::get(kind)).class("main")),
        Ration::Waiting => Some(say("prank.waiting").class("chip")),
        Ration::Spent => Some(say("prank.spent").class("chip")),
        Ration::TooLate => Some(say("prank.too_late").class("chip")),
    }
}

fn portrait(blob: Blob) -> Pixmap {
    let mut art = Pixmap::new(36, 41);
    art.stand(&blob.sprite(), 18, 41 - blob.lift);
    art
}

/// Some of those whom the audience is watching.
fn crowd(seconds: f32) -> Pixmap {
    let mut art = Pixmap::new(48, 44);
    for (seat, (x, ground)) in Seat::ALL.into_iter().zip([(13, 32), (35, 32), (24, 44)]) {
        art.stand(&Blob::idle(seat, Mood::Happy, seconds).sprite(), x, ground);
    }
    art
}
