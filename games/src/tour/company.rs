//! Who is in a tour, with their points and their crews. People come and go between its missions.

use std::cmp::Reverse;

use blob_protocol::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

use crate::{flow::mean_points, kit::Dice};

/// How many seats a tour has.
pub const SEATS: usize = 16;
/// A lone player is given a bot to make up this many.
const FEWEST: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Company {
    /// Whether a person has each seat now.
    is_taken: PerSeat<bool>,
    members: PerSeat<Option<Member>>,
    /// Each seat's crew. A newcomer has none until they are put in the smallest.
    crews: PerSeat<Option<u8>>,
    crew_count: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub points: u32,
    pub gained: u32,
    pub at_daybreak: u32,
    is_bot: bool,
}

impl Default for Company {
    fn default() -> Self {
        Self { is_taken: PerSeat::new(SEATS), members: PerSeat::new(SEATS), crews: PerSeat::new(SEATS), crew_count: 0 }
    }
}

/// Coming and going.
impl Company {
    pub fn occupy(&mut self, seat: Seat, is_taken: bool) {
        self.is_taken[seat] = is_taken;
        self.settle_crews(self.crew_count);
    }

    /// The same people in the same crews, before a tour.
    pub fn restarted(&self) -> Self {
        let mut company = Self { members: PerSeat::new(SEATS), ..self.clone() };
        company.settle_crews(self.crew_count);
        company
    }

    pub fn people(&self) -> usize {
        self.is_taken.0.iter().filter(|&&is_taken| is_taken).count()
    }

    /// The people and the bots, if a host has asked for so many of those.
    pub fn size_with(&self, extra_bots: u8) -> usize {
        (self.people() + usize::from(extra_bots)).clamp(FEWEST, SEATS)
    }

    pub fn has(&self, seat: Seat) -> bool {
        self.members[seat].is_some()
    }

    pub fn members(&self) -> impl Iterator<Item = Seat> + '_ {
        self.members.seats().filter(|&seat| self.has(seat))
    }

    /// Whether anyone has come or gone since the last [`regroup`](Self::regroup).
    pub fn has_changed(&self) -> bool {
        self.members.seats().any(|seat| self.is_taken[seat] != self.members[seat].is_some_and(|it| !it.is_bot))
    }

    /// The seats that a latecomer can have. A bot gives up its own, but only before a mission has begun.
    pub fn open_seats(&self, is_briefing: bool) -> Vec<Seat> {
        let bots = self.members().filter(|&seat| is_briefing && self.members[seat].is_some_and(|it| it.is_bot));
        self.members.seats().filter(|&seat| !self.has(seat)).chain(bots).collect()
    }

    /// Lets go of those who have left, and takes in latecomers and bots, level with last place. Returns the new ones.
    pub fn regroup(&mut self, extra_bots: u8) -> Vec<Seat> {
        let was_empty = self.members.map(Option::is_none);
        let mut bots = self.size_with(extra_bots) - self.people();
        for seat in Seat::all(SEATS) {
            let is_taken = self.is_taken[seat];
            self.members[seat].take_if(|member| member.is_bot == is_taken || member.is_bot && bots == 0);
            bots -= usize::from(self.members[seat].is_some_and(|member| member.is_bot));
        }
        let points = self.members.0.iter().flatten().map(|member| member.points).min().unwrap_or(0);
        let (mut newcomers, mut free): (Vec<_>, Vec<_>) =
            Seat::all(SEATS).filter(|&seat| !self.has(seat)).partition(|&seat| self.is_taken[seat]);
        // A bot in a seat that has just been left would seem to be its owner.
        free.sort_by_key(|&seat| !was_empty[seat]);
        newcomers.extend(free.into_iter().take(bots));
        for &seat in &newcomers {
            self.members[seat] = Some(Member { points, gained: 0, at_daybreak: points, is_bot: !self.is_taken[seat] });
        }
        self.settle_crews(self.crew_count);
        newcomers
    }
}

/// Points and places.
impl Company {
    pub fn begin_day(&mut self) {
        self.members.0.iter_mut().flatten().for_each(|member| member.at_daybreak = member.points);
    }

    pub fn earn(&mut self, points: &PerSeat<u32>) {
        for (member, &gained) in self.members.0.iter_mut().zip(&points.0) {
            member.iter_mut().for_each(|member| (member.points, member.gained) = (member.points + gained, gained));
        }
    }

    fn points(&self, seat: Seat) -> u32 {
        self.members[seat].map_or(0, |member| member.points)
    }

    /// The members, most points first.
    pub fn by_points(&self) -> Vec<Seat> {
        let mut members = Vec::from_iter(self.members());
        members.sort_by_key(|&seat| Reverse(self.points(seat)));
        members
    }

    /// Whoever has the fewest points, by a draw among several. Not someone who has left.
    pub fn last(&self, dice: &mut Dice) -> Seat {
        let mut members = Vec::from_iter(self.members());
        dice.shuffle(&mut members);
        let has_left = |seat: Seat| !self.is_taken[seat] && self.members[seat].is_some_and(|member| !member.is_bot);
        members.into_iter().min_by_key(|&seat| (has_left(seat), self.points(seat))).expect("a tour has members")
    }

    /// Those who compete for the title: the crews, or else each member alone. The best of each is first.
    fn sides(&self, crews: u8) -> Vec<Vec<Seat>> {
        let in_crew = |crew| self.by_points().into_iter().filter(|&seat| self.crews[seat] == Some(crew)).collect();
        match crews {
            0 => self.members().map(|seat| vec![seat]).collect(),
            _ => (0..crews).map(in_crew).filter(|members: &Vec<Seat>| !members.is_empty()).collect(),
        }
    }

    fn score(&self, side: &[Seat]) -> u32 {
        mean_points(&self.by_seat(|member| member.points), side)
    }

    /// The best member of each side that shares the highest score.
    pub fn tied_for_title(&self, crews: u8) -> Vec<Seat> {
        let sides = self.sides(crews);
        let best = sides.iter().map(|side| self.score(side)).max();
        sides.iter().filter(|side| Some(self.score(side)) == best).map(|side| side[0]).collect()
    }

    /// Each member's place, which is their side's. `champion` has won a decider.
    pub fn places(&self, crews: u8, champion: Option<Seat>) -> PerSeat<Option<u8>> {
        let sides = self.sides(crews);
        let merit = |side: &Vec<Seat>| (self.score(side), champion.is_some_and(|seat| side.contains(&seat)));
        let place = |own: &Vec<Seat>| 1 + sides.iter().filter(|&other| merit(other) > merit(own)).count() as u8;
        PerSeat::from_fn(SEATS, |seat| sides.iter().find(|side| side.contains(&seat)).map(place))
    }

    /// A figure for each seat, up to the last member's.
    pub fn by_seat(&self, figure: impl Fn(&Member) -> u32) -> PerSeat<u32> {
        self.trimmed(self.members.map(|member| member.as_ref().map_or(0, &figure)))
    }

    pub fn trimmed<T>(&self, mut list: PerSeat<T>) -> PerSeat<T> {
        list.0.truncate(self.members().last().map_or(0, |last| last.index() + 1));
        list
    }
}

/// Crews.
impl Company {
    pub fn crew_of(&self, seat: Seat, crews: u8) -> Option<u8> {
        self.crews[seat].filter(|&crew| crew < crews)
    }

    /// Each crew's seats. Once a tour has begun, only its members count.
    pub fn crews(&self, crews: u8) -> Vec<Vec<Seat>> {
        let counts = |seat| self.has(seat) || self.members().next().is_none();
        let of = |crew| self.crews.seats().filter(|&seat| self.crews[seat] == Some(crew) && counts(seat)).collect();
        (0..crews).map(of).collect()
    }

    pub fn move_to_next_crew(&mut self, seat: Seat, crews: u8) {
        self.crews[seat] = self.crews[seat].map(|crew| (crew + 1) % crews);
    }

    /// Forgets who is in which crew, so that all are dealt out evenly again.
    pub fn deal_crews(&mut self) {
        self.crews.0.fill(None);
    }

    /// Puts each newcomer in the smallest of so many crews.
    pub fn settle_crews(&mut self, crews: u8) {
        self.crew_count = crews;
        for seat in Seat::all(SEATS) {
            if !self.is_taken[seat] && !self.has(seat) {
                self.crews[seat] = None;
            }
        }
        for seat in Seat::all(SEATS) {
            if self.crews[seat].is_none() && (self.is_taken[seat] || self.has(seat)) {
                let size = |&crew: &u8| self.crews.0.iter().filter(|&&other| other == Some(crew)).count();
                self.crews[seat] = (0..crews).min_by_key(size);
            }
        }
    }
}
