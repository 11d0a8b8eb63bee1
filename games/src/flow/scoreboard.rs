//! How a game that is played for points stands, as everyone may know it.

use blob_protocol::{
    PerSeat, Seat,
    screen::{Key, is_default},
};
use serde::{Deserialize, Serialize};

/// Its fields are put beside the rest of the TV's view. Each list by seat ends with the last seat that is in the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Scoreboard {
    /// From 1.
    pub day: u8,
    /// How many there are. The last counts double.
    pub days: u8,
    /// Whether this is the day's last mission.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_night: bool,
    /// Each seat's total.
    pub points: PerSeat<u32>,
    /// In a `POST_MISSION`, each seat's place in that mission, from 1. Null for a seat that was not in it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub places: PerSeat<Option<u8>>,
    /// In a `POST_MISSION`, what that mission gave each seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gained: PerSeat<u32>,
    /// In a `POST_MISSION`, each seat's total when the day began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at_daybreak: PerSeat<u32>,
    /// The members of each crew, if there are crews. A crew's score is their mean.
    #[serde(default, skip_serializing_if = "is_default")]
    pub crews: Vec<Vec<Seat>>,
    /// In a `POST_MISSION`, the choice of the next mission.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offer: Option<Offer>,
    /// Whether this mission only settles a tie for the title, and gives no points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub decider: bool,
}

/// The missions from which whoever is last picks the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Offer {
    /// Who picks.
    pub picker: Seat,
    /// Two or three ids.
    pub missions: Vec<Key>,
    /// The index of the one that they have picked.
    pub picked: Option<usize>,
}

impl Scoreboard {
    /// The crew that `seat` is in.
    pub fn crew_of(&self, seat: Seat) -> Option<usize> {
        self.crews.iter().position(|members| members.contains(&seat))
    }

    /// Those who came first in the mission that has just ended.
    pub fn winners(&self) -> Vec<Seat> {
        self.places.seats().filter(|&seat| self.places[seat] == Some(1)).collect()
    }
}

/// The mean of the `points` of `members`, rounded.
pub fn mean_points(points: &PerSeat<u32>, members: &[Seat]) -> u32 {
    let count = members.len().max(1) as u32;
    (members.iter().filter_map(|&seat| points.get(seat)).sum::<u32>() + count / 2) / count
}
