//! The TV, the screens that watch, and how one of those becomes the TV. The picture on a guest's own page is a watcher too.
//!
//! The lead hands the role on while the TV is away. The old TV then watches, and can take the role back at any time, so
//! a lead never gains a right that the TV has kept from them for longer than the TV is gone.

use std::{iter::once, time::Instant};

use blob_games::Ticks;
use blob_protocol::{ErrorCode, GuestId, Refusal};
use serde::{Deserialize, Serialize};

use super::place::{Place, SavedPlace};

const MOST_WATCHERS: usize = 8;
const MOST_PICTURES: usize = 64;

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
    /// For the picture on a guest's page, that guest. It has their id too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<GuestId>,
    #[serde(flatten)]
    pub place: P,
}

impl Screens {
    pub fn new(now: Instant) -> Self {
        Self { tv: Place::new(now), watchers: Vec::new() }
    }

    pub fn restore(now: Instant, Screens { tv, watchers }: Screens<SavedPlace>) -> Self {
        let watcher =
            |Watcher { id, was_tv, owner, place }| Watcher { id, was_tv, owner, place: Place::restore(now, place) };
        Self { tv: Place::restore(now, tv), watchers: watchers.into_iter().map(watcher).collect() }
    }

    /// Returns the new watcher's index. A screen has nothing to lose, so one that has gone makes way at once. Only the
    /// room's first TV never does.
    pub fn add_watcher(&mut self, now: Instant, id: GuestId) -> Result<usize, Refusal> {
        if self.apart().count() >= MOST_WATCHERS {
            let first_tv = self.watchers.iter().filter(|watcher| watcher.was_tv).map(|watcher| watcher.id).min();
            self.watchers.retain(|watcher| watcher.place.connection().is_some() || Some(watcher.id) == first_tv);
        }
        if self.apart().count() >= MOST_WATCHERS {
            let why = format!("{MOST_WATCHERS} screens are watching this room already. Try again when one has left.");
            return Err(Refusal::new(ErrorCode::RoomFull, why));
        }
        self.watchers.push(Watcher { id, was_tv: false, owner: None, place: Place::new(now) });
        Ok(self.watchers.len() - 1)
    }

    /// Returns the index of the one picture that `owner` has.
    pub fn add_picture(&mut self, now: Instant, owner: GuestId) -> Result<usize, Refusal> {
        if let Some(index) = self.watchers.iter().position(|watcher| watcher.owner == Some(owner)) {
            return Ok(index);
        }
        self.watchers.retain(|watcher| watcher.owner.is_none() || !watcher.place.is_away());
        if self.watchers.len() - self.apart().count() >= MOST_PICTURES {
            let why = format!("{MOST_PICTURES} guests have the picture already. Try again when one has closed it.");
            return Err(Refusal::new(ErrorCode::RoomFull, why).because("pictures"));
        }
        self.watchers.push(Watcher { id: owner, was_tv: false, owner: Some(owner), place: Place::new(now) });
        Ok(self.watchers.len() - 1)
    }

    /// How long a view takes to the screen that `guest` looks at: their own picture, or else the TV.
    pub fn lag_for(&self, guest: GuestId) -> Ticks {
        let picture = self.watchers.iter().find(|watcher| watcher.owner == Some(guest) && watcher.place.is_connected());
        picture.map_or(&self.tv, |picture| &picture.place).lag()
    }

    /// The watchers that are no guest's picture.
    fn apart(&self) -> impl Iterator<Item = &Watcher> {
        self.watchers.iter().filter(|watcher| watcher.owner.is_none())
    }

    /// Those that the hosts are shown, and can remove. A screen that was the TV outranks them.
    pub fn removable(&self) -> Vec<GuestId> {
        self.apart().filter(|watcher| !watcher.was_tv && !watcher.place.is_away()).map(|watcher| watcher.id).collect()
    }

    pub fn find_removable(&self, id: GuestId) -> Option<usize> {
        self.watchers.iter().position(|watcher| watcher.id == id && watcher.owner.is_none() && !watcher.was_tv)
    }

    /// The screens to which the lead could hand the TV's role now.
    pub fn spare(&self) -> Vec<GuestId> {
        let spare = self.apart().filter(|watcher| self.tv.is_away() && watcher.place.is_connected());
        spare.map(|watcher| watcher.id).collect()
    }

    /// The index of the watcher `id`, if the lead may make it the TV.
    pub fn find_spare(&self, id: Option<GuestId>) -> Result<usize, Refusal> {
        if !self.tv.is_away() {
            return Err(Refusal::not_now("The TV is connected.").because("tv_here"));
        }
        let id = id.filter(|id| self.spare().contains(id));
        let index = self.watchers.iter().position(|watcher| Some(watcher.id) == id);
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
