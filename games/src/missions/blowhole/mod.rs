//! Blowhole: ride a whale's spout as high as you dare, and let go before it sneezes. Each phone has a hint of how high
//! that will be, and one hint is false.

mod bot;
mod rider;
pub mod view;

use std::{collections::VecDeque, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use self::{
    rider::{Rider, Tally},
    view::{BlowholeView, Phase, RIDE, Ride, Riding, SHOUT, TELL},
};
use crate::kit::{
    About, AwardKind, ControlKind, Deed, Dice, Input, Kind, Lags, MOST_HINDSIGHT, Mission, Ranking, Seat, Setup, Ticks,
    TurnClock, all_with, assets, most_of,
};

/// How many times the whale sneezes. The last counts double.
pub const ROUNDS: u8 = 3;
/// The top mark of the mast.
pub const TOP: u8 = 20;
/// The spout's height is counted in so many parts of a mark.
pub const MARK: u32 = 120;
/// How far the spout rises in a tick. With one rider left on it, it rises this much more.
const RISE: u32 = 11;
const SURGE: u32 = 11;
/// With nobody left on it, it hurries to its end.
const EMPTY_RISE: u32 = 40;
/// The marks at which it can blow.
const BLOWS_AT: RangeInclusive<i32> = 7..=17;
/// A true hint is no more than so many marks out, and the false one at least this many.
pub const NEAR: u8 = 2;
const FAR: u8 = 5;
/// How far from their hint a player can fib.
const FIB: u8 = 4;
/// A latecomer can still get on below this mark.
const BOARDING_MARK: u32 = 5;
const TELLING: [Ticks; 2] = [Ticks::seconds(5), Ticks::seconds(7)];
/// A practice comes to the ride after this long.
const PRACTICE_TELLING: Ticks = Ticks::seconds(3);
const BOARDING: [Ticks; 2] = [Ticks::seconds(2), Ticks::seconds(3)];
const LANDING: Ticks = Ticks(45);

/// Let go on the very last mark this often.
const NERVE: AwardKind = AwardKind::new("blowhole_nerve", 17);
/// Was sneezed into the sky the most: this often.
const ASTRONAUT: AwardKind = AwardKind::new("blowhole_astronaut", 32);
/// Fibbed about their hint this often.
const TALL_TALE: AwardKind = AwardKind::new("blowhole_tale", 51);
/// Let go in time this often, which was every time.
const SOFT_LANDING: AwardKind = AwardKind::new("blowhole_soft", 57);

/// The rules and the state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blowhole {
    /// In a seeded order.
    riders: Vec<Rider>,
    /// The secret: the mark at which the whale sneezes.
    blows_at: u8,
    /// The hint that everyone hears, so that even two players have three to compare.
    seal: u8,
    /// From 1.
    round: u8,
    phase: Phase,
    /// The spout's height in each of the last ticks, the latest first.
    heights: VecDeque<u32>,
    telling: TurnClock,
    boarding: TurnClock,
    /// What is left of the sneeze, or of the landing.
    timer: Ticks,
    dice: Dice,
}

impl Blowhole {
    fn next_round(&mut self) {
        let (dice, near) = (&mut self.dice, i32::from(NEAR));
        let blows_at = dice.within(BLOWS_AT);
        // A false hint is one that could have been true on another day.
        let could_be = BLOWS_AT.start() - near..=BLOWS_AT.end() + near;
        let far = Vec::from_iter(could_be.filter(|hint| hint.abs_diff(blows_at) >= FAR.into()));
        let mut hints = Vec::from_iter(dice.pick(&far));
        hints.extend(self.riders.iter().map(|_| blows_at + dice.within(-near..=near)));
        dice.shuffle(&mut hints);
        self.riders.iter_mut().zip(&hints[1..]).for_each(|(rider, &hint)| rider.start(hint as u8));
        (self.blows_at, self.seal, self.heights) = (blows_at as u8, hints[0] as u8, [0].into());
        (self.round, self.phase) = (self.round + 1, Phase::Telling);
    }

    fn height(&self) -> u32 {
        self.heights[0]
    }

    fn count(&self, is_so: impl Fn(Ride) -> bool) -> u32 {
        self.riders.iter().filter(|rider| is_so(rider.ride)).count() as u32
    }

    /// Each who lets go lightens the load. So waiting for a rival to let go first is dangerous.
    fn rise(&self) -> u32 {
        let gone = self.count(|ride| matches!(ride, Ride::Off(_)));
        match self.count(|ride| ride == Ride::On) {
            0 if self.height() >= BOARDING_MARK * MARK => EMPTY_RISE,
            _ => RISE + SURGE * gone / (self.riders.len() as u32 - 1),
        }
    }

    fn lift(&mut self) {
        let (end, height) = (u32::from(self.blows_at) * MARK, self.height() + self.rise());
        self.heights.truncate(MOST_HINDSIGHT.0 as usize);
        self.heights.push_front(height.min(end));
        if self.phase == Phase::Riding && height >= end {
            (self.phase, self.timer) = (Phase::Sneezing, MOST_HINDSIGHT);
        }
    }

    fn land(&mut self) {
        let times = if self.round == ROUNDS { 2 } else { 1 };
        self.riders.iter_mut().for_each(|rider| rider.land(self.blows_at, times));
        (self.phase, self.timer) = (Phase::Landing, LANDING);
    }

    fn can_board(&self) -> bool {
        self.phase != Phase::Telling && self.height() < BOARDING_MARK * MARK
    }
}

impl Mission for Blowhole {
    const ABOUT: About = About {
        id: "blowhole",
        kind: Kind::All,
        players: 2..=16,
        control: ControlKind::Hold,
        is_calm: false,
        assets: assets!(),
    };
    type View = BlowholeView;
    type Job = Riding;
    type Bot = bot::BlowholeBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let riders =
            setup.shuffled(&mut dice).into_iter().map(|seat| Rider::new(seat, setup.is_helped(seat))).collect();
        let telling = if setup.is_practice { [PRACTICE_TELLING; 2] } else { TELLING };
        let [telling, boarding] = [telling, BOARDING].map(|[least, most]| TurnClock::new(setup, least, most));
        let (phase, (blows_at, seal, round, heights, timer)) = (Phase::Telling, Default::default());
        let mut game = Self { riders, blows_at, seal, round, phase, heights, telling, boarding, timer, dice };
        game.next_round();
        game
    }

    fn input(&mut self, seat: Seat, input: Input, lags: Lags) {
        let seen = self.heights.get(lags.hindsight(seat, None).0 as usize).map_or(0, |height| height / MARK) as u8;
        let can_board = self.can_board();
        let Some(rider) = self.riders.iter_mut().find(|rider| rider.seat == seat) else { return };
        match (input, rider.ride) {
            (Input::Choice(TELL, option), _) => rider.claim = Some(rider.hint + FIB * option as u8 - FIB),
            (Input::Hold(RIDE, true), Ride::Waiting) if can_board => rider.ride = Ride::On,
            (Input::Hold(RIDE, false), Ride::On) if seen == 0 => rider.ride = Ride::Waiting,
            (Input::Hold(RIDE, false), Ride::On) if seen < self.blows_at => rider.ride = Ride::Off(seen),
            (Input::Press(SHOUT), _) => rider.shout(),
            _ => {}
        }
    }

    fn tick(&mut self) {
        self.riders.iter_mut().for_each(Rider::tick);
        let have_told = self.riders.iter().all(|rider| rider.claim.is_some());
        let are_on = self.count(|ride| ride != Ride::On) == 0;
        match self.phase {
            Phase::Telling if self.telling.tick(have_told) => self.phase = Phase::Boarding,
            Phase::Boarding if self.boarding.tick(are_on) => self.phase = Phase::Riding,
            Phase::Sneezing if self.timer.count_down() => self.land(),
            Phase::Riding | Phase::Sneezing => self.lift(),
            Phase::Landing if self.timer.count_down() && self.round < ROUNDS => self.next_round(),
            _ => {}
        }
    }

    /// In a ride, the time that the spout would take to the top of the mast. That gives nothing away.
    fn time_left(&self) -> Ticks {
        match self.phase {
            Phase::Telling => self.telling.left,
            Phase::Boarding => self.boarding.left,
            Phase::Riding => Ticks((u32::from(TOP) * MARK - self.height()) / RISE),
            Phase::Sneezing | Phase::Landing => self.timer,
        }
    }

    fn ranking(&self) -> Option<Ranking> {
        let is_over = self.phase == Phase::Landing && self.timer == Ticks::ZERO;
        is_over.then(|| Ranking::by_score(self.riders.iter().map(|rider| (rider.seat, rider.score)), "heights"))
    }

    fn view(&self) -> BlowholeView {
        let (round, phase, height, seal) = (self.round, self.phase, self.height(), self.seal);
        let riders = self.riders.iter().map(|rider| rider.view(phase == Phase::Landing)).collect();
        BlowholeView { round, phase, height, seal, riders }
    }

    fn job(&self, seat: Seat) -> Option<Riding> {
        let Rider { hint, claim, ride, score, tally, .. } = *self.riders.iter().find(|rider| rider.seat == seat)?;
        let (phase, can_board) = (self.phase, self.can_board());
        Some(Riding { phase, hint, claim, ride, can_board, score, landings: tally.landings, flights: tally.flights })
    }

    fn change_secrets(&mut self, viewer: Option<Seat>) {
        if self.phase != Phase::Landing {
            self.blows_at += 1;
            self.riders.iter_mut().filter(|rider| Some(rider.seat) != viewer).for_each(|rider| rider.hint += 1);
        }
    }

    fn deeds(&self) -> Vec<Deed> {
        let each = |figure: fn(&Tally) -> u32| self.riders.iter().map(move |rider| (rider.seat, figure(&rider.tally)));
        let own = all_with(NERVE, 1, each(|tally| tally.last_moments))
            .chain(all_with(TALL_TALE, 2, each(|tally| tally.fibs)))
            .chain(all_with(SOFT_LANDING, ROUNDS.into(), each(|tally| tally.landings)));
        own.chain(most_of(ASTRONAUT, 2, each(|tally| tally.flights))).collect()
    }
}

#[cfg(test)]
mod tests;
