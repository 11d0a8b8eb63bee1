//! The dance floor and its shrines. Ten units are one pixel of the TV's picture.

use crate::kit::{Point, Vector};

/// Half the floor's width and half its depth.
pub const REACH: Point = Point(2050, 660);
/// Half the width and half the depth of the ring round a shrine.
pub const RING: Point = Point(330, 200);
/// A party of up to so many has three shrines in place of five.
const SMALL_PARTY: usize = 4;

/// Where the shrines are for so many `players`. Each is a long walk from the next, and the last from the first.
pub fn shrines(players: usize) -> &'static [Point] {
    match players {
        ..=SMALL_PARTY => &[Point(-1450, 380), Point(0, -420), Point(1450, 380)],
        _ => &[Point(-1150, 500), Point(0, -430), Point(1150, 500), Point(-1750, -360), Point(1750, -360)],
    }
}

/// How far `at` is from a shrine, where 100 is the edge of its ring.
pub fn from_shrine(at: Point, shrine: Point) -> i32 {
    let Point(across, down) = at.minus(shrine);
    Point(100 * across / RING.0, 100 * down / RING.1).length()
}

/// Where dancer `index` of `count` starts. They stand in the order of their numbers, so that each is quickly found.
pub fn starting_place(index: usize, count: usize) -> Point {
    let columns = if count > 21 { 10 } else { 7 };
    let (row, column, rows) = ((index / columns) as i32, (index % columns) as i32, count.div_ceil(columns) as i32);
    Point((2 * column + 1 - columns as i32) * 170, (2 * row + 1 - rows) * 165 + 60)
}
