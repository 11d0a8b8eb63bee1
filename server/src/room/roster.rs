//! Who is in a room: the TV, the players and the audience.

use std::{
    iter::once,
    time::{Duration, Instant},
};

use blob_games::Occupant;
use blob_protocol::{ErrorCode, Refusal, Seat, Secret, Seq};

use super::{LinkId, place::Place};
use crate::typed::Name;

const MOST_AUDIENCE: usize = 100;
/// How long a lobby keeps a missing player's seat from someone who is waiting for it.
const SEAT_PATIENCE: Duration = Duration::from_secs(120);

/// Someone in the roster. Good only until the next guest is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Tv,
    Guest(usize),
}

pub struct Guest {
    pub place: Place,
    pub name: Name,
    pub key: Option<Secret>,
    /// The audience has none.
    pub seat: Option<Seat>,
    pub last_seq: Seq,
}

pub struct Roster {
    pub tv: Place,
    /// In the order in which they joined.
    pub guests: Vec<Guest>,
}

impl Roster {
    pub fn new(now: Instant, tv_token: Secret) -> Self {
        Self { tv: Place::new(now, tv_token), guests: Vec::new() }
    }

    pub fn join(
        &mut self,
        now: Instant,
        name: Name,
        key: Option<Secret>,
        token: Secret,
        seats_open: bool,
    ) -> Result<Who, Refusal> {
        if let Some(index) = self.guests.iter().position(|guest| guest.name.is_like(&name)) {
            return self.reclaim(index, &name, key.as_ref());
        }
        let seat = self.free_seat().filter(|_| seats_open);
        if seat.is_none() && self.audience().count() >= MOST_AUDIENCE {
            let why = format!("This room's audience is full at {MOST_AUDIENCE}. Try again when someone has left.");
            return Err(Refusal::new(ErrorCode::RoomFull, why));
        }
        self.guests.push(Guest { place: Place::new(now, token), name, key, seat, last_seq: Seq::default() });
        Ok(Who::Guest(self.guests.len() - 1))
    }

    /// A device that has lost its token, or never got it, can still prove with its key that a place is its own.
    fn reclaim(&self, index: usize, typed: &Name, key: Option<&Secret>) -> Result<Who, Refusal> {
        let guest = &self.guests[index];
        let name = guest.name.as_str();
        let is_retry = !guest.place.has_its_token && typed.as_str() == name;
        let why = if key.is_some() && key == guest.key.as_ref() && (is_retry || !guest.place.is_connected()) {
            return Ok(Who::Guest(index));
        } else if guest.place.is_connected() {
            format!("Someone here is already called {name}. Try another name.")
        } else {
            format!(
                "A place is being kept for {name}. If that is you, reopen the game's tab. If not, try another name."
            )
        };
        Err(Refusal::new(ErrorCode::NameTaken, why))
    }

    /// A full audience forgets those of it who have been gone for `span`.
    pub fn make_space(&mut self, now: Instant, span: Duration) {
        if self.audience().count() >= MOST_AUDIENCE {
            self.guests.retain(|guest| {
                guest.seat.is_some() || guest.place.link().is_some() || !guest.place.has_been_gone_for(now, span)
            });
        }
    }

    pub fn remove(&mut self, who: Who) -> Result<Guest, Refusal> {
        match who {
            Who::Tv => Err(Refusal::new(ErrorCode::NotAllowed, "The TV cannot leave its own room.")),
            Who::Guest(index) => Ok(self.guests.remove(index)),
        }
    }

    /// Gives a seat to whoever has waited longest and is here to take it. If none is free, a player who has long been
    /// gone joins the audience instead, or a lobby of closed tabs could never start.
    pub fn seat_from_audience(&mut self, now: Instant) -> Option<(Who, Seat)> {
        let index = self.guests.iter().position(|guest| guest.seat.is_none() && guest.place.is_connected())?;
        let seat = self.free_seat().or_else(|| {
            let mut long_gone =
                self.guests.iter_mut().filter(|guest| guest.place.has_been_gone_for(now, SEAT_PATIENCE));
            long_gone.find(|guest| guest.place.link().is_none() && guest.seat.is_some())?.seat.take()
        })?;
        self.guests[index].seat = Some(seat);
        Some((Who::Guest(index), seat))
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

    pub fn note_seq(&mut self, who: Who, seq: Seq) {
        if let Who::Guest(index) = who {
            self.guests[index].last_seq = seq;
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

    /// The connected player who joined first.
    pub fn lead(&self) -> Option<Seat> {
        self.guests.iter().filter(|guest| guest.place.is_connected()).find_map(|guest| guest.seat)
    }

    pub fn is_host(&self, who: Who) -> bool {
        self.guest(who).is_none_or(|guest| guest.seat.is_some() && guest.seat == self.lead())
    }

    pub fn audience(&self) -> impl Iterator<Item = &Guest> {
        self.guests.iter().filter(|guest| guest.seat.is_none())
    }

    /// When the next device will be away, unless it is heard from first.
    pub fn next_absence(&self) -> Option<Instant> {
        self.places().filter_map(Place::away_at).min()
    }

    pub fn links(&self) -> impl Iterator<Item = LinkId> {
        self.places().filter_map(Place::link)
    }

    pub fn places(&self) -> impl Iterator<Item = &Place> {
        self.everyone().map(|(_, place)| place)
    }

    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut Place> {
        once(&mut self.tv).chain(self.guests.iter_mut().map(|guest| &mut guest.place))
    }

    pub fn place_mut(&mut self, who: Who) -> &mut Place {
        match who {
            Who::Tv => &mut self.tv,
            Who::Guest(index) => &mut self.guests[index].place,
        }
    }

    fn everyone(&self) -> impl Iterator<Item = (Who, &Place)> {
        let guests = self.guests.iter().enumerate().map(|(index, guest)| (Who::Guest(index), &guest.place));
        once((Who::Tv, &self.tv)).chain(guests)
    }

    fn free_seat(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.owner(seat).is_none())
    }
}
