//! Blob Island: three missions cut six blobs to four, to two, to one.

mod beach;
pub mod bots;
mod briefing;
mod flow;
pub mod hunt;
mod input;
pub mod locks;
mod mission;
pub mod race;
mod records;
mod view;

use blob_protocol::{Command, ErrorCode, PerSeat, Refusal, Seat};
use serde::{Deserialize, Serialize};

pub use self::{
    beach::Walker,
    flow::State,
    input::{Foot, Input, Lean, Point},
    mission::{MissionId, Outcome, Reason},
    records::Records,
    view::{FastForward, Field, Job, PhoneView, Stage, TvView},
};
use self::{
    bots::{Bot, Skill},
    flow::Flow,
};
use crate::{Dice, Game, Occupant, Phase, Ticks};

/// Ticks of play in each real tick while fast-forwarding.
const FAST_FORWARD_SPEED: u32 = 6;

/// One room's game of Blob Island: the flow, and the bots that play every seat without a person at it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Island {
    flow: Flow,
    occupants: PerSeat<Occupant>,
    bots: PerSeat<Bot>,
    skill: Skill,
    fast_forwarding: bool,
    clock: Ticks,
    records: Records,
    /// The seats that a bot has covered in this game.
    helped: PerSeat<bool>,
}

/// What a host can set in the lobby. A missing field stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Settings {
    /// How well the bots play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bots: Option<Skill>,
}

impl From<Skill> for Settings {
    fn from(skill: Skill) -> Self {
        Self { bots: Some(skill) }
    }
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
            flow: Flow::new(dice),
            occupants: PerSeat::default(),
            skill: Skill::default(),
            fast_forwarding: false,
            clock: Ticks::ZERO,
            records: Records::default(),
            helped: PerSeat::default(),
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
            self.records.vacate(seat);
        }
    }

    fn input(&mut self, seat: Seat, input: Input) {
        self.flow.input(seat, input);
    }

    fn command(&mut self, command: Command) -> Result<(), Refusal> {
        let state = self.flow.state();
        match command {
            Command::Start if self.flow.state() == State::Start && !self.occupants.0.contains(&Occupant::Person) => {
                Err(not_now("Nobody is here yet. Join from a phone first."))
            }
            Command::Start => self.flow.start(),
            Command::Next => self.flow.skip(),
            Command::Rematch => self.flow.rematch().inspect(|()| self.fast_forwarding = false),
            Command::FastForward if self.fast_forward() == FastForward::Unavailable => {
                Err(not_now("Fast-forward is for a game with only bots left in it."))
            }
            Command::FastForward => {
                self.fast_forwarding = true;
                Ok(())
            }
            _ => Err(not_now("Blob Island has no such command.")),
        }?;
        self.keep_records(state);
        Ok(())
    }

    fn configure(&mut self, settings: Settings) -> Result<(), Refusal> {
        if self.flow.state() != State::Start {
            return Err(not_now("Settings can be changed in the lobby."));
        }
        self.skill = settings.bots.unwrap_or(self.skill);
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
                self.keep_records(state);
                break;
            }
        }
    }

    fn is_still(&self) -> bool {
        self.flow.is_still()
    }

    fn tv_view(&self) -> TvView {
        let mut alive = self.flow.alive().to_vec();
        alive.sort();
        TvView {
            tick: self.clock,
            alive,
            records: self.records,
            fast_forward: self.fast_forward(),
            stage: self.flow.stage(self.skill),
            field: self.flow.field(),
        }
    }

    fn phone_view(&self, seat: Option<Seat>) -> PhoneView {
        PhoneView {
            fast_forward: self.fast_forward(),
            stage: self.flow.stage(self.skill),
            job: seat.map_or(Job::Watch, |seat| self.flow.job(seat)),
        }
    }
}

impl Island {
    /// All the bots look before any of them acts, so that a low seat number is no head start.
    fn play_bots(&mut self) {
        let is_bot = |seat: Seat| self.occupants[seat] != Occupant::Person;
        if self.phase() != Phase::Playing || !self.flow.alive().iter().any(|&seat| is_bot(seat)) {
            return;
        }
        let tv = self.tv_view();
        let phones = PerSeat::from_fn(|seat| is_bot(seat).then(|| self.phone_view(Some(seat))));
        for (seat, phone) in phones.iter() {
            if let Some(input) = phone.as_ref().and_then(|phone| self.bots[seat].play(self.skill, &tv, phone)) {
                self.helped[seat] = true;
                self.flow.input(seat, input);
            }
        }
    }

    /// Books what was achieved, if the flow has just left the state `before`.
    fn keep_records(&mut self, before: State) {
        let people = Seat::ALL.into_iter().filter(|&seat| self.occupants[seat] != Occupant::Nobody);
        match self.flow.state() {
            same if same == before => {}
            State::Mission(MissionId::Race) => self.helped = PerSeat::default(),
            State::Post(MissionId::Race) => {
                for seat in people.filter(|&seat| !self.helped[seat]) {
                    self.flow.race_time(seat).inspect(|&time| self.records.note_race(seat, time));
                }
            }
            State::End => {
                people.filter(|seat| self.flow.alive().contains(seat)).for_each(|seat| self.records.wins[seat] += 1)
            }
            _ => {}
        }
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
