//! Everyone in a room: the TV, the players, the audience and any other screens.

use std::{
    iter::once,
    time::{Duration, Instant},
};

use blob_games::Ticks;
use blob_protocol::{ErrorCode, GuestId, PerSeat, Refusal, Seat};
use serde::{Deserialize, Serialize};

use super::{
    former::FormerGuests,
    guest::Guest,
    place::{Place, SavedPlace},
    screens::{Screens, Watcher},
    tokens::Hash,
    wardrobe::{Wardrobe, wear},
};
use crate::{room::effect::ConnectionId, store::PlayerId, text::Name};

const MOST_AUDIENCE: usize = 100;

/// Someone in the roster. Good only until the next guest or watcher is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Tv,
    Guest(usize),
    Watcher(usize),
}

pub type SavedRoster = Roster<SavedPlace>;

#[derive(Serialize, Deserialize)]
pub struct Roster<P = Place> {
    #[serde(flatten)]
    pub screens: Screens<P>,
    /// In the order in which they joined.
    pub guests: Vec<Guest<P>>,
    #[serde(flatten)]
    pub former: FormerGuests<P>,
    /// Who left each seat during this game. Its bot plays on in their name, and a winner stays the winner.
    #[serde(default)]
    pub departed: PerSeat<Option<String>>,
    #[serde(default)]
    pub wardrobe: Wardrobe,
    /// Whom the TV has made the lead.
    pub chosen_lead: Option<GuestId>,
    /// The last number that was given out, as an id or as a place in the line.
    numbered: u32,
}

/// Coming and going.
impl Roster {
    pub fn new(now: Instant, seats: usize) -> Self {
        let (screens, former, departed) = (Screens::new(now), FormerGuests::new(), PerSeat::new(seats));
        Self {
            screens,
            guests: Vec::new(),
            former,
            departed,
            wardrobe: Wardrobe::default(),
            chosen_lead: None,
            numbered: 0,
        }
    }

    pub fn restore(now: Instant, saved: SavedRoster) -> Self {
        let Roster { screens, guests, former, departed, wardrobe, chosen_lead, numbered } = saved;
        let (screens, former) = (Screens::restore(now, screens), FormerGuests::restore(now, former));
        let guests = guests.into_iter().map(|guest| Guest::restore(now, guest)).collect();
        let mut roster = Self { screens, guests, former, departed, wardrobe, chosen_lead, numbered };
        // Version 0.1.0 saved its watchers without ids.
        for watcher in roster.screens.watchers.iter_mut().filter(|watcher| watcher.id == GuestId::default()) {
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

    /// Gives a newcomer the first of `open_seats` that is free, and otherwise a place in the audience. They get the
    /// `blob` that they ask for if it is free too.
    pub fn add(
        &mut self,
        now: Instant,
        name: Name,
        player: PlayerId,
        blob: Option<u8>,
        open_seats: &[Seat],
    ) -> Result<Who, Refusal> {
        let seat = self.free_seat(open_seats);
        if seat.is_none() && self.is_audience_full() {
            let why = format!("This room's audience is full at {MOST_AUDIENCE}. Try again when someone has left.");
            return Err(Refusal::new(ErrorCode::RoomFull, why));
        }
        let (number, points) = (self.next_number(), self.former.take_back_points(&player, &name));
        self.guests.reserve_exact(1);
        self.guests.push(Guest::new(now, number, name, player, seat, points));
        let index = self.guests.len() - 1;
        blob.map(|blob| wear(&mut self.guests, index, blob));
        Ok(Who::Guest(index))
    }

    pub fn take_ownerless_pictures(&mut self) -> Vec<Watcher> {
        let is_ownerless =
            |it: &mut Watcher| it.owner.is_some_and(|owner| self.guests.iter().all(|guest| guest.id != owner));
        self.screens.watchers.extract_if(.., is_ownerless).collect()
    }

    /// Gives a guest whose kick has been undone all that they had, as far as nobody has taken it since. Returns their
    /// seat, if they have one again.
    pub fn readmit(&mut self, mut guest: Guest) -> Option<Seat> {
        guest.seat = guest.seat.filter(|&seat| self.owner(seat).is_none());
        let is_name_taken = self.guests.iter().any(|other| other.name.is_like(&guest.name));
        if is_name_taken || guest.seat.is_none() && self.is_audience_full() {
            self.former.keep_points(guest);
            return None;
        }
        let (seat, index) = (guest.seat, self.guests.partition_point(|other| other.id < guest.id));
        self.guests.insert(index, guest);
        seat
    }

    /// A full audience lets go of those of it who have been gone for `span`, as if they had left.
    pub fn make_space(&mut self, now: Instant, span: Duration) {
        let is_long_gone = |guest: &mut Guest| {
            guest.seat.is_none() && guest.place.connection().is_none() && guest.place.has_been_gone_for(now, span)
        };
        if self.is_audience_full() {
            self.guests.extract_if(.., is_long_gone).for_each(|guest| self.former.keep_points(guest));
        }
    }

    pub fn begin_game(&mut self) {
        self.guests.iter_mut().for_each(|guest| guest.points.begin_game());
        self.former.begin_game();
    }

    /// Call on returning to the lobby. The audience's turn lasts for all of it, in case a phone is asleep just now.
    pub fn give_audience_its_turn(&mut self) {
        self.guests.iter_mut().for_each(|guest| guest.turn.is_owed = guest.seat.is_none());
    }

    fn is_audience_full(&self) -> bool {
        self.audience().count() >= MOST_AUDIENCE
    }
}

/// Finding people.
impl Roster {
    pub fn find_by_token(&self, now: Instant, hash: &Hash) -> Option<Who> {
        self.everyone().find_map(|(who, place)| place.tokens.are_opened_by(now, hash).then_some(who))
    }

    pub fn find_by_connection(&self, connection: ConnectionId) -> Option<Who> {
        self.everyone().find_map(|(who, place)| (place.connection() == Some(connection)).then_some(who))
    }

    /// The index of the guest whom a host's command names.
    pub fn find_guest(&self, id: GuestId) -> Result<usize, Refusal> {
        let index = self.guests.iter().position(|guest| guest.id == id);
        index.ok_or_else(|| Refusal::not_now("They are no longer here.").because("gone"))
    }

    pub fn guest(&self, who: Who) -> Option<&Guest> {
        let Who::Guest(index) = who else { return None };
        self.guests.get(index)
    }

    pub fn seat_of(&self, who: Who) -> Option<Seat> {
        self.guest(who)?.seat
    }

    /// The guest who has sent something that only a phone may.
    pub fn phone(&mut self, who: Who) -> Result<&mut Guest, Refusal> {
        match who {
            Who::Guest(index) => Ok(&mut self.guests[index]),
            Who::Tv | Who::Watcher(_) => Err(Refusal::not_allowed("Only a phone can do that.")),
        }
    }

    pub fn owner(&self, seat: Seat) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.seat == Some(seat))
    }

    /// Who has each of so many `seats`. In a crowd that is far quicker than asking seat by seat.
    pub fn owners(&self, seats: usize) -> PerSeat<Option<&Guest>> {
        let mut owners = PerSeat::new(seats);
        for guest in &self.guests {
            guest.seat.filter(|seat| seat.index() < seats).inspect(|&seat| owners[seat] = Some(guest));
        }
        owners
    }

    /// The name of whoever has `seat` or has left it. Someone who was kicked has none.
    pub fn name_in(&self, seat: Seat) -> &str {
        let departed = || self.departed.get(seat)?.as_deref();
        self.owner(seat).map(|owner| owner.name.as_str()).or_else(departed).unwrap_or_default()
    }

    pub fn free_seat(&self, open_seats: &[Seat]) -> Option<Seat> {
        let owners = self.owners(open_seats.iter().max()?.index() + 1);
        open_seats.iter().copied().find(|&seat| owners[seat].is_none())
    }

    /// The connected guest whom the TV chose, or else the player who joined first. The very first guest is the party's
    /// host, and leads without a seat too.
    pub fn lead(&self) -> Option<&Guest> {
        let mut connected = self.guests.iter().filter(|guest| guest.place.is_connected());
        let can_lead = |guest: &&Guest| guest.seat.is_some() || guest.id == self.guests[0].id;
        connected.clone().find(|guest| Some(guest.id) == self.chosen_lead).or_else(|| connected.find(can_lead))
    }

    pub fn audience(&self) -> impl Iterator<Item = &Guest> {
        self.guests.iter().filter(|guest| guest.seat.is_none())
    }

    /// Those who want a seat and are here to take it, as indexes of `guests`, the longest wait first.
    pub fn line(&self) -> Vec<usize> {
        let is_waiting = |guest: &Guest| guest.seat.is_none() && guest.place.is_connected() && !guest.turn.sitting_out;
        let mut line: Vec<usize> = (0..self.guests.len()).filter(|&index| is_waiting(&self.guests[index])).collect();
        line.sort_by_key(|&index| self.guests[index].turn.number);
        line
    }
}

/// Their connections.
impl Roster {
    /// When the next device will be away, unless it is heard from first.
    pub fn next_absence(&self) -> Option<Instant> {
        self.everyone().filter_map(|(_, place)| place.away_at()).min()
    }

    /// How long a message takes to or from the phone in `seat`.
    pub fn lag(&self, seat: Seat) -> Ticks {
        self.owner(seat).map_or(Ticks::ZERO, |owner| owner.place.lag())
    }

    /// Whether the TV or a player has no connection just now, and may be about to make one.
    pub fn is_anyone_expected(&self) -> bool {
        let mut players = self.guests.iter().filter(|guest| guest.seat.is_some());
        self.screens.tv.is_expected() || players.any(|player| player.place.is_expected())
    }

    /// Whether nobody but watchers has been heard from for `span`.
    pub fn has_been_empty_for(&self, now: Instant, span: Duration) -> bool {
        self.everyone().all(|(who, place)| matches!(who, Who::Watcher(_)) || place.has_been_gone_for(now, span))
    }

    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut Place> {
        self.screens.places_mut().chain(self.guests.iter_mut().map(|guest| &mut guest.place))
    }

    pub fn place_mut(&mut self, who: Who) -> &mut Place {
        match who {
            Who::Tv => &mut self.screens.tv,
            Who::Guest(index) => &mut self.guests[index].place,
            Who::Watcher(index) => &mut self.screens.watchers[index].place,
        }
    }

    fn everyone(&self) -> impl Iterator<Item = (Who, &Place)> {
        let guests = self.guests.iter().enumerate().map(|(index, guest)| (Who::Guest(index), &guest.place));
        let watchers = self.screens.watchers.iter().enumerate().map(|(index, it)| (Who::Watcher(index), &it.place));
        once((Who::Tv, &self.screens.tv)).chain(guests).chain(watchers)
    }
}
