//! A game for trying a mission out: it plays any one of the factory's missions, at any size that it takes.

use blob_protocol::{ErrorCode, Payload, PerSeat, Refusal, Seat, Setting, Value};
use serde::{Deserialize, Serialize};

use crate::{
    factory::{self, MISSIONS, MissionType},
    flow::{Outcome, Round, Schedule},
    kit::Ranking,
};

/// So many seats, unless the mission or a host wants another number.
const USUAL_SEATS: usize = 4;

/// One mission, and then the ending.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tryout {
    mission: MissionType,
    alive: Vec<Seat>,
    places: PerSeat<u8>,
    is_played: bool,
}

/// What a host can set.
#[derive(Deserialize)]
struct Settings {
    mission: Option<MissionType>,
    seats: Option<usize>,
}

impl Tryout {
    fn new(mission: MissionType, seats: usize) -> Self {
        let players = mission.about().players;
        let seats = seats.clamp(*players.start(), *players.end());
        Self { mission, alive: Seat::all(seats).collect(), places: PerSeat(vec![1; seats]), is_played: false }
    }
}

impl Default for Tryout {
    fn default() -> Self {
        Self::new(MISSIONS[0], USUAL_SEATS)
    }
}

impl Schedule for Tryout {
    fn seats(&self) -> usize {
        self.places.0.len()
    }

    fn players(&self) -> std::ops::RangeInclusive<usize> {
        self.mission.about().players
    }

    fn minutes(&self) -> u32 {
        1
    }

    fn round(&self) -> Option<Round> {
        (!self.is_played).then(|| Round::new(self.mission, self.seats() / 2))
    }

    fn alive(&self) -> &[Seat] {
        &self.alive
    }

    fn record(&mut self, ranking: &Ranking, outcome: &Outcome) {
        for (seat, place) in ranking.order().into_iter().zip(1..) {
            self.places[seat] = place;
        }
        (self.alive, self.is_played) = (outcome.survivors.clone(), true);
    }

    fn places(&self) -> PerSeat<Option<u8>> {
        self.places.map(|&place| Some(place))
    }

    fn restarted(&self) -> Self {
        Self::new(self.mission, self.seats())
    }

    fn settings(&self) -> Vec<Setting> {
        let next = factory::all().cycle().skip_while(|mission| *mission != self.mission).nth(1);
        let next = Value::Text(next.unwrap_or(self.mission).id().into());
        vec![Setting::new("mission", format!("{}.title", self.mission.id()), next)]
    }

    fn configure(&mut self, settings: &Payload) -> Result<(), Refusal> {
        let Settings { mission, seats } = settings.read("settings")?;
        let mission = mission.unwrap_or(self.mission);
        let players = mission.about().players;
        if seats.is_some_and(|seats| !players.contains(&seats)) {
            let why = format!("`{}` takes {} to {} players.", mission.id(), players.start(), players.end());
            return Err(Refusal::new(ErrorCode::BadMessage, why));
        }
        let usual = if mission == self.mission { self.seats() } else { USUAL_SEATS };
        *self = Self::new(mission, seats.unwrap_or(usual));
        Ok(())
    }
}
