//! Blob Island: three missions cut six blobs to four, to two, to one.

mod awards;
mod beach;
pub mod bots;
mod briefing;
mod finale;
mod flow;
pub mod hunt;
mod input;
pub mod locks;
mod logbook;
mod mission;
mod pranks;
pub mod race;
mod settings;
mod view;

use blob_protocol::{Command, ErrorCode, Payload, PerSeat, Refusal, Seat};
use serde::{Deserialize, Serialize};

pub use self::{
    awards::{Award, AwardKind},
    beach::Walker,
    finale::{SLOW_MOTION, Show},
    flow::State,
    input::{Foot, Input, Lean, Point},
    mission::{MissionId, Outcome, Reason},
    pranks::{PRANK, Prank, Ration},
    settings::{Options, Settings},
    view::{FastForward, Field, Job, PhoneView, Stage, TvView},
};
use self::{bots::Bot, flow::Flow};
use crate::{Dice, Game, Haste, Lags, Occupant, Phase, Ticks, Verdict};

/// Ticks of play in each real tick while fast-forwarding.
const FAST_FORWARD_SPEED: u32 = 6;
/// How often the sidelines' picture changes. A hundred phones on one Wi-Fi could not all have the TV's rate.
const GLANCE: Ticks = Ticks(3);

/// One room's game of Blob Island: the flow, and the bots that play every seat without a person at it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Island {
    flow: Flow,
    occupants: PerSeat<Occupant>,
    bots: PerSeat<Bot>,
    fast_forwarding: bool,
    clock: Ticks,
    /// The field as the sidelines last saw it.
    glance: Field,
}

impl Game for Island {
    type Input = Input;
    type Settings = Settings;
    type TvView = TvView;
    type PhoneView = PhoneView;

    fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            bots: PerSeat::from_fn(|seat| Bot::new(seat, dice.fork())),
            flow: Flow::new(Options::default(), dice),
            occupants: PerSeat::default(),
            fast_forwarding: false,
            clock: Ticks::ZERO,
            glance: Field::Podium,
        }
    }

    fn state(&self) -> &'static str {
        self.flow.state().name()
    }

    fn phase(&self) -> Phase {
        match self.flow.state() {
            State::Start => Phase::Gathering,
            State::Pre(_) | State::Mission(_) | State::Post(_) => Phase::Playing,
            State::End => Phase::Over,
        }
    }

    fn occupy(&mut self, seat: Seat, occupant: Occupant) {
        if std::mem::replace(&mut self.occupants[seat], occupant) == occupant {
            return;
        }
        self.bots[seat].forget();
        if occupant == Occupant::Nobody {
            self.flow.vacate(seat);
        }
    }

    fn read(input: &Payload) -> Result<Input, Refusal> {
        Input::usual_tilt(input).map_or_else(|| input.read("input"), Ok)
    }

    fn input(&mut self, seat: Seat, input: Input) {
        self.flow.input(seat, input);
    }

    fn late_input(&mut self, seat: Seat, input: Input, lags: &Lags) {
        match self.flow.mission_in_play() {
            Some(mission) if input == Input::Tap => mission.late_tap(seat, lags),
            _ => self.flow.input(seat, input),
        }
    }

    fn haste(input: &Payload) -> Haste {
        if input.text().starts_with(input::USUAL_TILT) { Haste::NextTick } else { Haste::AtOnce }
    }

    fn command(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Start if self.flow.state() == State::Start && !self.occupants.0.contains(&Occupant::Person) => {
                Err(not_now("Nobody is here yet. Join from a phone first.").because("nobody"))
            }
            Command::Start => self.flow.start(),
            Command::Next => self.flow.skip(),
            Command::Rematch => self.flow.rematch(),
            Command::Lobby => {
                self.flow.return_to_lobby();
                self.bots.0.iter_mut().for_each(Bot::forget);
                Ok(())
            }
            Command::FastForward if self.fast_forward() == FastForward::Unavailable => {
                Err(not_now("Fast-forward is for a game with only bots left in it."))
            }
            Command::FastForward => {
                self.fast_forwarding = true;
                Ok(())
            }
            _ => Err(not_now("Blob Island has no such command.")),
        }?;
        self.take_stock();
        Ok(())
    }

    fn configure(&mut self, settings: Settings) -> Result<(), Refusal> {
        if self.flow.state() != State::Start {
            return Err(not_now("Settings can be changed in the lobby."));
        }
        self.flow.options = self.flow.options.with(settings);
        Ok(())
    }

    fn tick(&mut self) {
        if self.is_still() {
            return;
        }
        let state = self.flow.state();
        for _ in 0..if self.fast_forwarding { FAST_FORWARD_SPEED } else { 1 } {
            self.play_bots();
            self.flow.tick();
            self.clock.advance();
            // The room must see every state, however fast they pass.
            if self.flow.state() != state {
                return self.take_stock();
            }
        }
        if self.clock.0.is_multiple_of(GLANCE.0) || self.fast_forwarding {
            self.take_stock();
        }
    }

    fn is_still(&self) -> bool {
        self.flow.is_still()
    }

    fn contenders(&self) -> Vec<Seat> {
        self.flow.contenders()
    }

    fn verdict(&self) -> Option<Verdict> {
        self.flow.verdict()
    }

    fn tv_view(&self) -> TvView {
        let mut alive = self.flow.alive().to_vec();
        alive.sort();
        TvView {
            tick: self.clock,
            alive,
            fast_forward: self.fast_forward(),
            stage: self.flow.stage(),
            field: self.flow.field(),
        }
    }

    fn phone_view(&self, seat: Option<Seat>) -> PhoneView {
        let job = seat.map_or(Job::Watch, |seat| self.flow.job(seat));
        let action = (job.is_watching() && matches!(self.flow.state(), State::Mission(_))).then(|| self.glance.clone());
        PhoneView { fast_forward: self.fast_forward(), stage: self.flow.stage(), job, action }
    }
}

impl Island {
    /// All the bots look before any of them acts, so that a low seat number is no head start.
    fn play_bots(&mut self) {
        if self.phase() != Phase::Playing {
            return;
        }
        let (tv, knack) = (self.tv_view(), self.flow.options.bots.knack());
        let jobs = PerSeat::from_fn(|seat| self.flow.job(seat));
        for (seat, job) in jobs.iter() {
            let is_covering = self.occupants[seat] == Occupant::Away;
            let counts = matches!(tv.stage, Stage::Playing { .. }) && !job.is_watching();
            if counts {
                self.flow.logbook.note_tick(seat, is_covering);
            }
            // A ghost's prank is kept for its owner.
            let is_bots_turn = self.occupants[seat] == Occupant::Nobody || is_covering && !job.is_watching();
            if let Some(input) = is_bots_turn.then(|| self.bots[seat].play(knack, &tv, job)).flatten() {
                if counts && is_covering {
                    self.flow.logbook.note_help(seat);
                }
                self.flow.input(seat, input);
            }
        }
    }

    /// Brings up to date what follows the flow at a distance.
    fn take_stock(&mut self) {
        self.glance = self.flow.field();
        self.fast_forwarding &= self.phase() == Phase::Playing;
    }

    /// Someone who is only away is still in the game: they may be back any second.
    fn fast_forward(&self) -> FastForward {
        let only_bots = self.flow.alive().iter().all(|&seat| self.occupants[seat] == Occupant::Nobody);
        match self.phase() {
            Phase::Playing if self.fast_forwarding => FastForward::On,
            Phase::Playing if only_bots => FastForward::Offered,
            _ => FastForward::Unavailable,
        }
    }
}

fn not_now(why: &str) -> Refusal {
    Refusal::new(ErrorCode::NotNow, why)
}

#[cfg(test)]
mod tests;
