//! The time before a mission: practice, the ready check and the countdown.

use blob_protocol::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

use super::{Input, MissionId, Options, Stage, mission::AnyMission};
use crate::{Dice, Ticks};

/// How long a briefing waits for everyone to be ready.
const PATIENCE: Ticks = Ticks::seconds(30);
pub(super) const COUNTDOWN: Ticks = Ticks::seconds(3);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Briefing {
    /// A throwaway mission with secrets of its own, so that practice teaches nothing about the real one.
    pub practice: AnyMission,
    players: Vec<Seat>,
    ready: Vec<Seat>,
    /// A phone reports its tilt or its hold only when that changes, so a fresh practice needs these again.
    stances: PerSeat<Option<Input>>,
    counting_down: bool,
    left: Ticks,
    options: Options,
    dice: Dice,
}

impl Briefing {
    pub fn new(mission: MissionId, players: &[Seat], options: Options, mut dice: Dice) -> Self {
        Self {
            practice: AnyMission::new(mission, players, options, dice.fork()),
            players: players.to_vec(),
            ready: Vec::new(),
            stances: PerSeat::default(),
            counting_down: false,
            left: options.timer(PATIENCE),
            options,
            dice,
        }
    }

    pub fn input(&mut self, seat: Seat, input: Input) {
        if self.counting_down || !self.players.contains(&seat) {
            return;
        }
        match input {
            Input::Ready if !self.ready.contains(&seat) => self.ready.push(seat),
            Input::Tilt { .. } | Input::Hold { .. } => self.stances[seat] = Some(input),
            _ => {}
        }
        self.practice.input(seat, input);
    }

    pub fn open_practice(&mut self) -> Option<&mut AnyMission> {
        (!self.counting_down).then_some(&mut self.practice)
    }

    /// Returns true at "go".
    pub fn tick(&mut self) -> bool {
        let ran_out = self.left.count_down();
        if self.counting_down {
            return ran_out;
        }
        self.practice.tick();
        if ran_out || self.ready.len() == self.players.len() {
            self.start_countdown();
        } else if self.practice.wrap_up().is_some() {
            self.reset_practice();
        }
        false
    }

    /// Puts everyone back on their marks. Asking again changes nothing.
    pub fn start_countdown(&mut self) {
        if !self.counting_down {
            self.counting_down = true;
            self.left = COUNTDOWN;
            self.stances = PerSeat::default();
            self.reset_practice();
        }
    }

    pub fn stage(&self) -> Stage {
        let (mission, seconds_left) = (self.practice.id(), self.left.whole_seconds());
        if self.counting_down {
            Stage::Countdown { mission, seconds_left }
        } else {
            Stage::Briefing { mission, seconds_left, ready: self.ready.clone() }
        }
    }

    fn reset_practice(&mut self) {
        self.practice = AnyMission::new(self.practice.id(), &self.players, self.options, self.dice.fork());
        for (seat, stance) in self.stances.iter() {
            if let Some(stance) = *stance {
                self.practice.input(seat, stance);
            }
        }
    }
}
