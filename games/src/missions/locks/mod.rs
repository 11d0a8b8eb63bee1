//! Finding Supplies: the solver slides a lock, and only the guider's orb knows where it opens.
//!
//! A knockout has two pairs, three locks and five lives. A game for points has every pair at once, and the most locks
//! win. One pair or trio alone takes `turns`.

mod bot;
mod guider_bot;
mod pair;
mod solver_bot;
mod turns;
pub mod view;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use self::{
    pair::{BOUNCE, Pair, Rota, SPOT_CLEARANCE, SPOT_REACH},
    turns::Turns,
    view::{Guiding, LocksView, NOW, PairView, Role, STEER, Solving, TAP, Tally},
};
use crate::kit::{
    About, AwardKind, CLOSING_TIME, ControlKind, Deed, Dice, Input, Kind, Lags, Mission, Options, Point, Pranks,
    Ranking, Seat, Setup, Ticks, assets, pairs,
};

/// Locks on a cabinet.
pub const LOCKS: u8 = 3;
/// Wrong taps that a pair can afford, the last one included.
pub const LIVES: u8 = 5;
/// When locks, then lives, then the boat decide it.
pub const TIME_LIMIT: Ticks = Ticks::seconds(90);
/// How long a game for points lasts, for several pairs and at most for one alone.
const FOR_POINTS: [Ticks; 2] = [Ticks::seconds(50), turns::TIME_LIMIT];
/// How far a spot reaches to each side in a game for points, and how much a helping hand adds to that.
const WIDE_REACH: i32 = 85;
const HELPED_REACH: i32 = 65;
/// A trio loses a little time in passing its jobs round, which this much more makes up for.
const TRIOS_REACH: i32 = 8;

/// Opened this many locks, at least two, with no wrong tap.
const SAFECRACKER: AwardKind = AwardKind::new("safecracker", 10);
/// Guided this many locks open.
const LIGHTHOUSE: AwardKind = AwardKind::new("lighthouse", 30);
/// Opened this many locks.
const LOCKSMITH: AwardKind = AwardKind::new("locksmith", 50);

/// The locks' rules and state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Locks {
    pairs: Vec<Pair>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    turns: Option<Turns>,
    pranks: Pranks,
    clock: Ticks,
    options: Options,
}

impl Locks {
    /// A tap is right if the orb is green, or still was as the solver heard of it.
    fn tap(&mut self, seat: Seat, lags: Lags) {
        let mut pairs = self.pairs.iter_mut().enumerate();
        let Some((side, pair)) = pairs.find(|(_, pair)| pair.solver == seat && !pair.is_done()) else { return };
        let guiders = pair.members().skip(1);
        let hindsight = guiders.map(|guider| lags.hindsight(seat, Some(guider))).max().unwrap_or_default();
        let is_right = pair.is_on_spot() || pair.last_green.is_some_and(|green| self.clock - green < hindsight);
        if pair.rota.is_some() {
            self.turns.iter_mut().for_each(|turns| turns.note_tap(pair, is_right, self.clock));
            pair.try_lock(is_right, self.clock, true);
        } else if !is_right && self.pranks.on(side).is_some() {
            pair.deaf_until = pair.deaf_until.max(self.clock + BOUNCE);
            self.pranks.dispel(side);
        } else {
            pair.try_lock(is_right, self.clock, self.options.swap_roles);
        }
    }

    fn is_for_points(&self) -> bool {
        self.pairs[0].rota.is_some()
    }

    /// More locks, and then whoever had opened that many first.
    fn ranking_for_points(&self) -> Option<Ranking> {
        if let Some(turns) = &self.turns {
            return (turns.is_over || self.time_left() == Ticks::ZERO).then(|| turns.ranking());
        }
        let standing = |pair: &Pair| (Reverse(pair.opened()), pair.rota.as_ref().map(|rota| rota.last_opened));
        (self.time_left() == Ticks::ZERO).then(|| {
            let players = Vec::from_iter(self.pairs.iter().flat_map(Pair::members));
            Ranking::by(&players, |seat| self.pair_of(seat).map(standing), "most_locks")
        })
    }

    fn pair_of(&self, seat: Seat) -> Option<&Pair> {
        self.pairs.iter().find(|pair| pair.has(seat))
    }
}

impl Mission for Locks {
    const ABOUT: About = About {
        id: "locks",
        kind: Kind::Pairs,
        players: 2..=16,
        control: ControlKind::Stick,
        is_calm: false,
        assets: assets!(),
    };
    type View = LocksView;
    type Job = Role;
    type Bot = bot::LocksBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let is_knockout = setup.players.len() == 4 && !setup.is_for_points();
        let pair = |members: &[Seat]| {
            let help = if members.iter().any(|&seat| setup.is_helped(seat)) { HELPED_REACH } else { 0 };
            let reach = WIDE_REACH + help + if members.len() > 2 { TRIOS_REACH } else { 0 };
            let rota = Rota { third: members.get(2).copied(), reach, ..Rota::default() };
            Pair::new(members[0], members[1], (!is_knockout).then_some(rota), dice.fork())
        };
        let pairs = Vec::from_iter(pairs(&setup.players).map(pair));
        let pranks = Pranks::new(Options { pranks: setup.options.pranks && is_knockout, ..setup.options }, &mut dice);
        let turns = (pairs.len() == 1).then(|| Turns::new(setup, &mut dice));
        Self { pairs, turns, pranks, clock: Ticks::ZERO, options: setup.options }
    }

    fn input(&mut self, seat: Seat, input: Input, lags: Lags) {
        let Some(pair) = self.pairs.iter_mut().find(|pair| pair.has(seat) && !pair.is_done()) else { return };
        match input {
            Input::Stick(STEER, Point(x, _)) if seat == pair.solver => pair.position = x,
            Input::Press(NOW) if seat != pair.solver => {
                let seen_at = self.clock - lags.hindsight(seat, Some(seat));
                let is_heard = self.turns.as_mut().is_none_or(|turns| turns.take_call(seat, pair, seen_at));
                pair.calls = pair.calls.wrapping_add(is_heard.into());
            }
            Input::Press(TAP) => self.tap(seat, lags),
            _ => {}
        }
    }

    fn tick(&mut self) {
        self.clock.advance();
        for pair in self.pairs.iter_mut().filter(|pair| pair.is_on_spot()) {
            pair.last_green = Some(self.clock);
        }
        self.turns.iter_mut().for_each(|turns| turns.tick(&mut self.pairs[0], self.clock));
        let is_match_point = self.pairs.iter().any(|pair| pair.opened() + 1 >= LOCKS || pair.lives <= 1);
        self.pranks.tick(is_match_point || self.time_left() <= CLOSING_TIME);
    }

    fn time_left(&self) -> Ticks {
        let limit = if self.is_for_points() { FOR_POINTS[usize::from(self.turns.is_some())] } else { TIME_LIMIT };
        self.options.timer(limit) - self.clock
    }

    fn ranking(&self) -> Option<Ranking> {
        let ([early, late], false) = (&self.pairs[..], self.is_for_points()) else { return self.ranking_for_points() };
        if !early.is_done() && !late.is_done() && self.time_left() > Ticks::ZERO {
            return None;
        }
        let (winners, losers) = if late.standing() > early.standing() { (late, early) } else { (early, late) };
        let reason = if winners.opened() == LOCKS && losers.opened() < LOCKS {
            "all_locks"
        } else if losers.lives == 0 && winners.lives > 0 {
            "out_of_lives"
        } else if winners.opened() > losers.opened() {
            "more_locks"
        } else if winners.lives > losers.lives {
            "more_lives"
        } else {
            "earlier_boat"
        };
        Some(Ranking { groups: [winners, losers].map(|pair| vec![pair.solver, pair.guider]).to_vec(), reason })
    }

    fn view(&self) -> LocksView {
        let endless = self.is_for_points();
        let pairs = self.pairs.iter().enumerate().map(|(side, pair)| PairView {
            third: pair.third(),
            misses: pair.misses(),
            solver: pair.solver,
            guider: pair.guider,
            position: pair.position,
            opened: pair.opened(),
            opened_at: pair.opened_at[if endless { pair.opened_at.len().saturating_sub(1) } else { 0 }..].to_vec(),
            lives: pair.lives,
            gust: (!endless).then(|| self.pranks.on(side)).flatten(),
        });
        let scores = self.turns.as_ref().map(|turns| turns.scores.clone()).unwrap_or_default();
        let turn_left = self.turns.as_ref().map(|turns| turns.left(&self.pairs[0], self.clock));
        LocksView { pairs: pairs.collect(), endless, scores, turn_left }
    }

    fn job(&self, seat: Seat) -> Option<Role> {
        let pair = self.pair_of(seat)?;
        let (opened, lives) = (pair.opened(), pair.lives);
        let swaps = if self.options.swap_roles { opened.min(LOCKS - 1) } else { 0 };
        let swaps = pair.rota.as_ref().map_or(swaps, |rota| rota.turns);
        let score = self.turns.as_ref().map(|turns| turns.score(seat));
        let tally = self.is_for_points().then(|| Tally { misses: pair.misses(), score });
        Some(if seat == pair.solver {
            Role::Solve(Solving { partner: pair.guider, opened, lives, calls: pair.calls, swaps, tally })
        } else {
            Role::Guide(Guiding { partner: pair.solver, opened, lives, green: pair.is_on_spot(), swaps, tally })
        })
    }

    /// A guider may know whether their own lock is on its spot, and no more. For anyone else the orb changes colour.
    fn change_secrets(&mut self, viewer: Option<Seat>) {
        for pair in &mut self.pairs {
            let is_green = pair.is_on_spot() == pair.members().skip(1).any(|guider| viewer == Some(guider));
            pair.spot = pair.position + if is_green { SPOT_REACH / 2 } else { SPOT_CLEARANCE };
        }
    }

    fn pranks(&self) -> Option<&Pranks> {
        Some(&self.pranks)
    }

    fn play_prank(&mut self, ghost: Seat) {
        self.pranks.play(ghost);
    }

    fn record(&self, seat: Seat) -> Option<(&'static str, Ticks)> {
        (self.pair_of(seat)?.opened() == LOCKS && !self.is_for_points()).then_some(("locks", self.clock))
    }

    fn deeds(&self) -> Vec<Deed> {
        let mut deeds = Vec::new();
        for (pair, seat) in self.pairs.iter().flat_map(|pair| pair.members().map(move |seat| (pair, seat))) {
            let tries = |opened| pair.tries.iter().filter(|&&tried| tried == (seat, opened)).count() as u32;
            let (solved, guided) = (tries(true), u32::from(pair.opened()) - tries(true));
            deeds.extend((solved >= 2 && tries(false) == 0).then(|| SAFECRACKER.to(seat, solved)));
            deeds.extend((solved > 0).then(|| LOCKSMITH.to(seat, solved)));
            deeds.extend((guided > 0).then(|| LIGHTHOUSE.to(seat, guided)));
        }
        deeds
    }
}

#[cfg(test)]
mod tests;
