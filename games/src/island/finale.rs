//! The ending: a podium, the race's finish in slow motion, the awards, and then the evening's standings.

use blob_protocol::PerSeat;
use serde::{Deserialize, Serialize};

use super::{Award, Field, Options, race::Race};
use crate::Ticks;

const PODIUM: Ticks = Ticks::seconds(8);
/// How much of the race is shown again.
const REPLAYED: Ticks = Ticks::seconds(2);
/// How many times slower than life the replay is.
pub const SLOW_MOTION: u32 = 3;
/// The replay rests on its last moment for this long.
const FREEZE_FRAME: Ticks = Ticks::seconds(2);
const AWARDS: Ticks = Ticks::seconds(15);

/// The parts of the ending, in order. `next` moves on, and from the last back to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Show {
    /// The winner is crowned.
    Podium,
    /// The field is the race's last moments, slowed down.
    Replay,
    /// Everyone's award.
    Awards,
    /// The room's standings and records. It stays until a host acts.
    Standings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Finale {
    pub show: Show,
    pub awards: PerSeat<Award>,
    race: Race,
    shown_for: Ticks,
}

impl Finale {
    pub fn new(race: Race, awards: PerSeat<Award>) -> Self {
        Self { show: Show::Podium, awards, race, shown_for: Ticks::ZERO }
    }

    pub fn tick(&mut self, options: Options) {
        let length = match self.show {
            Show::Podium => options.timer(PODIUM),
            Show::Replay => Ticks(REPLAYED.0 * SLOW_MOTION) + FREEZE_FRAME,
            Show::Awards => options.timer(AWARDS),
            Show::Standings => return,
        };
        self.shown_for.advance();
        if self.shown_for >= length {
            self.move_on();
        }
    }

    pub fn move_on(&mut self) {
        self.shown_for = Ticks::ZERO;
        self.show = match self.show {
            Show::Podium => Show::Replay,
            Show::Replay => Show::Awards,
            Show::Awards => Show::Standings,
            Show::Standings => Show::Podium,
        };
    }

    pub fn field(&self) -> Field {
        match self.show {
            Show::Replay => Field::Race(self.race.rewound(REPLAYED - Ticks(self.shown_for.0 / SLOW_MOTION))),
            Show::Podium | Show::Awards | Show::Standings => Field::Podium,
        }
    }
}
