//! A game of missions as a room hosts it: the flow, and the bots that play every seat without a person at it.

use std::{borrow::Cow, ops::RangeInclusive, sync::Arc};

use blob_protocol::{Action, Command, Payload, PerSeat, Refusal, Seat, Setting, Value, screen::Control};
use serde::{Deserialize, Serialize, de::Error};

use super::{
    bot::SeatBot,
    manager::Flow,
    phone::{self, PhoneView},
    schedule::Schedule,
    settings::{self, Settings},
    state::State,
    view::{FastForward, Job, TvView},
};
use crate::{
    factory::{AnyMission, AnyView},
    game::{Game, LastView, Occupant, Phase, Verdict},
    kit::{Dice, Input, Lags, Options, Ticks, Work, Works},
    user_content::{Content, Viewer},
};

/// Ticks of play in each real tick while fast-forwarding.
const FAST_FORWARD_SPEED: u32 = 6;
/// How often the sidelines' picture changes. A hundred phones on one Wi-Fi could not all have the TV's rate.
const SIDELINES_PERIOD: Ticks = Ticks(3);

/// One room's game, whose missions come in the order that `S` gives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party<S> {
    pub(super) flow: Flow<S>,
    occupants: PerSeat<Occupant>,
    bots: PerSeat<SeatBot>,
    fast_forwarding: bool,
    clock: Ticks,
    /// In a mission, its view as the sidelines last saw it.
    sidelines: Option<Arc<AnyView>>,
    /// The drawings that the mission shows.
    #[serde(skip)]
    pub(super) works: Works,
}

impl<S: Schedule> Party<S> {
    /// A lobby with nobody in it yet.
    pub fn new(seed: u64) -> Self {
        let (schedule, mut dice) = (S::default(), Dice::new(seed));
        Self {
            occupants: PerSeat::new(schedule.seats()),
            bots: PerSeat::from_fn(schedule.seats(), |seat| SeatBot::new(seat, dice.fork())),
            flow: Flow::new(schedule, Options::default(), dice),
            fast_forwarding: false,
            clock: Ticks::ZERO,
            sidelines: None,
            works: Works::default(),
        }
    }

    /// The party that [`Game::save`] wrote in this `version`.
    pub fn restore(version: u32, saved: &Payload) -> serde_json::Result<Self> {
        if version == S::SAVED_VERSION {
            return saved.decode();
        }
        let upgraded = S::upgrade(version, saved.decode()?);
        Payload::encode(&upgraded.ok_or_else(|| Error::custom(format_args!("it cannot be read as version {version}")))?)
            .decode()
    }

    /// The view for the TV.
    pub fn tv_view(&self) -> TvView {
        let mut alive = self.flow.schedule.alive().to_vec();
        alive.sort();
        TvView {
            tick: self.clock,
            alive,
            fast_forward: self.fast_forward(),
            daylight: self.flow.state().daylight(),
            stage: self.flow.stage(),
            scoreboard: self.flow.scoreboard(),
            field: self.flow.field(),
        }
    }

    /// The view for the phone in `seat`, or for the audience.
    pub fn phone_view(&self, seat: Option<Seat>) -> PhoneView {
        let job = seat.map_or(Job::Watch, |seat| self.flow.job(seat));
        PhoneView {
            seat,
            daylight: self.flow.state().daylight(),
            scoreboard: job.is_watching().then(|| self.flow.scoreboard()).flatten(),
            lobby_button: seat.and_then(|seat| self.flow.lobby_button(seat)),
            fast_forward: self.fast_forward(),
            stage: self.flow.stage(),
            action: self.sidelines.as_ref().filter(|_| job.is_watching()).cloned(),
            job,
        }
    }

    /// The mission that is being practised or played, or has just been, with its secrets.
    pub fn mission(&self) -> Option<&AnyMission> {
        self.flow.mission()
    }

    /// Applies an input as a bot's is applied: unchecked, and with no lag.
    pub fn play(&mut self, seat: Seat, input: Input) {
        self.flow.input(seat, input, Lags::NONE);
    }

    /// What the phone in `seat` can use now.
    pub(super) fn controls(&self, seat: Seat) -> Cow<'static, [Control]> {
        phone::controls(Some(seat), &self.flow.stage(), &self.flow.job(seat), self.flow.lobby_button(seat))
    }

    /// All the bots look before any of them acts, so that a low seat number is no head start.
    fn play_bots(&mut self) {
        if self.phase() != Phase::Playing {
            return;
        }
        let is_mission = matches!(self.flow.state(), State::Mission(_));
        let has_bot = |(seat, &occupant)| occupant != Occupant::Person && self.flow.schedule.is_in_play(seat);
        let tv = self.occupants.iter().any(has_bot).then(|| self.tv_view());
        let (jobs, knack) =
            (PerSeat::from_fn(self.seats(), |seat| self.flow.job(seat)), self.flow.options.bots.knack());
        for (seat, job) in jobs.iter() {
            let is_covering = self.occupants[seat] == Occupant::Away;
            let counts = is_mission && !job.is_watching();
            if counts {
                self.flow.logbook.note_tick(seat, is_covering);
            }
            // A ghost's prank is kept for its owner.
            let is_bots_turn = self.occupants[seat] == Occupant::Nobody || is_covering && !job.is_watching();
            if let Some(input) =
                tv.as_ref().filter(|_| is_bots_turn).and_then(|tv| self.bots[seat].play(knack, tv, job))
            {
                if counts && is_covering {
                    self.flow.logbook.note_help(seat);
                }
                self.play(seat, input);
            }
        }
    }

    fn forget_bots_mission(&mut self) {
        self.bots.0.iter_mut().for_each(SeatBot::forget_mission);
    }

    /// Updates the sidelines' picture, and lets go of what is over: the bots' mission, drawings that are no longer shown,
    /// and a fast-forward that has reached the end of the game.
    fn follow_flow(&mut self) {
        if !matches!(self.flow.state(), State::Pre(_) | State::Mission(_)) {
            self.forget_bots_mission();
        }
        let mission = self.flow.mission().filter(|_| matches!(self.flow.state(), State::Mission(_)));
        self.sidelines = mission.map(|mission| Arc::new(mission.view()));
        self.fast_forwarding &= self.phase() == Phase::Playing;
        let shown = self.drawings(Viewer::Tv);
        self.works.retain(|work| shown.contains(&work));
    }

    /// Someone who is only away is still in the game: they may be back any second.
    fn fast_forward(&self) -> FastForward {
        let is_in = |seat| self.flow.schedule.alive().contains(&seat) || !self.flow.schedule.is_in_play(seat);
        let only_bots = || self.occupants.iter().all(|(seat, &occupant)| occupant == Occupant::Nobody || !is_in(seat));
        match self.phase() {
            Phase::Playing if self.fast_forwarding => FastForward::On,
            Phase::Playing if only_bots() => FastForward::Offered,
            _ => FastForward::Unavailable,
        }
    }

    /// Starts the lobby afresh with as many seats as the schedule now has.
    fn resize(&mut self) {
        self.flow.return_to_lobby();
        let seats = self.flow.schedule.seats();
        self.occupants.0.resize(seats, Occupant::Nobody);
        self.bots = PerSeat::from_fn(seats, |seat| SeatBot::new(seat, self.flow.fork_dice()));
    }
}

impl<S: Schedule> Game for Party<S> {
    fn seats(&self) -> usize {
        self.occupants.0.len()
    }

    fn players(&self) -> RangeInclusive<usize> {
        self.flow.schedule.players()
    }

    fn minutes(&self) -> u32 {
        self.flow.schedule.minutes()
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
        self.flow.schedule.occupy(seat, occupant);
        // A latecomer has come to play.
        self.fast_forwarding &= self.flow.schedule.is_in_play(seat);
        if occupant == Occupant::Nobody {
            self.flow.vacate(seat);
        }
        if self.flow.regroup() {
            self.forget_bots_mission();
        }
    }

    fn help(&mut self, seat: Seat, is_helped: bool) {
        self.flow.helped.retain(|&other| other != seat);
        self.flow.helped.extend(is_helped.then_some(seat));
    }

    fn is_in_play(&self, seat: Seat) -> bool {
        self.flow.schedule.is_in_play(seat)
    }

    fn open_seats(&self) -> Vec<Seat> {
        match self.flow.state() {
            State::Start | State::End => Vec::new(),
            state => self.flow.schedule.open_seats(matches!(state, State::Pre(_))),
        }
    }

    fn input(&mut self, seat: Seat, action: &Action, lags: Lags) -> Result<(), Refusal> {
        if let Action::Draft { .. } = action {
            return Ok(());
        }
        let (id, value) = action.as_control().ok_or_else(Refusal::for_a_contest)?;
        if let Some(control) = self.controls(seat).iter().find(|control| control.id == id) {
            self.flow.input(seat, Input::check(control, &value)?, lags);
            if let Value::Drawing(strokes) = value {
                self.works.add(Work::Drawing(strokes));
            }
        }
        Ok(())
    }

    fn command(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Start if self.flow.state() == State::Start && !self.occupants.0.contains(&Occupant::Person) => {
                Err(Refusal::not_now("Nobody is here yet. Join from a phone first.").because("nobody"))
            }
            Command::Start => self.flow.start(),
            Command::Next => self.flow.skip(),
            Command::Rematch => self.flow.rematch(),
            Command::Lobby => {
                self.flow.return_to_lobby();
                self.bots.0.iter_mut().for_each(SeatBot::forget);
                Ok(())
            }
            Command::FastForward if self.fast_forward() == FastForward::Unavailable => {
                Err(Refusal::not_now("Fast-forward is for a game with only bots left in it."))
            }
            Command::FastForward => {
                self.fast_forwarding = true;
                Ok(())
            }
            _ => Err(Refusal::not_now("This game has no such command.")),
        }?;
        self.follow_flow();
        Ok(())
    }

    fn settings(&self) -> Vec<Setting> {
        match self.flow.state() {
            State::Start => {
                let common = settings::buttons(self.flow.options, self.flow.scoreboard().is_some());
                [self.flow.schedule.settings(), common].concat()
            }
            _ => Vec::new(),
        }
    }

    fn configure(&mut self, settings: &Payload) -> Result<(), Refusal> {
        let common: Settings = settings.read("settings")?;
        if self.flow.state() != State::Start {
            return Err(Refusal::not_now("Settings can be changed in the lobby."));
        }
        self.flow.schedule.configure(settings)?;
        self.flow.options = common.applied_to(self.flow.options);
        if self.flow.schedule.seats() != self.seats() {
            self.resize();
        }
        Ok(())
    }

    fn chosen(&self) -> Payload {
        #[derive(Serialize)]
        struct Chosen {
            #[serde(flatten)]
            common: Options,
            #[serde(flatten)]
            own: serde_json::Value,
        }
        Payload::encode(&Chosen { common: self.flow.options, own: self.flow.schedule.chosen() })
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
                return self.follow_flow();
            }
        }
        if self.clock.0.is_multiple_of(SIDELINES_PERIOD.0) || self.fast_forwarding {
            self.follow_flow();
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

    fn view(&self, viewer: Viewer) -> Payload {
        match viewer {
            Viewer::Tv => Payload::encode(&self.tv_view()),
            Viewer::Player(seat) => self.phone_view(Some(seat)).encode(),
            Viewer::Audience => self.phone_view(None).encode(),
        }
    }

    fn has_new_view(&self, seat: Option<Seat>, last: &mut LastView) -> bool {
        last.replace(self.phone_view(seat))
    }

    fn save(&self) -> Payload {
        Payload::encode(self)
    }
}
