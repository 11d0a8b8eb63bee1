//! What Crab Census shows on the TV and on a phone.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::parade::{ITEMS, March, Marcher};
use crate::kit::{
    Control, Gesture, Job, Lesson, Meter, Motion, Picture, Piece, Point, Screen, Seat, Signal, Ticks, Value, View,
    is_default,
};

/// The id of each parade's number. They differ so that a phone forgets digits that were typed for the one before.
pub const COUNTS: [&str; 3] = ["count_1", "count_2", "count_3"];
/// How it is played.
pub const GESTURE: Gesture = Gesture::new(Motion::Pick, "crabs.crab", "");

/// The street, as the TV shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CrabsView {
    /// Which parade this is, from 1.
    pub round: u8,
    /// How far it has got.
    pub phase: Phase,
    /// How long it has marched, or its answers have been on show.
    pub clock: Ticks,
    /// How it moves.
    pub march: March,
    /// Those who have come into the street so far, in order.
    pub marchers: Vec<Marcher>,
    /// The players, as they stand.
    pub counters: Vec<Counter>,
}

/// The parts of one parade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// It goes by.
    Marching,
    /// It has gone, and counts can still be sent.
    Answering,
    /// All is shown.
    Checking,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counter {
    /// Who.
    pub seat: Seat,
    /// Their points, which include what their answer has won.
    pub score: u32,
    /// Whether their count is in, and is still secret.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_answered: bool,
    /// What has come of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub answer: Option<Answer>,
}

/// A count that has been checked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// What was to be counted, as a place in [`ITEMS`].
    pub item: u8,
    /// What was sent, if anything.
    pub guess: Option<u32>,
    /// How many there were.
    pub truth: u32,
    /// The points for it.
    pub won: u32,
}

/// What one player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counting {
    /// The parade that they are asked about, from 1.
    pub round: u8,
    /// What they are to count, as a place in [`ITEMS`].
    pub item: u8,
    /// The numbers that they can send.
    pub range: RangeInclusive<i32>,
    /// Their count so far.
    pub guess: Option<u32>,
    /// Whether the last parade has been checked.
    pub is_over: bool,
}

impl View for CrabsView {
    fn picture(&self) -> Option<Picture> {
        // Those who are out of the street wait at its ends unseen, because a piece glides from its last place.
        let marcher = |(index, marcher): (usize, &Marcher)| {
            let (lane, along) = self.march.place(index, self.clock);
            let at = Point(along * 4 - 960, 450 - 900 * lane);
            let sprite = if marcher.body() == 0 { "crabs.crab" } else { "crabs.decoy" };
            Piece::sprite(if at == at.clamped() { sprite } else { "" }, at.clamped())
        };
        let pieces = self.marchers.iter().enumerate().map(marcher).collect();
        Some(Picture::map(pieces))
    }
}

impl Job for Counting {
    fn controls(&self) -> Vec<Control> {
        let id = COUNTS[usize::from(self.round) - 1];
        let count = Control::number(id, "crabs.how_many", *self.range.start(), *self.range.end());
        let value = self.guess.map(|guess| Value::Number(guess.into()));
        Vec::from_iter((!self.is_over).then_some(Control { value, ..count }))
    }

    fn screen(&self) -> Screen {
        let item = ITEMS[usize::from(self.item)];
        let gesture = Gesture::new(Motion::Pick, item, "");
        Screen {
            prompt: Some(if self.is_over { "crabs.over".into() } else { format!("{item}.ask").into() }),
            lesson: Some(Lesson { role: "crabs.role".into(), other: None, gesture, learnt: self.guess.is_some() }),
            meters: Vec::from_iter((!self.is_over).then(|| Meter::count(item, 0_u32, item))),
            signals: vec![Signal::buzz("crabs.question", 120, self.round - 1)],
            ..Screen::default()
        }
    }
}
