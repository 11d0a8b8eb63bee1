//! Arithmetic on places and speeds, for missions in which things move about.

use blob_protocol::Point;

/// A [`Point`] as a vector. These hold for any two places within 20,000 of each other.
pub trait Vector: Sized {
    /// The sum.
    fn plus(self, other: Self) -> Self;
    /// The difference.
    fn minus(self, other: Self) -> Self;
    /// Times `above`, over `below`.
    fn scaled(self, above: i32, below: i32) -> Self;
    /// Rounded down.
    fn length(self) -> i32;
    /// The same direction with this `length`. Zero stays zero.
    fn with_length(self, length: i32) -> Self;
    /// The same, shortened if it is longer than `most`.
    fn at_most(self, most: i32) -> Self;
}

impl Vector for Point {
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }

    fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }

    fn scaled(self, above: i32, below: i32) -> Self {
        Self(self.0 * above / below, self.1 * above / below)
    }

    fn length(self) -> i32 {
        (self.0 * self.0 + self.1 * self.1).isqrt()
    }

    fn with_length(self, length: i32) -> Self {
        self.scaled(length, self.length().max(1))
    }

    fn at_most(self, most: i32) -> Self {
        if self.length() > most { self.with_length(most) } else { self }
    }
}

/// The place `index` of `count` that are evenly spread round an ellipse about the origin, from its left end.
pub fn on_ellipse(reach: Point, index: usize, count: usize) -> Point {
    let degrees = (360 * index / count) as i32;
    Point(-reach.0 * sine(degrees + 90) / 1000, -reach.1 * sine(degrees) / 1000)
}

/// In thousandths, by Bhaskara's formula.
fn sine(degrees: i32) -> i32 {
    let arch = degrees % 180 * (180 - degrees % 180);
    4000 * arch / (40_500 - arch) * if degrees % 360 < 180 { 1 } else { -1 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_on_an_ellipse_are_on_its_rim_all_the_way_round() {
        let quarters = [0, 1, 2, 3].map(|index| on_ellipse(Point(200, 100), index, 4));
        assert_eq!(quarters, [Point(-200, 0), Point(0, -100), Point(200, 0), Point(0, 100)]);
        assert!((0..16).all(|index| (995..=1002).contains(&on_ellipse(Point(1000, 1000), index, 16).length())));
    }
}
