//! The flow manager: the eleven states and every transition between them.

use blob_protocol::{PerSeat, Refusal, SEATS, Seat};
use serde::{Deserialize, Serialize};

use super::{
    Field, Input, Job, MissionId, Outcome, Stage, beach::Beach, bots::Skill, briefing::Briefing, mission::AnyMission,
    not_now,
};
use crate::{Dice, Ticks};

/// How long a mission's result is shown.
pub(super) const RECAP: Ticks = Ticks::seconds(8);

/// The eleven states of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// The lobby.
    Start,
    /// A mission's briefing and countdown.
    Pre(MissionId),
    /// A mission.
    Mission(MissionId),
    /// A mission's result.
    Post(MissionId),
    /// The winner is crowned.
    End,
}

impl State {
    /// The name in messages and pages.
    pub fn name(self) -> &'static str {
        use MissionId::{Hunt, Locks, Race};
        match self {
            Self::Start => "START",
            Self::Pre(Race) => "PRE_MISSION_1",
            Self::Mission(Race) => "MISSION_1",
            Self::Post(Race) => "POST_MISSION_1",
            Self::Pre(Locks) => "PRE_MISSION_2",
            Self::Mission(Locks) => "MISSION_2",
            Self::Post(Locks) => "POST_MISSION_2",
            Self::Pre(Hunt) => "PRE_MISSION_3",
            Self::Mission(Hunt) => "MISSION_3",
            Self::Post(Hunt) => "POST_MISSION_3",
            Self::End => "END",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Flow {
    pub step: Step,
    /// In the order in which the last mission ranked them.
    alive: Vec<Seat>,
    /// The place that each seat is sure of so far.
    places: PerSeat<u8>,
    dice: Dice,
}

/// A [`State`] with what it needs to run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Step {
    Lobby(Beach),
    Briefing(Briefing),
    Mission(AnyMission),
    Recap { mission: AnyMission, outcome: Outcome, left: Ticks },
    Finale,
}

impl Flow {
    pub fn new(dice: Dice) -> Self {
        Self { step: Step::Lobby(Beach::default()), alive: Seat::ALL.to_vec(), places: PerSeat([1; SEATS]), dice }
    }

    pub fn start(&mut self) -> Result<(), Refusal> {
        let Step::Lobby(_) = self.step else { return Err(not_now("The game has already started.")) };
        self.step = self.lead_up_to(Some(MissionId::Race));
        Ok(())
    }

    pub fn skip(&mut self) -> Result<(), Refusal> {
        match &mut self.step {
            Step::Briefing(briefing) => briefing.start_countdown(),
            Step::Recap { mission, .. } => {
                let next = mission.id().next();
                self.step = self.lead_up_to(next);
            }
            Step::Mission(_) => return Err(not_now("A mission ends only by its rules.")),
            Step::Lobby(_) | Step::Finale => return Err(not_now("There is nothing to skip here.")),
        }
        Ok(())
    }

    pub fn rematch(&mut self) -> Result<(), Refusal> {
        let Step::Finale = self.step else { return Err(not_now("A rematch comes after the game has ended.")) };
        *self = Self::new(self.dice.fork());
        Ok(())
    }

    pub fn tick(&mut self) {
        match &mut self.step {
            Step::Lobby(beach) => beach.tick(),
            Step::Briefing(briefing) => {
                if briefing.tick() {
                    self.step = Step::Mission(AnyMission::new(briefing.practice.id(), &self.alive, self.dice.fork()));
                }
            }
            Step::Mission(mission) => {
                mission.tick();
                if let Some(outcome) = mission.wrap_up() {
                    self.alive.clone_from(&outcome.survivors);
                    for &seat in &outcome.eliminated {
                        self.places[seat] = outcome.survivors.len() as u8 + 1;
                    }
                    self.step = Step::Recap { mission: mission.clone(), outcome, left: RECAP };
                }
            }
            Step::Recap { mission, left, .. } => {
                if left.count_down() {
                    let next = mission.id().next();
                    self.step = self.lead_up_to(next);
                }
            }
            Step::Finale => {}
        }
    }

    /// The briefing for `mission`, or the finale when there is none left.
    fn lead_up_to(&mut self, mission: Option<MissionId>) -> Step {
        mission.map_or(Step::Finale, |id| Step::Briefing(Briefing::new(id, &self.alive, self.dice.fork())))
    }

    pub fn input(&mut self, seat: Seat, input: Input) {
        match &mut self.step {
            Step::Lobby(beach) => beach.input(seat, input),
            Step::Briefing(briefing) => briefing.input(seat, input),
            Step::Mission(mission) => mission.input(seat, input),
            Step::Recap { .. } | Step::Finale => {}
        }
    }

    /// Clears the lobby of someone who has left it for good.
    pub fn vacate(&mut self, seat: Seat) {
        if let Step::Lobby(beach) = &mut self.step {
            beach.vacate(seat);
        }
    }

    pub fn state(&self) -> State {
        match &self.step {
            Step::Lobby(_) => State::Start,
            Step::Briefing(briefing) => State::Pre(briefing.practice.id()),
            Step::Mission(mission) => State::Mission(mission.id()),
            Step::Recap { mission, .. } => State::Post(mission.id()),
            Step::Finale => State::End,
        }
    }

    pub fn alive(&self) -> &[Seat] {
        &self.alive
    }

    /// How long `seat` took to reach the boats, while the race's result is showing.
    pub fn race_time(&self, seat: Seat) -> Option<Ticks> {
        let Step::Recap { mission: AnyMission::Race(race), .. } = &self.step else { return None };
        race.time(seat)
    }

    pub fn is_still(&self) -> bool {
        match &self.step {
            Step::Lobby(beach) => beach.is_still(),
            Step::Briefing(_) | Step::Mission(_) | Step::Recap { .. } => false,
            Step::Finale => true,
        }
    }

    pub fn stage(&self, bots: Skill) -> Stage {
        match &self.step {
            Step::Lobby(_) => Stage::Lobby { bots },
            Step::Briefing(briefing) => briefing.stage(),
            Step::Mission(mission) => {
                Stage::Playing { mission: mission.id(), seconds_left: mission.time_left().whole_seconds() }
            }
            Step::Recap { mission, outcome, left } => {
                Stage::Recap { mission: mission.id(), seconds_left: left.whole_seconds(), outcome: outcome.clone() }
            }
            Step::Finale => Stage::Finale { winner: self.alive[0], places: self.places },
        }
    }

    pub fn field(&self) -> Field {
        match &self.step {
            Step::Lobby(beach) => Field::Beach { walkers: beach.walkers() },
            Step::Briefing(Briefing { practice: mission, .. })
            | Step::Mission(mission)
            | Step::Recap { mission, .. } => mission.field(),
            Step::Finale => Field::Podium,
        }
    }

    pub fn job(&self, seat: Seat) -> Job {
        match &self.step {
            Step::Lobby(_) => Job::Stroll,
            Step::Briefing(Briefing { practice: mission, .. }) | Step::Mission(mission) => mission.job(seat),
            Step::Recap { .. } | Step::Finale => Job::Watch,
        }
    }
}
