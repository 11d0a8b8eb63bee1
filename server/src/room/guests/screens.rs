//! The TV, the screens that watch, and how one of those becomes the TV.
//!
//! The lead hands the role on while the TV is away. The old TV then watches, and can take the role back at any time, so
//! a lead never gains a right that the TV has kept from them for longer than the TV is gone.

use std::{iter::once, time::Instant};

use blob_protocol::{ErrorCode, GuestId, Refusal};
use serde::{Deserialize, Serialize};

use super::place::Place;

const MOST_WATCHERS: usize = 8;

#[derive(Serialize, Deserialize)]
pub struct Screens<P = Place> {
    pub tv: P,
    pub watchers: Vec<Watcher<P>>,
}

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

impl<P> Screens<P> {
    pub fn map_places<Q>(&self, map: impl Fn(&P) -> Q) -> Screens<Q> {
        let watcher = |&Watcher { id, was_tv, ref place }| Watcher { id, was_tv, place: map(place) };
        Screens { tv: map(&self.tv), watchers: self.watchers.iter().map(watcher).collect() }
    }
}

impl Screens {
    pub fn new(now: Instant) -> Self {
        Self { tv: Place::new(now), watchers: Vec::new() }
    }

    /// Returns the new watcher's index. A screen has nothing to lose, so one that has gone makes way at once. Only the
    /// room's first TV never does.
    pub fn add_watcher(&mut self, now: Instant, id: GuestId) -> Result<usize, Refusal> {
        if self.watchers.len() >= MOST_WATCHERS {
            let first_tv = self.watchers.iter().filter(|watcher| watcher.was_tv).map(|watcher| watcher.id).min();
            self.watchers.retain(|watcher| watcher.place.connection().is_some() || Some(watcher.id) == first_tv);
        }
        if self.watchers.len() >= MOST_WATCHERS {
            let why = format!("{MOST_WATCHERS} screens are watching this room already. Try again when one has left.");
            return Err(Refusal::new(ErrorCode::RoomFull, why));
        }
        self.watchers.push(Watcher { id, was_tv: false, place: Place::new(now) });
        Ok(self.watchers.len() - 1)
    }

    /// The screens to which the lead could hand the TV's role now.
    pub fn spare(&self) -> Vec<GuestId> {
        let spare = self.watchers.iter().filter(|watcher| self.tv.is_away() && watcher.place.is_connected());
        spare.map(|watcher| watcher.id).collect()
    }

    /// The index of the watcher `id`, if the lead may make it the TV.
    pub fn find_spare(&self, id: Option<GuestId>) -> Result<usize, Refusal> {
        if !self.tv.is_away() {
            return Err(Refusal::not_now("The TV is connected.").because("tv_here"));
        }
        let index = self.watchers.iter().position(|watcher| Some(watcher.id) == id && watcher.place.is_connected());
        index.ok_or_else(|| Refusal::not_now("That screen is not watching.").because("no_screen"))
    }

    /// While the TV is away, a screen that was the TV before it takes over without anyone being asked.
    pub fn find_former_tv(&self) -> Option<usize> {
        self.watchers.iter().position(|watcher| self.tv.is_away() && watcher.was_tv && watcher.place.is_connected())
    }

    /// The old TV takes the watcher's index, and gets `new_id`.
    pub fn swap_with_tv(&mut self, index: usize, new_id: GuestId) {
        let Watcher { id, was_tv: is_taking_back, .. } = self.watchers[index];
        for later in self.watchers.iter_mut().filter(|watcher| is_taking_back && watcher.id > id) {
            later.was_tv = false;
        }
        let watcher = &mut self.watchers[index];
        std::mem::swap(&mut watcher.place, &mut self.tv);
        (watcher.id, watcher.was_tv) = (new_id, !is_taking_back);
    }

    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut Place> {
        once(&mut self.tv).chain(self.watchers.iter_mut().map(|watcher| &mut watcher.place))
    }
}
