//! The ending: a podium, a mission's finish in slow motion, the awards, a tour's poster, and then the evening's standings.

use blob_protocol::PerSeat;
use serde::{Deserialize, Serialize};

use crate::{
    factory::{AnyMission, AnyView},
    kit::{Award, Options, Ticks},
};

const PODIUM: Ticks = Ticks::seconds(8);
/// How much of the mission is shown again.
const REPLAYED: Ticks = Ticks::seconds(2);
/// How many times slower than life the replay is.
pub const SLOW_MOTION: u32 = 3;
/// The replay rests on its last moment for this long.
const FREEZE_FRAME: Ticks = Ticks::seconds(2);
/// Before longer timers double it.
pub const AWARDS: Ticks = Ticks::seconds(15);
const POSTER: Ticks = Ticks::seconds(15);

/// The parts of the ending, in order. `next` moves on, and from the last back to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Show {
    /// The winner is crowned.
    Podium,
    /// The field is a mission's last moments, slowed down. It is left out if no mission has a replay.
    Replay,
    /// Everyone's award.
    Awards,
    /// A picture of everyone, which phones can save. Only a game for points has one.
    Poster,
    /// The room's standings and records. It stays until a host acts.
    Standings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Finale {
    pub show: Show,
    pub awards: PerSeat<Award>,
    replayed: Option<AnyMission>,
    #[serde(default)]
    has_poster: bool,
    shown_for: Ticks,
}

impl Finale {
    pub fn new(replayed: Option<AnyMission>, awards: PerSeat<Award>, has_poster: bool) -> Self {
        Self { show: Show::Podium, awards, replayed, has_poster, shown_for: Ticks::ZERO }
    }

    pub fn tick(&mut self, options: Options) {
        let length = match self.show {
            Show::Podium => options.timer(PODIUM),
            Show::Replay => Ticks(REPLAYED.0 * SLOW_MOTION) + FREEZE_FRAME,
            Show::Awards => options.timer(AWARDS),
            Show::Poster => options.timer(POSTER),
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
            Show::Podium if self.replayed.is_some() => Show::Replay,
            Show::Podium | Show::Replay => Show::Awards,
            Show::Awards if self.has_poster => Show::Poster,
            Show::Awards | Show::Poster => Show::Standings,
            Show::Standings => Show::Podium,
        };
    }

    /// What the replay is showing, while it is.
    pub fn replay(&self) -> Option<AnyView> {
        let mission = self.replayed.as_ref().filter(|_| self.show == Show::Replay)?;
        mission.replay(REPLAYED - Ticks(self.shown_for.0 / SLOW_MOTION))
    }
}
