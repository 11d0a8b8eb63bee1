//! What each viewer is told. Each view is built from what its viewer may know, never by taking secrets out.
//!
//! Events appear as counters, so a client that skips views still notices them.

use blob_protocol::{
    Payload, PerSeat, Seat,
    screen::{Daylight, Key, is_default},
};
use serde::{Deserialize, Serialize};

use super::{beach::Walker, scoreboard::Scoreboard, stage::Stage};
use crate::{
    factory::{self, AnyJob, AnyView},
    kit::{PrankState, Ticks},
};

/// The id of the button with which a ghost plays their prank.
pub const PRANK: &str = "prank";

/// The id of the choice of the next mission.
pub const PICK: &str = "pick";

/// What the TV shows. Everyone sees it, so it holds no secret.
///
/// A client that has no use for the factory reads the field as a type `F` of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TvView"))]
pub struct TvView<F = Field> {
    /// Ticks played in this room.
    pub tick: Ticks,
    /// The seats still in, in seat order.
    pub alive: Vec<Seat>,
    /// Whether the host may fast-forward.
    pub fast_forward: FastForward,
    /// The time of day, unless it is morning.
    #[serde(default, skip_serializing_if = "is_default")]
    pub daylight: Daylight,
    /// Where the game stands.
    #[serde(flatten)]
    pub stage: Stage,
    /// How it stands, if it is played for points.
    #[serde(flatten)]
    pub scoreboard: Option<Scoreboard>,
    /// What is going on.
    #[serde(flatten)]
    pub field: F,
}

impl TvView {
    /// Reads what a TV is sent, for a program that plays as a client.
    pub fn read(view: &Payload) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Head {
            field: String,
            walkers: Option<PerSeat<Walker>>,
        }
        let TvView { tick, alive, fast_forward, daylight, stage, scoreboard, field: Head { field, walkers } } =
            view.decode()?;
        let field = match (factory::find(&field), walkers) {
            (Some(mission), _) => Field::Mission(mission.read_view(view)?),
            (None, Some(walkers)) => Field::Beach { walkers },
            (None, None) => Field::Podium,
        };
        Ok(Self { tick, alive, fast_forward, daylight, stage, scoreboard, field })
    }
}

/// Whether a game with only bots left in it can be, or has been, sped up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum FastForward {
    /// A person is still in, or no game is running.
    Unavailable,
    /// The host may send `fast_forward`.
    Offered,
    /// The game is running fast.
    On,
}

/// The action on the TV.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "field", rename_all = "snake_case")]
pub enum Field {
    /// The lobby's beach.
    Beach {
        /// Each seat's blob.
        walkers: PerSeat<Walker>,
    },
    /// The end, where nothing is played.
    Podium,
    /// A mission's own view, with the mission's id as `field`.
    #[serde(untagged)]
    Mission(#[cfg_attr(feature = "schema", schemars(with = "MissionView"))] AnyView),
}

/// What every mission's view has.
#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[allow(dead_code, reason = "it only describes JSON")]
struct MissionView {
    /// The mission's id.
    field: String,
}

/// What one phone is for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "job", rename_all = "snake_case")]
pub enum Job {
    /// Walking about the lobby.
    Stroll,
    /// Out of the game, and a ghost.
    Haunt {
        /// Whether this ghost can play a prank.
        prank: PrankState,
        /// Whether a prank that is `spent` has yet to play, because another is ahead of it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        prank_waiting: bool,
    },
    /// Picking the next mission.
    Pick {
        /// The ids of those on offer.
        missions: Vec<Key>,
    },
    /// Nothing to play: in the audience, between missions, or at the end.
    Watch,
    /// A mission's own job.
    #[serde(untagged)]
    Mission(#[cfg_attr(feature = "schema", schemars(with = "serde_json::Map<String, serde_json::Value>"))] AnyJob),
}

impl Job {
    /// Reads what a phone is sent, for a program that plays as a client.
    pub fn read(view: &Payload) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Head {
            #[serde(default)]
            job: String,
            #[serde(default)]
            mission: String,
            prank: Option<PrankState>,
            #[serde(default)]
            prank_waiting: bool,
            #[serde(default)]
            missions: Vec<Key>,
        }
        let Head { job, mission, prank, prank_waiting, missions } = view.decode()?;
        Ok(match (job.as_str(), prank, factory::find(&mission)) {
            ("stroll", ..) => Self::Stroll,
            ("pick", ..) => Self::Pick { missions },
            ("haunt", Some(prank), _) => Self::Haunt { prank, prank_waiting },
            ("watch", ..) | (.., None) => Self::Watch,
            (.., Some(mission)) => Self::Mission(mission.read_job(view)?),
        })
    }

    /// A ghost's.
    pub fn haunt(state: PrankState) -> Self {
        let prank_waiting = state == PrankState::Waiting;
        Self::Haunt { prank: if prank_waiting { PrankState::Spent } else { state }, prank_waiting }
    }

    /// What [`haunt`](Self::haunt) was given, if this is a ghost's.
    pub fn prank_state(&self) -> Option<PrankState> {
        let Self::Haunt { prank, prank_waiting } = *self else { return None };
        Some(if prank_waiting { PrankState::Waiting } else { prank })
    }

    /// Whether there is nothing to play, which is also so for a player who has finished.
    pub fn is_watching(&self) -> bool {
        match self {
            Self::Stroll | Self::Pick { .. } => false,
            Self::Watch | Self::Haunt { .. } => true,
            Self::Mission(job) => job.is_finished(),
        }
    }
}
