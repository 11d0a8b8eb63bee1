//! A bot that watches the orb.
//!
//! It calls a reaction time after the orb turns green, even if the lock has slid on by then, and goes on calling while
//! the orb stays green. So one flash means "go back a little", and steady flashing means "tap".

use serde::{Deserialize, Serialize};

use super::view::{Guiding, NOW};
use crate::kit::{Dice, Input, Knack, Ticks};

/// The gap between calls while the orb stays green. It keeps the solver's phone under three flashes a second.
const REPEAT: Ticks = Ticks(12);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Guider {
    #[default]
    Watching,
    /// Has seen green, and will call when the timer runs out.
    Reacting(Ticks),
    /// Has called, and will again if the orb is green when the timer runs out.
    Insisting(Ticks),
}

impl Guider {
    pub fn play(&mut self, job: &Guiding, knack: &Knack, dice: &mut Dice) -> Option<Input<'static>> {
        let calls = match self {
            Self::Watching if job.green => {
                let daydream = if dice.chance(knack.slips) { knack.reaction_time(dice) } else { Ticks::ZERO };
                *self = Self::Reacting(knack.reaction_time(dice) + daydream);
                false
            }
            Self::Watching => false,
            Self::Reacting(timer) => timer.count_down(),
            Self::Insisting(timer) if job.green => timer.count_down(),
            Self::Insisting(_) => {
                *self = Self::Watching;
                false
            }
        };
        calls.then(|| {
            *self = Self::Insisting(REPEAT);
            Input::Press(NOW)
        })
    }
}
