//! Who has the seats. They change hands only in the lobby, where the audience waits in a line for them.

use std::time::{Duration, Instant};

use blob_games::{Occupant, Phase};
use blob_protocol::{PerSeat, Refusal, Seat};
use serde::{Deserialize, Serialize};

use super::{
    Room, Urgency,
    place::Place,
    roster::{Guest, Roster, Who},
};

/// How long a lobby keeps a missing player's seat from someone who is waiting for it.
const SEAT_PATIENCE: Duration = Duration::from_secs(120);

/// A guest's claim to a seat.
#[derive(Clone, Serialize, Deserialize)]
pub struct Turn {
    /// The lowest in the audience has waited longest.
    number: u32,
    pub sitting_out: bool,
    /// Whether they were in the audience when the last game ended, and so may take a player's seat.
    is_owed: bool,
    games_in_a_row: u32,
    last_place: Option<u8>,
}

impl Turn {
    pub fn new(number: u32) -> Self {
        Self { number, sitting_out: false, is_owed: false, games_in_a_row: 0, last_place: None }
    }

    pub fn note_game(&mut self, place: Option<u8>) {
        (self.games_in_a_row, self.last_place) = (self.games_in_a_row + 1, place);
    }
}

impl Roster {
    /// Call on returning to the lobby. The audience's turn lasts for all of it, in case a phone is asleep just now.
    pub fn rotate_seats(&mut self) {
        self.guests.iter_mut().for_each(|guest| guest.turn.is_owed = guest.seat.is_none());
    }

    /// Those who want a seat and are here to take it, as indexes of `guests`, the longest wait first.
    pub fn line(&self) -> Vec<usize> {
        let is_waiting = |guest: &Guest| guest.seat.is_none() && guest.place.is_connected() && !guest.turn.sitting_out;
        let mut line: Vec<usize> = (0..self.guests.len()).filter(|&index| is_waiting(&self.guests[index])).collect();
        line.sort_by_key(|&index| self.guests[index].turn.number);
        line
    }

    fn find_player(&self, is_wanted: impl Fn(&Guest) -> bool) -> Option<usize> {
        self.guests.iter().position(|guest| guest.seat.is_some() && is_wanted(guest))
    }
}

impl Room {
    /// Fills the lobby's free seats from the line, and tells the game who has each seat.
    pub(super) fn settle_seats(&mut self, now: Instant) {
        if self.phase() == Phase::Gathering {
            while let Some(index) = self.roster.find_player(|player| player.turn.sitting_out) {
                self.unseat(index);
            }
            // Otherwise a lobby of closed tabs could never start.
            self.seat_the_line(|place| place.link().is_none() && place.has_been_gone_for(now, SEAT_PATIENCE));
            self.departed = PerSeat::default();
        }
        for seat in Seat::ALL {
            self.game.occupy(seat, self.roster.occupant(seat));
        }
    }

    /// Call as a game is about to start, so that nobody watches a bot play the seat of someone who is not there.
    pub(super) fn seat_those_present(&mut self, now: Instant) {
        self.seat_the_line(|place| place.is_absent(now));
        self.settle_seats(now);
    }

    /// Each in the line takes a free seat, or that of a player who `is_missing`, or that of one who is due a rest.
    fn seat_the_line(&mut self, is_missing: impl Fn(&Place) -> bool) {
        for index in self.roster.line() {
            if is_missing(&self.roster.guests[index].place) {
                continue;
            }
            let giving_way = || {
                let resting = self.roster.guests[index].turn.is_owed.then(|| self.next_to_rest());
                self.roster.find_player(|player| is_missing(&player.place)).or(resting.flatten())
            };
            let giving_way = self.roster.free_seat().is_none().then(giving_way).flatten();
            let Some(seat) = giving_way.and_then(|player| self.unseat(player)).or(self.roster.free_seat()) else {
                continue;
            };
            self.roster.guests[index].seat = Some(seat);
            self.keeping.note(Urgency::Prompt);
            self.game.occupy(seat, Occupant::Nobody);
            self.welcome(Who::Guest(index), false, None);
        }
    }

    /// Who stands up for someone who sat out the last game: first those who are away, then those who have played the most
    /// games in a row, then those who did worst. Beyond that it is a draw.
    fn next_to_rest(&self) -> Option<usize> {
        let players = self.roster.guests.iter().enumerate().filter(|(_, guest)| guest.seat.is_some());
        let rested =
            players.filter(|(_, guest)| guest.turn.games_in_a_row > 0).max_by_key(|(_, Guest { place, turn, .. })| {
                (place.is_away(), turn.games_in_a_row, turn.last_place.unwrap_or(u8::MAX), (self.random)())
            });
        rested.map(|(index, _)| index)
    }

    pub(super) fn sit_out(&mut self, who: Who, on: bool) -> Result<(), Refusal> {
        self.roster.phone(who)?.turn.sitting_out = on;
        self.unsettled = true;
        Ok(())
    }

    /// Sends a player to the back of the line, and returns their seat.
    fn unseat(&mut self, index: usize) -> Option<Seat> {
        let number = self.roster.next_number();
        let guest = &mut self.roster.guests[index];
        guest.turn = Turn { sitting_out: guest.turn.sitting_out, ..Turn::new(number) };
        let seat = guest.seat.take();
        self.welcome(Who::Guest(index), false, None);
        seat
    }
}
