//! Who is in a room: the TV, the players, the audience and any other screens.

use std::{
    iter::once,
    time::{Duration, Instant},
};

use blob_games::{Lags, Occupant};
use blob_protocol::{ErrorCode, GuestId, PerSeat, Record, Refusal, Seat, Seq};
use serde::{Deserialize, Serialize};

use super::{
    LinkId,
    evening::Purse,
    former_guests::Leaver,
    place::{Place, SavedPlace},
    seating::Turn,
    tokens::Hash,
    watchers::Watcher,
};
use crate::{store::PlayerId, typed::Name};

const MOST_AUDIENCE: usize = 100;

/// Someone in the roster. Good only until the next guest or watcher is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Tv,
    Guest(usize),
    Watcher(usize),
}

#[derive(Serialize, Deserialize)]
pub struct Guest<P = Place> {
    pub id: GuestId,
    pub place: P,
    pub name: Name,
    /// The hash of their player key or, if they gave none, of their first token.
    pub player: PlayerId,
    /// The audience has none.
    pub seat: Option<Seat>,
    pub last_seq: Seq,
    pub turn: Turn,
    pub purse: Purse,
}

pub type SavedRoster = Roster<SavedPlace>;

#[derive(Serialize, Deserialize)]
pub struct Roster<P = Place> {
    pub tv: P,
    /// In the order in which they joined.
    pub guests: Vec<Guest<P>>,
    pub watchers: Vec<Watcher<P>>,
    /// Earliest first, as are the next.
    #[serde(default)]
    pub leavers: Vec<Leaver>,
    /// A seat here is the one that its guest had, and is forgotten when the next game begins.
    #[serde(default = "Vec::new")]
    pub kicked: Vec<Guest<P>>,
    /// Whom the TV has made the lead.
    pub chosen_lead: Option<GuestId>,
    /// The house records that are held by people who are no longer even among `leavers`.
    pub old_records: Vec<Record>,
    /// The last number that was given out, as an id or as a place in the line.
    numbered: u32,
}

impl<P> Roster<P> {
    fn map_places<Q>(&self, map: impl Fn(&P) -> Q) -> Roster<Q> {
        let guest = |guest: &Guest<P>| Guest {
            id: guest.id,
            place: map(&guest.place),
            name: guest.name.clone(),
            player: guest.player.clone(),
            seat: guest.seat,
            last_seq: guest.last_seq,
            turn: guest.turn.clone(),
            purse: guest.purse.clone(),
        };
        let watcher = |&Watcher { id, was_tv, ref place }| Watcher { id, was_tv, place: map(place) };
        Roster {
            tv: map(&self.tv),
            guests: self.guests.iter().map(guest).collect(),
            watchers: self.watchers.iter().map(watcher).collect(),
            leavers: self.leavers.clone(),
            kicked: self.kicked.iter().map(guest).collect(),
            chosen_lead: self.chosen_lead,
            old_records: self.old_records.clone(),
            numbered: self.numbered,
        }
    }
}

impl Roster {
    pub fn new(now: Instant) -> Self {
        Self {
            tv: Place::new(now),
            guests: Vec::new(),
            watchers: Vec::new(),
            leavers: Vec::new(),
            kicked: Vec::new(),
            chosen_lead: None,
            old_records: Vec::new(),
            numbered: 0,
        }
    }

    pub fn save(&self) -> SavedRoster {
        self.map_places(Place::save)
    }

    pub fn restore(now: Instant, saved: SavedRoster) -> Self {
        let mut roster = saved.map_places(|place| Place::restore(now, place));
        // Version 0.1.0 saved its watchers without ids.
        for watcher in roster.watchers.iter_mut().filter(|watcher| watcher.id == GuestId::default()) {
            roster.numbered += 1;
            watcher.id = GuestId(roster.numbered);
        }
        roster
    }

    /// Higher than every number before it.
    pub fn next_number(&mut self) -> u32 {
        self.numbered += 1;
        self.numbered
    }

    pub fn add(&mut self, now: Instant, name: Name, player: PlayerId, seats_open: bool) -> Result<Who, Refusal> {
        let seat = self.free_seat().filter(|_| seats_open);
        if seat.is_none() && self.is_audience_full() {
            let why = format!("This room's audience is full at {MOST_AUDIENCE}. Try again when someone has left.");
            return Err(Refusal::new(ErrorCode::RoomFull, why));
        }
        let number = self.next_number();
        let purse = self.take_back_purse(&player, &name);
        self.guests.reserve_exact(1);
        self.guests.push(Guest {
            id: GuestId(number),
            place: Place::new(now),
            name,
            player,
            seat,
            last_seq: Seq::default(),
            turn: Turn::new(number),
            purse,
        });
        Ok(Who::Guest(self.guests.len() - 1))
    }

    /// A full audience lets go of those of it who have been gone for `span`, as if they had left.
    pub fn make_space(&mut self, now: Instant, span: Duration) {
        let is_long_gone = |guest: &mut Guest| {
            guest.seat.is_none() && guest.place.link().is_none() && guest.place.has_been_gone_for(now, span)
        };
        if self.is_audience_full() {
            let gone: Vec<Guest> = self.guests.extract_if(.., is_long_gone).collect();
            gone.into_iter().for_each(|guest| self.keep_purse(guest));
        }
    }

    pub fn is_audience_full(&self) -> bool {
        self.audience().count() >= MOST_AUDIENCE
    }

    pub fn find_by_token(&self, now: Instant, hash: &Hash) -> Option<Who> {
        self.everyone().find_map(|(who, place)| place.tokens.are_opened_by(now, hash).then_some(who))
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

    pub fn lags(&self) -> Lags {
        let mut phones = PerSeat::default();
        for guest in &self.guests {
            guest.seat.inspect(|&seat| phones[seat] = guest.place.lag());
        }
        Lags { tv: self.tv.lag(), phones }
    }

    /// Whether the TV or a player has no connection just now, and may be about to make one.
    pub fn is_anyone_expected(&self) -> bool {
        self.tv.is_expected() || self.guests.iter().any(|guest| guest.seat.is_some() && guest.place.is_expected())
    }

    /// Whether nobody but watchers has been heard from for `span`.
    pub fn has_been_empty_for(&self, now: Instant, span: Duration) -> bool {
        self.everyone().all(|(who, place)| matches!(who, Who::Watcher(_)) || place.has_been_gone_for(now, span))
    }

    pub fn screens_mut(&mut self) -> impl Iterator<Item = &mut Place> {
        once(&mut self.tv).chain(self.watchers.iter_mut().map(|watcher| &mut watcher.place))
    }

    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut Place> {
        let watchers = self.watchers.iter_mut().map(|watcher| &mut watcher.place);
        once(&mut self.tv).chain(watchers).chain(self.guests.iter_mut().map(|guest| &mut guest.place))
    }

    pub fn place_mut(&mut self, who: Who) -> &mut Place {
        match who {
            Who::Tv => &mut self.tv,
            Who::Guest(index) => &mut self.guests[index].place,
            Who::Watcher(index) => &mut self.watchers[index].place,
        }
    }

    pub fn free_seat(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.owner(seat).is_none())
    }

    fn everyone(&self) -> impl Iterator<Item = (Who, &Place)> {
        let guests = self.guests.iter().enumerate().map(|(index, guest)| (Who::Guest(index), &guest.place));
        let watchers = self.watchers.iter().enumerate().map(|(index, watcher)| (Who::Watcher(index), &watcher.place));
        once((Who::Tv, &self.tv)).chain(guests).chain(watchers)
    }
}
