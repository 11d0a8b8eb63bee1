//! Who has the seats. They change hands in the lobby, where the audience waits in a line for them. A game that takes
//! latecomers fills its free ones at any time.

use std::time::{Duration, Instant};

use blob_protocol::{PerSeat, Seat};

use super::{
    guest::{Guest, Turn},
    place::Place,
    roster::Roster,
};

/// How long a lobby keeps a missing player's seat from someone who is waiting for it.
const SEAT_PATIENCE: Duration = Duration::from_secs(120);

/// Moves guests in and out of the seats of one game. The moves are kept, so that each guest can be told.
pub struct Seating<'a> {
    roster: &'a mut Roster,
    seats: usize,
    random: fn() -> u128,
    /// Indexes of the roster's guests.
    moved: Vec<usize>,
}

impl<'a> Seating<'a> {
    pub fn new(roster: &'a mut Roster, seats: usize, random: fn() -> u128) -> Self {
        Self { roster, seats, random, moved: Vec::new() }
    }

    /// Frees the seats of those who only want to watch and any that the game does not have, and fills the free ones from
    /// the line. Returns the indexes of the guests who have moved.
    ///
    /// As a game `is_starting`, a player who is not there gives way at once, so that nobody watches a bot in their seat.
    pub fn settle(mut self, now: Instant, is_starting: bool) -> Vec<usize> {
        let seats = self.seats;
        let must_stand = |player: &Guest| player.turn.sitting_out || player.seat.is_some_and(|it| it.index() >= seats);
        while let Some(index) = self.find_player(must_stand) {
            self.unseat(index);
        }
        if is_starting {
            self.seat_the_line(|place| place.is_absent(now));
        }
        // Otherwise a lobby of closed tabs could never start.
        self.seat_the_line(|place| place.connection().is_none() && place.has_been_gone_for(now, SEAT_PATIENCE));
        self.roster.departed = PerSeat::new(seats);
        self.moved
    }

    /// During a game, gives the line those of `open_seats` that are free. Returns the indexes of the guests who have moved.
    pub fn seat_latecomers(mut self, open_seats: &[Seat]) -> Vec<usize> {
        for index in self.roster.line() {
            let Some(seat) = self.roster.free_seat(open_seats) else { break };
            self.roster.guests[index].seat = Some(seat);
            self.note_move(index);
        }
        self.moved
    }

    /// Each in the line takes a free seat, or that of a player who `is_missing`, or that of one who is due a rest.
    fn seat_the_line(&mut self, is_missing: impl Fn(&Place) -> bool) {
        for index in self.roster.line() {
            if is_missing(&self.roster.guests[index].place) {
                continue;
            }
            let seat = self.roster.free_seat(&Vec::from_iter(Seat::all(self.seats))).or_else(|| {
                let resting = self.roster.guests[index].turn.is_owed.then(|| self.next_to_rest());
                self.unseat(self.find_player(|player| is_missing(&player.place)).or(resting.flatten())?)
            });
            if seat.is_some() {
                self.roster.guests[index].seat = seat;
                self.note_move(index);
            }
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

    /// Sends a player to the back of the line, and returns their seat.
    fn unseat(&mut self, index: usize) -> Option<Seat> {
        self.note_move(index);
        let (number, guest) = (self.roster.next_number(), &mut self.roster.guests[index]);
        guest.turn = Turn { number, sitting_out: guest.turn.sitting_out, ..Turn::default() };
        guest.seat.take()
    }

    fn note_move(&mut self, index: usize) {
        self.moved.retain(|&other| other != index);
        self.moved.push(index);
    }

    fn find_player(&self, is_wanted: impl Fn(&Guest) -> bool) -> Option<usize> {
        self.roster.guests.iter().position(|guest| guest.seat.is_some() && is_wanted(guest))
    }
}
