//! What each player has done in the present game, for the awards and the house records.

use std::cmp::Reverse;

use blob_protocol::{PerSeat, Seat, screen::Key};
use serde::{Deserialize, Serialize};

use crate::{
    factory::AnyMission,
    game::Feat,
    kit::{Award, AwardKind, Deed, PrankState, Ticks},
};

/// Played this many pranks.
const POLTERGEIST: AwardKind = AwardKind::new("poltergeist", 70);
/// Had a bot stand in for this many ticks.
const STUNT_DOUBLE: AwardKind = AwardKind::new("stunt_double", u8::MAX);
/// Played, in missions that gave them no award.
const GOOD_SPORT: AwardKind = AwardKind::new("good_sport", u8::MAX);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Logbook {
    /// Each finished mission of the present day, with the seats for whose owners a bot did anything in it.
    #[serde(rename = "pages")]
    missions: Vec<(AnyMission, PerSeat<bool>)>,
    /// The same for the mission that is being played.
    helped: PerSeat<bool>,
    /// How long each seat has had a job in a mission, and for how much of that its owner was away.
    played: PerSeat<Ticks>,
    covered: PerSeat<Ticks>,
    /// What is left of earlier days. Their missions would make every save larger.
    #[serde(default)]
    earlier: EarlierDays,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct EarlierDays {
    missions: usize,
    /// Each seat's best of each kind.
    deeds: Vec<Earned>,
    feats: Vec<Feat>,
    /// The kinds that have been a day's best moment.
    moments: Vec<Key>,
}

/// A [`Deed`] that can be saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Earned {
    seat: Seat,
    award: Award,
    rank: u8,
}

impl From<Deed> for Earned {
    fn from(Deed { seat, kind, figure }: Deed) -> Self {
        Self { seat, award: Award { kind: kind.name.into(), figure }, rank: kind.rank }
    }
}

impl Logbook {
    pub fn new(seats: usize) -> Self {
        let (helped, played, covered) = (PerSeat::new(seats), PerSeat::new(seats), PerSeat::new(seats));
        Self { missions: Vec::new(), helped, played, covered, earlier: EarlierDays::default() }
    }

    pub fn note_tick(&mut self, seat: Seat, is_covered: bool) {
        self.played[seat].advance();
        if is_covered {
            self.covered[seat].advance();
        }
    }

    pub fn note_help(&mut self, seat: Seat) {
        self.helped[seat] = true;
    }

    /// The seat is a bot's own now, and so is all that was done in it.
    pub fn vacate(&mut self, seat: Seat) {
        (self.helped[seat], self.covered[seat]) = (false, Ticks::ZERO);
        self.missions.iter_mut().for_each(|(_, helped)| helped[seat] = false);
    }

    /// Someone new has the seat, and none of what was done in it is theirs.
    pub fn forget(&mut self, seat: Seat) {
        (self.played[seat], self.covered[seat]) = (Ticks::ZERO, Ticks::ZERO);
        self.missions.iter_mut().for_each(|(_, helped)| helped[seat] = true);
        self.earlier.deeds.retain(|earned| earned.seat != seat);
        self.earlier.feats.retain(|feat| feat.seat != seat);
    }

    /// Returns the day's best moment, which is of another kind than earlier days' if it can be.
    pub fn close_day(&mut self) -> Option<(Seat, Award)> {
        let today = Vec::from_iter(self.played.seats().flat_map(|seat| self.todays_deeds(seat)));
        let is_stale = |earned: &Earned| self.earlier.moments.contains(&earned.award.kind);
        let moment = today.iter().min_by_key(|it| (is_stale(it), it.rank, Reverse(it.award.figure))).cloned();
        self.earlier.moments.extend(moment.as_ref().map(|moment| moment.award.kind.clone()));
        self.earlier.feats = self.feats();
        self.earlier.missions += self.missions.drain(..).count();
        let deeds = &mut self.earlier.deeds;
        deeds.extend(today);
        deeds.sort_by_key(|earned| (earned.seat, earned.award.kind.clone(), Reverse(earned.award.figure)));
        deeds.dedup_by_key(|earned| (earned.seat, earned.award.kind.clone()));
        moment.map(|Earned { seat, award, .. }| (seat, award))
    }

    pub fn add_mission(&mut self, mission: &AnyMission) {
        self.missions.push((mission.clone(), self.helped.clone()));
        self.helped.0.fill(false);
    }

    pub fn missions_played(&self) -> usize {
        self.earlier.missions + self.missions.len()
    }

    /// Whether the seat's owner played at least half of its game.
    pub fn is_own_work(&self, seat: Seat) -> bool {
        self.covered[seat] + self.covered[seat] <= self.played[seat]
    }

    /// The first mission whose finish can be shown again.
    pub fn replayable(&self) -> Option<AnyMission> {
        self.missions.iter().map(|(mission, _)| mission).find(|mission| mission.replay(Ticks::ZERO).is_some()).cloned()
    }

    /// Gives each seat the best of what it has earned, and the same kind twice only to a seat with nothing else.
    pub fn awards(&self, seats: usize) -> PerSeat<Award> {
        let earned = PerSeat::from_fn(seats, |seat| {
            let earlier = self.earlier.deeds.iter().filter(|earned| earned.seat == seat).cloned();
            Vec::from_iter(earlier.chain(self.todays_deeds(seat)))
        });
        let mut seats = Vec::from_iter(earned.seats());
        seats.sort_by_key(|&seat| earned[seat].len());
        let mut given: Vec<Earned> = Vec::new();
        for seat in seats {
            let is_given = |earned: &Earned| given.iter().any(|other| other.award.kind == earned.award.kind);
            let best = earned[seat].iter().min_by_key(|earned| (is_given(earned), earned.rank)).cloned();
            let consolation = if self.covered[seat] > Ticks::ZERO { STUNT_DOUBLE } else { GOOD_SPORT };
            given.push(best.unwrap_or(consolation.to(seat, self.covered[seat].0).into()));
        }
        given.sort_by_key(|earned| earned.seat);
        PerSeat(given.into_iter().map(|earned| earned.award).collect())
    }

    pub fn feats(&self) -> Vec<Feat> {
        let feat = |seat, mission: &AnyMission| {
            mission.record(seat).map(|(kind, time)| Feat { kind: kind.into(), seat, time })
        };
        let feats_of = |seat| self.own_missions(seat).filter_map(move |mission| feat(seat, mission));
        self.earlier.feats.iter().cloned().chain(self.played.seats().flat_map(feats_of)).collect()
    }

    fn todays_deeds(&self, seat: Seat) -> impl Iterator<Item = Earned> {
        let pranks = self.own_missions(seat).filter(|mission| mission.prank_state(seat) == PrankState::Spent).count();
        let deeds = self.own_missions(seat).flat_map(AnyMission::deeds).filter(move |deed| deed.seat == seat);
        deeds.chain((pranks > 0).then(|| POLTERGEIST.to(seat, pranks as u32))).map(Earned::from)
    }

    /// The missions in which nobody stood in for `seat`. In the others, nobody can say who did what.
    fn own_missions(&self, seat: Seat) -> impl Iterator<Item = &AnyMission> {
        self.missions.iter().filter(move |(_, helped)| !helped[seat]).map(|(mission, _)| mission)
    }
}
