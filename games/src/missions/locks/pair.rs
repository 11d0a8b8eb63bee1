//! One pair at its cabinet.

use serde::{Deserialize, Serialize};

use super::{LIVES, LOCKS};
use crate::kit::{Dice, Lean, Seat, Ticks};

/// How far a spot reaches to each side of its middle, on the tilt's scale: 6% of the track in all.
pub const SPOT_REACH: i32 = 60;
/// How far from the resting lock a new spot's middle is, at least, so that no pair finds it by luck.
pub const SPOT_CLEARANCE: i32 = 500;
/// A tap this soon after the last is the same finger bouncing: 300 ms.
pub const BOUNCE: Ticks = Ticks(9);
/// After a swap of roles, the old guider's finger may still be pressing "Now!" where the new button is.
const SWAP_GRACE: Ticks = Ticks::seconds(1);
/// In a game for points, a wrong tap jams the lock for this long.
pub const JAM: Ticks = Ticks(40);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    pub solver: Seat,
    pub guider: Seat,
    pub position: i32,
    /// The secret: the middle of the spot at which the present lock opens.
    pub spot: i32,
    /// The last tick whose view showed a green orb for this spot.
    pub last_green: Option<Ticks>,
    pub opened_at: Vec<i32>,
    pub lives: u8,
    /// Taps do nothing before this.
    pub deaf_until: Ticks,
    /// Each tap that counted: whose it was, and whether it opened the lock.
    pub tries: Vec<(Seat, bool)>,
    pub calls: u32,
    dice: Dice,
    /// Only a game for points has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rota: Option<Rota>,
}

/// In a game for points, the roles go round after every lock.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rota {
    /// A trio's second guider.
    pub third: Option<Seat>,
    /// How far this pair's spots reach to each side.
    pub reach: i32,
    /// How often the roles have gone on.
    pub turns: u8,
    pub turn_began: Ticks,
    pub last_opened: Ticks,
}

impl Pair {
    pub fn new(solver: Seat, guider: Seat, rota: Option<Rota>, dice: Dice) -> Self {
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
            rota,
        };
        pair.hide_spot();
        pair
    }

    fn reach(&self) -> i32 {
        self.rota.as_ref().map_or(SPOT_REACH, |rota| rota.reach)
    }

    fn hide_spot(&mut self) {
        let farthest = Lean::MAX - self.reach();
        self.last_green = None;
        self.spot = loop {
            let spot = self.dice.within(-farthest..=farthest);
            if (spot - self.position).abs() >= SPOT_CLEARANCE {
                break spot;
            }
        };
    }

    pub fn try_lock(&mut self, is_right: bool, now: Ticks, swap_roles: bool) {
        if now < self.deaf_until {
            return;
        }
        self.deaf_until = now + BOUNCE;
        self.tries.push((self.solver, is_right));
        match (is_right, &self.rota) {
            (false, Some(_)) => return self.deaf_until = now + JAM,
            (false, None) => return self.lives -= 1,
            (true, _) => self.opened_at.push(self.position.clamp(self.spot - self.reach(), self.spot + self.reach())),
        }
        if let Some(rota) = &mut self.rota {
            rota.last_opened = now;
            return self.pass_turn(now);
        }
        self.hide_spot();
        if swap_roles && !self.is_done() {
            (self.solver, self.guider, self.deaf_until) = (self.guider, self.solver, now + SWAP_GRACE);
        }
    }

    /// The first guider solves next, with a new lock in the middle of the rail.
    pub fn pass_turn(&mut self, now: Ticks) {
        let Some(rota) = &mut self.rota else { return };
        let resting = std::mem::replace(&mut self.solver, self.guider);
        self.guider = rota.third.as_mut().map_or(resting, |third| std::mem::replace(third, resting));
        (rota.turns, rota.turn_began) = (rota.turns.saturating_add(1), now);
        (self.position, self.deaf_until) = (0, now + SWAP_GRACE);
        self.hide_spot();
    }

    pub fn third(&self) -> Option<Seat> {
        self.rota.as_ref()?.third
    }

    pub fn members(&self) -> impl Iterator<Item = Seat> + use<> {
        [self.solver, self.guider].into_iter().chain(self.third())
    }

    pub fn has(&self, seat: Seat) -> bool {
        self.members().any(|member| member == seat)
    }

    /// Wrong taps, in a game for points.
    pub fn misses(&self) -> u32 {
        self.tries.iter().filter(|&&(_, opened)| !opened && self.rota.is_some()).count() as u32
    }

    pub fn is_on_spot(&self) -> bool {
        (self.position - self.spot).abs() <= self.reach()
    }

    pub fn opened(&self) -> u8 {
        self.opened_at.len() as u8
    }

    pub fn is_done(&self) -> bool {
        self.rota.is_none() && (self.opened() == LOCKS || self.lives == 0)
    }

    /// Higher is better.
    pub fn standing(&self) -> (bool, u8, u8) {
        (self.lives > 0, self.opened(), self.lives)
    }
}
