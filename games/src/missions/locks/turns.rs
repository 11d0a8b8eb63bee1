//! One pair or trio alone. They take turns to solve, and each turn scores for its solver and for whoever calls it.
//!
//! A call is worth about as much as a lock, so a guider gains nothing by keeping quiet.

use serde::{Deserialize, Serialize};

use super::pair::Pair;
use crate::kit::{Dice, Options, PerSeat, Ranking, Seat, Setup, Ticks};

/// The longest that it lasts, before longer timers double it.
pub const TIME_LIMIT: Ticks = Ticks::seconds(60);
/// The longest that one turn each takes. The turns go round again if there is time for that.
const ROUND: Ticks = Ticks::seconds(33);
/// An open lock earns its solver this much, and one more for each two seconds that are left of the turn.
const OPENED: u32 = 4;
/// A guider's first true call of a turn earns from this much down to the least, one less for each tenth of a second of delay.
const CALLED: u32 = 12;
const LEAST_CALLED: u32 = 2;
/// A solver who runs out of time earns this much if they passed the spot. So a guider who plays dead cannot force a tie.
const PASSED: u32 = 2;
/// What a wrong tap or a false call costs.
const MISTAKE: u32 = 1;
/// A call is true for this long after the orb was green.
const CALL_GRACE: Ticks = Ticks(45);
/// After a false call, that guider's calls do nothing for this long.
const HOARSE: Ticks = Ticks::seconds(2);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turns {
    /// In a seeded order.
    pub scores: Vec<(Seat, u32)>,
    pub is_over: bool,
    helped: Vec<Seat>,
    options: Options,
    /// The turn that the next two are about.
    turn: u8,
    first_green: Option<Ticks>,
    have_called: Vec<Seat>,
    /// Until when each seat's calls do nothing.
    hoarse: PerSeat<Ticks>,
}

impl Turns {
    pub fn new(setup: &Setup, dice: &mut Dice) -> Self {
        let scores = setup.shuffled(dice).into_iter().map(|seat| (seat, 0)).collect();
        let helped = setup.players.iter().copied().filter(|&seat| setup.is_helped(seat)).collect();
        let (options, hoarse, have_called) = (setup.options, PerSeat::new(setup.seats), Vec::new());
        Self { scores, is_over: false, helped, options, turn: 0, first_green: None, have_called, hoarse }
    }

    pub fn score(&self, seat: Seat) -> u32 {
        self.scores.iter().find_map(|&(own, score)| (own == seat).then_some(score)).unwrap_or(0)
    }

    fn usual_length(&self) -> Ticks {
        Ticks(ROUND.0 / self.scores.len() as u32)
    }

    pub fn left(&self, pair: &Pair, now: Ticks) -> Ticks {
        self.options.timer(self.usual_length()) - (now - pair.rota.as_ref().map_or(now, |rota| rota.turn_began))
    }

    /// Call before the lock is tried.
    pub fn note_tap(&mut self, pair: &Pair, is_right: bool, now: Ticks) {
        if now >= pair.deaf_until {
            self.add(
                pair.solver,
                is_right.then(|| OPENED + self.left(pair, now).min(self.usual_length()).whole_seconds() / 2),
            );
        }
    }

    /// `seen_at` is the moment that the guider's phone was showing. Returns whether the solver is told. Rivals would lie to
    /// each other, so a false call is not passed on.
    pub fn take_call(&mut self, guider: Seat, pair: &Pair, seen_at: Ticks) -> bool {
        let is_true = pair.is_on_spot() || pair.last_green.is_some_and(|green| seen_at - green <= CALL_GRACE);
        // A finger may still be pressing for the turn before.
        let is_left_over = pair.rota.as_ref().is_some_and(|rota| seen_at - rota.turn_began < CALL_GRACE);
        if seen_at < self.hoarse[guider] || !is_true && is_left_over {
            return false;
        }
        if !is_true {
            self.hoarse[guider] = seen_at + HOARSE;
            self.add(guider, None);
        } else if !self.have_called.contains(&guider) {
            let tenths = (seen_at - self.first_green.unwrap_or(seen_at)).0 / 3;
            let delay = if self.helped.contains(&guider) { tenths * 3 / 5 } else { tenths };
            self.have_called.push(guider);
            self.add(guider, Some(CALLED.saturating_sub(delay).max(LEAST_CALLED)));
        }
        is_true
    }

    pub fn tick(&mut self, pair: &mut Pair, now: Ticks) {
        if self.left(pair, now) == Ticks::ZERO {
            self.add(pair.solver, Some(if self.first_green.is_some() { PASSED } else { 0 }));
            pair.pass_turn(now);
        }
        let turn = pair.rota.as_ref().map_or(0, |rota| rota.turns);
        if std::mem::replace(&mut self.turn, turn) != turn {
            (self.first_green, self.have_called) = (None, Vec::new());
            let is_too_late = now > self.options.timer(TIME_LIMIT - ROUND);
            self.is_over = usize::from(turn).is_multiple_of(self.scores.len()) && is_too_late;
        }
        self.first_green = self.first_green.or(pair.is_on_spot().then_some(now));
    }

    pub fn ranking(&self) -> Ranking {
        Ranking::by_score(self.scores.iter().copied(), "turns")
    }

    /// Adds what `seat` has earned, or else takes off a mistake.
    fn add(&mut self, seat: Seat, earned: Option<u32>) {
        for (_, score) in self.scores.iter_mut().filter(|(own, _)| *own == seat) {
            *score = earned.map_or(score.saturating_sub(MISTAKE), |earned| *score + earned);
        }
    }
}
