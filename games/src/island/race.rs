//! Mission 1, Reaching the Boat: tap left and right in turn. The first four aboard survive.

use std::cmp::Reverse;

use blob_protocol::{PerSeat, SEATS, Seat};
use serde::{Deserialize, Serialize};

use super::{
    Award, AwardKind, Field, Foot, Input, Job, Options, Outcome, Ration, Reason, awards::sole_best, mission::Mission,
};
use crate::{Dice, TICKS_PER_SECOND, Ticks};

/// Steps from the line to the boats.
pub const DISTANCE: u32 = 180;
/// Places in the boats.
pub const BERTHS: usize = 4;
/// When the farthest runners fill the boats.
pub const TIME_LIMIT: Ticks = Ticks::seconds(60);
/// The time between the steps of someone who holds instead of tapping: six a second, as a middling tapper manages.
pub const HELD_STEP: Ticks = Ticks(5);

// The allowance caps a runner's pace, yet lets taps that Wi-Fi held back count when they arrive in a bunch.
// It is kept in thirtieths of a step, so that each tick adds a whole number.
const STEP_COST: u32 = TICKS_PER_SECOND;
const ALLOWANCE_AT_GO: u32 = 2 * STEP_COST;
const ALLOWANCE_PER_TICK: u32 = 20 * STEP_COST / TICKS_PER_SECOND;
const MOST_ALLOWANCE: u32 = 50 * STEP_COST;

// What the awards go by.
const QUICK_START_STEPS: u32 = 10;
const SPRINT: Ticks = Ticks::seconds(3);
const SO_CLOSE_STEPS: u32 = 12;
const TUMBLER_STUMBLES: u32 = 3;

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
    time_limit: Ticks,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Runner {
    /// When each step was taken.
    footprints: Vec<Ticks>,
    stumbles: u32,
    last_foot: Option<Foot>,
    allowance: u32,
    /// While a finger holds: the time until the next step.
    holding: Option<Ticks>,
}

impl Runner {
    fn step(&mut self, foot: Foot, now: Ticks) {
        self.holding = None;
        // A step beyond the allowance still changes feet, or the next honest one would be a stumble.
        if self.last_foot.replace(foot) == Some(foot) && self.steps() < DISTANCE {
            self.stumbles = self.stumbles.wrapping_add(1);
        } else {
            self.advance(now);
        }
    }

    fn advance(&mut self, now: Ticks) {
        if self.steps() < DISTANCE && self.allowance >= STEP_COST {
            self.allowance -= STEP_COST;
            self.footprints.push(now);
        }
    }

    fn steps(&self) -> u32 {
        self.footprints.len() as u32
    }

    fn steps_at(&self, moment: Ticks) -> u32 {
        self.footprints.partition_point(|&taken| taken <= moment) as u32
    }

    /// Lower is better: the distance at `moment`, and then when it was reached.
    fn standing(&self, moment: Ticks) -> (Reverse<u32>, Option<Ticks>) {
        let steps = self.steps_at(moment);
        (Reverse(steps), self.footprints[..steps as usize].last().copied())
    }

    fn best_sprint(&self) -> u32 {
        let from = |(before, &start): (u32, &Ticks)| self.steps_at(start + SPRINT - Ticks::ONE) - before;
        (0..).zip(&self.footprints).map(from).max().unwrap_or(0)
    }
}

impl Race {
    pub fn new(options: Options, mut dice: Dice) -> Self {
        let mut draw = Seat::ALL;
        dice.shuffle(&mut draw);
        let runners = PerSeat::from_fn(|_| Runner { allowance: ALLOWANCE_AT_GO, ..Runner::default() });
        Self { runners, draw, clock: Ticks::ZERO, time_limit: options.timer(TIME_LIMIT) }
    }

    /// The race as it stood so long `ago`.
    pub fn rewound(&self, ago: Ticks) -> RaceView {
        let moment = self.clock - ago;
        RaceView {
            steps: PerSeat::from_fn(|seat| self.runners[seat].steps_at(moment)),
            stumbles: PerSeat::from_fn(|seat| self.runners[seat].stumbles),
            distance: DISTANCE,
            aboard: self.aboard(moment).collect(),
        }
    }

    /// Best first. The sort is stable, so exact ties stay in the draw's order.
    fn ranking(&self, moment: Ticks) -> [Seat; SEATS] {
        let mut ranking = self.draw;
        ranking.sort_by_key(|&seat| self.runners[seat].standing(moment));
        ranking
    }

    fn aboard(&self, moment: Ticks) -> impl Iterator<Item = Seat> {
        // Every view asks this, and for most of a race there is nobody to rank.
        let has_anyone_arrived = self.runners.0.iter().any(|runner| runner.steps() == DISTANCE);
        let ranking = has_anyone_arrived.then(|| self.ranking(moment)).into_iter().flatten();
        ranking.take(BERTHS).filter(move |&seat| self.runners[seat].steps_at(moment) == DISTANCE)
    }

    /// How many were strictly ahead of `seat` at `moment`.
    fn ahead_of(&self, seat: Seat, moment: Ticks) -> u32 {
        let own = self.runners[seat].standing(moment);
        self.runners.0.iter().filter(|other| other.standing(moment) < own).count() as u32
    }
}

impl Mission for Race {
    fn input(&mut self, seat: Seat, input: Input) {
        let runner = &mut self.runners[seat];
        match input {
            Input::Step { foot } => runner.step(foot, self.clock),
            Input::Hold { down } => runner.holding = down.then(|| runner.holding.unwrap_or(HELD_STEP)),
            _ => {}
        }
    }

    fn tick(&mut self) {
        for runner in &mut self.runners.0 {
            if runner.holding.as_mut().is_some_and(Ticks::count_down) {
                (runner.holding, runner.last_foot) = (Some(HELD_STEP), None);
                runner.advance(self.clock);
            }
            runner.allowance = (runner.allowance + ALLOWANCE_PER_TICK).min(MOST_ALLOWANCE);
        }
        self.clock.advance();
    }

    fn time_left(&self) -> Ticks {
        self.time_limit - self.clock
    }

    fn wrap_up(&self) -> Option<Outcome> {
        let reason = match self.aboard(self.clock).count() {
            BERTHS => Reason::FirstAboard,
            _ if self.clock >= self.time_limit => Reason::Farthest,
            _ => return None,
        };
        let (ranking, standing) = (self.ranking(self.clock), |seat| self.runners[seat].standing(self.clock));
        let (survivors, eliminated) = ranking.split_at(BERTHS);
        // Any tie with a survivor matters, because the order of arrival makes the next mission's pairs.
        let drawn = ranking
            .chunk_by(|&a, &b| standing(a) == standing(b))
            .filter(|tied| tied.len() > 1 && survivors.contains(&tied[0]))
            .flatten()
            .copied();
        Some(Outcome { survivors: survivors.to_vec(), eliminated: eliminated.to_vec(), reason, drawn: drawn.collect() })
    }

    fn field(&self) -> Field {
        Field::Race(self.rewound(Ticks::ZERO))
    }

    fn job(&self, seat: Seat) -> Option<Job> {
        let berth = self.aboard(self.clock).zip(1..).find_map(|(aboard, berth)| (aboard == seat).then_some(berth));
        Some(Job::Run(Running { steps: self.runners[seat].steps(), distance: DISTANCE, berth }))
    }

    fn ration(&self, _: Seat) -> Ration {
        Ration::Off
    }

    fn time(&self, seat: Seat) -> Option<Ticks> {
        self.runners[seat].footprints.get(DISTANCE as usize - 1).copied()
    }

    fn deeds(&self) -> Vec<(Seat, Award)> {
        use AwardKind::*;
        let (end, runner) = (self.clock, |seat| &self.runners[seat]);
        let first_to = |steps: u32| {
            let reached = |seat| runner(seat).footprints.get(steps as usize - 1).map(|&at| Reverse(at.0));
            sole_best(reached).and_then(|(seat, at)| Some((seat, at?.0)))
        };
        let at_least = |least, best: Option<(Seat, u32)>| best.filter(|&(_, figure)| figure >= least);
        let gained = |seat| self.ahead_of(seat, Ticks(end.0 / 2)).saturating_sub(self.ahead_of(seat, end));
        let bests = [
            (FirstAboard, first_to(DISTANCE)),
            (QuickStart, first_to(QUICK_START_STEPS).map(|(seat, _)| (seat, QUICK_START_STEPS))),
            (Comeback, at_least(1, sole_best(gained))),
            (Sprinter, at_least(1, sole_best(|seat| runner(seat).best_sprint()))),
            (Tumbler, at_least(TUMBLER_STUMBLES, sole_best(|seat| runner(seat).stumbles))),
        ];
        let mut deeds: Vec<_> =
            bests.into_iter().filter_map(|(kind, best)| best.map(|(seat, figure)| kind.to(seat, figure))).collect();
        for (place, seat) in self.ranking(end).into_iter().enumerate() {
            let (steps, to_go) = (runner(seat).steps(), DISTANCE - runner(seat).steps());
            deeds.push(if steps == 0 { Sunbather } else { Beachcomber }.to(seat, steps));
            deeds.extend((runner(seat).stumbles == 0 && steps >= to_go).then(|| SureFooted.to(seat, steps)));
            deeds.extend((place >= BERTHS && (1..=SO_CLOSE_STEPS).contains(&to_go)).then(|| SoClose.to(seat, to_go)));
        }
        deeds
    }
}
