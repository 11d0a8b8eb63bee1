//! The scale on which phones steer: whole numbers from -1000 to 1000, with right and down positive.

use serde::{Deserialize, Serialize};

/// One axis of a tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(extend("minimum" = -Lean::MAX, "maximum" = Lean::MAX)))]
#[serde(try_from = "i32")]
pub struct Lean(i32);

impl Lean {
    /// A full lean.
    pub const MAX: i32 = 1000;

    /// `value`, or the end of the scale that it is beyond.
    pub fn clamped(value: i32) -> Self {
        Self(value.clamp(-Self::MAX, Self::MAX))
    }

    /// The number.
    pub fn get(self) -> i32 {
        self.0
    }
}

impl TryFrom<i32> for Lean {
    type Error = &'static str;

    fn try_from(value: i32) -> Result<Self, Self::Error> {
        Some(Self::clamped(value)).filter(|lean| lean.0 == value).ok_or("a tilt is from -1000 to 1000")
    }
}

/// A place on the tilt's scale, as `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Point(pub i32, pub i32);

impl Point {
    /// The nearest place that is on the scale.
    pub fn clamped(self) -> Self {
        Self(Lean::clamped(self.0).0, Lean::clamped(self.1).0)
    }

    /// Whether `other` is no farther away than `radius`.
    pub fn is_within(self, radius: i32, other: Self) -> bool {
        self.distance_squared(other) <= radius * radius
    }

    /// The place `stride` nearer to `goal`, or `goal` itself if that is closer.
    pub fn towards(self, goal: Self, stride: i32) -> Self {
        let distance = self.distance_squared(goal).isqrt();
        if distance <= stride {
            return goal;
        }
        Self(self.0 + (goal.0 - self.0) * stride / distance, self.1 + (goal.1 - self.1) * stride / distance)
    }

    fn distance_squared(self, other: Self) -> i32 {
        (self.0 - other.0).pow(2) + (self.1 - other.1).pow(2)
    }
}
