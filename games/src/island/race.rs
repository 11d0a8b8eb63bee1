//! Mission 1, Reaching the Boat: tap left and right in turn. The first four aboard survive.

use std::cmp::Reverse;

use blob_protocol::{PerSeat, SEATS, Seat};
use serde::{Deserialize, Serialize};

use super::{Field, Foot, Input, Job, Outcome, Reason, mission::Mission};
use crate::{Dice, TICKS_PER_SECOND, Ticks};

/// Steps from the line to the boats.
pub const DISTANCE: u32 = 120;
/// Places in the boats.
pub const BERTHS: usize = 4;
/// When the farthest runners fill the boats.
pub const TIME_LIMIT: Ticks = Ticks::seconds(45);

// The allowance caps a runner's pace, yet lets taps that Wi-Fi held back count when they arrive in a bunch.
// It is kept in thirtieths of a step, so that each tick adds a whole number.
const STEP_COST: u32 = TICKS_PER_SECOND;
const ALLOWANCE_AT_GO: u32 = 2 * STEP_COST;
const ALLOWANCE_PER_TICK: u32 = 20 * STEP_COST / TICKS_PER_SECOND;
const MOST_ALLOWANCE: u32 = 50 * STEP_COST;

/// The race, as the TV shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RaceView {
    /// How far each seat has run.
    pub steps: PerSeat<u32>,
    /// How often each seat has used the same foot twice.
    pub stumbles: PerSeat<u32>,
    /// Steps from the line to the boats.
    pub distance: u32,
    /// Who is in the boats, first arrival first.
    pub aboard: Vec<Seat>,
}

/// The race, as a runner's phone shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Running {
    /// How far this runner has come.
    pub steps: u32,
    /// Steps from the line to the boats.
    pub distance: u32,
    /// This runner's place in the boats, from 1, once aboard.
    pub berth: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Race {
    runners: PerSeat<Runner>,
    /// The seats in a seeded order: the last resort for a tie.
    draw: [Seat; SEATS],
    clock: Ticks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Runner {
    steps: u32,
    /// When `steps` last rose.
    got_there: Ticks,
    stumbles: u32,
    last_foot: Option<Foot>,
    allowance: u32,
}

impl Runner {
    fn step(&mut self, foot: Foot, now: Ticks) {
        if self.steps == DISTANCE {
            return;
        }
        // A step beyond the allowance still changes feet, or the next honest one would be a stumble.
        if self.last_foot.replace(foot) == Some(foot) {
            self.stumbles = self.stumbles.wrapping_add(1);
        } else if self.allowance >= STEP_COST {
            self.allowance -= STEP_COST;
            self.steps += 1;
            self.got_there = now;
        }
    }

    /// Lower is better.
    fn standing(&self) -> (Reverse<u32>, Ticks) {
        (Reverse(self.steps), self.got_there)
    }
}

impl Race {
    pub fn new(mut dice: Dice) -> Self {
        let mut draw = Seat::ALL;
        dice.shuffle(&mut draw);
        let runner = Runner { allowance: ALLOWANCE_AT_GO, ..Runner::default() };
        Self { runners: PerSeat([runner; SEATS]), draw, clock: Ticks::ZERO }
    }

    pub fn time(&self, seat: Seat) -> Option<Ticks> {
        let runner = self.runners[seat];
        (runner.steps == DISTANCE).then_some(runner.got_there)
    }

    /// Best first. The sort is stable, so exact ties stay in the draw's order.
    fn ranking(&self) -> [Seat; SEATS] {
        let mut ranking = self.draw;
        ranking.sort_by_key(|&seat| self.runners[seat].standing());
        ranking
    }

    fn aboard(&self) -> impl Iterator<Item = Seat> {
        self.ranking().into_iter().take(BERTHS).filter(|&seat| self.runners[seat].steps == DISTANCE)
    }
}

impl Mission for Race {
    fn input(&mut self, seat: Seat, input: Input) {
        if let Input::Step { foot } = input {
            self.runners[seat].step(foot, self.clock);
        }
    }

    fn tick(&mut self) {
        self.clock.advance();
        for runner in &mut self.runners.0 {
            runner.allowance = (runner.allowance + ALLOWANCE_PER_TICK).min(MOST_ALLOWANCE);
        }
    }

    fn time_left(&self) -> Ticks {
        TIME_LIMIT - self.clock
    }

    fn wrap_up(&self) -> Option<Outcome> {
        let reason = match self.aboard().count() {
            BERTHS => Reason::FirstAboard,
            _ if self.clock >= TIME_LIMIT => Reason::Farthest,
            _ => return None,
        };
        let ranking = self.ranking();
        let (survivors, eliminated) = ranking.split_at(BERTHS);
        // Any tie with a survivor matters, because the order of arrival makes the next mission's pairs.
        let drawn = ranking
            .chunk_by(|&a, &b| self.runners[a].standing() == self.runners[b].standing())
            .filter(|tied| tied.len() > 1 && survivors.contains(&tied[0]))
            .flatten()
            .copied();
        Some(Outcome { survivors: survivors.to_vec(), eliminated: eliminated.to_vec(), reason, drawn: drawn.collect() })
    }

    fn field(&self) -> Field {
        Field::Race(RaceView {
            steps: PerSeat::from_fn(|seat| self.runners[seat].steps),
            stumbles: PerSeat::from_fn(|seat| self.runners[seat].stumbles),
            distance: DISTANCE,
            aboard: self.aboard().collect(),
        })
    }

    fn job(&self, seat: Seat) -> Job {
        let berth = self.aboard().zip(1..).find_map(|(aboard, berth)| (aboard == seat).then_some(berth));
        Job::Run(Running { steps: self.runners[seat].steps, distance: DISTANCE, berth })
    }
}
