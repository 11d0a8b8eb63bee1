//! What is kept of guests who have gone, so that neither leaving nor a kick is beyond undoing.

use std::time::Instant;

use blob_protocol::{GuestId, Knock, Record};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    guest::Guest,
    place::{Place, SavedPlace},
    points::{Points, best_of_each_kind},
    tokens::Hash,
};
use crate::{store::PlayerId, text::Name};

/// The points of so many who have left are kept. Beyond that the earliest keep only their house records.
const MOST_LEAVERS: usize = 128;
/// So many of the latest kicks can be undone.
const MOST_UNDOABLE_KICKS: usize = 16;

#[derive(Serialize, Deserialize)]
pub struct FormerGuests<P = Place> {
    /// Earliest first, as are the next.
    #[serde(default)]
    pub leavers: Vec<Leaver>,
    /// A seat here is the one that its guest had, and is forgotten when the next game begins.
    #[serde(default = "Vec::new")]
    pub kicked: Vec<Guest<P>>,
    /// The best results of those who are no longer even among `leavers`.
    old_records: Vec<Record>,
}

/// Someone who has left with points, or has been gone for so long that they made way.
#[derive(Serialize, Deserialize)]
pub struct Leaver {
    player: PlayerId,
    name: Name,
    #[serde(rename = "purse")]
    points: Points,
}

impl FormerGuests {
    pub fn new() -> Self {
        Self { leavers: Vec::new(), kicked: Vec::new(), old_records: Vec::new() }
    }

    pub fn restore(now: Instant, FormerGuests { leavers, kicked, old_records }: FormerGuests<SavedPlace>) -> Self {
        Self { leavers, kicked: kicked.into_iter().map(|guest| Guest::restore(now, guest)).collect(), old_records }
    }

    /// Keeps the points and the records of a guest who has been removed.
    pub fn keep_points(&mut self, Guest { player, name, mut points, .. }: Guest) {
        if points.is_empty() {
            return;
        }
        points.backed = None;
        self.leavers.push(Leaver { player, name, points });
        if self.leavers.len() > MOST_LEAVERS {
            let Leaver { name, points, .. } = self.leavers.remove(0);
            self.old_records.extend(points.personal_bests(&name));
            self.old_records = best_of_each_kind(std::mem::take(&mut self.old_records));
        }
    }

    /// What this device had when it left. If it has been several guests, the one of this name comes first.
    pub fn take_back_points(&mut self, player: &PlayerId, name: &Name) -> Points {
        let own = self.leavers.iter().enumerate().filter(|(_, leaver)| leaver.player == *player);
        let index = own.max_by_key(|(_, leaver)| leaver.name.is_like(name)).map(|(index, _)| index);
        index.map(|index| self.leavers.remove(index).points).unwrap_or_default()
    }

    pub fn add_kicked(&mut self, now: Instant, mut guest: Guest) {
        if self.kicked.len() >= MOST_UNDOABLE_KICKS {
            self.kicked.remove(0);
        }
        guest.place.detach(now);
        guest.points.backed = None;
        self.kicked.push(guest);
    }

    pub fn take_kicked(&mut self, id: GuestId) -> Option<Guest> {
        self.kicked.extract_if(.., |guest| guest.id == id).next()
    }

    pub fn was_kicked(&self, now: Instant, token: &Hash) -> bool {
        self.kicked.iter().any(|guest| guest.place.tokens.are_opened_by(now, token))
    }

    /// The kicks that can be undone, latest first. A name may be why its owner was kicked, so only its initial shows.
    pub fn undoable_kicks(&self) -> impl Iterator<Item = Knock> {
        self.kicked.iter().rev().map(|guest| {
            let initial = guest.name.as_str().graphemes(true).next().unwrap_or_default();
            Knock { id: guest.id, name: format!("{initial}…"), claim: false, screen: false }
        })
    }

    pub fn begin_game(&mut self) {
        for guest in &mut self.kicked {
            guest.seat = None;
            guest.points.begin_game();
        }
        self.leavers.iter_mut().for_each(|leaver| leaver.points.begin_game());
    }

    pub fn personal_bests(&self) -> impl Iterator<Item = Record> {
        let leavers = self.leavers.iter().flat_map(|leaver| leaver.points.personal_bests(&leaver.name));
        self.old_records.iter().cloned().chain(leavers)
    }
}
