//! The flow manager: the eleven states and every transition between them.

use blob_protocol::{PerSeat, Refusal, Seat};
use serde::{Deserialize, Serialize};

use super::{
    beach::Beach,
    briefing::Briefing,
    finale::{Finale, Show},
    logbook::Logbook,
    schedule::{Outcome, Schedule},
    stage::Stage,
    state::State,
    view::{Field, Job, PRANK},
};
use crate::{
    factory::AnyMission,
    game::Verdict,
    kit::{Dice, Input, Kind, Lags, Options, PrankState, Setup, Ticks},
};

/// How long a mission's result is shown.
const RECAP: Ticks = Ticks::seconds(10);
/// How much of that belongs to the mission's last moment.
const LAST_MOMENT: Ticks = Ticks::seconds(2);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Flow<S> {
    step: Step,
    pub schedule: S,
    pub options: Options,
    pub logbook: Logbook,
    dice: Dice,
}

/// A [`State`] with what it needs to run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Step {
    Lobby(Beach),
    Briefing(Briefing),
    Mission(AnyMission),
    Recap { mission: AnyMission, outcome: Outcome, left: Ticks },
    Finale(Finale),
}

/// The transitions.
impl<S: Schedule> Flow<S> {
    pub fn new(schedule: S, options: Options, dice: Dice) -> Self {
        let seats = schedule.seats();
        Self { step: Step::Lobby(Beach::new(seats)), schedule, options, logbook: Logbook::new(seats), dice }
    }

    pub fn start(&mut self) -> Result<(), Refusal> {
        let Step::Lobby(_) = self.step else { return Err(Refusal::not_now("The game has already started.")) };
        self.begin_next_round();
        Ok(())
    }

    pub fn tick(&mut self) {
        match &mut self.step {
            Step::Lobby(beach) => beach.tick(),
            Step::Briefing(briefing) => {
                if briefing.tick() {
                    self.step = Step::Mission(briefing.real_mission(self.dice.fork()));
                }
            }
            Step::Mission(mission) => {
                mission.tick();
                if let Some((ranking, round)) = mission.ranking().and_then(|it| Some((it, self.schedule.round()?))) {
                    let outcome = round.cut(&ranking);
                    self.schedule.record(&ranking, &outcome);
                    self.logbook.add_mission(mission);
                    self.step = Step::Recap { mission: mission.clone(), outcome, left: self.options.timer(RECAP) };
                }
            }
            Step::Recap { left, .. } => {
                if left.count_down() {
                    self.begin_next_round();
                }
            }
            Step::Finale(finale) => finale.tick(self.options),
        }
    }

    pub fn skip(&mut self) -> Result<(), Refusal> {
        match &mut self.step {
            Step::Briefing(briefing) => briefing.start_countdown(),
            Step::Recap { .. } => self.begin_next_round(),
            Step::Finale(finale) => finale.move_on(),
            Step::Mission(_) => return Err(Refusal::not_now("A mission ends only by its rules.")),
            Step::Lobby(_) => return Err(Refusal::not_now("There is nothing to skip here.")),
        }
        Ok(())
    }

    pub fn rematch(&mut self) -> Result<(), Refusal> {
        let Step::Finale(_) = self.step else {
            return Err(Refusal::not_now("A rematch comes after the game has ended."));
        };
        self.return_to_lobby();
        Ok(())
    }

    pub fn return_to_lobby(&mut self) {
        *self = Self::new(self.schedule.restarted(), self.options, self.dice.fork());
    }

    /// Moves to the next mission's briefing, or to the finale when there is none left.
    fn begin_next_round(&mut self) {
        self.step = match self.schedule.round() {
            Some(round) => {
                let (seats, players) = (self.schedule.seats(), self.schedule.alive().to_vec());
                let setup = Setup { seats, players, survivors: round.survivors, options: self.options };
                Step::Briefing(Briefing::new(round.mission, setup, self.dice.fork()))
            }
            None => Step::Finale(Finale::new(self.logbook.replayable(), self.logbook.awards())),
        };
    }

    pub fn input(&mut self, seat: Seat, input: Input, lags: Lags) {
        match &mut self.step {
            Step::Lobby(beach) => beach.input(seat, input),
            Step::Briefing(briefing) => briefing.input(seat, input, lags),
            Step::Mission(mission) if self.schedule.alive().contains(&seat) => mission.input(seat, input, lags),
            Step::Mission(mission) if input == Input::Press(PRANK) => mission.play_prank(seat),
            Step::Mission(_) | Step::Recap { .. } | Step::Finale(_) => {}
        }
    }

    pub fn fork_dice(&mut self) -> Dice {
        self.dice.fork()
    }

    /// Forgets someone who has left for good.
    pub fn vacate(&mut self, seat: Seat) {
        self.logbook.vacate(seat);
        if let Step::Lobby(beach) = &mut self.step {
            beach.vacate(seat);
        }
    }
}

/// What each state tells the room and the screens.
impl<S: Schedule> Flow<S> {
    pub fn state(&self) -> State {
        let played = self.logbook.missions_played();
        match &self.step {
            Step::Lobby(_) => State::Start,
            Step::Briefing(_) => State::Pre(played),
            Step::Mission(_) => State::Mission(played),
            Step::Recap { .. } => State::Post(played - 1),
            Step::Finale(_) => State::End,
        }
    }

    /// The mission that is being practised or played, or has just been.
    pub fn mission(&self) -> Option<&AnyMission> {
        match &self.step {
            Step::Briefing(briefing) => Some(&briefing.practice),
            Step::Mission(mission) | Step::Recap { mission, .. } => Some(mission),
            Step::Lobby(_) | Step::Finale(_) => None,
        }
    }

    /// Backing opens as soon as the last mission has shown who goes on.
    pub fn contenders(&self) -> Vec<Seat> {
        match self.state() {
            State::Pre(_) | State::Post(_) if self.schedule.round().is_some() => self.schedule.alive().to_vec(),
            _ => Vec::new(),
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match &self.step {
            Step::Recap { mission, outcome: Outcome { survivors, eliminated, .. }, .. } => {
                // Several may survive a mission, but only one player or one pair wins it.
                let winners = if mission.mission_type().about().kind == Kind::Pairs { 2 } else { 1 };
                let winners = survivors.iter().copied().take(winners).collect();
                Some(Verdict::Round { winners, contenders: survivors.len() + eliminated.len() })
            }
            Step::Finale(_) => {
                let places = self.schedule.places();
                let earned = |seat| self.logbook.is_own_work(seat).then_some(places[seat]);
                let places = PerSeat::from_fn(self.schedule.seats(), earned);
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
        let id = |mission: &AnyMission| mission.mission_type().id().into();
        match &self.step {
            Step::Lobby(_) => Stage::Lobby { options: self.options },
            Step::Briefing(briefing) => {
                let (mission, seconds_left) = (id(&briefing.practice), briefing.seconds_left());
                match briefing.ready() {
                    Some(ready) => Stage::Briefing { mission, seconds_left, ready: ready.to_vec() },
                    None => Stage::Countdown { mission, seconds_left },
                }
            }
            Step::Mission(mission) => {
                Stage::Playing { mission: id(mission), seconds_left: mission.time_left().whole_seconds() }
            }
            Step::Recap { mission, outcome, left } => Stage::Recap {
                mission: id(mission),
                seconds_left: left.whole_seconds(),
                outcome: outcome.clone(),
                fresh: self.options.timer(RECAP) - *left < LAST_MOMENT,
            },
            Step::Finale(Finale { show, awards, .. }) => Stage::Finale {
                winner: self.schedule.alive()[0],
                places: self.schedule.places(),
                show: *show,
                awards: awards.clone(),
            },
        }
    }

    pub fn field(&self) -> Field {
        match &self.step {
            Step::Lobby(beach) => Field::Beach { walkers: beach.walkers() },
            Step::Finale(finale) => finale.replay().map_or(Field::Podium, Field::Mission),
            Step::Briefing(Briefing { practice: mission, .. })
            | Step::Mission(mission)
            | Step::Recap { mission, .. } => Field::Mission(mission.view()),
        }
    }

    pub fn job(&self, seat: Seat) -> Job {
        match &self.step {
            Step::Lobby(_) => Job::Stroll,
            Step::Briefing(briefing) => briefing.practice.job(seat).map_or(Job::haunt(PrankState::Off), Job::Mission),
            Step::Mission(mission) => {
                mission.job(seat).map_or_else(|| Job::haunt(mission.prank_state(seat)), Job::Mission)
            }
            Step::Recap { .. } if !self.schedule.alive().contains(&seat) => Job::haunt(PrankState::Off),
            Step::Recap { .. } | Step::Finale(_) => Job::Watch,
        }
    }
}
