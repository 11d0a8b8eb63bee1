//! Leaky Raft: each team keeps a raft level with its own bodies, under the same cargo and the same wind. A raft that
//! tips takes in water. Each player's weight is on their own phone alone, and it changes.

mod bot;
pub mod view;
mod weather;

use serde::{Deserialize, Serialize};

use self::{
    view::{Balancing, Hull, RaftView, SailorView, WALK},
    weather::Weather,
};
use crate::kit::{
    About, AwardKind, ControlKind, Deed, Dice, Input, Kind, Lags, Mission, Point, Ranking, Seat, Setup,
    TICKS_PER_SECOND, Team, Ticks, assets, most_of,
};

const TIME_LIMIT: Ticks = Ticks::seconds(40);
/// In so much of the end, water comes in twice as fast.
const FLOOD: Ticks = Ticks::seconds(7);
/// How far a blob walks in a tick, on the tilt's scale.
const STRIDE: i32 = 60;
/// A load is a weight times its distance from the mast. A raft leaks beyond the first, and tips no farther than the second.
pub const LEVEL: i32 = 300;
/// See [`LEVEL`].
pub const STEEPEST: i32 = 1500;
/// In a tick, a raft turns by one part in so many of the way to where its load would leave it.
const SLOWNESS: i32 = 7;
/// So much load beyond level, for one tick, lets in a bucket of water.
pub const BUCKET: u32 = 3000;
/// How long everyone keeps a weight: in the mission, and in its practice.
const WEIGHED_FOR: [Ticks; 2] = [Ticks::seconds(7), Ticks::seconds(4)];
/// A team's mean weight is one of these, and the same for both teams. Even the lightest can balance any load.
const MEAN_WEIGHTS: [i32; 3] = [2, 3, 5];
/// The most that one player weighs.
pub const HEAVIEST: i32 = 9;
/// A helping hand bails out so much in a hundred of that player's share of the water.
const BAILED: u32 = 45;
/// More bodies are harder to keep in step. So the larger team leaks less, by so much in a hundred over its size.
const CAULKED: u32 = 20;

/// Was on the high side of a tipping raft the longest: this many seconds.
const COUNTERWEIGHT: AwardKind = AwardKind::new("counterweight", 26);
/// Was on its low side the longest: this many seconds.
const WET_FEET: AwardKind = AwardKind::new("wet_feet", 34);
/// Was on a level raft for this many seconds.
const SEA_LEGS: AwardKind = AwardKind::new("sea_legs", 63);

/// The rules and the state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Raft {
    /// As the teams line up.
    sailors: Vec<Sailor>,
    hulls: [Hull; 2],
    weather: Weather,
    mean_weight: i32,
    weighed_for: Ticks,
    weigh_in: Ticks,
    left: Ticks,
    dice: Dice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Sailor {
    seat: Seat,
    team: Team,
    is_helped: bool,
    at: i32,
    goal: i32,
    /// The secret.
    weight: i32,
    /// How often they have become lighter, and heavier.
    changes: [u32; 2],
    /// How long they have been on a level raft, on the high side of one that tips, and on its low side.
    level: Ticks,
    high: Ticks,
    low: Ticks,
}

impl Raft {
    /// Weight moves between teammates two by two, so that both teams keep the same mean whatever their sizes.
    fn weigh(&mut self) {
        let others = Vec::from_iter(MEAN_WEIGHTS.into_iter().filter(|&weight| weight != self.mean_weight));
        let mean = self.dice.pick(&others).unwrap_or(self.mean_weight);
        for team in Team::BOTH {
            let mut weights = vec![mean; team.among(&self.sailors).len()];
            for pair in weights.chunks_exact_mut(2) {
                let moved = self.dice.within(mean / 2..=mean - 1);
                (pair[0], pair[1]) = (mean + moved, mean - moved);
            }
            self.dice.shuffle(&mut weights);
            for (sailor, weight) in self.sailors.iter_mut().filter(|sailor| sailor.team == team).zip(weights) {
                sailor.changes[usize::from(weight > sailor.weight)] += u32::from(weight != sailor.weight);
                sailor.weight = weight;
            }
        }
        (self.mean_weight, self.weigh_in) = (mean, self.weighed_for);
    }

    /// A raft is as much larger as its team is, so only the team's mean counts.
    fn float(&mut self, team: Team) {
        let (crew, hull) = (team.among(&self.sailors), &mut self.hulls[team as usize]);
        let bodies = crew.iter().map(|sailor| sailor.weight * sailor.at).sum::<i32>() / crew.len() as i32;
        hull.tilt += ((bodies + self.weather.load()).clamp(-STEEPEST, STEEPEST) - hull.tilt) / SLOWNESS;
        let leak = (hull.tilt.abs() - LEVEL).max(0) as u32 * if self.left < FLOOD { 2 } else { 1 };
        let bailed = BAILED * crew.iter().filter(|sailor| sailor.is_helped).count() as u32 / crew.len() as u32;
        let caulked = if 2 * crew.len() > self.sailors.len() { CAULKED / crew.len() as u32 } else { 0 };
        hull.water += leak * (100 - bailed - caulked) / 100;
        for sailor in self.sailors.iter_mut().filter(|sailor| sailor.team == team) {
            match (sailor.at * hull.tilt).signum() {
                _ if leak == 0 => sailor.level.advance(),
                -1 => sailor.high.advance(),
                1 => sailor.low.advance(),
                _ => {}
            }
        }
    }
}

impl Mission for Raft {
    const ABOUT: About = About {
        id: "raft",
        kind: Kind::Teams,
        players: 2..=16,
        control: ControlKind::Stick,
        is_calm: false,
        assets: assets!(),
    };
    type View = RaftView;
    type Job = Balancing;
    type Bot = bot::RaftBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let (mean_weight, weighed_for) = (MEAN_WEIGHTS[1], WEIGHED_FOR[usize::from(setup.is_practice)]);
        let sailor = |(seat, team)| {
            let (at, goal, changes, level, high, low) = Default::default();
            let (is_helped, weight) = (setup.is_helped(seat), mean_weight);
            Sailor { seat, team, is_helped, at, goal, weight, changes, level, high, low }
        };
        Self {
            sailors: Team::line_up(setup, &mut dice).into_iter().map(sailor).collect(),
            hulls: Default::default(),
            weather: Weather::new(setup.options, dice.fork()),
            mean_weight,
            weighed_for,
            weigh_in: weighed_for,
            left: setup.options.timer(TIME_LIMIT),
            dice,
        }
    }

    fn input(&mut self, seat: Seat, input: Input, _: Lags) {
        if let (Some(sailor), Input::Stick(WALK, Point(x, _))) =
            (self.sailors.iter_mut().find(|it| it.seat == seat), input)
        {
            sailor.goal = x;
        }
    }

    fn tick(&mut self) {
        self.left.count_down();
        self.weather.tick(self.left < FLOOD);
        if self.weigh_in.count_down() {
            self.weigh();
        }
        self.sailors.iter_mut().for_each(|sailor| sailor.at += (sailor.goal - sailor.at).clamp(-STRIDE, STRIDE));
        Team::BOTH.into_iter().for_each(|team| self.float(team));
    }

    fn time_left(&self) -> Ticks {
        self.left
    }

    fn ranking(&self) -> Option<Ranking> {
        (self.left == Ticks::ZERO).then(|| {
            let (winner, line_up) = (self.view().drier(), Vec::from_iter(self.sailors.iter().map(|it| it.seat)));
            Team::ranking(winner, &line_up, if winner.is_some() { "drier" } else { "level" })
        })
    }

    fn view(&self) -> RaftView {
        let Weather { cargo, falling, lands_in, wind, .. } = self.weather;
        let sailors = self.sailors.iter().map(|&Sailor { seat, at, .. }| SailorView { seat, at }).collect();
        RaftView { sailors, hulls: self.hulls, cargo, falling, lands_in, wind, is_flooding: self.left < FLOOD }
    }

    fn job(&self, seat: Seat) -> Option<Balancing> {
        let &Sailor { team, weight, changes, high, .. } = self.sailors.iter().find(|sailor| sailor.seat == seat)?;
        Some(Balancing { team, weight, changes, has_balanced: high >= Ticks(10) })
    }

    fn change_secrets(&mut self, viewer: Option<Seat>) {
        for sailor in self.sailors.iter_mut().filter(|sailor| Some(sailor.seat) != viewer) {
            (sailor.weight, sailor.changes[0]) = (sailor.weight % HEAVIEST + 1, sailor.changes[0] + 1);
        }
        self.mean_weight += 1;
    }

    fn deeds(&self) -> Vec<Deed> {
        let seconds = |time: fn(&Sailor) -> Ticks| {
            self.sailors.iter().map(move |sailor| (sailor.seat, time(sailor).0 / TICKS_PER_SECOND))
        };
        let bests = [most_of(COUNTERWEIGHT, 3, seconds(|it| it.high)), most_of(WET_FEET, 3, seconds(|it| it.low))];
        let steady = seconds(|sailor| sailor.level).filter(|&(_, seconds)| seconds >= 10);
        bests.into_iter().flatten().chain(steady.map(|(seat, seconds)| SEA_LEGS.to(seat, seconds))).collect()
    }
}

#[cfg(test)]
mod tests;
