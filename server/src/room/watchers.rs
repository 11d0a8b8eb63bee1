//! The screens that watch a room, and how one of them becomes its TV.
//!
//! The lead hands the role on while the TV is away. The old TV then watches, and can take the role back at any time, so
//! a lead never gains a right that the TV has kept from them for longer than the TV is gone.

use std::time::Instant;

use blob_protocol::{ErrorCode, GuestId, Refusal};
use serde::{Deserialize, Serialize};

use super::{
    Room, not_now,
    place::Place,
    roster::{Roster, Who},
};

const MOST_WATCHERS: usize = 8;

#[derive(Serialize, Deserialize)]
pub struct Watcher<P = Place> {
    /// Of two that were the TV, the one that was so first has the lower.
    #[serde(default)]
    pub id: GuestId,
    /// Whether it was the TV before the present one, and so outranks it.
    #[serde(default)]
    pub was_tv: bool,
    #[serde(flatten)]
    pub place: P,
}

impl Roster {
    /// A screen has nothing to lose, so one that has gone makes way at once. Only the room's first TV never does.
    pub fn add_watcher(&mut self, now: Instant) -> Result<Who, Refusal> {
        if self.watchers.len() >= MOST_WATCHERS {
            let first_tv = self.watchers.iter().filter(|watcher| watcher.was_tv).map(|watcher| watcher.id).min();
            self.watchers.retain(|watcher| watcher.place.link().is_some() || Some(watcher.id) == first_tv);
        }
        if self.watchers.len() >= MOST_WATCHERS {
            let why = format!("{MOST_WATCHERS} screens are watching this room already. Try again when one has left.");
            return Err(Refusal::new(ErrorCode::RoomFull, why));
        }
        let id = GuestId(self.next_number());
        self.watchers.push(Watcher { id, was_tv: false, place: Place::new(now) });
        Ok(Who::Watcher(self.watchers.len() - 1))
    }

    /// The screens to which the lead could hand the TV's role now.
    pub fn spare_screens(&self) -> Vec<GuestId> {
        let spare = self.watchers.iter().filter(|watcher| self.tv.is_away() && watcher.place.is_connected());
        spare.map(|watcher| watcher.id).collect()
    }
}

impl Room {
    /// Carries out `make_tv`: a former TV's for itself, or the lead's for `screen`.
    pub(super) fn make_tv(&mut self, who: Who, screen: Option<GuestId>) -> Result<(), Refusal> {
        let is_chosen = |watcher: &Watcher| Some(watcher.id) == screen && watcher.place.is_connected();
        let index = match who {
            Who::Watcher(index) => Some(index),
            _ if !self.roster.tv.is_away() => return Err(not_now("The TV is connected.").because("tv_here")),
            _ => self.roster.watchers.iter().position(is_chosen),
        };
        self.swap_with_tv(index.ok_or_else(|| not_now("That screen is not watching.").because("no_screen"))?);
        Ok(())
    }

    /// While the TV is away, a screen that was the TV before it needs nobody's word.
    pub(super) fn fall_back_on_former_tv(&mut self) {
        let is_ready = |watcher: &Watcher| self.roster.tv.is_away() && watcher.was_tv && watcher.place.is_connected();
        if let Some(index) = self.roster.watchers.iter().position(is_ready) {
            self.swap_with_tv(index);
        }
    }

    fn swap_with_tv(&mut self, index: usize) {
        let (new_id, Watcher { id, was_tv, .. }) = (GuestId(self.roster.next_number()), &self.roster.watchers[index]);
        let (id, is_taking_back) = (*id, *was_tv);
        for later in self.roster.watchers.iter_mut().filter(|watcher| is_taking_back && watcher.id > id) {
            later.was_tv = false;
        }
        let watcher = &mut self.roster.watchers[index];
        std::mem::swap(&mut watcher.place, &mut self.roster.tv);
        (watcher.id, watcher.was_tv) = (new_id, !is_taking_back);
        self.welcome(Who::Tv, false, None);
        self.welcome(Who::Watcher(index), false, None);
        self.unsettled = true;
    }
}
