//! What is kept of guests who have gone, so that neither leaving nor a kick is beyond undoing.

use std::time::Instant;

use blob_games::arcade::ContestStage;
use blob_protocol::{GuestId, Knock};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    Room,
    evening::Purse,
    roster::{Guest, Roster},
    tokens::Hash,
};
use crate::{store::PlayerId, typed::Name};

/// The points of so many who have left are kept. Beyond that the earliest keep only their house records.
const MOST_LEAVERS: usize = 128;
/// So many of the latest kicks can be undone.
const MOST_UNDOABLE_KICKS: usize = 16;
/// The keys of so many kicked guests are remembered. Beyond that the oldest, like anyone new, needs a host's word.
const MOST_BANNED: usize = 256;

/// Someone who has left with points, or has been gone for so long that they made way.
#[derive(Clone, Serialize, Deserialize)]
pub struct Leaver {
    player: PlayerId,
    pub name: Name,
    pub purse: Purse,
}

impl Roster {
    /// Keeps the points and the records of a guest who has been removed.
    pub fn keep_purse(&mut self, Guest { player, name, mut purse, .. }: Guest) {
        if purse.is_empty() {
            return;
        }
        purse.backed = None;
        self.leavers.push(Leaver { player, name, purse });
        if self.leavers.len() > MOST_LEAVERS {
            self.forget_earliest_leaver();
        }
    }

    /// What this device had when it left. If it has been several guests, the one of this name comes first.
    pub fn take_back_purse(&mut self, player: &PlayerId, name: &Name) -> Purse {
        let own = self.leavers.iter().enumerate().filter(|(_, leaver)| leaver.player == *player);
        let index = own.max_by_key(|(_, leaver)| leaver.name.is_like(name)).map(|(index, _)| index);
        index.map(|index| self.leavers.remove(index).purse).unwrap_or_default()
    }

    pub fn was_kicked(&self, now: Instant, token: &Hash) -> bool {
        self.kicked.iter().any(|guest| guest.place.tokens.are_opened_by(now, token))
    }

    /// The kicks that can be undone, latest first. A name may be why its owner was kicked, so only its initial shows.
    pub fn undoable_kicks(&self) -> impl Iterator<Item = Knock> {
        self.kicked.iter().rev().map(|guest| {
            let initial = guest.name.as_str().graphemes(true).next().unwrap_or_default();
            Knock { id: guest.id, name: format!("{initial}…"), claim: false }
        })
    }
}

impl Room {
    /// Bans the key of a guest who has been removed, and turns approval on so that they cannot return under another.
    pub(super) fn ban(&mut self, now: Instant, mut guest: Guest) {
        if self.banned.len() >= MOST_BANNED {
            self.banned.remove(0);
        }
        self.banned.push(guest.player.clone());
        if self.roster.kicked.len() >= MOST_UNDOABLE_KICKS {
            self.roster.kicked.remove(0);
        }
        guest.place.detach(now);
        guest.purse.backed = None;
        self.roster.kicked.push(guest);
        self.is_approval_by_kick |= !std::mem::replace(&mut self.door.approval, true);
    }

    /// Gives a kicked guest all that they had, as far as nobody has taken it since. Returns whether `id` was one.
    pub(super) fn undo_kick(&mut self, now: Instant, id: GuestId) -> bool {
        let Some(index) = self.roster.kicked.iter().position(|guest| guest.id == id) else { return false };
        let mut guest = self.roster.kicked.remove(index);
        self.banned.retain(|key| *key != guest.player);
        if self.banned.is_empty() && std::mem::take(&mut self.is_approval_by_kick) {
            self.door.approval = false;
        }
        guest.seat = guest.seat.filter(|&seat| self.roster.owner(seat).is_none());
        let is_name_taken = self.roster.guests.iter().any(|other| other.name.is_like(&guest.name));
        if is_name_taken || guest.seat.is_none() && self.roster.is_audience_full() {
            self.roster.keep_purse(guest);
            return true;
        }
        let (seat, index) = (guest.seat, self.roster.guests.partition_point(|other| other.id < id));
        self.roster.guests.insert(index, guest);
        if let Some(seat) = seat.filter(|_| self.state == ContestStage::Briefing.state()) {
            self.enter_contest(now, seat);
        }
        true
    }
}
