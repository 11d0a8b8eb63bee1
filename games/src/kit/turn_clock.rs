//! The clock of a part of a mission in which everyone answers in secret.

use serde::{Deserialize, Serialize};

use super::{mission::Setup, ticks::Ticks};

/// An answer can still be changed for this long after the last one has come.
const SECOND_THOUGHTS: Ticks = Ticks::seconds(1);
/// A practice waits this long for those who are still reading.
const PRACTICE_PATIENCE: Ticks = Ticks::seconds(6);

/// It runs out early once all have answered, but always leaves time to talk.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnClock {
    /// Until the turn ends.
    pub left: Ticks,
    talk: Ticks,
    patience: Ticks,
    least: Ticks,
}

impl TurnClock {
    /// A turn that lasts from `least` to `most`.
    pub fn new(setup: &Setup, least: Ticks, most: Ticks) -> Self {
        let (least, patience) = match setup.is_practice {
            true => (Ticks::ZERO, most.min(PRACTICE_PATIENCE)),
            false => (least, setup.options.timer(most)),
        };
        Self { left: patience, talk: least, patience, least }
    }

    /// Advances by one tick. When the turn is over it returns true, and is ready for the next.
    pub fn tick(&mut self, have_all_answered: bool) -> bool {
        self.talk.count_down();
        if have_all_answered {
            self.left = self.left.min(self.talk.max(SECOND_THOUGHTS));
        }
        let is_over = self.left.count_down();
        if is_over {
            (self.left, self.talk) = (self.patience, self.least);
        }
        is_over
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_ends_a_second_after_the_last_answer_but_not_before_its_least_or_after_its_most() {
        let length = |answered_at: u32| {
            let mut clock = TurnClock::new(&Setup::of(2, 2), Ticks(120), Ticks(240));
            (1..).find(|&tick| clock.tick(tick > answered_at))
        };
        assert_eq!([0, 150, 999].map(length), [Some(119), Some(180), Some(240)]);
    }
}
