//! One frame in the making: the picture, the labels over it, and what a scene needs in order to draw them.

use blob_client_kit::{
    Millis,
    art::{
        Pixmap, Sheet,
        blob::{self, Blob, Mood},
        icon,
    },
    markup::{Element, Node, div, el, fitted, name},
    motion, text,
};
use blob_games::island::{SLOW_MOTION, Stage};
use blob_protocol::Seat;

use super::WIDTH;
use crate::{
    Room,
    cue::{Cue, Cues},
};

/// Labels stay this many pixels inside the sides: 5% of the width.
pub const MARGIN: i32 = WIDTH / 20;

thread_local! {
    static PROPS: Sheet = Sheet::parse(include_str!("../../sprites/props.txt"));
}

/// A sprite from `sprites/props.txt`.
pub fn prop(name: &str) -> Pixmap {
    PROPS.with(|props| props[name].clone())
}

pub struct Shot<'a> {
    pub picture: &'a mut Pixmap,
    pub room: &'a Room,
    /// The clock for things that move by themselves.
    pub seconds: f32,
    /// Seconds since the last frame.
    pub elapsed: f32,
    slowness: f32,
    cues: &'a Cues,
    now: Millis,
    labels: Vec<Element>,
}

impl<'a> Shot<'a> {
    pub fn new(picture: &'a mut Pixmap, room: &'a Room, cues: &'a Cues, now: Millis, elapsed: f32) -> Self {
        Self { picture, room, seconds: motion::seconds(now), elapsed, slowness: 1.0, cues, now, labels: Vec::new() }
    }

    /// Makes everything in this frame move as slowly as the replay does.
    pub fn slow_down(&mut self) {
        self.slowness = SLOW_MOTION as f32;
        self.seconds /= self.slowness;
        self.elapsed /= self.slowness;
    }

    pub fn into_labels(self) -> Vec<Element> {
        self.labels
    }

    /// See [`Cues::progress`].
    pub fn progress(&self, cue: Cue, seconds: f32) -> Option<f32> {
        self.cues.progress(self.now, cue, seconds * self.slowness)
    }

    /// See [`Cues::recent`].
    pub fn recent(&self) -> impl Iterator<Item = (Cue, f32)> + use<'a> {
        let slowness = self.slowness;
        self.cues.recent(self.now).map(move |(cue, age)| (cue, age / slowness))
    }

    /// A seat's blob, breathing and blinking.
    pub fn blob(&self, seat: Seat, mood: Mood) -> Blob {
        Blob::idle(seat, mood, self.seconds)
    }

    /// A seat's blob jumping for joy, out of step with the others.
    pub fn cheering(&self, seat: Seat) -> Blob {
        Blob::new(seat, Mood::Happy).hopping(self.seconds * 1.7 + seat.index() as f32 * 0.37, 7.0)
    }

    /// One of a two-picture prop, such as `flag.0` and `flag.1`.
    pub fn flapping(&self, name: &str, per_second: f32) -> Pixmap {
        prop(&format!("{name}.{}", (self.seconds * per_second) as u32 % 2))
    }

    /// A seat's name tag, in its colour.
    pub fn tag(&self, seat: Seat) -> Element {
        self.tag_saying(seat, name(self.room.name(seat)))
    }

    /// A name tag that ends in "1st" or the like.
    pub fn tag_with_place(&self, seat: Seat, place: usize) -> Element {
        self.tag(seat).child(div("place").child(text::place(place as u32)))
    }

    /// A tag that also says whether a bot has the seat, whether it is ready, and how many have backed it.
    pub fn tag_saying(&self, seat: Seat, words: impl Into<Node>) -> Element {
        let note = self
            .room
            .room
            .seat(seat)
            .filter(|info| info.bot)
            .map(|info| el("small", "").child(text::get(if info.away { "tag.away" } else { "tag.bot" })));
        let stage = self.room.view.as_ref().map(|view| &view.stage);
        let is_ready = matches!(stage, Some(Stage::Briefing { ready, .. }) if ready.contains(&seat));
        let backers = self.room.room.seat(seat).and_then(|info| info.backers);
        let backers = backers.map(|count| div("backers").child(icon("pennant")).child(count.to_string()));
        let tag = div("tag").class(&blob::class(seat)).children(is_ready.then(|| icon("tick")));
        tag.child(fitted(words)).children(backers).children(note)
    }

    /// Hangs `label` from this point, centred and at most `width` wide.
    pub fn hang(&mut self, label: Element, x: i32, top: i32, width: i32) {
        let x = x.clamp(MARGIN + width / 2, WIDTH - MARGIN - width / 2);
        self.labels.push(
            div("label").variable("--x", x - width / 2).variable("--y", top).variable("--room", width).child(label),
        );
    }

    /// Puts `label` to the left of this point, with its middle at that height.
    pub fn trail(&mut self, label: Element, x: i32, y: i32) {
        let place = div("label trailing").variable("--x", MARGIN).variable("--y", y).variable("--room", x - MARGIN);
        self.labels.push(place.child(label));
    }
}
