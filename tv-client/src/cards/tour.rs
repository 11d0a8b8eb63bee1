//! The cards that only a game for points has: its title, a mission's winner, the pick of the next, and the day's moment.

use blob_client_kit::{
    art::{
        blob::{Blob, Mood},
        icon,
    },
    markup::{Element, div, el, fitted},
    motion, text,
};
use blob_games::{
    flow::{Offer, Scoreboard},
    kit::{Award, Team},
};
use blob_protocol::{
    Seat,
    screen::{Key, Phrase},
};

use crate::room::Room;

/// The day, and then `what` is on.
pub fn title(board: &Scoreboard, what: &str) -> Element {
    let day = match board.decider {
        true => text::fill("tour.tie-break", &[]),
        false => text::compose("tour.day", &[], &[], &[board.day.into(), board.days.into()]),
    };
    el("span", "").child(day).child(el("b", "").child(what))
}

/// On the last day.
pub fn double_points(board: &Scoreboard) -> Option<Element> {
    (board.day == board.days && board.days > 1 && !board.decider).then(|| div("double").child(text::get("tour.double")))
}

/// `team` is the one that has won, if the mission had teams.
pub fn result(room: &Room, board: &Scoreboard, team: Option<Team>, reason: &str, seconds_left: u32) -> Element {
    let (winners, players) = (board.winners(), board.places.0.iter().flatten().count());
    let heading = match winners.len() {
        _ if board.decider => {
            Phrase { seats: room.view.iter().flat_map(first_survivor).collect(), ..Phrase::new("tour.won.title") }
        }
        all if all == players => "tour.won.all".into(),
        1 => Phrase { seats: winners, ..Phrase::new("tour.won") },
        2 => Phrase { seats: winners, ..Phrase::new("tour.won.two") },
        many => Phrase::new("tour.won.many").with(many as u32),
    };
    let heading = team.map_or(heading, |team| format!("{}.wins", team.key()).into());
    let is_drawn = board.decider && board.winners().len() > 1;
    let reason = if is_drawn { text::get("tour.drawn") } else { reason };
    let result =
        div("card result").child(el("h2", "").child(fitted(room.say(&heading, "")))).child(el("p", "").child(reason));
    div("outcome").child(result).children(board.offer.as_ref().map(|offer| pick(room, offer, seconds_left)))
}

fn first_survivor(view: &crate::room::TvView) -> Option<Seat> {
    let blob_games::flow::Stage::Recap { outcome, .. } = &view.stage else { return None };
    outcome.survivors.first().copied()
}

fn pick(room: &Room, offer: &Offer, seconds_left: u32) -> Element {
    let mission = |(index, id): (usize, &Key)| {
        let state = offer.picked.map_or("", |picked| if picked == index { "picked" } else { "passed" });
        div(state)
            .child(div("emblem").child(icon(&format!("emblem.{id}"))))
            .child(fitted(text::get(&format!("{id}.title"))))
    };
    let words = Phrase::new(if offer.picked.is_some() { "tour.picked" } else { "tour.picks" }).naming(offer.picker);
    let clock = offer.picked.is_none().then(|| el("b", "").child(seconds_left.to_string()));
    div("card offer")
        .child(el("p", "").child(fitted(room.say(&words, ""))).children(clock))
        .child(div("missions").children(offer.missions.iter().enumerate().map(mission)))
}

pub fn moment(room: &Room, moment: Option<&(Seat, Award)>, now: f64) -> Element {
    let Some((seat, award)) = moment else { return el("p", "chip hint").child(text::get("tour.quiet")) };
    let (title, deed) = award.words();
    let words = div("").child(el("p", "story").child(fitted(text::fill("tour.moment", &[room.name(*seat)])))).child(
        el("p", "how")
            .child(fitted(el("span", "").child(el("b", "").child(text::get(&title.key))).child(room.say(&deed, "")))),
    );
    div("card moment").child(Blob::idle(*seat, Mood::Happy, motion::seconds(now)).sprite()).child(words)
}
