//! A view's small picture: a private map, or a mission in miniature for a phone on the sidelines.

use blob_client_kit::{
    art::{
        Pixmap,
        blob::{self, Blob, Mood},
        icon,
        palette::NIGHT_0,
    },
    markup::{Element, Node, div, fitted, name},
};
use blob_protocol::{
    Lean, Seat,
    screen::{Figure, Layout, Pane, Picture, Piece},
};

use super::{Phone, meters::meter};

/// How far a running blob goes in one hop, on the tilt's scale.
const HOP: f32 = 33.3;

pub fn draw(phone: &Phone, picture: &Picture) -> Element {
    let pane = |pane: &Pane| {
        let tags = pane.seats.iter().map(|&seat| tag(phone, seat));
        let tracks = pane.tracks.iter().map(|pieces| div("track").children(pieces.iter().map(|it| piece(phone, it))));
        let meter = pane.meter.as_ref().map(|shown| meter(phone, shown));
        match picture.layout {
            Layout::Lanes => div("lane").children(tags).children(tracks).children(meter),
            Layout::Shelves => div("cabinet").child(div("names").children(tags).children(meter)).children(tracks),
            Layout::Map | Layout::Night => div("half").children(tracks).children(tags).children(meter),
        }
    };
    let layout = match picture.layout {
        Layout::Map => "map",
        Layout::Lanes => "lanes",
        Layout::Shelves => "shelves",
        Layout::Night => "night",
    };
    div("picture").class(layout).children(picture.panes.iter().map(pane))
}

/// A blob by itself, with room above it for a jump.
pub fn portrait(seat: Seat, figure: Figure, seconds: f32) -> Pixmap {
    let ghost = |mood| Blob::idle(seat, mood, seconds).ghost(seconds);
    let blob = match figure {
        Figure::Ghost => return ghost(Mood::Happy),
        Figure::SadGhost => return ghost(Mood::Sad),
        Figure::Running | Figure::Shadow => Blob::new(seat, Mood::Keen),
        Figure::Cheering | Figure::Crowned => Blob::new(seat, Mood::Happy).hopping(seconds * 1.6, 6.0),
    };
    let mut art = Pixmap::new(36, 41);
    art.stand(&Blob { crowned: figure == Figure::Crowned, ..blob }.sprite(), 18, 41 - blob.lift);
    art
}

/// The style sheet glides it from each place on the tilt's scale to the next.
fn piece(phone: &Phone, piece: &Piece) -> Node {
    let (x, y) = (piece.at.0, piece.at.1);
    let hopping = |seat, mood| Blob { gaze: 2, ..Blob::new(seat, mood).hopping((x + y + Lean::MAX) as f32 / HOP, 0.0) };
    let art = match piece.blob {
        Some((seat, Figure::Shadow)) => {
            return Blob::new(seat, Mood::Calm).sprite().recoloured(|_| NIGHT_0).doubled().into();
        }
        Some((seat, Figure::Running)) => hopping(seat, Mood::Keen).sprite(),
        Some((seat, Figure::Cheering)) => hopping(seat, Mood::Happy).sprite(),
        Some((seat, figure)) => portrait(seat, figure, phone.seconds()),
        None => icon(&piece.sprite),
    };
    let placed = div("piece").class_if(piece.sways, "blown").variable("--x", x).variable("--y", y);
    if piece.glow > 0 { placed.class("beam").variable("--radius", piece.glow) } else { placed.child(art) }.into()
}

fn tag(phone: &Phone, seat: Seat) -> Element {
    let is_backed = phone.room.room.you.as_ref().is_some_and(|you| you.backed == Some(seat));
    div("tag")
        .class(&blob::class(seat))
        .children(is_backed.then(|| icon("pennant")))
        .child(fitted(name(phone.room.name(seat))))
}
