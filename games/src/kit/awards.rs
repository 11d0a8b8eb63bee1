//! Awards, which a mission gives for what its players did.

use blob_protocol::{
    Seat,
    screen::{Key, Phrase},
};
use serde::{Deserialize, Serialize};

/// Something true of one player's game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Award {
    /// What they did. Its words are `award.KIND` and `award.KIND.for`.
    pub kind: Key,
    /// How much of it, in the unit that the kind gives.
    pub figure: u32,
}

impl Award {
    /// Its title, and what it was given for.
    pub fn words(&self) -> (Phrase, Phrase) {
        (format!("award.{}", self.kind).into(), Phrase::new(format!("award.{}.for", self.kind)).with(self.figure))
    }
}

/// What an award is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AwardKind {
    /// Its name in messages. No two missions may use the same.
    pub name: &'static str,
    /// From 1 for the most remarkable to 100 for merely taking part. A player gets the lowest that they have earned.
    pub rank: u8,
}

/// An award that someone has earned, and may be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Deed {
    pub seat: Seat,
    pub kind: AwardKind,
    pub figure: u32,
}

impl AwardKind {
    /// An award of this name and rank.
    pub const fn new(name: &'static str, rank: u8) -> Self {
        Self { name, rank }
    }

    /// This award with its figure, for `seat`.
    pub fn to(self, seat: Seat, figure: u32) -> Deed {
        Deed { seat, kind: self, figure }
    }
}

/// The award `kind` for the one of `players` who has the most of something, if that is at least `least`.
pub fn most_of(kind: AwardKind, least: u32, players: impl Iterator<Item = (Seat, u32)>) -> Option<Deed> {
    let mut players = Vec::from_iter(players);
    players.sort_by_key(|&(_, figure)| figure);
    let (seat, figure) = players.pop()?;
    (figure >= least && players.last().is_none_or(|&(_, next)| next < figure)).then(|| kind.to(seat, figure))
}

/// The award `kind` for each of `players` who has at least `least` of something.
pub fn all_with(kind: AwardKind, least: u32, players: impl Iterator<Item = (Seat, u32)>) -> impl Iterator<Item = Deed> {
    players.filter(move |&(_, figure)| figure >= least).map(move |(seat, figure)| kind.to(seat, figure))
}

/// The one of `seats` with the highest `figure` and that figure, unless two share it. A "most" is never shared.
pub fn sole_best<T: Ord>(seats: &[Seat], figure: impl Fn(Seat) -> T) -> Option<(Seat, T)> {
    let best = seats.iter().copied().max_by_key(|&seat| figure(seat))?;
    seats.iter().all(|&seat| seat == best || figure(seat) < figure(best)).then(|| (best, figure(best)))
}
