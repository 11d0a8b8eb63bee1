//! Seeded randomness that is part of a game's state.

use std::ops::RangeInclusive;

use rand_core::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// PCG-XSH-RR 64/32.
///
/// The mapping to ranges is ours rather than `rand`'s, which may change between versions: a seed must give the same
/// game for ever.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice(Pcg32);

/// Any fixed stream will do; the seed picks the place in it.
const STREAM: u64 = 54;

impl Dice {
    /// The same seed gives the same rolls on every machine.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
    }

    /// Separate dice, whose rolls leave these unchanged.
    pub fn fork(&mut self) -> Self {
        Self(Pcg32::new(self.0.next_u64(), self.0.next_u64()))
    }

    /// A number below `bound`, each equally likely.
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        let fair_limit = u32::MAX - u32::MAX % bound;
        loop {
            let roll = self.0.next_u32();
            if roll < fair_limit {
                return roll % bound;
            }
        }
    }

    /// A number in `range`, each equally likely.
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start().wrapping_add_unsigned(self.below(range.end().abs_diff(*range.start()) + 1))
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, each equally likely. `None` if there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len() as u32) as usize])
    }

    /// Puts `items` in an order, each equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_seed_gives_the_published_pcg32_sequence() {
        let mut dice = Dice::new(42);
        assert_eq!([(); 3].map(|()| dice.below(u32::MAX)), [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330]);
    }

    #[test]
    fn a_range_yields_both_its_ends_and_nothing_beyond() {
        let mut dice = Dice::new(1);
        let seen: BTreeSet<i32> = (0..200).map(|_| dice.within(-2..=2)).collect();
        assert_eq!(Vec::from_iter(seen), [-2, -1, 0, 1, 2]);
    }

    #[test]
    fn a_shuffle_reaches_every_order() {
        let mut dice = Dice::new(1);
        let shuffled = |_| {
            let mut items = [1, 2, 3];
            dice.shuffle(&mut items);
            items
        };
        assert_eq!((0..200).map(shuffled).collect::<BTreeSet<_>>().len(), 6);
    }
}
