//! A row's place in its ladder as one number, and how to count the rows above it without reading them.
//!
//! Counting rows takes as long as there are rows. So a store also keeps a tally of the keys under each prefix, a byte at a
//! time. The rows above a key are then the sum of at most 255 tallies for each byte, however many players there are.

use std::{fmt, num::ParseIntError, ops::Range, str::FromStr};

use super::ids::BoardId;

const SCORE_BITS: u32 = 24;
const SERIAL_BITS: u32 = 32;
/// A tally counts the keys that agree above this many bits. The last byte needs none: it spans at most 256 rows.
const SHIFTS: [u32; 6] = [48, 40, 32, 24, 16, 8];

/// Orders a ladder, lowest first: by score, then by which run was stored first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub i64);

impl Key {
    /// `serial` numbers all runs in the order in which they were stored.
    pub fn new(board: BoardId, score: u32, serial: u32) -> Self {
        const WORST: u32 = (1 << SCORE_BITS) - 1;
        let score = score.min(WORST);
        let demerit = if board.board.is_timed() { WORST - score } else { score };
        Self(i64::from(demerit) << SERIAL_BITS | i64::from(serial))
    }

    /// Which run this is.
    pub fn serial(self) -> u32 {
        self.0 as u32
    }

    /// The tallies that count this key, as a shift and a prefix.
    pub fn tallies(self) -> [(u32, i64); 6] {
        SHIFTS.map(|shift| (shift, self.0 >> shift))
    }

    /// The tallies that count only keys above this one, as a shift and a range of prefixes.
    pub fn tallies_above(self) -> [(u32, Range<i64>); 6] {
        self.tallies().map(|(shift, prefix)| (shift, prefix & !0xff..prefix))
    }

    /// The keys above this one that those tallies leave out.
    pub fn untallied_above(self) -> Range<i64> {
        self.0 & !0xff..self.0
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for Key {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        i64::from_str_radix(text, 16).map(Self)
    }
}
