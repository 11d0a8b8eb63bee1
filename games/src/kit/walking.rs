//! Walking with a springy stick, on a floor that is `reach` from its middle each way.

use blob_protocol::{
    Lean, Point,
    screen::{Control, Style},
};

use super::vector::Vector;

/// How far two who stand too near push each other in a tick.
const JOSTLE: i32 = 12;
/// Half the gap between two starting rows.
const HALF_ROW: i32 = 280;

/// The stick that walks.
pub fn stick(id: &'static str, label: &'static str) -> Control {
    Control::stick(id, label).styled(Style::Springy)
}

/// One tick's walk at up to `speed`. A stick in its corner is no faster than at its side.
pub fn stride(stick: Point, speed: i32) -> Point {
    stick.at_most(Lean::MAX).scaled(speed, Lean::MAX)
}

/// The nearest place that is on the floor.
pub fn keep_inside(Point(x, y): Point, reach: Point) -> Point {
    Point(x.clamp(-reach.0, reach.0), y.clamp(-reach.1, reach.1))
}

/// How far the one `at` this place is pushed in a tick by those of `everyone` who are nearer than `room`.
pub fn jostle(at: Point, everyone: &[Point], room: i32) -> Point {
    let near = everyone.iter().map(|&other| at.minus(other)).filter(|apart| apart.length() < room);
    near.fold(Point(0, 0), |sum, apart| sum.plus(apart.with_length(JOSTLE)))
}

/// Where walker `index` of `count` starts. They stand in rows of eight at most, so that every name can be read.
pub fn starting_place(index: usize, count: usize, reach: Point) -> Point {
    let (rows, per_row) = (count.div_ceil(8), count.div_ceil(count.div_ceil(8)));
    let x = (2 * (index % per_row) as i32 + 1 - per_row as i32) * (reach.0 - 100) / per_row.max(4) as i32;
    Point(x, (2 * (index / per_row) as i32 + 1 - rows as i32) * HALF_ROW)
}

/// The stick with which a bot walks to `goal` at about `speed`. It eases off in the last three ticks.
pub fn steer_to(at: Point, goal: Point, speed: i32) -> Point {
    goal.minus(at).at_most(3 * speed).scaled(Lean::MAX, 3 * speed)
}

/// Where a place of the floor is in a phone's picture.
pub fn on_map(Point(x, y): Point, reach: Point) -> Point {
    Point(x * 900 / reach.0, y * 900 / reach.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn walking_at_a_slant_is_no_faster() {
        assert_eq!([Point(1000, 0), Point(1000, 1000)].map(|stick| stride(stick, 100)), [Point(100, 0), Point(70, 70)]);
    }

    #[test]
    fn only_a_near_neighbour_pushes_and_nobody_pushes_themselves() {
        let everyone = [Point(0, 0), Point(50, 0), Point(900, 0)];
        assert_eq!(everyone.map(|at| jostle(at, &everyone, 100).0), [-JOSTLE, JOSTLE, 0]);
    }
}
