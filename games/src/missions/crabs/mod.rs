//! Crab Census: a parade crosses the TV, and each phone asks for a count of its own. Only real crabs count.

mod bot;
pub mod parade;
pub mod view;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use self::{
    parade::{ITEMS, March, Marcher, PLANS, PRACTICE},
    view::{Answer, Counter, Counting, CrabsView, Phase},
};
use crate::kit::{
    About, AwardKind, ControlKind, Deed, Dice, Input, Kind, Lags, Mission, Ranking, Seat, Setup, Ticks, TurnClock,
    assets, most_of,
};

/// How many parades there are.
pub const ROUNDS: u8 = PLANS.len() as u8;
/// The points for a count that is right, one out and two out.
pub const POINTS: [u32; 3] = [5, 3, 1];
/// No parade has more crabs than this.
const MOST_CRABS: i32 = 20;
/// A helping hand is a keypad that takes only so many numbers, of which one is right.
const HINT: i32 = 4;
/// The time to read the first question. Each later one is read while the TV shows the answers before it.
const READING: Ticks = Ticks(45);
/// After the last marcher has left. Even the least is enough for a screen share that is two seconds late.
const ANSWERING: [Ticks; 2] = [Ticks::seconds(3), Ticks::seconds(7)];
const CHECKING: Ticks = Ticks(114);

/// Was exactly right this often, which was every time.
const EAGLE_EYE: AwardKind = AwardKind::new("crab_counter", 18);
/// Counted this many crabs too many, which was the most.
const SEEING_DOUBLE: AwardKind = AwardKind::new("seeing_double", 33);
/// Counted this many too few, which was the most.
const BLINKED: AwardKind = AwardKind::new("blinked", 37);

/// The rules and the state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crabs {
    /// In a seeded order.
    players: Vec<Player>,
    parades: Vec<Parade>,
    /// From 0.
    round: usize,
    phase: Phase,
    /// Until the first parade sets off.
    reading: Ticks,
    /// How long the parade has marched, or its answers have been on show.
    clock: Ticks,
    answering: TurnClock,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Parade {
    march: March,
    /// Each is a secret until it has come into the street.
    marchers: Vec<Marcher>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Player {
    seat: Seat,
    /// One for each parade.
    questions: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Question {
    item: u8,
    /// What the keypad takes.
    range: RangeInclusive<i32>,
    guess: Option<u32>,
    /// Once it has been checked.
    truth: Option<u32>,
}

impl Parade {
    fn count(&self, item: u8) -> u32 {
        self.marchers.iter().filter(|marcher| marcher.counts_for(item)).count() as u32
    }

    fn length(&self) -> Ticks {
        (0..).map(Ticks).find(|&marched| self.march.has_left(self.marchers.len() - 1, marched)).unwrap_or_default()
    }
}

impl Question {
    fn answer(&self) -> Option<Answer> {
        let (truth, guess) = (self.truth?, self.guess);
        let won = guess.and_then(|guess| POINTS.get(guess.abs_diff(truth) as usize)).copied().unwrap_or(0);
        Some(Answer { item: self.item, guess, truth, won })
    }
}

impl Player {
    fn total(&self, figure: fn(Answer) -> u32) -> u32 {
        self.questions.iter().filter_map(Question::answer).map(figure).sum()
    }
}

impl Crabs {
    /// The parade that phones ask about.
    fn on_phones(&self) -> usize {
        self.round + usize::from(self.phase == Phase::Checking)
    }

    fn check(&mut self) {
        for question in self.players.iter_mut().map(|player| &mut player.questions[self.round]) {
            question.truth = Some(self.parades[self.round].count(question.item));
        }
        (self.phase, self.clock) = (Phase::Checking, Ticks::ZERO);
    }
}

impl Mission for Crabs {
    const ABOUT: About = About {
        id: "crabs",
        kind: Kind::All,
        players: 2..=16,
        control: ControlKind::Number,
        is_calm: true,
        assets: assets!(),
    };
    type View = CrabsView;
    type Job = Counting;
    type Bot = bot::CrabsBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let plans = if setup.is_practice { [&PRACTICE; PLANS.len()] } else { PLANS.each_ref() };
        let parades = Vec::from(plans.map(|plan| Parade { march: plan.march, marchers: plan.muster(&mut dice) }));
        // The items are dealt round, so that few share a question and nobody has one twice.
        let mut items = Vec::from_iter(0..ITEMS.len() as u8);
        dice.shuffle(&mut items);
        let order = setup.shuffled(&mut dice);
        let player = |(index, seat)| {
            let question = |(round, parade): (usize, &Parade)| {
                let item = items[(index + 2 * round) % items.len()];
                let least = (parade.count(item) as i32 - dice.within(0..=HINT - 1)).max(0);
                let range = if setup.is_helped(seat) { least..=least + HINT - 1 } else { 0..=MOST_CRABS };
                Question { item, range, guess: None, truth: None }
            };
            Player { seat, questions: parades.iter().enumerate().map(question).collect() }
        };
        let players = order.into_iter().enumerate().map(player).collect();
        let answering = TurnClock::new(setup, ANSWERING[0], ANSWERING[1]);
        let reading = if setup.is_practice { Ticks::ZERO } else { setup.options.timer(READING) };
        Self { players, parades, round: 0, phase: Phase::Marching, reading, clock: Ticks::ZERO, answering }
    }

    fn input(&mut self, seat: Seat, input: Input, _: Lags) {
        let (round, player) = (self.on_phones(), self.players.iter_mut().find(|player| player.seat == seat));
        if let (Some(question), Input::Number(_, guess)) = (player.and_then(|it| it.questions.get_mut(round)), input) {
            question.guess = Some(guess.unsigned_abs());
        }
    }

    fn tick(&mut self) {
        let have_answered = self.players.iter().all(|player| player.questions[self.round].guess.is_some());
        match self.phase {
            Phase::Marching if self.reading.count_down() => {
                self.clock.advance();
                if self.clock == self.parades[self.round].length() {
                    self.phase = Phase::Answering;
                }
            }
            Phase::Answering if self.answering.tick(have_answered) => self.check(),
            Phase::Checking if self.clock < CHECKING => {
                self.clock.advance();
                if self.clock == CHECKING && self.round + 1 < self.parades.len() {
                    (self.round, self.phase, self.clock) = (self.round + 1, Phase::Marching, Ticks::ZERO);
                }
            }
            _ => {}
        }
    }

    fn time_left(&self) -> Ticks {
        match self.phase {
            Phase::Marching => self.reading + self.parades[self.round].length() - self.clock + self.answering.left,
            Phase::Answering => self.answering.left,
            Phase::Checking => CHECKING - self.clock,
        }
    }

    fn ranking(&self) -> Option<Ranking> {
        let scores = self.players.iter().map(|player| (player.seat, player.total(|answer| answer.won)));
        (self.phase == Phase::Checking && self.clock == CHECKING).then(|| Ranking::by_score(scores, "nearest"))
    }

    fn view(&self) -> CrabsView {
        let (Parade { march, marchers }, phase, clock) = (&self.parades[self.round], self.phase, self.clock);
        let entered = (0..marchers.len()).filter(|&index| phase != Phase::Checking && march.has_entered(index, clock));
        let counter = |player: &Player| {
            let (question, score) = (&player.questions[self.round], player.total(|answer| answer.won));
            let has_answered = question.guess.is_some() && phase != Phase::Checking;
            Counter { seat: player.seat, score, has_answered, answer: question.answer() }
        };
        let (marchers, counters) = (marchers[..entered.count()].to_vec(), self.players.iter().map(counter).collect());
        CrabsView { round: self.round as u8 + 1, phase, clock, march: *march, marchers, counters }
    }

    fn job(&self, seat: Seat) -> Option<Counting> {
        let player = self.players.iter().find(|player| player.seat == seat)?;
        let round = self.on_phones().min(self.parades.len() - 1);
        let Question { item, ref range, guess, truth } = player.questions[round];
        Some(Counting { round: round as u8 + 1, item, range: range.clone(), guess, is_over: truth.is_some() })
    }

    fn change_secrets(&mut self, viewer: Option<Seat>) {
        let entered = self.view().marchers.len();
        let coming = self.parades[self.round..].iter_mut().flat_map(|parade| &mut parade.marchers).skip(entered);
        coming.for_each(|marcher| marcher.0 = (marcher.0 + 4) % Marcher::KINDS);
        let others = self.players.iter_mut().filter(|player| Some(player.seat) != viewer);
        for question in others.flat_map(|player| &mut player.questions).filter(|question| question.truth.is_none()) {
            question.item = (question.item + 1) % ITEMS.len() as u8;
            (question.range, question.guess) = (0..=0, question.guess.map(|guess| guess + 1));
        }
    }

    fn deeds(&self) -> Vec<Deed> {
        let each = |figure| self.players.iter().map(move |player| (player.seat, player.total(figure)));
        let bests = [
            most_of(SEEING_DOUBLE, 2, each(|it| it.guess.map_or(0, |guess| guess.saturating_sub(it.truth)))),
            most_of(BLINKED, 2, each(|it| it.guess.map_or(0, |guess| it.truth.saturating_sub(guess)))),
        ];
        let perfect = each(|it| (it.guess == Some(it.truth)).into()).filter(|&(_, right)| right == u32::from(ROUNDS));
        perfect.map(|(seat, right)| EAGLE_EYE.to(seat, right)).chain(bests.into_iter().flatten()).collect()
    }
}

#[cfg(test)]
mod tests;
