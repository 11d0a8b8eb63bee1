//! One person with a phone.

use std::time::Instant;

use blob_games::{Occupant, Verdict};
use blob_protocol::{GuestId, Seat, Seq};
use serde::{Deserialize, Serialize};

use super::{
    place::{Place, SavedPlace},
    points::Points,
};
use crate::{store::PlayerId, text::Name};

#[derive(Serialize, Deserialize)]
pub struct Guest<P = Place> {
    pub id: GuestId,
    pub place: P,
    pub name: Name,
    /// The hash of their player key or, if they gave none, of their first token.
    pub player: PlayerId,
    /// The audience has none.
    pub seat: Option<Seat>,
    /// `None` only until the [`Wardrobe`](super::wardrobe::Wardrobe) has given them one.
    #[serde(default)]
    pub blob: Option<u8>,
    /// Whether a host has given them a helping hand.
    #[serde(default)]
    pub is_helped: bool,
    pub last_seq: Seq,
    pub turn: Turn,
    #[serde(rename = "purse")]
    pub points: Points,
}

/// A guest's claim to a seat.
#[derive(Default, Serialize, Deserialize)]
pub struct Turn {
    /// The lowest in the audience has waited longest.
    pub number: u32,
    pub sitting_out: bool,
    /// Whether they were in the audience when the last game ended, and so may take a player's seat.
    pub is_owed: bool,
    pub games_in_a_row: u32,
    pub last_place: Option<u8>,
}

impl Guest {
    /// `number` is both their id and their place in the line for a seat.
    pub fn new(now: Instant, number: u32, name: Name, player: PlayerId, seat: Option<Seat>, points: Points) -> Self {
        let (place, turn) = (Place::new(now), Turn { number, ..Turn::default() });
        let (blob, is_helped, last_seq) = Default::default();
        Self { id: GuestId(number), place, name, player, seat, blob, is_helped, last_seq, turn, points }
    }

    pub fn restore(now: Instant, saved: Guest<SavedPlace>) -> Self {
        let Guest { id, place, name, player, seat, blob, is_helped, last_seq, turn, points } = saved;
        Self { id, place: Place::restore(now, place), name, player, seat, blob, is_helped, last_seq, turn, points }
    }

    pub fn occupant(&self) -> Occupant {
        if self.place.is_away() { Occupant::Away } else { Occupant::Person }
    }

    pub fn take_verdict(&mut self, verdict: &Verdict) {
        match (verdict, self.seat) {
            (Verdict::Round { winners, contenders }, _) => self.points.settle_pick(winners, *contenders),
            (Verdict::Game { places, covered, feats }, Some(seat)) => {
                (self.turn.games_in_a_row, self.turn.last_place) = (self.turn.games_in_a_row + 1, places[seat]);
                self.points.earn_place(places[seat], covered.contains(&seat));
                feats.iter().filter(|feat| feat.seat == seat).for_each(|feat| self.points.note_feat(feat));
            }
            (Verdict::Game { .. }, None) => {}
        }
    }
}
