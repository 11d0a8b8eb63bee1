//! Who is in a room: the TV, the players, the audience and any other screens.

use std::{
    iter::once,
    time::{Duration, Instant},
};

use blob_games::Occupant;
use blob_protocol::{ErrorCode, GuestId, Record, Refusal, Seat, Secret, Seq};

use super::{LinkId, evening::Purse, place::Place, seating::Turn};
use crate::typed::Name;

const MOST_AUDIENCE: usize = 100;
const MOST_WATCHERS: usize = 8;

/// Someone in the roster. Good only until the next guest or watcher is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Tv,
    Guest(usize),
    Watcher(usize),
}

pub struct Guest {
    pub id: GuestId,
    pub place: Place,
    pub name: Name,
    pub key: Option<Secret>,
    /// The audience has none.
    pub seat: Option<Seat>,
    pub last_seq: Seq,
    pub turn: Turn,
    pub purse: Purse,
}

pub struct Roster {
    pub tv: Place,
    /// In the order in which they joined.
    pub guests: Vec<Guest>,
    pub watchers: Vec<Place>,
    /// Whom the TV has made the lead.
    pub chosen_lead: Option<GuestId>,
    /// The house records that are held by people who have left.
    pub old_records: Vec<Record>,
    /// The last number that was given out, as an id or as a place in the line.
    numbered: u32,
}

impl Roster {
    pub fn new(now: Instant, tv_token: Secret) -> Self {
        Self {
            tv: Place::new(now, tv_token),
            guests: Vec::new(),
            watchers: Vec::new(),
            chosen_lead: None,
            old_records: Vec::new(),
            numbered: 0,
        }
    }

    /// Higher than every number before it.
    pub fn next_number(&mut self) -> u32 {
        self.numbered += 1;
        self.numbered
    }

    pub fn add(&mut self, place: Place, name: Name, key: Option<Secret>, seats_open: bool) -> Result<Who, Refusal> {
        let seat = self.free_seat().filter(|_| seats_open);
        if seat.is_none() && self.audience().count() >= MOST_AUDIENCE {
            let why = format!("This room's audience is full at {MOST_AUDIENCE}. Try again when someone has left.");
            return Err(Refusal::new(ErrorCode::RoomFull, why));
        }
        let number = self.next_number();
        let (last_seq, purse) = Default::default();
        self.guests.push(Guest {
            id: GuestId(number),
            place,
            name,
            key,
            seat,
            last_seq,
            turn: Turn::new(number),
            purse,
        });
        Ok(Who::Guest(self.guests.len() - 1))
    }

    /// A screen has nothing to lose, so one that has gone makes way at once.
    pub fn add_watcher(&mut self, place: Place) -> Result<Who, Refusal> {
        if self.watchers.len() >= MOST_WATCHERS {
            self.watchers.retain(|watcher| watcher.link().is_some());
        }
        if self.watchers.len() >= MOST_WATCHERS {
            let why = format!("{MOST_WATCHERS} screens are watching this room already. Try again when one has left.");
            return Err(Refusal::new(ErrorCode::RoomFull, why));
        }
        self.watchers.push(place);
        Ok(Who::Watcher(self.watchers.len() - 1))
    }

    /// A full audience forgets those of it who have been gone for `span`.
    pub fn make_space(&mut self, now: Instant, span: Duration) {
        if self.audience().count() >= MOST_AUDIENCE {
            self.guests.retain(|guest| {
                guest.seat.is_some() || guest.place.link().is_some() || !guest.place.has_been_gone_for(now, span)
            });
        }
    }

    pub fn find_by_token(&self, token: &Secret, only_if_vacant: bool) -> Result<Who, Refusal> {
        match self.everyone().find(|(_, place)| place.token == *token) {
            Some((_, place)) if only_if_vacant && place.is_connected() => {
                Err(Refusal::new(ErrorCode::NotNow, "That place is in use in another window."))
            }
            Some((who, _)) => Ok(who),
            None => Err(Refusal::new(ErrorCode::BadToken, "This room has no place kept for you. Join it again.")),
        }
    }

    pub fn find_by_link(&self, link: LinkId) -> Option<Who> {
        self.everyone().find_map(|(who, place)| (place.link() == Some(link)).then_some(who))
    }

    pub fn guest(&self, who: Who) -> Option<&Guest> {
        let Who::Guest(index) = who else { return None };
        self.guests.get(index)
    }

    /// The guest who has sent something that only a phone may.
    pub fn phone(&mut self, who: Who) -> Result<&mut Guest, Refusal> {
        match who {
            Who::Guest(index) => Ok(&mut self.guests[index]),
            Who::Tv | Who::Watcher(_) => Err(Refusal::new(ErrorCode::NotAllowed, "Only a phone can do that.")),
        }
    }

    pub fn owner(&self, seat: Seat) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.seat == Some(seat))
    }

    pub fn occupant(&self, seat: Seat) -> Occupant {
        match self.owner(seat) {
            None => Occupant::Nobody,
            Some(owner) if owner.place.is_away() => Occupant::Away,
            Some(_) => Occupant::Person,
        }
    }

    /// The connected player whom the TV chose, or else the one who joined first.
    pub fn lead(&self) -> Option<&Guest> {
        let mut players = self.guests.iter().filter(|guest| guest.seat.is_some() && guest.place.is_connected());
        players.clone().find(|guest| Some(guest.id) == self.chosen_lead).or_else(|| players.next())
    }

    pub fn audience(&self) -> impl Iterator<Item = &Guest> {
        self.guests.iter().filter(|guest| guest.seat.is_none())
    }

    /// When the next device will be away, unless it is heard from first.
    pub fn next_absence(&self) -> Option<Instant> {
        self.everyone().filter_map(|(_, place)| place.away_at()).min()
    }

    pub fn links(&self) -> impl Iterator<Item = LinkId> {
        self.everyone().filter_map(|(_, place)| place.link())
    }

    /// Whether nobody but watchers has been heard from for `span`.
    pub fn has_been_empty_for(&self, now: Instant, span: Duration) -> bool {
        self.everyone().all(|(who, place)| matches!(who, Who::Watcher(_)) || place.has_been_gone_for(now, span))
    }

    pub fn screens_mut(&mut self) -> impl Iterator<Item = &mut Place> {
        once(&mut self.tv).chain(&mut self.watchers)
    }

    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut Place> {
        once(&mut self.tv).chain(&mut self.watchers).chain(self.guests.iter_mut().map(|guest| &mut guest.place))
    }

    pub fn place_mut(&mut self, who: Who) -> &mut Place {
        match who {
            Who::Tv => &mut self.tv,
            Who::Guest(index) => &mut self.guests[index].place,
            Who::Watcher(index) => &mut self.watchers[index],
        }
    }

    pub fn free_seat(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.owner(seat).is_none())
    }

    fn everyone(&self) -> impl Iterator<Item = (Who, &Place)> {
        let guests = self.guests.iter().enumerate().map(|(index, guest)| (Who::Guest(index), &guest.place));
        let watchers = self.watchers.iter().enumerate().map(|(index, place)| (Who::Watcher(index), place));
        once((Who::Tv, &self.tv)).chain(guests).chain(watchers)
    }
}
