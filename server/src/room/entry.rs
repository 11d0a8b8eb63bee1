//! Coming into a room, and going out of it.

use std::time::Instant;

use blob_games::{Occupant, Phase};
use blob_protocol::{ErrorCode, GuestId, Refusal, Seat, Secret};

use super::{
    Effect, Frame, LinkId, Room,
    place::Place,
    porch::Request,
    roster::{Guest, Who},
};
use crate::typed::{Name, RoomCode};

/// The keys of so many kicked guests are remembered. Beyond that the oldest, like anyone new, needs a host's word.
const MOST_BANNED: usize = 256;

/// A connection's request for a place in the room.
#[derive(Debug)]
pub enum Arrival {
    Join(Joiner),
    /// Another screen, with the token that it will be given.
    Watch(Secret),
    Resume {
        token: Secret,
        only_if_vacant: bool,
    },
}

/// A phone without a token.
#[derive(Debug)]
pub struct Joiner {
    pub name: Name,
    pub key: Option<Secret>,
    /// What they will be given.
    pub token: Secret,
    /// Whether to ask a host for a dropped place of the same name.
    pub claim: bool,
}

impl Room {
    /// Gives `link` a place, or says why not. A refused link is not remembered.
    pub fn handle_arrival(&mut self, now: Instant, link: LinkId, arrival: Arrival) -> Result<(), Refusal> {
        let is_resuming = matches!(arrival, Arrival::Resume { .. });
        let who = match arrival {
            Arrival::Resume { token, only_if_vacant } => self.roster.find_by_token(&token, only_if_vacant)?,
            Arrival::Join(Joiner { name, key, token, .. }) if self.is_solo() && self.roster.guests.is_empty() => {
                let who = self.roster.add(Place::new(now, token), name, key, true)?;
                self.enter_contest(now, Seat::ALL[0]);
                who
            }
            _ if self.is_solo() => return Err(RoomCode::not_found(self.code)),
            Arrival::Join(joiner) => self.join(now, joiner)?,
            Arrival::Watch(_) if self.door.locked => return Err(locked()),
            Arrival::Watch(token) => self.roster.add_watcher(Place::new(now, token))?,
        };
        let place = self.roster.place_mut(who);
        let was_away = place.is_away();
        place.has_its_token |= is_resuming;
        if let Some(old) = place.attach(now, link) {
            self.turn_out(old, Refusal::new(ErrorCode::Replaced, "This place is now in use in another window."));
        }
        self.note_contact(now, who, true);
        self.welcome(who, was_away);
        if let Some(guest) = self.roster.guest(who) {
            self.porch.forget(&guest.name);
            guest.seat.into_iter().for_each(|seat| self.announce_run(seat));
        }
        self.unsettled = true;
        Ok(())
    }

    fn join(&mut self, now: Instant, joiner: Joiner) -> Result<Who, Refusal> {
        if joiner.key.as_ref().is_some_and(|key| self.banned.contains(key)) {
            return Err(kicked());
        }
        self.roster.make_space(now, self.abandon_after);
        if let Some(index) = self.roster.guests.iter().position(|guest| guest.name.is_like(&joiner.name)) {
            return self.reclaim(now, index, joiner).map(|()| Who::Guest(index));
        }
        if self.door.locked {
            return Err(locked());
        }
        if !self.door.any_name {
            joiner.name.check_manners()?;
        }
        if self.door.approval {
            self.knock(now, &joiner, false)?;
        }
        let seats_open = self.phase() == Phase::Gathering;
        self.roster.add(Place::new(now, joiner.token), joiner.name, joiner.key, seats_open)
    }

    /// A device that has lost its token, or never got it, proves with its key that a place is its own. Without the key
    /// it takes a host's word, after which the old token and key are void.
    fn reclaim(&mut self, now: Instant, index: usize, joiner: Joiner) -> Result<(), Refusal> {
        let Guest { name, key, place, .. } = &self.roster.guests[index];
        let name = name.as_str();
        let is_retry = !place.has_its_token && joiner.name.as_str() == name;
        if key.is_some() && *key == joiner.key && (is_retry || !place.is_connected()) {
            return Ok(());
        }
        let taken = |why: String| Refusal::new(ErrorCode::NameTaken, why).about(name);
        if place.is_connected() {
            return Err(taken(format!("Someone here is already called {name}. Try another name.")));
        }
        if !joiner.claim {
            let why = format!("A place is being kept for {name}. If that is you, ask the host for it.");
            return Err(taken(why).because("kept"));
        }
        self.knock(now, &joiner, true)?;
        let guest = &mut self.roster.guests[index];
        (guest.key, guest.place.token, guest.place.has_its_token) = (joiner.key, joiner.token, false);
        Ok(())
    }

    fn knock(&mut self, now: Instant, joiner: &Joiner, claim: bool) -> Result<(), Refusal> {
        self.unsettled = true;
        let id = GuestId(self.roster.next_number());
        self.porch.ask(now, id, Request { name: &joiner.name, key: joiner.key.as_ref(), claim })
    }

    pub(super) fn leave(&mut self, who: Who, link: LinkId) -> Result<(), Refusal> {
        match who {
            Who::Tv => return Err(Refusal::new(ErrorCode::NotAllowed, "The TV cannot leave its own room.")),
            Who::Watcher(index) => drop(self.roster.watchers.remove(index)),
            Who::Guest(index) => {
                self.roster.remember(index);
                if let Guest { seat: Some(seat), name, .. } = self.remove_guest(index) {
                    self.departed[seat] = Some(name.as_str().to_owned());
                    self.forfeit(seat, false);
                }
            }
        }
        self.effects.push(Effect::Close(link));
        Ok(())
    }

    /// Unlike someone who leaves, a kicked guest leaves no name behind.
    pub(super) fn kick(&mut self, index: usize) {
        let guest = self.remove_guest(index);
        guest.seat.inspect(|&seat| self.forfeit(seat, true));
        guest.place.link().inspect(|&link| self.turn_out(link, kicked()));
        if self.banned.len() >= MOST_BANNED {
            self.banned.remove(0);
        }
        self.banned.extend(guest.key);
        self.door.approval = true;
    }

    fn remove_guest(&mut self, index: usize) -> Guest {
        let guest = self.roster.guests.remove(index);
        guest.seat.inspect(|&seat| self.game.occupy(seat, Occupant::Nobody));
        self.unsettled = true;
        guest
    }

    fn turn_out(&mut self, link: LinkId, why: Refusal) {
        self.effects.extend([Effect::Send(link, Frame::refusal(why)), Effect::Close(link)]);
    }
}

fn locked() -> Refusal {
    Refusal::new(ErrorCode::RoomLocked, "This room is locked. Ask the host to unlock it, then try again.")
}

fn kicked() -> Refusal {
    Refusal::new(ErrorCode::Kicked, "The host has removed you from this room.")
}
