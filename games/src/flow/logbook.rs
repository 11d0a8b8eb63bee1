//! What each player has done in the present game, for the awards and the house records.

use blob_protocol::{PerSeat, Seat};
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
    /// Each finished mission, with the seats for whose owners a bot did anything in it.
    #[serde(rename = "pages")]
    missions: Vec<(AnyMission, PerSeat<bool>)>,
    /// The same for the mission that is being played.
    helped: PerSeat<bool>,
    /// How long each seat has had a job in a mission, and for how much of that its owner was away.
    played: PerSeat<Ticks>,
    covered: PerSeat<Ticks>,
}

impl Logbook {
    pub fn new(seats: usize) -> Self {
        let (helped, played, covered) = (PerSeat::new(seats), PerSeat::new(seats), PerSeat::new(seats));
        Self { missions: Vec::new(), helped, played, covered }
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

    pub fn add_mission(&mut self, mission: &AnyMission) {
        self.missions.push((mission.clone(), self.helped.clone()));
        self.helped.0.fill(false);
    }

    pub fn missions_played(&self) -> usize {
        self.missions.len()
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
    pub fn awards(&self) -> PerSeat<Award> {
        let earned = PerSeat::from_fn(self.played.0.len(), |seat| self.deeds(seat));
        let mut seats = Vec::from_iter(earned.seats());
        seats.sort_by_key(|&seat| earned[seat].len());
        let mut given: Vec<Deed> = Vec::new();
        for seat in seats {
            let is_given = |deed: &Deed| given.iter().any(|other| other.kind == deed.kind);
            let best = earned[seat].iter().min_by_key(|deed| (is_given(deed), deed.kind.rank)).copied();
            let consolation = if self.covered[seat] > Ticks::ZERO { STUNT_DOUBLE } else { GOOD_SPORT };
            given.push(best.unwrap_or(consolation.to(seat, self.covered[seat].0)));
        }
        given.sort_by_key(|deed| deed.seat);
        PerSeat(given.iter().map(|deed| Award { kind: deed.kind.name.into(), figure: deed.figure }).collect())
    }

    pub fn feats(&self) -> Vec<Feat> {
        let feat = |seat, mission: &AnyMission| {
            Some(Feat { kind: mission.mission_type().id(), seat, time: mission.finish_time(seat)? })
        };
        let feats_of = |seat| self.own_missions(seat).filter_map(move |mission| feat(seat, mission));
        self.played.seats().flat_map(feats_of).collect()
    }

    fn deeds(&self, seat: Seat) -> Vec<Deed> {
        let pranks = self.own_missions(seat).filter(|mission| mission.prank_state(seat) == PrankState::Spent).count();
        let deeds = self.own_missions(seat).flat_map(AnyMission::deeds).filter(|deed| deed.seat == seat);
        deeds.chain((pranks > 0).then(|| POLTERGEIST.to(seat, pranks as u32))).collect()
    }

    /// The missions in which nobody stood in for `seat`. In the others, nobody can say who did what.
    fn own_missions(&self, seat: Seat) -> impl Iterator<Item = &AnyMission> {
        self.missions.iter().filter(move |(_, helped)| !helped[seat]).map(|(mission, _)| mission)
    }
}
