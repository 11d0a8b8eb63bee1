//! The locks' bot, which solves or guides as its job says.

use serde::{Deserialize, Serialize};

use super::{Locks, guider_bot::Guider, solver_bot::Solver, view::Role};
use crate::kit::{Bot, Dice, Input, Sight};

/// What a bot remembers of its role.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LocksBot {
    /// It slides the lock.
    Solver(Solver),
    /// It watches the orb.
    Guider(Guider),
}

impl Bot<Locks> for LocksBot {
    fn new(sight: &Sight<Locks>, dice: &mut Dice) -> Self {
        match sight.job {
            Role::Solve(job) => Self::Solver(Solver::new(job, sight.knack, dice)),
            Role::Guide(_) => Self::Guider(Guider::default()),
        }
    }

    fn play(&mut self, sight: &Sight<Locks>, dice: &mut Dice) -> Option<Input<'static>> {
        match (&mut *self, sight.job) {
            (Self::Solver(solver), Role::Solve(job)) => {
                let pair = sight.view.pairs.iter().find(|pair| pair.solver == sight.seat)?;
                solver.play(job, pair, sight.knack, dice)
            }
            (Self::Guider(guider), Role::Guide(job)) => guider.play(job, sight.knack, dice),
            // The roles have been swapped.
            _ => {
                *self = Self::new(sight, dice);
                None
            }
        }
    }
}
