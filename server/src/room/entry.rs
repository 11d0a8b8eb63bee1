//! Coming into a room, and going out of it.

use std::time::Instant;

use blob_games::{Occupant, Phase};
use blob_protocol::{ErrorCode, GuestId, Pass, Refusal, Seat, Secret, ServerMessage};

use super::{
    Effect, Frame, LinkId, Room, Urgency, not_now,
    porch::Request,
    roster::{Guest, Who},
    tokens::{Hash, Tokens, new_token},
};
use crate::{
    store::PlayerId,
    typed::{Name, RoomCode},
};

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
    /// The hash of their player key.
    pub key: Option<PlayerId>,
    /// What they will be given.
    pub token: Secret,
    /// Whether to ask a host for a dropped place of the same name.
    pub claim: bool,
}

impl Joiner {
    /// Without a key, a player is known only for as long as their place lasts.
    fn player(&self) -> PlayerId {
        self.key.clone().unwrap_or_else(|| PlayerId::of(&self.token))
    }
}

impl Room {
    /// Gives `link` a place, or says why not. A refused link is not remembered.
    pub fn handle_arrival(&mut self, now: Instant, link: LinkId, arrival: Arrival) -> Result<(), Refusal> {
        let mut handed_key = None;
        let (who, token) = match arrival {
            Arrival::Resume { token, only_if_vacant } => {
                let hash = Hash::of(&token);
                let who = self.roster.find_by_token(now, &hash).ok_or_else(|| self.no_place(now, &hash))?;
                let place = self.roster.place_mut(who);
                if only_if_vacant && place.is_connected() {
                    return Err(not_now("That place is in use in another window."));
                }
                place.has_its_token = true;
                handed_key = place.tokens.spend_ticket(&hash);
                (who, if handed_key.is_some() { new_token((self.random)()) } else { token })
            }
            Arrival::Join(joiner) if self.is_solo() && self.roster.guests.is_empty() => {
                let who = self.roster.add(now, joiner.name.clone(), joiner.player(), true)?;
                self.enter_contest(now, Seat::ALL[0]);
                (who, joiner.token)
            }
            _ if self.is_solo() => return Err(RoomCode::not_found(self.code)),
            Arrival::Join(joiner) => (self.join(now, &joiner)?, joiner.token),
            Arrival::Watch(_) if self.door.locked => return Err(locked()),
            Arrival::Watch(token) => (self.roster.add_watcher(now)?, token),
        };
        let place = self.roster.place_mut(who);
        let was_away = place.is_away();
        if let Some(old) = place.attach(now, link, token) {
            self.turn_out(old, Refusal::new(ErrorCode::Replaced, "This place is now in use in another window."));
        }
        self.note_contact(now, who, true);
        self.welcome(who, was_away, handed_key.flatten());
        if let Some(guest) = self.roster.guest(who) {
            self.porch.forget(&guest.name);
            guest.seat.into_iter().for_each(|seat| self.announce_run(now, seat));
        }
        self.keeping.note(if self.keeping.is_new() { Urgency::Promised } else { Urgency::Prompt });
        self.unsettled = true;
        Ok(())
    }

    /// A place that was taken just before a crash may not have been saved, and then its phone should simply join again.
    fn no_place(&self, now: Instant, token: &Hash) -> Refusal {
        if self.roster.was_kicked(now, token) {
            return Refusal { code: ErrorCode::BadToken, ..kicked() }.because("kicked");
        }
        let refusal = Refusal::new(ErrorCode::BadToken, "This room has no place kept for you. Join it again.");
        let has_restarted = self.restored_at.is_some_and(|at| now < at + self.abandon_after);
        if has_restarted { refusal.because("restarted") } else { refusal }
    }

    fn join(&mut self, now: Instant, joiner: &Joiner) -> Result<Who, Refusal> {
        if joiner.key.as_ref().is_some_and(|key| self.banned.contains(key)) {
            return Err(kicked());
        }
        self.roster.make_space(now, self.abandon_after);
        // A room that was saved by an earlier version may hold two names that now count as alike.
        let find = |is_same: fn(&Name, &Name) -> bool| {
            self.roster.guests.iter().position(|guest| is_same(&guest.name, &joiner.name))
        };
        if let Some(index) = find(|a, b| a.as_str() == b.as_str()).or_else(|| find(Name::is_like)) {
            return self.reclaim(now, index, joiner).map(|()| Who::Guest(index));
        }
        if self.door.locked {
            return Err(locked());
        }
        if !self.door.any_name {
            joiner.name.check_manners()?;
        }
        if self.door.approval {
            self.knock(now, joiner, false)?;
        }
        let seats_open = self.phase() == Phase::Gathering;
        self.roster.add(now, joiner.name.clone(), joiner.player(), seats_open)
    }

    /// A device proves with its key that a place is its own, and takes it from any other window of its own. Without the
    /// key it takes a host's word, after which the old token and key are void.
    fn reclaim(&mut self, now: Instant, index: usize, joiner: &Joiner) -> Result<(), Refusal> {
        let Guest { name, player, place, .. } = &self.roster.guests[index];
        let name = name.as_str();
        if joiner.key.as_ref() == Some(player) {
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
        self.knock(now, joiner, true)?;
        let guest = &mut self.roster.guests[index];
        (guest.player, guest.place.tokens, guest.place.has_its_token) = (joiner.player(), Tokens::default(), false);
        Ok(())
    }

    fn knock(&mut self, now: Instant, joiner: &Joiner, claim: bool) -> Result<(), Refusal> {
        self.unsettled = true;
        let id = GuestId(self.roster.next_number());
        self.porch.ask(now, id, Request { name: &joiner.name, key: joiner.key.as_ref(), claim })
    }

    /// A page at another origin has other storage, so a phone that moves there takes its place and its key by a ticket.
    pub(super) fn hand_over(
        &mut self,
        now: Instant,
        who: Who,
        link: LinkId,
        key: Option<Secret>,
    ) -> Result<(), Refusal> {
        let (ticket, guest) = (new_token((self.random)()), self.roster.phone(who)?);
        guest.place.tokens.issue_ticket(now, &ticket, key.filter(|key| PlayerId::of(key) == guest.player));
        self.effects.push(Effect::Send(link, Frame::Reply(ServerMessage::Ticket(Pass { ticket }).encode().into())));
        Ok(())
    }

    pub(super) fn leave(&mut self, who: Who, link: LinkId) -> Result<(), Refusal> {
        match who {
            Who::Watcher(index) if !self.roster.watchers[index].was_tv => {
                self.roster.watchers.remove(index);
                self.unsettled = true;
            }
            Who::Tv | Who::Watcher(_) => {
                return Err(Refusal::new(ErrorCode::NotAllowed, "The TV cannot leave its own room."));
            }
            Who::Guest(index) => {
                let guest = self.remove_guest(index);
                if let Some(seat) = guest.seat {
                    self.departed[seat] = Some(guest.name.as_str().to_owned());
                    self.forfeit(seat, false);
                }
                self.roster.keep_purse(guest);
            }
        }
        self.effects.push(Effect::Close(link));
        Ok(())
    }

    /// Unlike someone who leaves, a kicked guest leaves no name behind.
    pub(super) fn kick(&mut self, now: Instant, index: usize) {
        let guest = self.remove_guest(index);
        guest.seat.inspect(|&seat| self.forfeit(seat, true));
        guest.place.link().inspect(|&link| self.turn_out(link, kicked()));
        self.ban(now, guest);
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
