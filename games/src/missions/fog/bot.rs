//! A bot that guides by the buttons and steers by the bubble. It muddles left and right, most of all upside down.

use serde::{Deserialize, Serialize};

use super::{
    Fog, LANES,
    view::{Chart, LEFT, RIGHT, STEER, middle_of},
};
use crate::kit::{Bot, Dice, Input, Knack, Point, Sight, TICKS_PER_SECOND, Ticks};

/// What it last looked at, and how long until it acts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FogBot {
    /// The leg and the row.
    stretch: (u8, u8),
    wait: Ticks,
    /// At the helm, the lane that it has steered for in this stretch.
    course: Option<u8>,
}

impl FogBot {
    fn guide(&mut self, chart: &Chart, knack: &Knack, dice: &mut Dice) -> Option<Input<'static>> {
        let chest = chart.next_row()?.chest;
        if !self.wait.count_down() || chart.pointer == chest {
            return None;
        }
        let is_muddled = dice.chance(if chart.is_upside_down { knack.slips } else { knack.slips / 2 });
        let tap = Ticks(10 * TICKS_PER_SECOND / dice.within(knack.pace.clone()).unsigned_abs());
        self.wait = if is_muddled { tap + knack.reaction_time(dice) } else { tap };
        Some(Input::Press(if (chest > chart.pointer) != is_muddled { RIGHT } else { LEFT }))
    }

    fn steer(&mut self, called: u8, knack: &Knack, dice: &mut Dice) -> Option<Input<'static>> {
        if self.course == Some(called) || !self.wait.count_down() {
            return None;
        }
        let slip = if dice.chance(knack.slips) { 2 * dice.within(0..=1) - 1 } else { 0 };
        let lane = called.saturating_add_signed(slip as i8).min(LANES - 1);
        (self.course, self.wait) = (Some(lane), knack.reaction_time(dice));
        Some(Input::steer(STEER, Point(middle_of(lane), 0)))
    }
}

impl Bot<Fog> for FogBot {
    fn new(Sight { view, knack, .. }: &Sight<Fog>, dice: &mut Dice) -> Self {
        Self { stretch: (view.leg, view.row), wait: knack.reaction_time(dice), course: None }
    }

    fn play(&mut self, sight: &Sight<Fog>, dice: &mut Dice) -> Option<Input<'static>> {
        let Sight { seat, view, job, knack } = *sight;
        if self.stretch != (view.leg, view.row) {
            *self = Self::new(sight, dice);
        }
        match &job.chart {
            Some(chart) => self.guide(chart, knack, dice),
            None => self.steer(view.boats.iter().find(|boat| boat.crew[0] == seat)?.called?, knack, dice),
        }
    }
}
