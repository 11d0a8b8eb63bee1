//! Bots. A bot sees what a guest sees, the TV and its own phone, and sends the inputs that a phone sends.

mod guider;
mod hunter;
mod runner;
mod skill;
mod solver;

use blob_protocol::Seat;
use serde::{Deserialize, Serialize};

pub use self::skill::{Knack, Skill};
use self::{guider::Guider, hunter::Hunter, runner::Runner, solver::Solver};
use super::{Field, Input, Job, Ration, Stage, TvView};
use crate::{Dice, Ticks};

/// A bot says that it is ready after this much of a briefing: long enough to back a winner.
const READING_TIME: Ticks = Ticks::seconds(8);
/// The ticks into a mission at which a bot's ghost plays its prank.
const PRANK_TIME: std::ops::RangeInclusive<i32> = 60..=420;

/// The player of one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bot {
    seat: Seat,
    dice: Dice,
    mind: Option<Mind>,
    /// How long it has been looking at a briefing.
    reading: Ticks,
}

/// What a bot remembers of the job at hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Mind {
    Runner(Runner),
    Solver(Solver),
    Guider(Guider),
    Hunter(Hunter),
    /// Until its prank.
    Ghost(Ticks),
}

impl Bot {
    /// A bot for `seat`, whose quirks and mistakes come from `dice`.
    pub fn new(seat: Seat, dice: Dice) -> Self {
        Self { seat, dice, mind: None, reading: Ticks::ZERO }
    }

    /// Drops what it was in the middle of, as when a person has had the seat since.
    pub fn forget(&mut self) {
        (self.mind, self.reading) = (None, Ticks::ZERO);
    }

    /// Plays one tick, given the TV's newest view and its own phone's.
    pub fn play(&mut self, knack: &Knack, tv: &TvView, job: &Job) -> Option<Input> {
        match &tv.stage {
            Stage::Briefing { ready, .. } if tv.alive.contains(&self.seat) => {
                self.reading.advance();
                if self.reading >= READING_TIME && !ready.contains(&self.seat) {
                    return Some(Input::Ready);
                }
            }
            Stage::Playing { .. } => {}
            _ => {
                self.forget();
                return None;
            }
        }
        let dice = &mut self.dice;
        match (&mut self.mind, job, &tv.field) {
            (Some(Mind::Runner(runner)), Job::Run(job), Field::Race(view)) => runner.play(job, view, knack, dice),
            (Some(Mind::Ghost(timer)), Job::Haunt { prank, .. }, _) => {
                (timer.count_down() && *prank == Ration::Ready).then_some(Input::Prank)
            }
            (Some(Mind::Guider(guider)), Job::Guide(job), _) => guider.play(job, knack, dice),
            (Some(Mind::Solver(solver)), Job::Solve(job), Field::Locks(view)) => {
                let pair = view.pairs.iter().find(|pair| pair.solver == self.seat)?;
                solver.play(job, pair, knack, dice)
            }
            (Some(Mind::Hunter(hunter)), Job::Hunt(_), Field::Hunt(view)) => {
                let half = view.hunters.iter().find(|half| half.seat == self.seat)?;
                hunter.play(half, view.radius, knack, dice)
            }
            (mind, job, _) => {
                *mind = match job {
                    Job::Run(_) => Some(Mind::Runner(Runner::new(knack, dice))),
                    Job::Solve(job) => Some(Mind::Solver(Solver::new(job, knack, dice))),
                    Job::Guide(_) => Some(Mind::Guider(Guider::default())),
                    Job::Hunt(_) => Some(Mind::Hunter(Hunter::new(knack, dice))),
                    Job::Haunt { .. } => Some(Mind::Ghost(Ticks(dice.within(PRANK_TIME).unsigned_abs()))),
                    Job::Stroll | Job::Watch => None,
                };
                None
            }
        }
    }
}
