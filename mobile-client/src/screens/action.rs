//! A mission in miniature, for a phone on the sidelines.

use blob_client_kit::{
    art::{
        Pixmap,
        blob::{self, Blob, Mood},
        icon,
        palette::NIGHT_0,
    },
    markup::{Element, div, fitted, name},
};
use blob_games::island::{
    Field, Point,
    hunt::{self, HuntView},
    locks::{self, PairView},
    race::RaceView,
};
use blob_protocol::Seat;

use super::{Phone, hearts};

pub fn action(phone: &Phone, field: &Field) -> Option<Element> {
    Some(match field {
        Field::Race(race) => div("action race").children(Seat::ALL.map(|seat| lane(phone, race, seat))),
        Field::Locks(view) => div("action locks").children(view.pairs.iter().map(|pair| cabinet(phone, pair))),
        Field::Hunt(view) => div("action hunt").children([0, 1].map(|side| half(phone, view, side))),
        Field::Beach { .. } | Field::Podium => return None,
    })
}

/// The style sheet glides it from each place on the tilt's scale to the next.
fn piece(class: &str, Point(x, y): Point) -> Element {
    div("piece").class(class).variable("--x", x).variable("--y", y)
}

fn tag(phone: &Phone, seat: Seat) -> Element {
    let is_backed = phone.room.room.you.as_ref().is_some_and(|you| you.backed == Some(seat));
    div("tag")
        .class(&blob::class(seat))
        .children(is_backed.then(|| icon("pennant")))
        .child(fitted(name(phone.room.name(seat))))
}

fn lane(phone: &Phone, race: &RaceView, seat: Seat) -> Element {
    let (steps, mood) = (race.steps[seat], if race.aboard.contains(&seat) { Mood::Happy } else { Mood::Keen });
    let runner = Blob { gaze: 2, ..Blob::new(seat, mood).hopping(steps as f32 / 3.0, 0.0) };
    let x = (2000 * steps / race.distance) as i32 - 1000;
    div("lane").child(tag(phone, seat)).child(div("track").child(piece("", Point(x, 0)).child(runner.sprite())))
}

fn cabinet(phone: &Phone, pair: &PairView) -> Element {
    let drawer = |drawer: u8| {
        let (sprite, x) = match pair.opened_at.get(usize::from(drawer)) {
            Some(&x) => ("lock.open", x),
            None if drawer == pair.opened => ("lock", pair.position),
            None => ("lock.waiting", 0),
        };
        let is_blown = pair.gust.is_some() && drawer == pair.opened;
        div("track").child(piece(if is_blown { "blown" } else { "" }, Point(x, 0)).child(icon(sprite)))
    };
    let names = div("names").child(tag(phone, pair.solver)).child(tag(phone, pair.guider));
    div("cabinet").child(names.child(hearts(pair.lives, locks::LIVES))).children((0..locks::LOCKS).map(drawer))
}

fn half(phone: &Phone, view: &HuntView, side: usize) -> Element {
    let (hunter, quarry) = (&view.hunters[side], view.hunters[1 - side].seat);
    let shape: Pixmap = Blob::new(quarry, Mood::Calm).sprite().recoloured(|_| NIGHT_0).doubled();
    let decoy = hunter.firefly.map(|firefly| firefly.at).filter(|at| at.is_within(view.radius, hunter.beam));
    let targets = hunter.target.into_iter().chain(decoy).map(|at| piece("", at).child(icon("target")));
    let beam = piece("beam", hunter.beam).variable("--radius", view.radius);
    div("half")
        .child(div("track").child(shape).child(beam).children(targets))
        .child(tag(phone, hunter.seat))
        .child(hearts(hunter.lives, hunt::LIVES))
}
