//! The ghosts' pranks: one each a mission, dealt to the two sides in turn.
//!
//! A prank only changes what the TV shows, and a tap that it misleads costs nothing. None is played once the mission
//! could end with the next tap.

use blob_protocol::Seat;
use serde::{Deserialize, Serialize};

use super::{dice::Dice, options::Options, ticks::Ticks};

/// How long a prank lasts.
pub const PRANK: Ticks = Ticks::seconds(3);
/// No prank is played with this little left on the clock.
pub const CLOSING_TIME: Ticks = Ticks::seconds(10);

/// A prank that is being played on one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Prank {
    /// The ghost who plays it.
    pub by: Seat,
    /// Until it is over.
    pub left: Ticks,
}

/// Whether a ghost can play a prank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum PrankState {
    /// Pranks are switched off, or no mission is being played.
    Off,
    /// The control `prank` plays it.
    Ready,
    /// It has been sent, and waits for another to end. Protocol 1 has no such value, so a view has `prank_waiting`.
    #[serde(skip)]
    Waiting,
    /// This ghost has played theirs.
    Spent,
    /// The finish is near. One that was waiting has been given back.
    TooLate,
}

/// The pranks of one mission that has two sides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pranks {
    allowed: bool,
    too_late: bool,
    /// Each side's pranks. The first is being played, and the rest wait for it.
    queues: [Vec<Prank>; 2],
    played: Vec<Seat>,
    first_side: bool,
}

impl Pranks {
    /// Nobody has played theirs yet.
    pub fn new(options: Options, dice: &mut Dice) -> Self {
        let (queues, played) = Default::default();
        Self { allowed: options.pranks, too_late: false, queues, played, first_side: dice.chance(50) }
    }

    /// Plays the prank of `ghost` or queues it, if they may play one.
    pub fn play(&mut self, ghost: Seat) {
        if self.state(ghost) == PrankState::Ready {
            let side = (self.played.len() + usize::from(self.first_side)) % 2;
            self.queues[side].push(Prank { by: ghost, left: PRANK });
            self.played.push(ghost);
        }
    }

    /// Advances by one tick. Once the finish is near, pranks are over for good.
    pub fn tick(&mut self, finish_is_near: bool) {
        self.too_late |= finish_is_near;
        for side in 0..2 {
            if self.too_late {
                for unplayed in self.queues[side].drain(..).filter(|prank| prank.left == PRANK) {
                    self.played.retain(|&ghost| ghost != unplayed.by);
                }
            } else if self.queues[side].first_mut().is_some_and(|prank| prank.left.count_down()) {
                self.dispel(side);
            }
        }
    }

    /// Ends the prank that is being played on `side`, which must have one.
    pub fn dispel(&mut self, side: usize) {
        self.queues[side].remove(0);
    }

    /// The prank that is being played on `side`, which is 0 or 1.
    pub fn on(&self, side: usize) -> Option<Prank> {
        self.queues[side].first().copied()
    }

    /// Whether `ghost` can play a prank.
    pub fn state(&self, ghost: Seat) -> PrankState {
        let is_waiting = self.queues.iter().any(|queue| queue.iter().skip(1).any(|prank| prank.by == ghost));
        match self {
            Self { allowed: false, .. } => PrankState::Off,
            Self { .. } if is_waiting => PrankState::Waiting,
            Self { played, .. } if played.contains(&ghost) => PrankState::Spent,
            Self { too_late: true, .. } => PrankState::TooLate,
            Self { .. } => PrankState::Ready,
        }
    }
}
