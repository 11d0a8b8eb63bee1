//! What the waterfall and the wind do to both rafts alike.

use serde::{Deserialize, Serialize};

use super::view::{Cargo, cargo_after, cargo_load};
use crate::kit::{Dice, Options, Ticks};

/// From one landing to the next.
const DROP_EVERY: Ticks = Ticks(80);
/// The greatest load that the wind gives, and how much that changes in a tick.
pub const GALE: i32 = 450;
const VEERING: i32 = 15;
const WIND_HOLDS: Ticks = Ticks::seconds(5);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weather {
    /// On the left end, and on the right.
    pub cargo: [Option<Cargo>; 2],
    /// The next, and its end.
    pub falling: (Cargo, usize),
    pub lands_in: Ticks,
    pub wind: i32,
    coming_wind: i32,
    veers_in: Ticks,
    drop_every: Ticks,
    dice: Dice,
}

impl Weather {
    pub fn new(options: Options, mut dice: Dice) -> Self {
        Self {
            cargo: [None; 2],
            falling: (Cargo::Pig, dice.below(2) as usize),
            lands_in: Ticks::seconds(2),
            wind: 0,
            coming_wind: 0,
            veers_in: WIND_HOLDS,
            drop_every: options.timer(DROP_EVERY),
            dice,
        }
    }

    pub fn load(&self) -> i32 {
        cargo_load(self.cargo) + self.wind
    }

    /// In the flood it rains walruses, on each end in turn.
    pub fn tick(&mut self, is_flooding: bool) {
        if self.lands_in.count_down() {
            (self.cargo, self.lands_in) = (cargo_after(self.cargo, self.falling), self.drop_every);
            self.falling =
                if is_flooding { (Cargo::Walrus, usize::from(cargo_load(self.cargo) < 0)) } else { self.pick() };
        }
        if self.veers_in.count_down() {
            let way = if self.wind == 0 { 2 * self.dice.within(0..=1) - 1 } else { -self.wind.signum() };
            (self.coming_wind, self.veers_in) = (way * GALE * self.dice.within(0..=2) / 2, WIND_HOLDS);
        }
        self.wind += (self.coming_wind - self.wind).clamp(-VEERING, VEERING);
    }

    /// Every landing changes the load.
    fn pick(&mut self) -> (Cargo, usize) {
        let drops = [Cargo::Barrel, Cargo::Pig, Cargo::Walrus].into_iter().flat_map(|cargo| [(cargo, 0), (cargo, 1)]);
        let changes = |&drop: &(Cargo, usize)| cargo_load(cargo_after(self.cargo, drop)) != cargo_load(self.cargo);
        self.dice.pick(&Vec::from_iter(drops.filter(changes))).unwrap_or(self.falling)
    }
}
