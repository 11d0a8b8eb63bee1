//! Game time.

use std::ops::{Add, Sub};

use blob_protocol::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};

/// A span of game time, or a moment counted from some start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Ticks(pub u32);

impl Ticks {
    /// No time at all.
    pub const ZERO: Ticks = Ticks(0);
    /// A single tick.
    pub const ONE: Ticks = Ticks(1);

    /// That many seconds.
    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds * TICKS_PER_SECOND)
    }

    /// Seconds, rounded up as a countdown shows them.
    pub const fn whole_seconds(self) -> u32 {
        self.0.div_ceil(TICKS_PER_SECOND)
    }

    /// Takes one tick off a timer, and tells whether it has run out.
    pub fn count_down(&mut self) -> bool {
        *self = *self - Self::ONE;
        *self == Self::ZERO
    }

    /// Adds one tick to a clock.
    pub fn advance(&mut self) {
        *self = *self + Self::ONE;
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Stops at zero.
impl Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
