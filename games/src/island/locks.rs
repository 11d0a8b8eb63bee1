//! Mission 2, Finding Supplies: the solver slides a lock, and only the guider's orb knows where it opens.

use blob_protocol::Seat;
use serde::{Deserialize, Serialize};

use super::{
    Award, AwardKind, Field, Input, Job, Lean, Options, Outcome, Prank, Ration, Reason,
    mission::Mission,
    pranks::{CLOSING_TIME, Pranks},
};
use crate::{Dice, Lags, Ticks};

/// Locks on a cabinet.
pub const LOCKS: u8 = 3;
/// Wrong taps that a pair can afford, the last one included.
pub const LIVES: u8 = 5;
/// When locks, then lives, then the boat decide it.
pub const TIME_LIMIT: Ticks = Ticks::seconds(90);
/// How far a spot reaches to each side of its middle, on the tilt's scale: 6% of the track in all.
pub(super) const SPOT_REACH: i32 = 60;
/// How far from the resting lock a new spot's middle is, at least, so that no pair finds it by luck.
const SPOT_CLEARANCE: i32 = 500;
/// A tap this soon after the last is the same finger bouncing: 300 ms.
pub(super) const BOUNCE: Ticks = Ticks(9);
/// After a swap of roles, the old guider's finger may still be pressing "Now!" where the new button is.
const SWAP_GRACE: Ticks = Ticks::seconds(1);

/// Both cabinets, as the TV shows them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LocksView {
    /// First arrivals first.
    pub pairs: [PairView; 2],
}

/// One pair's cabinet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PairView {
    /// Who moves the lock.
    pub solver: Seat,
    /// Who holds the orb.
    pub guider: Seat,
    /// Where the present lock is, on the tilt's scale.
    pub position: i32,
    /// How many locks are open.
    pub opened: u8,
    /// Where each open lock was when it opened.
    pub opened_at: Vec<i32>,
    /// Lives left.
    pub lives: u8,
    /// A ghost's gust, in which the TV sways the lock about its `position`. A wrong tap only ends it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gust: Option<Prank>,
}

/// What the solver's phone shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Solving {
    /// The guider.
    pub partner: Seat,
    /// How many locks are open.
    pub opened: u8,
    /// Lives left.
    pub lives: u8,
    /// How often the guider has pressed "Now!".
    pub calls: u32,
}

/// What the guider's phone shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Guiding {
    /// The solver.
    pub partner: Seat,
    /// How many locks are open.
    pub opened: u8,
    /// Lives left.
    pub lives: u8,
    /// True while the lock is at the right spot.
    pub green: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Locks {
    pub pairs: [Pair; 2],
    pranks: Pranks,
    clock: Ticks,
    options: Options,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pair {
    solver: Seat,
    guider: Seat,
    position: i32,
    /// The secret: the middle of the spot at which the present lock opens.
    pub spot: i32,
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
    pub fn new([first, second, third, fourth]: [Seat; 4], options: Options, mut dice: Dice) -> Self {
        let pairs = [Pair::new(first, second, dice.fork()), Pair::new(third, fourth, dice.fork())];
        Self { pairs, pranks: Pranks::new(options, &mut dice), clock: Ticks::ZERO, options }
    }

    /// A tap is right if the orb is green, or was less than `hindsight` ago.
    fn tap(&mut self, seat: Seat, hindsight: impl Fn(&Pair) -> Ticks) {
        let mut pairs = self.pairs.iter_mut().enumerate();
        let Some((side, pair)) = pairs.find(|(_, pair)| pair.solver == seat && !pair.is_done()) else { return };
        let is_right = pair.is_on_spot() || pair.last_green.is_some_and(|green| self.clock - green < hindsight(pair));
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
    fn input(&mut self, seat: Seat, input: Input) {
        match (self.pairs.iter_mut().find(|pair| pair.has(seat)), input) {
            (None, Input::Prank) => self.pranks.play(seat),
            (Some(pair), _) if pair.is_done() => {}
            (Some(pair), Input::Tilt { x, .. }) if seat == pair.solver => pair.position = x.get(),
            (Some(pair), Input::Now) if seat == pair.guider => pair.calls = pair.calls.wrapping_add(1),
            (Some(_), Input::Tap) => self.tap(seat, |_| Ticks::ZERO),
            _ => {}
        }
    }

    fn late_tap(&mut self, seat: Seat, lags: &Lags) {
        self.tap(seat, |pair| lags.hindsight(seat, lags.phones[pair.guider]));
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

    fn wrap_up(&self) -> Option<Outcome> {
        let [early, late] = &self.pairs;
        if !early.is_done() && !late.is_done() && self.time_left() > Ticks::ZERO {
            return None;
        }
        let (winners, losers) = if late.standing() > early.standing() { (late, early) } else { (early, late) };
        let reason = if winners.opened() == LOCKS && losers.opened() < LOCKS {
            Reason::AllLocks
        } else if losers.lives == 0 && winners.lives > 0 {
            Reason::OutOfLives
        } else if winners.opened() > losers.opened() {
            Reason::MoreLocks
        } else if winners.lives > losers.lives {
            Reason::MoreLives
        } else {
            Reason::EarlierBoat
        };
        let [survivors, eliminated] = [winners, losers].map(|pair| vec![pair.solver, pair.guider]);
        Some(Outcome { survivors, eliminated, reason, drawn: Vec::new() })
    }

    fn field(&self) -> Field {
        let pairs = [0, 1].map(|side| (side, &self.pairs[side])).map(|(side, pair)| PairView {
            solver: pair.solver,
            guider: pair.guider,
            position: pair.position,
            opened: pair.opened(),
            opened_at: pair.opened_at.clone(),
            lives: pair.lives,
            gust: self.pranks.on(side),
        });
        Field::Locks(LocksView { pairs })
    }

    fn job(&self, seat: Seat) -> Option<Job> {
        let pair = self.pair_of(seat)?;
        let (opened, lives) = (pair.opened(), pair.lives);
        Some(if seat == pair.solver {
            Job::Solve(Solving { partner: pair.guider, opened, lives, calls: pair.calls })
        } else {
            Job::Guide(Guiding { partner: pair.solver, opened, lives, green: pair.is_on_spot() })
        })
    }

    fn ration(&self, ghost: Seat) -> Ration {
        self.pranks.ration(ghost)
    }

    fn time(&self, seat: Seat) -> Option<Ticks> {
        (self.pair_of(seat)?.opened() == LOCKS).then_some(self.clock)
    }

    fn deeds(&self) -> Vec<(Seat, Award)> {
        let mut deeds = Vec::new();
        for (pair, seat) in self.pairs.iter().flat_map(|pair| [(pair, pair.solver), (pair, pair.guider)]) {
            let tries = |opened| pair.tries.iter().filter(|&&tried| tried == (seat, opened)).count() as u32;
            let (solved, guided) = (tries(true), u32::from(pair.opened()) - tries(true));
            deeds.extend((solved >= 2 && tries(false) == 0).then(|| AwardKind::Safecracker.to(seat, solved)));
            deeds.extend((solved > 0).then(|| AwardKind::Locksmith.to(seat, solved)));
            deeds.extend((guided > 0).then(|| AwardKind::Lighthouse.to(seat, guided)));
        }
        deeds
    }
}
