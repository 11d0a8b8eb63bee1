//! What each player has done in the present game, for the awards and the house records.

use blob_protocol::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

use super::{Award, AwardKind, MissionId, Ration, awards, finale::Finale, mission::AnyMission};
use crate::{Feat, Ticks};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Logbook {
    /// Each finished mission, with the seats for whose owners a bot did anything in it.
    pages: Vec<(AnyMission, PerSeat<bool>)>,
    helped: PerSeat<bool>,
    /// How long each seat has had a job in a mission, and for how much of that its owner was away.
    played: PerSeat<Ticks>,
    covered: PerSeat<Ticks>,
}

impl Logbook {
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
        self.pages.iter_mut().for_each(|(_, helped)| helped[seat] = false);
    }

    pub fn close_page(&mut self, mission: &AnyMission) {
        self.pages.push((mission.clone(), std::mem::take(&mut self.helped)));
    }

    /// Whether the seat's owner played at least half of its game.
    pub fn is_own_work(&self, seat: Seat) -> bool {
        self.covered[seat] + self.covered[seat] <= self.played[seat]
    }

    pub fn finale(&self) -> Finale {
        let Some((AnyMission::Race(race), _)) = self.pages.first() else { unreachable!("the race comes first") };
        let pranks = |seat| self.own_missions(seat).filter(|mission| mission.ration(seat) == Ration::Spent).count();
        let earned_by = |seat: Seat| {
            let deeds = self.own_missions(seat).flat_map(|mission| mission.deeds()).filter(move |deed| deed.0 == seat);
            deeds.chain((pranks(seat) > 0).then(|| AwardKind::Poltergeist.to(seat, pranks(seat) as u32)))
        };
        let earned: Vec<(Seat, Award)> = Seat::ALL.into_iter().flat_map(earned_by).collect();
        Finale::new(race.clone(), awards::hand_out(&earned, self.covered))
    }

    pub fn feats(&self) -> Vec<Feat> {
        let feat = |seat, mission: &AnyMission| {
            let kind = match mission.id() {
                MissionId::Race => "race",
                MissionId::Locks => "locks",
                MissionId::Hunt => "hunt",
            };
            Some(Feat { kind, seat, time: mission.time(seat)? })
        };
        let feats_of = |seat| self.own_missions(seat).filter_map(move |mission| feat(seat, mission));
        Seat::ALL.into_iter().flat_map(feats_of).collect()
    }

    /// The missions in which nobody stood in for `seat`. In the others, nobody can say who did what.
    fn own_missions(&self, seat: Seat) -> impl Iterator<Item = &AnyMission> {
        self.pages.iter().filter(move |(_, helped)| !helped[seat]).map(|(mission, _)| mission)
    }
}
