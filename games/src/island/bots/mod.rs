//! Bots. A bot sees what a guest sees, the TV and its own phone, and sends the inputs that a phone sends.

mod guider;
mod hunter;
mod runner;
mod skill;
mod solver;

use blob_protocol::Seat;
use serde::{Deserialize, Serialize};

pub use self::skill::Skill;
use self::{guider::Guider, hunter::Hunter, runner::Runner, solver::Solver};
use super::{Field, Input, Job, PhoneView, Stage, TvView};
use crate::{Dice, TICKS_PER_SECOND};

/// A bot says that it is ready once a briefing has this many seconds left: long enough for a look at it.
const READY_AT_SECONDS_LEFT: u32 = 24;
const _: () = assert!(READY_AT_SECONDS_LEFT * TICKS_PER_SECOND < super::briefing::PATIENCE.0);

/// The player of one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bot {
    seat: Seat,
    dice: Dice,
    mind: Option<Mind>,
}

/// What a bot remembers of the job at hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Mind {
    Runner(Runner),
    Solver(Solver),
    Guider(Guider),
    Hunter(Hunter),
}

impl Bot {
    /// A bot for `seat`, whose quirks and mistakes come from `dice`.
    pub fn new(seat: Seat, dice: Dice) -> Self {
        Self { seat, dice, mind: None }
    }

    /// Drops what it was in the middle of, as when a person has had the seat since.
    pub fn forget(&mut self) {
        self.mind = None;
    }

    /// Plays one tick, given the newest views.
    pub fn play(&mut self, skill: Skill, tv: &TvView, phone: &PhoneView) -> Option<Input> {
        match &phone.stage {
            Stage::Briefing { seconds_left: ..=READY_AT_SECONDS_LEFT, ready, .. }
                if phone.job != Job::Watch && !ready.contains(&self.seat) =>
            {
                return Some(Input::Ready);
            }
            Stage::Briefing { .. } | Stage::Playing { .. } => {}
            _ => {
                self.forget();
                return None;
            }
        }
        let (knack, dice) = (skill.knack(), &mut self.dice);
        match (&mut self.mind, &phone.job, &tv.field) {
            (Some(Mind::Runner(runner)), Job::Run(job), _) => runner.play(job, knack, dice),
            (Some(Mind::Guider(guider)), Job::Guide(job), _) => guider.play(job, knack, dice),
            (Some(Mind::Solver(solver)), Job::Solve(job), Field::Locks(view)) => {
                let pair = view.pairs.iter().find(|pair| pair.solver == self.seat)?;
                solver.play(job, pair.position, knack, dice)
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
                    Job::Stroll | Job::Watch => None,
                };
                None
            }
        }
    }
}
