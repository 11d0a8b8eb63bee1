//! What each player has done in the present game, for the awards and the house records.

use blob_protocol::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

use super::{Award, AwardKind, MissionId, Ration, awards, finale::Finale, mission::AnyMission};
use crate::{Feat, Ticks};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Logbook {
    /// Each finished mission, with how long a bot stood in for each seat's owner in it.
    pages: Vec<(AnyMission, PerSeat<Ticks>)>,
    covered: PerSeat<Ticks>,
}

impl Logbook {
    /// Call for each tick of a mission in which a bot stands in for the owner of `seat`.
    pub fn note_cover(&mut self, seat: Seat) {
        self.covered[seat].advance();
    }

    pub fn close_page(&mut self, mission: &AnyMission) {
        self.pages.push((mission.clone(), std::mem::take(&mut self.covered)));
    }

    pub fn finale(&self) -> Finale {
        let Some((AnyMission::Race(race), _)) = self.pages.first() else { unreachable!("the race comes first") };
        let pranks = |seat| self.own_missions(seat).filter(|mission| mission.ration(seat) == Ration::Spent).count();
        let earned_by = |seat: Seat| {
            let deeds = self.own_missions(seat).flat_map(|mission| mission.deeds()).filter(move |deed| deed.0 == seat);
            deeds.chain((pranks(seat) > 0).then(|| AwardKind::Poltergeist.to(seat, pranks(seat) as u32)))
        };
        let earned: Vec<(Seat, Award)> = Seat::ALL.into_iter().flat_map(earned_by).collect();
        let covered = PerSeat::from_fn(|seat| self.pages.iter().fold(Ticks::ZERO, |sum, page| sum + page.1[seat]));
        Finale::new(race.clone(), awards::hand_out(&earned, covered))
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
        self.pages.iter().filter(move |(_, covered)| covered[seat] == Ticks::ZERO).map(|(mission, _)| mission)
    }
}
