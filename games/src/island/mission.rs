//! What all missions have in common, and the factory that makes them.

use std::ops::{Deref, DerefMut};

use blob_protocol::Seat;
use serde::{Deserialize, Serialize};

use super::{Award, Field, Input, Job, Options, Ration, hunt::Hunt, locks::Locks, race::Race};
use crate::{Dice, Lags, Ticks};

/// The three missions, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum MissionId {
    /// Reaching the Boat: six to four.
    Race,
    /// Finding Supplies: four to two.
    Locks,
    /// Hunt in the Darkness: two to one.
    Hunt,
}

impl MissionId {
    /// The mission after this one.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Race => Some(Self::Locks),
            Self::Locks => Some(Self::Hunt),
            Self::Hunt => None,
        }
    }
}

/// One mission's rules.
///
/// Inputs apply at once, but a mission is judged only between ticks. So whatever happens within one tick is
/// simultaneous, and the order in which seats are served decides nothing.
pub(super) trait Mission {
    /// Applies an input. One from a seat that has no use for it does nothing.
    fn input(&mut self, seat: Seat, input: Input);
    /// Applies a tap that was aimed by an older picture than the present one.
    fn late_tap(&mut self, seat: Seat, _lags: &Lags) {
        self.input(seat, Input::Tap);
    }
    fn tick(&mut self);
    fn time_left(&self) -> Ticks;
    /// Who survives, once the mission is over.
    fn wrap_up(&self) -> Option<Outcome>;
    fn field(&self) -> Field;
    /// What `seat` does here, unless it is out.
    fn job(&self, seat: Seat) -> Option<Job>;
    fn ration(&self, ghost: Seat) -> Ration;
    /// How long `seat` took, if it ended by reaching the mission's goal.
    fn time(&self, seat: Seat) -> Option<Ticks>;
    /// Every award that was earned here.
    fn deeds(&self) -> Vec<(Seat, Award)>;
}

/// Any mission, in a form that serializes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum AnyMission {
    Race(Race),
    Locks(Locks),
    Hunt(Hunt),
}

impl AnyMission {
    /// The mission factory. `survivors` are in the order in which the last mission ranked them.
    pub fn new(id: MissionId, survivors: &[Seat], options: Options, dice: Dice) -> Self {
        match id {
            MissionId::Race => Self::Race(Race::new(options, dice)),
            MissionId::Locks => {
                Self::Locks(Locks::new(survivors.try_into().expect("four survive the race"), options, dice))
            }
            MissionId::Hunt => {
                Self::Hunt(Hunt::new(survivors.try_into().expect("a pair survives the locks"), options, dice))
            }
        }
    }

    pub fn id(&self) -> MissionId {
        match self {
            Self::Race(_) => MissionId::Race,
            Self::Locks(_) => MissionId::Locks,
            Self::Hunt(_) => MissionId::Hunt,
        }
    }
}

impl Deref for AnyMission {
    type Target = dyn Mission;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Race(race) => race,
            Self::Locks(locks) => locks,
            Self::Hunt(hunt) => hunt,
        }
    }
}

impl DerefMut for AnyMission {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Race(race) => race,
            Self::Locks(locks) => locks,
            Self::Hunt(hunt) => hunt,
        }
    }
}

/// How a mission ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outcome {
    /// Who goes on, best first.
    pub survivors: Vec<Seat>,
    /// Who is out.
    pub eliminated: Vec<Seat>,
    /// The rule that decided it.
    pub reason: Reason,
    /// The seats that tied exactly and were ordered by a seeded draw. Usually none.
    pub drawn: Vec<Seat>,
}

/// The rule that decided a mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// Four runners reached the boats.
    FirstAboard,
    /// Time ran out, and the farthest runners filled the boats.
    Farthest,
    /// A pair opened all three locks.
    AllLocks,
    /// The others lost their last life.
    OutOfLives,
    /// The survivors had opened more locks.
    MoreLocks,
    /// The survivors had more lives left.
    MoreLives,
    /// All else was equal, and the survivors had taken the earlier boat.
    EarlierBoat,
    /// Lives were equal, and the survivor had landed the first hit.
    EarlierHit,
    /// Nothing told the two apart, so a seeded draw did.
    Draw,
}
