//! What each viewer is told. Each view is built from what its viewer may know, never by taking secrets out.
//!
//! Events appear as counters, so a client that skips views still notices them.

use blob_protocol::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

use super::{
    Award, MissionId, Options, Outcome, Ration, Show, Walker,
    hunt::{HuntView, Hunting},
    locks::{Guiding, LocksView, Solving},
    race::{RaceView, Running},
};
use crate::Ticks;

/// What the TV shows. Everyone sees it, so it holds no lock's spot, no orb and no unlit target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TvView {
    /// Ticks played in this room.
    pub tick: Ticks,
    /// The seats still in, in seat order.
    pub alive: Vec<Seat>,
    /// Whether the host may fast-forward.
    pub fast_forward: FastForward,
    /// Where the game stands.
    #[serde(flatten)]
    pub stage: Stage,
    /// What is going on.
    #[serde(flatten)]
    pub field: Field,
}

/// What one phone shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PhoneView {
    /// Whether the host may fast-forward.
    pub fast_forward: FastForward,
    /// Where the game stands.
    #[serde(flatten)]
    pub stage: Stage,
    /// What this phone is for at present.
    #[serde(flatten)]
    pub job: Job,
    /// For a phone on the sidelines, what the TV shows, ten times a second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub action: Option<Field>,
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

/// Where the game stands. The same for every viewer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "stage", rename_all = "snake_case")]
pub enum Stage {
    /// `START`.
    Lobby {
        /// How the game will be played.
        options: Options,
    },
    /// The first part of a `PRE_MISSION`, in which the field is for practice.
    Briefing {
        /// What comes next.
        mission: MissionId,
        /// Until the countdown starts anyway.
        seconds_left: u32,
        /// Who has said that they are ready.
        ready: Vec<Seat>,
    },
    /// The last part of a `PRE_MISSION`: 3, 2, 1. Inputs do nothing.
    Countdown {
        /// What comes next.
        mission: MissionId,
        /// Until "go".
        seconds_left: u32,
    },
    /// A `MISSION`.
    Playing {
        /// Which one.
        mission: MissionId,
        /// On the mission's clock.
        seconds_left: u32,
    },
    /// A `POST_MISSION`. The field stays as the mission left it.
    Recap {
        /// Which one has just ended.
        mission: MissionId,
        /// Until the game moves on by itself.
        seconds_left: u32,
        /// Who survived, and why.
        outcome: Outcome,
        /// True for the first two seconds, which belong to the mission's last moment.
        fresh: bool,
    },
    /// `END`.
    Finale {
        /// The last blob standing.
        winner: Seat,
        /// Each seat's place: 1, 2, two joint 3rds and two joint 5ths.
        places: PerSeat<u8>,
        /// Which part of the ending the TV is at.
        show: Show,
        /// What each seat will be remembered for.
        awards: PerSeat<Award>,
    },
}

impl Stage {
    /// Whether this is a `fresh` result.
    pub fn has_just_finished(&self) -> bool {
        matches!(self, Self::Recap { fresh: true, .. })
    }

    /// The options, while they can be changed.
    pub fn options(&self) -> Option<Options> {
        if let Self::Lobby { options } = self { Some(*options) } else { None }
    }

    /// The mission that this stage belongs to.
    pub fn mission(&self) -> Option<MissionId> {
        match self {
            Self::Lobby { .. } | Self::Finale { .. } => None,
            Self::Briefing { mission, .. }
            | Self::Countdown { mission, .. }
            | Self::Playing { mission, .. }
            | Self::Recap { mission, .. } => Some(*mission),
        }
    }
}

/// The action on the TV.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "field", rename_all = "snake_case")]
pub enum Field {
    /// The lobby's beach.
    Beach {
        /// Each seat's blob.
        walkers: PerSeat<Walker>,
    },
    /// Mission 1.
    Race(RaceView),
    /// Mission 2.
    Locks(LocksView),
    /// Mission 3.
    Hunt(HuntView),
    /// The end, where nothing is played.
    Podium,
}

/// What one phone is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "job", rename_all = "snake_case")]
pub enum Job {
    /// Walking about the lobby.
    Stroll,
    /// Running for the boats.
    Run(Running),
    /// Moving a lock.
    Solve(Solving),
    /// Watching the orb.
    Guide(Guiding),
    /// Hunting in the dark.
    Hunt(Hunting),
    /// Out of the game, and a ghost.
    Haunt {
        /// Whether this ghost can play a prank.
        prank: Ration,
        /// Whether a prank that is `spent` has yet to play, because another is ahead of it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        prank_waiting: bool,
    },
    /// Nothing to play: in the audience, between missions, or at the end.
    Watch,
}

impl Job {
    /// A ghost's.
    pub fn haunt(ration: Ration) -> Self {
        let prank_waiting = ration == Ration::Waiting;
        Self::Haunt { prank: if prank_waiting { Ration::Spent } else { ration }, prank_waiting }
    }

    /// What [`haunt`](Self::haunt) was given, if this is a ghost's.
    pub fn ration(&self) -> Option<Ration> {
        let Self::Haunt { prank, prank_waiting } = *self else { return None };
        Some(if prank_waiting { Ration::Waiting } else { prank })
    }

    /// Whether this is a ghost's or the audience's.
    pub fn is_out(&self) -> bool {
        matches!(self, Self::Watch | Self::Haunt { .. })
    }

    /// Whether there is nothing to play, which is also so for a runner who is aboard.
    pub fn is_watching(&self) -> bool {
        matches!(self, Self::Watch | Self::Haunt { .. } | Self::Run(Running { berth: Some(_), .. }))
    }
}
