//! Reaching the Boat: tap left and right in turn. Those who are first aboard go on. The Tour adds `hurdles`.

mod awards;
mod bot;
mod hurdles;
pub mod view;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

pub use self::hurdles::TAKE_OFF;
use self::{
    hurdles::Course,
    view::{HOLD, LEFT, RIGHT, RaceView, Running},
};
use crate::kit::{
    About, ControlKind, Deed, Dice, Input, Kind, Lags, Mission, PerSeat, Ranking, Seat, Setup, TICKS_PER_SECOND, Ticks,
    assets,
};

/// Steps from the line to the boats, in a knockout.
pub const DISTANCE: u32 = 180;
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

/// The race's rules and state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    runners: PerSeat<Runner>,
    /// The seats that run, in a seeded order: the last resort for a tie.
    draw: Vec<Seat>,
    /// Places in the boats.
    berths: usize,
    clock: Ticks,
    time_limit: Ticks,
    /// Only a race for points has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    course: Option<Course>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Foot {
    Left,
    Right,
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
        // From the end, because the moment is nearly always the present.
        self.footprints.iter().rposition(|&taken| taken <= moment).map_or(0, |last| last as u32 + 1)
    }

    /// Lower is better: the distance at `moment`, and then when it was reached.
    fn standing(&self, moment: Ticks) -> (Reverse<u32>, Option<Ticks>) {
        let steps = self.steps_at(moment);
        (Reverse(steps), self.footprints[..steps as usize].last().copied())
    }
}

impl Race {
    fn distance(&self) -> u32 {
        if self.course.is_some() { hurdles::DISTANCE } else { DISTANCE }
    }

    /// The race as it stood at `moment`.
    fn view_at(&self, moment: Ticks) -> RaceView {
        RaceView {
            runners: self.runners.seats().filter(|seat| self.draw.contains(seat)).collect(),
            steps: self.runners.map(|runner| runner.steps_at(moment)),
            stumbles: self.runners.map(|runner| runner.stumbles),
            distance: self.distance(),
            course: self.course.as_ref().map(|course| course.view(&self.runners)),
            berths: self.berths as u8,
            aboard: self.aboard(moment).collect(),
        }
    }

    /// Best first. The sort is stable, so exact ties stay in the draw's order.
    fn order(&self, moment: Ticks) -> Vec<Seat> {
        let mut order = self.draw.clone();
        order.sort_by_key(|&seat| self.runners[seat].standing(moment));
        order
    }

    fn aboard(&self, moment: Ticks) -> impl Iterator<Item = Seat> {
        // Every view asks this, and for most of a race there is nobody to rank.
        let has_anyone_arrived = self.runners.0.iter().any(|runner| runner.steps() == self.distance());
        let order = has_anyone_arrived.then(|| self.order(moment)).into_iter().flatten();
        order.take(self.berths).filter(move |&seat| self.runners[seat].steps_at(moment) == self.distance())
    }
}

impl Mission for Race {
    const ABOUT: About = About {
        id: "race",
        kind: Kind::All,
        players: 2..=16,
        control: ControlKind::Button,
        is_calm: false,
        assets: assets!(),
    };
    type View = RaceView;
    type Job = Running;
    type Bot = bot::RaceBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let draw = setup.shuffled(&mut dice);
        Self {
            course: setup.is_for_points().then(|| Course::new(setup, &draw, &mut dice)),
            runners: PerSeat::from_fn(setup.seats, |_| Runner { allowance: ALLOWANCE_AT_GO, ..Runner::default() }),
            draw,
            berths: setup.survivors,
            clock: Ticks::ZERO,
            time_limit: setup.options.timer(TIME_LIMIT),
        }
    }

    fn input(&mut self, seat: Seat, input: Input, _: Lags) {
        if let Some(course) = &mut self.course {
            return course.input(seat, input, &mut self.runners, self.clock);
        }
        let runner = &mut self.runners[seat];
        match input {
            Input::Press(LEFT) => runner.step(Foot::Left, self.clock),
            Input::Press(RIGHT) => runner.step(Foot::Right, self.clock),
            Input::Hold(HOLD, is_down) => runner.holding = is_down.then(|| runner.holding.unwrap_or(HELD_STEP)),
            _ => {}
        }
    }

    fn tick(&mut self) {
        if let Some(course) = &mut self.course {
            course.tick(&mut self.runners, self.clock);
            if self.aboard(self.clock).next().is_some() {
                self.time_limit = self.time_limit.min(self.clock + hurdles::BOATS_WAIT);
            }
            return self.clock.advance();
        }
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

    fn ranking(&self) -> Option<Ranking> {
        let reason = match self.aboard(self.clock).count() {
            aboard if aboard == self.berths => "first_aboard",
            _ if self.clock >= self.time_limit => "farthest",
            _ => return None,
        };
        let reason = if self.course.is_some() { "arrival" } else { reason };
        Some(Ranking::by(&self.draw, |seat| self.runners[seat].standing(self.clock), reason))
    }

    fn view(&self) -> RaceView {
        self.view_at(self.clock)
    }

    fn job(&self, seat: Seat) -> Option<Running> {
        let berth = self.aboard(self.clock).zip(1..).find_map(|(aboard, berth)| (aboard == seat).then_some(berth));
        let (steps, berths) = (self.runners[seat].steps(), self.berths as u8);
        let (distance, hurdling) =
            (self.distance(), self.course.as_ref().map(|course| course.job(seat, &self.runners)));
        self.draw.contains(&seat).then_some(Running { runner: seat, steps, distance, berth, berths, hurdling })
    }

    /// The draw is a secret until it settles a tie at the boats.
    fn change_secrets(&mut self, _: Option<Seat>) {
        if self.aboard(self.clock).next().is_none() {
            self.draw.reverse();
        }
    }

    fn record(&self, seat: Seat) -> Option<(&'static str, Ticks)> {
        let time = *self.runners[seat].footprints.get(self.distance() as usize - 1)?;
        match &self.course {
            Some(course) => course.ran_unaided(seat).then_some(("hurdles", time)),
            None => Some(("race", time)),
        }
    }

    fn deeds(&self) -> Vec<Deed> {
        [awards::deeds(self), self.course.as_ref().map(Course::deeds).unwrap_or_default()].concat()
    }

    fn replay(&self, ago: Ticks) -> Option<RaceView> {
        self.course.is_none().then(|| self.view_at(self.clock - ago))
    }
}

#[cfg(test)]
mod tests;
