//! The race for points. Nobody runs faster than five steps a second, so its hurdles decide it.

use serde::{Deserialize, Serialize};

use super::{
    Foot, Runner,
    view::{CourseView, Gait, HAUL, HELD_JUMP, HOLD, Hurdling, JUMP, LEFT, RIGHT},
};
use crate::kit::{AwardKind, Deed, Dice, Input, PerSeat, Seat, Setup, Ticks, most_of};

/// Steps from the line to the boats.
pub const DISTANCE: u32 = 135;
/// A leap clears a hurdle from this many steps away at most.
pub const TAKE_OFF: u32 = 5;
/// A leap from this near is perfect. From farther, the runner lands swaying.
const PERFECT: u32 = 2;
/// The boats leave this long after the first runner is aboard.
pub const BOATS_WAIT: Ticks = Ticks::seconds(12);
/// The least time that a step takes, on the ground or in the air.
const STRIDE: Ticks = Ticks(6);
/// Time that a runner has not used is kept for this long, so that taps which the Wi-Fi has bunched up all count.
const MOST_SAVED: Ticks = Ticks(24);
/// The time between the steps of someone who holds instead of tapping.
const HELD_STRIDE: Ticks = Ticks(7);
/// With a helping hand a tap is so many steps, as far as there is time for them.
const HELPED_STEPS: u32 = 3;
const SWAY: Ticks = Ticks(12);
const HOP: Ticks = Ticks(15);
/// How long a fall takes, without a helping hand and with one.
const FALL: [Ticks; 2] = [Ticks(44), Ticks(8)];
/// How long the TV shows the rope after a pull.
const ROPE_SHOWN: Ticks = Ticks(15);

/// Leapt the most hurdles perfectly: this many.
const HURDLER: AwardKind = AwardKind::new("hurdler", 18);
/// Knocked down the most: this many.
const BULLDOZER: AwardKind = AwardKind::new("bulldozer", 28);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    hurdles: Vec<u32>,
    /// Those who run, in a seeded order.
    seats: Vec<Seat>,
    hurdlers: PerSeat<Hurdler>,
    rope_shown: Ticks,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Hurdler {
    gait: Gait,
    /// Until the gait ends or, in a leap, until its next step.
    timer: Ticks,
    /// In a leap, the step on which it lands and whether it can run straight on.
    landing: (u32, bool),
    saved: Ticks,

    knocked: u16,
    cleared: u8,
    perfect: u8,
    was_hauled: bool,
    /// Each tap is then several steps, holding is as fast as tapping can be, and no landing sways.
    is_helped: bool,
}

impl Course {
    pub fn new(setup: &Setup, draw: &[Seat], dice: &mut Dice) -> Self {
        let next = |&last: &u32| Some(last + dice.within(11..=19).unsigned_abs());
        let hurdles = std::iter::successors(Some(10), next).take_while(|&step| step < DISTANCE - 4).collect();
        let hurdler = |seat| Hurdler { saved: STRIDE, is_helped: setup.is_helped(seat), ..Hurdler::default() };
        Self {
            hurdles,
            seats: draw.to_vec(),
            hurdlers: PerSeat::from_fn(setup.seats, hurdler),
            rope_shown: Ticks::ZERO,
        }
    }

    pub fn input(&mut self, seat: Seat, input: Input, runners: &mut PerSeat<Runner>, now: Ticks) {
        let runner = &mut runners[seat];
        match input {
            Input::Press(LEFT) => self.tap(seat, runner, Foot::Left, now),
            Input::Press(RIGHT) => self.tap(seat, runner, Foot::Right, now),
            Input::Press(JUMP | HELD_JUMP) => self.jump(seat, runner),
            Input::Hold(HOLD, is_down) => {
                runner.holding = is_down.then(|| runner.holding.unwrap_or(self.hurdlers[seat].held_stride()));
            }
            Input::Press(HAUL) if runner.steps() == DISTANCE => self.haul(runners, now),
            _ => {}
        }
    }

    pub fn tick(&mut self, runners: &mut PerSeat<Runner>, now: Ticks) {
        self.rope_shown.count_down();
        for seat in runners.seats() {
            let (hurdler, runner) = (&mut self.hurdlers[seat], &mut runners[seat]);
            match hurdler.gait {
                Gait::Run => hurdler.saved = (hurdler.saved + Ticks::ONE).min(MOST_SAVED),
                _ if !hurdler.timer.count_down() => {}
                Gait::Leap => hurdler.fly(runner, now),
                Gait::Hop | Gait::Sway | Gait::Fall => (hurdler.gait, hurdler.saved) = (Gait::Run, STRIDE),
            }
            if runner.holding.as_mut().is_some_and(Ticks::count_down) {
                (runner.holding, runner.last_foot) = (Some(hurdler.held_stride()), None);
                self.step(seat, runner, now);
            }
        }
    }

    fn tap(&mut self, seat: Seat, runner: &mut Runner, foot: Foot, now: Ticks) {
        runner.holding = None;
        let (is_stumble, hurdler) = (runner.last_foot.replace(foot) == Some(foot), &mut self.hurdlers[seat]);
        if is_stumble {
            runner.stumbles += u32::from(hurdler.gait == Gait::Run);
            return;
        }
        let extra_steps = if hurdler.is_helped { HELPED_STEPS - 1 } else { 0 };
        self.step(seat, runner, now);
        for _ in 0..extra_steps {
            // A helping hand never pushes anyone into a hurdle.
            if self.gap(runner).is_none_or(|gap| gap > PERFECT) {
                self.step(seat, runner, now);
            }
        }
    }

    fn step(&mut self, seat: Seat, runner: &mut Runner, now: Ticks) {
        let hurdler = &mut self.hurdlers[seat];
        if !hurdler.take_step(runner, now) {
            return;
        }
        if let Some(index) = self.hurdles.iter().position(|&hurdle| hurdle == runner.steps()) {
            hurdler.knocked |= 1 << index;
            (hurdler.gait, hurdler.timer) = (Gait::Fall, FALL[usize::from(hurdler.is_helped)]);
        }
    }

    fn jump(&mut self, seat: Seat, runner: &mut Runner) {
        runner.last_foot = None;
        let (gap, hurdler) = (self.gap(runner), &mut self.hurdlers[seat]);
        match gap.filter(|&gap| gap <= TAKE_OFF) {
            _ if hurdler.gait != Gait::Run || runner.steps() == DISTANCE => {}
            Some(gap) => {
                (hurdler.gait, hurdler.timer) = (Gait::Leap, STRIDE);
                hurdler.landing = (runner.steps() + gap + 1, gap <= PERFECT || hurdler.is_helped);
                (hurdler.cleared, hurdler.perfect) = (hurdler.cleared + 1, hurdler.perfect + u8::from(gap <= PERFECT));
            }
            None => (hurdler.gait, hurdler.timer) = (Gait::Hop, HOP),
        }
    }

    /// A pull is a step for the hindmost runner, and lifts them over any hurdle.
    fn haul(&mut self, runners: &mut PerSeat<Runner>, now: Ticks) {
        let Some(seat) = self.hindmost(runners) else { return };
        self.rope_shown = ROPE_SHOWN;
        self.hurdlers[seat].was_hauled = true;
        self.hurdlers[seat].take_step(&mut runners[seat], now);
    }

    fn hindmost(&self, runners: &PerSeat<Runner>) -> Option<Seat> {
        let ashore = self.seats.iter().copied().filter(|&seat| runners[seat].steps() < DISTANCE);
        ashore.min_by_key(|&seat| runners[seat].steps())
    }

    /// Steps to the next hurdle.
    fn gap(&self, runner: &Runner) -> Option<u32> {
        self.hurdles.iter().find(|&&hurdle| hurdle > runner.steps()).map(|hurdle| hurdle - runner.steps())
    }

    pub fn ran_unaided(&self, seat: Seat) -> bool {
        !self.hurdlers[seat].is_helped && !self.hurdlers[seat].was_hauled
    }

    pub fn view(&self, runners: &PerSeat<Runner>) -> CourseView {
        CourseView {
            hurdles: self.hurdles.clone(),
            gaits: self.hurdlers.map(|hurdler| hurdler.gait),
            knocked: self.hurdlers.map(|hurdler| hurdler.knocked),
            perfect: self.hurdlers.map(|hurdler| hurdler.perfect),
            roped: self.hindmost(runners).filter(|_| self.rope_shown > Ticks::ZERO),
        }
    }

    pub fn job(&self, seat: Seat, runners: &PerSeat<Runner>) -> Hurdling {
        let Hurdler { gait, cleared, perfect, knocked, .. } = self.hurdlers[seat];
        let hindmost = self.hindmost(runners).filter(|_| runners[seat].steps() == DISTANCE);
        Hurdling { gap: self.gap(&runners[seat]), gait, cleared, perfect, falls: knocked.count_ones(), hindmost }
    }

    pub fn deeds(&self) -> Vec<Deed> {
        let each =
            |figure: fn(&Hurdler) -> u32| self.seats.iter().map(move |&seat| (seat, figure(&self.hurdlers[seat])));
        let perfect = most_of(HURDLER, 2, each(|hurdler| hurdler.perfect.into()));
        perfect.into_iter().chain(most_of(BULLDOZER, 2, each(|hurdler| hurdler.knocked.count_ones()))).collect()
    }
}

impl Hurdler {
    fn held_stride(&self) -> Ticks {
        if self.is_helped { STRIDE } else { HELD_STRIDE }
    }

    /// Returns whether there was time for one.
    fn take_step(&mut self, runner: &mut Runner, now: Ticks) -> bool {
        let can_step = self.gait == Gait::Run && self.saved >= STRIDE && runner.steps() < DISTANCE;
        if can_step {
            self.saved = self.saved - STRIDE;
            runner.footprints.push(now);
        }
        can_step
    }

    fn fly(&mut self, runner: &mut Runner, now: Ticks) {
        runner.footprints.push(now);
        (self.gait, self.timer) = match self.landing {
            (step, _) if runner.steps() < step => (Gait::Leap, STRIDE),
            (_, true) => (Gait::Run, Ticks::ZERO),
            (_, false) => (Gait::Sway, SWAY),
        };
    }
}

#[cfg(test)]
mod tests;
