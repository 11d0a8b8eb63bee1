//! Pearl Pot: each player alone knows how many pearls they have put in. Talk, lie, and guess the total.

mod bot;
pub mod view;

use serde::{Deserialize, Serialize};

use self::view::{GUESS, Guessing, MOST_PEARLS, PotView};
use crate::kit::{About, ControlKind, Dice, Input, Kind, Lags, Mission, PerSeat, Ranking, Seat, Setup, Ticks, assets};

const TIME_LIMIT: Ticks = Ticks::seconds(30);

/// The rules and the state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pearls {
    /// The players in a seeded order, which settles ties.
    draw: Vec<Seat>,
    /// The secret: how many pearls each has put in.
    pearls: PerSeat<i32>,
    guesses: PerSeat<Option<i32>>,
    left: Ticks,
}

impl Pearls {
    /// What is in the pot, once everyone has guessed or time is up.
    fn total(&self) -> Option<i32> {
        let is_over = self.left == Ticks::ZERO || self.draw.iter().all(|&seat| self.guesses[seat].is_some());
        is_over.then(|| self.draw.iter().map(|&seat| self.pearls[seat]).sum())
    }
}

impl Mission for Pearls {
    const ABOUT: About = About {
        id: "pearls",
        kind: Kind::All,
        players: 2..=6,
        control: ControlKind::Number,
        is_calm: true,
        assets: assets!(),
    };
    type View = PotView;
    type Job = Guessing;
    type Bot = bot::PearlsBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let draw = setup.shuffled(&mut dice);
        let pearls = PerSeat::from_fn(setup.seats, |_| dice.within(0..=MOST_PEARLS));
        Self { draw, pearls, guesses: PerSeat::new(setup.seats), left: setup.options.timer(TIME_LIMIT) }
    }

    fn input(&mut self, seat: Seat, input: Input, _: Lags) {
        if let Input::Number(GUESS, guess) = input {
            self.guesses[seat] = Some(guess);
        }
    }

    fn tick(&mut self) {
        self.left.count_down();
    }

    fn time_left(&self) -> Ticks {
        self.left
    }

    fn ranking(&self) -> Option<Ranking> {
        let total = self.total()?;
        let miss = |seat| self.guesses[seat].map_or(u32::MAX, |guess: i32| guess.abs_diff(total));
        Some(Ranking::by(&self.draw, miss, "nearest"))
    }

    fn view(&self) -> PotView {
        let players = self.guesses.iter().filter(|(seat, _)| self.draw.contains(seat));
        PotView { guessed: players.map(|(seat, guess)| (seat, guess.is_some())).collect(), total: self.total() }
    }

    fn job(&self, seat: Seat) -> Option<Guessing> {
        let (own, guess, players) = (self.pearls[seat], self.guesses[seat], self.draw.len() as i32);
        self.draw.contains(&seat).then_some(Guessing { own, guess, players })
    }

    fn change_secrets(&mut self, viewer: Option<Seat>) {
        let is_hidden = self.total().is_none();
        for &seat in self.draw.iter().filter(|&&seat| is_hidden && Some(seat) != viewer) {
            self.pearls[seat] += 1;
            self.guesses[seat] = self.guesses[seat].map(|guess| guess + 1);
        }
    }
}

#[cfg(test)]
mod tests;
