//! The time after a mission: its last moment, its result, the pick of the next, and at night the campfire.

use blob_protocol::Seat;
use serde::{Deserialize, Serialize};

use super::{schedule::Outcome, stage::Stage};
use crate::{
    factory::AnyMission,
    kit::{Award, Options, Ticks},
};

/// The longest that a result is shown.
const RESULT: Ticks = Ticks::seconds(10);
/// How much of that belongs to the mission's last moment.
const LAST_MOMENT: Ticks = Ticks::seconds(2);
/// A game for points leaves out this much of a result's end, unless it is waiting for a pick.
const PICKERS_EXTRA: Ticks = Ticks::seconds(3);
/// A pick is shown for at least this long.
const PICK_SHOWN: Ticks = Ticks(45);
const CAMPFIRE: Ticks = Ticks::seconds(12);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Recap {
    pub mission: AnyMission,
    pub outcome: Outcome,
    left: Ticks,
    #[serde(default)]
    campfire: Option<Campfire>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Campfire {
    moment: Option<(Seat, Award)>,
}

impl Recap {
    pub fn new(mission: AnyMission, outcome: Outcome, options: Options) -> Self {
        Self { mission, outcome, left: options.timer(RESULT), campfire: None }
    }

    /// Returns true when the result, or the campfire, is over.
    pub fn tick(&mut self, is_brisk: bool) -> bool {
        self.left.count_down() || is_brisk && !self.is_campfire() && self.left <= PICKERS_EXTRA
    }

    pub fn show_pick(&mut self) {
        self.left = self.left.max(PICKERS_EXTRA + PICK_SHOWN);
    }

    pub fn light_campfire(&mut self, moment: Option<(Seat, Award)>, options: Options) {
        (self.campfire, self.left) = (Some(Campfire { moment }), options.timer(CAMPFIRE));
    }

    pub fn is_campfire(&self) -> bool {
        self.campfire.is_some()
    }

    /// Whether the result itself is showing: neither the last moment before it nor the campfire after it.
    pub fn shows_result(&self, options: Options) -> bool {
        !self.is_campfire() && options.timer(RESULT) - self.left >= LAST_MOMENT
    }

    pub fn stage(&self, options: Options) -> Stage {
        let (mission, seconds_left) = (self.mission.mission_type().id().into(), self.left.whole_seconds());
        match &self.campfire {
            Some(Campfire { moment }) => Stage::Campfire { mission, seconds_left, moment: moment.clone() },
            None => Stage::Recap {
                mission,
                seconds_left,
                outcome: self.outcome.clone(),
                fresh: !self.shows_result(options),
            },
        }
    }
}
