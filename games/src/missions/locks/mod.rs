//! Finding Supplies: the solver slides a lock, and only the guider's orb knows where it opens.

mod bot;
mod guider_bot;
mod solver_bot;
pub mod view;

use serde::{Deserialize, Serialize};

use self::view::{Guiding, LocksView, NOW, PairView, Role, STEER, Solving, TAP};
use crate::kit::{
    About, AwardKind, CLOSING_TIME, Deed, Dice, Input, Kind, Lags, Lean, Mission, Options, Point, Pranks, Ranking,
    Seat, Setup, Ticks, assets,
};

/// Locks on a cabinet.
pub const LOCKS: u8 = 3;
/// Wrong taps that a pair can afford, the last one included.
pub const LIVES: u8 = 5;
/// When locks, then lives, then the boat decide it.
pub const TIME_LIMIT: Ticks = Ticks::seconds(90);
/// How far a spot reaches to each side of its middle, on the tilt's scale: 6% of the track in all.
const SPOT_REACH: i32 = 60;
/// How far from the resting lock a new spot's middle is, at least, so that no pair finds it by luck.
const SPOT_CLEARANCE: i32 = 500;
/// A tap this soon after the last is the same finger bouncing: 300 ms.
const BOUNCE: Ticks = Ticks(9);
/// After a swap of roles, the old guider's finger may still be pressing "Now!" where the new button is.
const SWAP_GRACE: Ticks = Ticks::seconds(1);

/// Opened this many locks, at least two, with no wrong tap.
const SAFECRACKER: AwardKind = AwardKind::new("safecracker", 10);
/// Guided this many locks open.
const LIGHTHOUSE: AwardKind = AwardKind::new("lighthouse", 30);
/// Opened this many locks.
const LOCKSMITH: AwardKind = AwardKind::new("locksmith", 50);

/// The locks' rules and state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Locks {
    pairs: [Pair; 2],
    pranks: Pranks,
    clock: Ticks,
    options: Options,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Pair {
    solver: Seat,
    guider: Seat,
    position: i32,
    /// The secret: the middle of the spot at which the present lock opens.
    spot: i32,
    /// The last tick whose view showed a green orb for this spot.
    last_green: Option<Ticks>,
    opened_at: Vec<i32>,
    lives: u8,
    /// Taps do nothing before this.
    deaf_until: Ticks,
    /// Each tap that counted: whose it was, and whether it opened the lock.
    tries: Vec<(Seat, bool)>,
    calls: u32,
    dice: Dice,
}

impl Pair {
    fn new(solver: Seat, guider: Seat, dice: Dice) -> Self {
        let mut pair = Self {
            solver,
            guider,
            position: 0,
            spot: 0,
            last_green: None,
            opened_at: Vec::new(),
            lives: LIVES,
            deaf_until: Ticks::ZERO,
            tries: Vec::new(),
            calls: 0,
            dice,
        };
        pair.hide_spot();
        pair
    }

    fn hide_spot(&mut self) {
        const FARTHEST: i32 = Lean::MAX - SPOT_REACH;
        self.last_green = None;
        self.spot = loop {
            let spot = self.dice.within(-FARTHEST..=FARTHEST);
            if (spot - self.position).abs() >= SPOT_CLEARANCE {
                break spot;
            }
        };
    }

    fn try_lock(&mut self, is_right: bool, now: Ticks, swap_roles: bool) {
        if now < self.deaf_until {
            return;
        }
        self.deaf_until = now + BOUNCE;
        self.tries.push((self.solver, is_right));
        if !is_right {
            self.lives -= 1;
            return;
        }
        self.opened_at.push(self.position.clamp(self.spot - SPOT_REACH, self.spot + SPOT_REACH));
        self.hide_spot();
        if swap_roles && !self.is_done() {
            (self.solver, self.guider, self.deaf_until) = (self.guider, self.solver, now + SWAP_GRACE);
        }
    }

    fn has(&self, seat: Seat) -> bool {
        seat == self.solver || seat == self.guider
    }

    fn is_on_spot(&self) -> bool {
        (self.position - self.spot).abs() <= SPOT_REACH
    }

    fn opened(&self) -> u8 {
        self.opened_at.len() as u8
    }

    fn is_done(&self) -> bool {
        self.opened() == LOCKS || self.lives == 0
    }

    /// Higher is better.
    fn standing(&self) -> (bool, u8, u8) {
        (self.lives > 0, self.opened(), self.lives)
    }
}

impl Locks {
    /// A tap is right if the orb is green, or still was as the solver heard of it.
    fn tap(&mut self, seat: Seat, lags: Lags) {
        let mut pairs = self.pairs.iter_mut().enumerate();
        let Some((side, pair)) = pairs.find(|(_, pair)| pair.solver == seat && !pair.is_done()) else { return };
        let hindsight = lags.hindsight(seat, Some(pair.guider));
        let is_right = pair.is_on_spot() || pair.last_green.is_some_and(|green| self.clock - green < hindsight);
        if !is_right && self.pranks.on(side).is_some() {
            pair.deaf_until = pair.deaf_until.max(self.clock + BOUNCE);
            self.pranks.dispel(side);
        } else {
            pair.try_lock(is_right, self.clock, self.options.swap_roles);
        }
    }

    fn pair_of(&self, seat: Seat) -> Option<&Pair> {
        self.pairs.iter().find(|pair| pair.has(seat))
    }
}

impl Mission for Locks {
    const ABOUT: About = About { id: "locks", kind: Kind::Pairs, players: 4..=4, assets: assets!() };
    type View = LocksView;
    type Job = Role;
    type Bot = bot::LocksBot;

    fn new(Setup { players, options, .. }: &Setup, mut dice: Dice) -> Self {
        let pairs = [0, 2].map(|first| Pair::new(players[first], players[first + 1], dice.fork()));
        Self { pairs, pranks: Pranks::new(*options, &mut dice), clock: Ticks::ZERO, options: *options }
    }

    fn input(&mut self, seat: Seat, input: Input, lags: Lags) {
        let Some(pair) = self.pairs.iter_mut().find(|pair| pair.has(seat) && !pair.is_done()) else { return };
        match input {
            Input::Stick(STEER, Point(x, _)) if seat == pair.solver => pair.position = x,
            Input::Press(NOW) if seat == pair.guider => pair.calls = pair.calls.wrapping_add(1),
            Input::Press(TAP) => self.tap(seat, lags),
            _ => {}
        }
    }

    fn tick(&mut self) {
        self.clock.advance();
        for pair in self.pairs.iter_mut().filter(|pair| pair.is_on_spot()) {
            pair.last_green = Some(self.clock);
        }
        let is_match_point = self.pairs.iter().any(|pair| pair.opened() + 1 >= LOCKS || pair.lives <= 1);
        self.pranks.tick(is_match_point || self.time_left() <= CLOSING_TIME);
    }

    fn time_left(&self) -> Ticks {
        self.options.timer(TIME_LIMIT) - self.clock
    }

    fn ranking(&self) -> Option<Ranking> {
        let [early, late] = &self.pairs;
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
        let pairs = [0, 1].map(|side| (side, &self.pairs[side])).map(|(side, pair)| PairView {
            solver: pair.solver,
            guider: pair.guider,
            position: pair.position,
            opened: pair.opened(),
            opened_at: pair.opened_at.clone(),
            lives: pair.lives,
            gust: self.pranks.on(side),
        });
        LocksView { pairs }
    }

    fn job(&self, seat: Seat) -> Option<Role> {
        let pair = self.pair_of(seat)?;
        let (opened, lives) = (pair.opened(), pair.lives);
        let swaps = if self.options.swap_roles { opened.min(LOCKS - 1) } else { 0 };
        Some(if seat == pair.solver {
            Role::Solve(Solving { partner: pair.guider, opened, lives, calls: pair.calls, swaps })
        } else {
            Role::Guide(Guiding { partner: pair.solver, opened, lives, green: pair.is_on_spot(), swaps })
        })
    }

    /// A guider may know whether their own lock is on its spot, and no more. For anyone else the orb changes colour.
    fn change_secrets(&mut self, viewer: Option<Seat>) {
        for pair in &mut self.pairs {
            let is_green = pair.is_on_spot() == (viewer == Some(pair.guider));
            pair.spot = pair.position + if is_green { SPOT_REACH / 2 } else { SPOT_CLEARANCE };
        }
    }

    fn pranks(&self) -> Option<&Pranks> {
        Some(&self.pranks)
    }

    fn play_prank(&mut self, ghost: Seat) {
        self.pranks.play(ghost);
    }

    fn finish_time(&self, seat: Seat) -> Option<Ticks> {
        (self.pair_of(seat)?.opened() == LOCKS).then_some(self.clock)
    }

    fn deeds(&self) -> Vec<Deed> {
        let mut deeds = Vec::new();
        for (pair, seat) in self.pairs.iter().flat_map(|pair| [(pair, pair.solver), (pair, pair.guider)]) {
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
