//! Model guests play thousands of games, to check their length and their fairness. `docs/tuning.md` has the method.

mod habits;
mod knockout;
mod missions;
mod tour;

use std::ops::RangeInclusive;

use blob_games::kit::Knack;

/// The sizes of party at which the Tour and its missions are measured.
const SIZES: [usize; 4] = [2, 3, 7, 16];

/// A kind of guest: a bot with other numbers. They are estimates, not measurements of people.
struct Model {
    knack: Knack,
    /// Seconds spent on each briefing.
    reading: RangeInclusive<i32>,
}

const FIRST_TIMER: Model = Model {
    knack: Knack { reaction: 9..=15, slips: 16, pace: 54..=72, chase: 0, slide_speed: 6, sweep_speed: 20 },
    reading: 10..=24,
};
const REGULAR: Model = Model {
    knack: Knack { reaction: 8..=12, slips: 10, pace: 62..=80, chase: 0, slide_speed: 7, sweep_speed: 26 },
    reading: 5..=14,
};

impl Model {
    /// The same guest with half the tapping speed and twice the reaction time.
    fn slowed(&self) -> Knack {
        let Knack { reaction, pace, .. } = &self.knack;
        let (reaction, pace) = (2 * reaction.start()..=2 * reaction.end(), pace.start() / 2..=pace.end() / 2);
        Knack { reaction, pace, ..self.knack }
    }
}

/// The seeds of a figure that `usually` has so many. `SAMPLES=10` makes each ten times as many.
#[allow(clippy::disallowed_methods, reason = "no rule depends on it")]
fn seeds(usually: u64) -> std::ops::Range<u64> {
    0..usually * std::env::var("SAMPLES").map_or(1, |times| times.parse().expect("SAMPLES is a number"))
}

/// How far `wins` are from being even, in standard deviations. Even sides pass 3.1 one time in a thousand.
fn unevenness(wins: &[f64]) -> f64 {
    let (expected, freedom) = (wins.iter().sum::<f64>() / wins.len() as f64, (wins.len() - 1) as f64);
    let chi_squared: f64 = wins.iter().map(|wins| (wins - expected).powi(2) / expected).sum();
    // Wilson and Hilferty's approximation.
    let variance = 2.0 / (9.0 * freedom);
    ((chi_squared / freedom).cbrt() - 1.0 + variance) / variance.sqrt()
}

const MOST_UNEVEN: f64 = 3.1;

#[test]
fn unevenness_agrees_with_the_table_of_chi_squared() {
    assert!(unevenness(&[66.0, 34.0]) < MOST_UNEVEN && unevenness(&[68.0, 32.0]) > MOST_UNEVEN);
}
