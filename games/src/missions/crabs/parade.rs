//! Who marches in a parade, what can be counted in it, and where each marcher is.

use serde::{Deserialize, Serialize};

use crate::kit::{Dice, Ticks};

/// The sprites of what can be counted: three hats, and then three things to carry. Every marcher has one of each.
pub const ITEMS: [&str; 6] =
    ["crabs.crown", "crabs.top_hat", "crabs.chef", "crabs.balloon", "crabs.flag", "crabs.cone"];
/// The length of the street, in the TV's pixels.
const STREET: i32 = 480;
/// From one marcher to the next in a lane, in the TV's pixels.
const SPACING: i32 = 48;

/// A body, a hat and a thing to carry, in one number so that a view stays small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marcher(pub u8);

impl Marcher {
    /// How many different ones there are.
    pub const KINDS: u8 = 7 * 9;

    /// 0 for a crab. The rest are decoys, each sillier than the last.
    pub fn body(self) -> u8 {
        self.0 / 9
    }

    /// Its hat and what it carries, as places in [`ITEMS`].
    pub fn items(self) -> [u8; 2] {
        [self.0 / 3 % 3, 3 + self.0 % 3]
    }

    /// Whether it is a real crab that has this `item`.
    pub fn counts_for(self, item: u8) -> bool {
        self.body() == 0 && self.items().contains(&item)
    }
}

/// How one parade is made up.
pub(super) struct Plan {
    crabs: usize,
    decoys: usize,
    /// The first and the last of the decoys' bodies.
    bodies: (i32, i32),
    pub march: March,
}

pub(super) const PRACTICE: Plan =
    Plan { crabs: 6, decoys: 1, bodies: (1, 1), march: March { lanes: 1, speed: 5, is_two_way: false } };
pub(super) const PLANS: [Plan; 3] = [
    Plan { crabs: 12, decoys: 2, bodies: (1, 2), march: March { lanes: 2, speed: 4, is_two_way: false } },
    Plan { crabs: 15, decoys: 5, bodies: (2, 4), march: March { lanes: 2, speed: 4, is_two_way: false } },
    Plan { crabs: 18, decoys: 8, bodies: (3, 6), march: March { lanes: 2, speed: 4, is_two_way: true } },
];

impl Plan {
    /// Its marchers, in order. Every item is on at least one real crab.
    pub fn muster(&self, dice: &mut Dice) -> Vec<Marcher> {
        let marcher = |index: usize| match index {
            0..3 => Marcher(4 * index as u8),
            _ if index < self.crabs => Marcher(dice.below(9) as u8),
            _ => Marcher(9 * dice.within(self.bodies.0..=self.bodies.1) as u8 + dice.below(9) as u8),
        };
        let mut marchers = Vec::from_iter((0..self.crabs + self.decoys).map(marcher));
        dice.shuffle(&mut marchers);
        marchers
    }
}

/// How a parade moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct March {
    /// How many files there are.
    pub lanes: u8,
    /// The TV's pixels in a tick.
    pub speed: u8,
    /// Whether the far lane goes the other way.
    pub is_two_way: bool,
}

impl March {
    /// The lane of the marcher at `index`, from 0 for the nearest, and how far along the street it is after so long.
    pub fn place(self, index: usize, marched: Ticks) -> (i32, i32) {
        let (lane, along) = ((index % usize::from(self.lanes)) as i32, self.progress(index, marched));
        (lane, if self.is_two_way && lane == 1 { STREET - along } else { along })
    }

    pub(super) fn has_entered(self, index: usize, marched: Ticks) -> bool {
        self.progress(index, marched) > -SPACING / 2
    }

    pub(super) fn has_left(self, index: usize, marched: Ticks) -> bool {
        self.progress(index, marched) > STREET + SPACING / 2
    }

    fn progress(self, index: usize, marched: Ticks) -> i32 {
        marched.0 as i32 * i32::from(self.speed) - SPACING / 2 - index as i32 * SPACING / i32::from(self.lanes)
    }
}
