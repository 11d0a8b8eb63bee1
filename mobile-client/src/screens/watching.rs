//! The screens with nothing to play, each of which says what is going on and what comes next.

use blob_client_kit::{
    art::{
        Pixmap,
        blob::{Blob, Mood},
    },
    markup::{Element, div, el},
};
use blob_games::island::{Job, PhoneView, Stage, race::Running};
use blob_protocol::Seat;

use super::Phone;
use crate::TEXT;

pub fn watching(phone: &Phone, view: &PhoneView) -> Element {
    let say = |message: &str| TEXT.fill(message, &[]);
    let both = |message: &str| (say(message), say(&format!("{message}.more")));
    let cheering = |seat| Blob::new(seat, Mood::Happy).hopping(phone.seconds() * 1.6, 6.0);
    let (blob, (heading, detail)) = match (phone.room.seat(), &view.stage, &view.job) {
        (seat, &Stage::Finale { winner, places }, _) => {
            let wins = TEXT.fill("finale", &[phone.room.name(winner)]);
            let words = match seat {
                Some(seat) if seat == winner => both("finale.won"),
                Some(seat) => (wins, say(&format!("finale.{}", places[seat]))),
                None => (wins, say("finale.audience")),
            };
            (Some(Blob { crowned: true, ..cheering(winner) }), words)
        }
        (None, Stage::Lobby { .. }, _) => (None, (say("watch.audience"), say("watch.audience.lobby"))),
        (None, ..) => (None, (say("watch.audience"), say("watch.audience.game"))),
        (Some(seat), _, Job::Run(Running { berth: Some(berth), .. })) => {
            (Some(cheering(seat)), (say("run.aboard"), TEXT.fill("run.aboard.more", &[&berth.to_string()])))
        }
        (Some(seat), Stage::Recap { outcome, .. }, _) if outcome.survivors.contains(&seat) => {
            (Some(cheering(seat)), both(if outcome.survivors.len() == 1 { "recap.last" } else { "recap.safe" }))
        }
        (Some(seat), ..) => (Some(Blob::idle(seat, Mood::Sad, phone.seconds())), both("watch.out")),
    };
    let portrait = match blob {
        Some(blob) => div("portrait").child(portrait(blob)),
        None => div("portrait crowd").child(crowd(phone.seconds())),
    };
    div("").child(
        div("card").child(portrait).child(div("").child(el("h2", "").child(heading)).child(el("p", "").child(detail))),
    )
}

fn portrait(blob: Blob) -> Pixmap {
    let mut art = Pixmap::new(36, 41);
    art.stand(&blob.sprite(), 18, 41 - blob.lift);
    art
}

/// The six whom the audience is watching.
fn crowd(seconds: f32) -> Pixmap {
    let mut art = Pixmap::new(92, 52);
    for (seat, place) in Seat::ALL.into_iter().zip(0..) {
        let (row, column) = (place / 3, place % 3);
        art.stand(&Blob::idle(seat, Mood::Calm, seconds).sprite(), 15 + 25 * column + 12 * row, 34 + 18 * row);
    }
    art
}
