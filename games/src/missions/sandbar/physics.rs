//! How blobs slide, bump and fall in. Ten units are one pixel of the TV's picture.

use serde::{Deserialize, Serialize};

use crate::kit::{Point, Seat, Vector};

/// A blob's radius.
pub const RADIUS: i32 = 115;
/// Speeds are kept in sixteenths of a unit a tick, so that slow ones are not rounded away.
const FINE: i32 = 16;
/// The hundredths of its speed that a blob loses in a tick.
const FRICTION: i32 = 8;
/// The hundredths of the closing speed that a bump gives each of two blobs. Billiard balls have 100. Each blob more takes
/// some off, or in a crowd one bump would lead to so many that no aim would matter.
const BOUNCE: i32 = 115;
const CROWDING: i32 = 2;
/// A helping hand makes a blob heavier, so that it takes only so many hundredths of a bump.
const HELPED_SHARE: i32 = 93;

/// Whether `at` is on a sandbar of this half width and half depth.
pub fn is_on(shore: Point, at: Point) -> bool {
    Point(at.0 * 1000 / shore.0, at.1 * 1000 / shore.1).length() <= 1000
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub seat: Seat,
    pub at: Point,
    speed: Point,
    is_heavy: bool,
    pub is_swimming: bool,
    /// Who last bumped it in this fling.
    pub pusher: Option<Seat>,
    pub bumps: u32,
}

impl Body {
    pub fn new(seat: Seat, at: Point, is_heavy: bool) -> Self {
        Self { seat, at, speed: Point(0, 0), is_heavy, is_swimming: false, pusher: None, bumps: 0 }
    }

    pub fn at_rest(self) -> Self {
        Self::new(self.seat, self.at, self.is_heavy)
    }

    /// Sets it off, to go this far if nothing is in the way.
    pub fn launch(&mut self, travel: Point) {
        self.speed = travel.scaled(FINE * FRICTION, 100);
    }
}

/// Advances by one tick. Every bump is worked out from where all were before it, so their order decides nothing.
pub fn slide(bodies: &mut [Body], shore: Point) {
    let (before, bounce) = (bodies.to_vec(), BOUNCE - CROWDING * (bodies.len() as i32 - 2));
    for body in bodies.iter_mut() {
        let own = *body;
        for other in before.iter().filter(|other| other.seat != own.seat && !other.is_swimming && !own.is_swimming) {
            let apart = own.at.minus(other.at);
            let distance = apart.length().max(1);
            if distance >= 2 * RADIUS {
                continue;
            }
            body.at = body.at.plus(apart.with_length((2 * RADIUS - distance) / 4));
            let relative = other.speed.minus(own.speed);
            let closing = (relative.0 * apart.0 + relative.1 * apart.1) / distance;
            if closing > FINE {
                let push = closing * bounce / 100 * if own.is_heavy { HELPED_SHARE } else { 100 } / 100;
                (body.speed, body.pusher, body.bumps) =
                    (body.speed.plus(apart.with_length(push)), Some(other.seat), body.bumps + 1);
            }
        }
        // No blob may pass through another between two ticks.
        body.speed = body.speed.at_most(FINE * RADIUS * 3 / 2);
        body.at = body.at.plus(body.speed.scaled(1, FINE));
        body.is_swimming |= !is_on(shore, body.at);
        body.speed = body.speed.scaled(100 - if body.is_swimming { 4 * FRICTION } else { FRICTION }, 100);
    }
}
