//! What a phone can report, and the scale on which it steers.

use blob_protocol::Payload;
use serde::{Deserialize, Serialize};

/// How a phone starts to spell a tilt.
pub(super) const USUAL_TILT: &str = r#"{"kind":"tilt","x":"#;

/// What a finger or a tilt did. Never a total or a result: the server works those out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "IslandInput"))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Input {
    /// A tap on one half of the runner's phone.
    Step {
        /// Which half.
        foot: Foot,
    },
    /// Runs at a middling pace for as long as it is down. A step lets go of it.
    Hold {
        /// Whether the finger is on the phone.
        down: bool,
    },
    /// Sets a position: of the blob, the lock or the beam.
    Tilt {
        /// Right is positive.
        x: Lean,
        /// Down is positive.
        y: Lean,
    },
    /// Hops, tries the lock or shoots.
    Tap,
    /// The guider's "Now!", which flashes the solver's phone.
    Now,
    /// Has read the briefing.
    Ready,
    /// A ghost's prank.
    Prank,
}

impl Input {
    /// The tilt that steers to `point`, or as near to it as the scale goes.
    pub fn steer(point: Point) -> Self {
        Self::Tilt { x: Lean::clamped(point.0), y: Lean::clamped(point.1) }
    }

    /// A tilt as a phone spells it, twenty times a second. Serde would first copy a tagged enum's fields into a tree.
    pub(super) fn usual_tilt(input: &Payload) -> Option<Self> {
        let (x, rest) = input.text().strip_prefix(USUAL_TILT)?.split_once(',')?;
        let y = rest.strip_prefix(r#""y":"#)?.strip_suffix('}')?;
        let lean = |digits: &str| Lean::try_from(digits.parse::<i32>().ok()?).ok();
        Some(Self::Tilt { x: lean(x)?, y: lean(y)? })
    }
}

/// A half of the runner's phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Foot {
    /// The left half.
    Left,
    /// The right half.
    Right,
}

impl Foot {
    /// The foot that goes next.
    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// One axis of a tilt, from -1000 to 1000.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tilt_that_a_phone_writes_is_a_usual_one_and_none_off_the_scale_is() {
        for tilt in (-Lean::MAX..=Lean::MAX).map(|x| Input::steer(Point(x, -x / 3))) {
            assert_eq!(Input::usual_tilt(&Payload::encode(&tilt)), Some(tilt));
        }
        for (x, y) in [("1001", "0"), ("0", "0.5"), ("0", r#"0,"x":1"#), ("[0,0]", "0")] {
            let tilt = serde_json::from_str(&format!(r#"{{"kind":"tilt","x":{x},"y":{y}}}"#)).unwrap();
            assert_eq!(Input::usual_tilt(&tilt), None);
        }
    }
}
