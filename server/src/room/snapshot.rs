//! A room as it is stored. It holds no connection, no clock reading, and no token or key but as a hash.
//!
//! Every later version must open what this one wrote, game included. Give a new field a default. For any other
//! change, raise [`FORMAT`] and go on reading the old one.

use std::time::{Duration, Instant};

use blob_games::{Phase, catalog};
use blob_protocol::{Door, Epoch, Payload, PerSeat};
use serde::{Deserialize, Serialize};

use super::{
    Room,
    arcade::{Contest, SavedContest},
    hosting::Commander,
    keeping::Keeping,
    roster::{Roster, SavedRoster},
};
use crate::{store::PlayerId, typed::RoomCode};

const FORMAT: u32 = 1;

/// Why a snapshot cannot be made into a room.
pub type Unreadable = Box<dyn std::error::Error + Send + Sync>;

#[derive(Serialize, Deserialize)]
struct SavedRoom {
    format: u32,
    game: String,
    game_state: Payload,
    choice: Option<String>,
    contest: Option<SavedContest>,
    epoch: Epoch,
    roster: SavedRoster,
    door: Door,
    code_hidden_by: Option<Commander>,
    #[serde(default)]
    is_approval_by_kick: bool,
    banned: Vec<PlayerId>,
    departed: PerSeat<Option<String>>,
    paused_by_host: bool,
}

impl Room {
    pub(super) fn snapshot(&self, now: Instant) -> String {
        let saved = SavedRoom {
            format: FORMAT,
            game: self.listing.id().to_owned(),
            game_state: self.game.save(),
            choice: self.choice.map(|board| board.to_string()),
            contest: self.contest.as_ref().map(|contest| contest.save(now)),
            epoch: self.epoch,
            roster: self.roster.save(),
            door: self.door,
            code_hidden_by: self.code_hidden_by,
            is_approval_by_kick: self.is_approval_by_kick,
            banned: self.banned.clone(),
            departed: self.departed.clone(),
            paused_by_host: self.hold.is_by_host(),
        };
        serde_json::to_string(&saved).expect("a room is plain JSON")
    }

    /// The room that was saved so long `ago`, with nobody connected. A game in play waits for them.
    pub fn restore(
        now: Instant,
        code: RoomCode,
        snapshot: &str,
        ago: Duration,
        abandon_after: Duration,
        random: fn() -> u128,
    ) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Head {
            format: u32,
        }
        let Head { format } = serde_json::from_str(snapshot)?;
        if format != FORMAT {
            return Err(format!("it is in format {format}, and this version reads format {FORMAT}").into());
        }
        let saved: SavedRoom = serde_json::from_str(snapshot)?;
        let listing = *catalog::GAMES.iter().find(|listing| listing.id() == saved.game).ok_or("its game is unknown")?;
        let mut room = Self {
            game: listing.restore(&saved.game_state)?,
            choice: saved.choice.map(|board| board.parse()).transpose()?,
            contest: saved.contest.map(|contest| Contest::restore(now, ago, contest).map(Box::new)).transpose()?,
            epoch: saved.epoch,
            roster: Roster::restore(now, saved.roster),
            door: saved.door,
            code_hidden_by: saved.code_hidden_by,
            is_approval_by_kick: saved.is_approval_by_kick,
            banned: saved.banned,
            departed: saved.departed,
            keeping: Keeping::restored(now),
            restored_at: Some(now),
            is_regrouping: true,
            ..Self::empty(now, code, listing, abandon_after, random)
        };
        (room.state, room.was_in_lobby) = (room.present_state(), room.phase() == Phase::Gathering);
        if saved.paused_by_host {
            room.hold.pause();
        }
        room.update_hold(now);
        room.store_scores_again();
        Ok(room)
    }
}
