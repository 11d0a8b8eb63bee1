//! The flow manager: the eleven states and every transition between them.

use blob_protocol::{PerSeat, Refusal, SEATS, Seat};
use serde::{Deserialize, Serialize};

use super::{
    Field, Input, Job, MissionId, Options, Outcome, Ration, Show, Stage, beach::Beach, briefing::Briefing,
    finale::Finale, logbook::Logbook, mission::AnyMission, not_now,
};
use crate::{Dice, Ticks, Verdict};

/// How long a mission's result is shown.
const RECAP: Ticks = Ticks::seconds(10);
/// How much of that belongs to the mission's last moment.
const LAST_MOMENT: Ticks = Ticks::seconds(2);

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
    pub options: Options,
    pub logbook: Logbook,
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
    Finale(Finale),
}

impl Flow {
    pub fn new(options: Options, dice: Dice) -> Self {
        Self {
            step: Step::Lobby(Beach::default()),
            options,
            logbook: Logbook::default(),
            alive: Seat::ALL.to_vec(),
            places: PerSeat([1; SEATS]),
            dice,
        }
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
            Step::Finale(finale) => finale.move_on(),
            Step::Lobby(_) => return Err(not_now("There is nothing to skip here.")),
        }
        Ok(())
    }

    pub fn rematch(&mut self) -> Result<(), Refusal> {
        let Step::Finale(_) = self.step else { return Err(not_now("A rematch comes after the game has ended.")) };
        self.return_to_lobby();
        Ok(())
    }

    pub fn return_to_lobby(&mut self) {
        *self = Self::new(self.options, self.dice.fork());
    }

    pub fn tick(&mut self) {
        match &mut self.step {
            Step::Lobby(beach) => beach.tick(),
            Step::Briefing(briefing) => {
                if briefing.tick() {
                    self.step = Step::Mission(AnyMission::new(
                        briefing.practice.id(),
                        &self.alive,
                        self.options,
                        self.dice.fork(),
                    ));
                }
            }
            Step::Mission(mission) => {
                mission.tick();
                if let Some(outcome) = mission.wrap_up() {
                    self.alive.clone_from(&outcome.survivors);
                    for &seat in &outcome.eliminated {
                        self.places[seat] = outcome.survivors.len() as u8 + 1;
                    }
                    self.logbook.close_page(mission);
                    self.step = Step::Recap { mission: mission.clone(), outcome, left: self.options.timer(RECAP) };
                }
            }
            Step::Recap { mission, left, .. } => {
                if left.count_down() {
                    let next = mission.id().next();
                    self.step = self.lead_up_to(next);
                }
            }
            Step::Finale(finale) => finale.tick(self.options),
        }
    }

    /// The briefing for `mission`, or the finale when there is none left.
    fn lead_up_to(&mut self, mission: Option<MissionId>) -> Step {
        match mission {
            Some(id) => Step::Briefing(Briefing::new(id, &self.alive, self.options, self.dice.fork())),
            None => Step::Finale(self.logbook.finale()),
        }
    }

    pub fn input(&mut self, seat: Seat, input: Input) {
        match &mut self.step {
            Step::Lobby(beach) => beach.input(seat, input),
            Step::Briefing(briefing) => briefing.input(seat, input),
            Step::Mission(mission) => mission.input(seat, input),
            Step::Recap { .. } | Step::Finale(_) => {}
        }
    }

    /// The mission that taps go to now, or its practice.
    pub fn mission_in_play(&mut self) -> Option<&mut AnyMission> {
        match &mut self.step {
            Step::Briefing(briefing) => briefing.open_practice(),
            Step::Mission(mission) => Some(mission),
            Step::Lobby(_) | Step::Recap { .. } | Step::Finale(_) => None,
        }
    }

    /// Forgets someone who has left for good.
    pub fn vacate(&mut self, seat: Seat) {
        self.logbook.vacate(seat);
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
            Step::Finale(_) => State::End,
        }
    }

    pub fn alive(&self) -> &[Seat] {
        &self.alive
    }

    /// Backing opens as soon as the last mission has shown who goes on.
    pub fn contenders(&self) -> Vec<Seat> {
        match self.state() {
            State::Pre(_) => self.alive.clone(),
            State::Post(mission) if mission.next().is_some() => self.alive.clone(),
            _ => Vec::new(),
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match &self.step {
            Step::Recap { mission, outcome: Outcome { survivors, eliminated, .. }, .. } => {
                // Four survive the race, but only one wins it.
                let winners = if mission.id() == MissionId::Race { &survivors[..1] } else { survivors };
                Some(Verdict::Round { winners: winners.to_vec(), contenders: survivors.len() + eliminated.len() })
            }
            Step::Finale(_) => {
                let places = PerSeat::from_fn(|seat| self.logbook.is_own_work(seat).then_some(self.places[seat]));
                Some(Verdict::Game { places, feats: self.logbook.feats() })
            }
            Step::Lobby(_) | Step::Briefing(_) | Step::Mission(_) => None,
        }
    }

    pub fn is_still(&self) -> bool {
        match &self.step {
            Step::Lobby(beach) => beach.is_still(),
            Step::Briefing(_) | Step::Mission(_) | Step::Recap { .. } => false,
            Step::Finale(finale) => finale.show == Show::Standings,
        }
    }

    pub fn stage(&self) -> Stage {
        match &self.step {
            Step::Lobby(_) => Stage::Lobby { options: self.options },
            Step::Briefing(briefing) => briefing.stage(),
            Step::Mission(mission) => {
                Stage::Playing { mission: mission.id(), seconds_left: mission.time_left().whole_seconds() }
            }
            Step::Recap { mission, outcome, left } => Stage::Recap {
                mission: mission.id(),
                seconds_left: left.whole_seconds(),
                outcome: outcome.clone(),
                fresh: self.options.timer(RECAP) - *left < LAST_MOMENT,
            },
            Step::Finale(Finale { show, awards, .. }) => {
                Stage::Finale { winner: self.alive[0], places: self.places, show: *show, awards: *awards }
            }
        }
    }

    pub fn field(&self) -> Field {
        match &self.step {
            Step::Lobby(beach) => Field::Beach { walkers: beach.walkers() },
            Step::Briefing(Briefing { practice: mission, .. })
            | Step::Mission(mission)
            | Step::Recap { mission, .. } => mission.field(),
            Step::Finale(finale) => finale.field(),
        }
    }

    pub fn job(&self, seat: Seat) -> Job {
        match &self.step {
            Step::Lobby(_) => Job::Stroll,
            Step::Briefing(briefing) => briefing.practice.job(seat).unwrap_or(Job::haunt(Ration::Off)),
            Step::Mission(mission) => mission.job(seat).unwrap_or(Job::haunt(mission.ration(seat))),
            Step::Recap { .. } if !self.alive.contains(&seat) => Job::haunt(Ration::Off),
            Step::Recap { .. } | Step::Finale(_) => Job::Watch,
        }
    }
}
