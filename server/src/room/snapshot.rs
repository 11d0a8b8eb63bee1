//! A room as it is stored. It holds no connection, no clock reading, and no token or key but as a hash.
//!
//! Every later version must open what this one wrote. Give a new field a default. For any other change, raise
//! [`FORMAT`] and go on reading the old one. The game has a version of its own, in the catalog.

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use blob_games::{
    Works,
    catalog::{GAMES, GATHERING, GameType},
};
use blob_protocol::{Epoch, Payload, PerSeat};
use serde::{Deserialize, Serialize};

use super::{
    Room, RoomConfig,
    activity::{Activity, Contest, PartyGame, SavedContest},
    door::Door,
    effect::Unreadable,
    guests::{Roster, SavedRoster},
    house::House,
    output::Output,
    pack_options::PackOptions,
    progress::Progress,
    saving::SaveSchedule,
};
use crate::release::Release;

/// Format 1 had no `game_version`, gave a solo room a game too, and kept `departed` outside the roster.
const FORMAT: u32 = 2;

#[derive(Serialize)]
struct SavedRoom<'a> {
    format: u32,
    release: Release,
    #[serde(flatten)]
    activity: SavedActivity,
    epoch: Epoch,
    roster: &'a Roster,
    #[serde(flatten)]
    door: &'a Door,
    house: &'a House,
    #[serde(rename = "writing")]
    pack_options: &'a PackOptions,
    paused_by_host: bool,
}

/// The part of a snapshot that a room can come back without.
#[derive(Default, Serialize, Deserialize)]
struct SavedActivity {
    game: Option<String>,
    game_version: Option<u32>,
    game_state: Option<Payload>,
    choice: Option<String>,
    contest: Option<SavedContest>,
    #[serde(default)]
    shelved: BTreeMap<String, Payload>,
}

/// The part that it cannot, apart from the door.
#[derive(Deserialize)]
struct SavedPeople {
    epoch: Epoch,
    roster: SavedRoster,
    departed: Option<PerSeat<Option<String>>>,
    #[serde(default)]
    house: House,
    #[serde(default, rename = "writing")]
    pack_options: PackOptions,
    paused_by_host: bool,
}

#[derive(Deserialize)]
struct Head {
    format: u32,
    /// The one that saved it.
    #[serde(default)]
    release: Release,
}

/// If a later release saved `snapshot`, the earliest that is sure to read it. This one might fail to, or lose what it
/// does not know.
pub fn later_release_needed(snapshot: &str) -> Option<Release> {
    let (Head { format, release }, own) = (serde_json::from_str(snapshot).ok()?, Release::own());
    (format > FORMAT || release > own).then(|| release.max(Release(own.0 + 1)))
}

pub struct Restored {
    pub room: Room,
    /// Why its game could not be read, if it could not. The room is then in its lobby, with its guests and their points.
    pub lost_game: Option<Unreadable>,
}

impl Room {
    pub(super) fn snapshot(&self, now: Instant) -> String {
        let mut activity =
            SavedActivity { contest: self.activity.contest().map(|it| it.save(now)), ..Default::default() };
        if let Activity::Party { party: PartyGame { kind, game, board, shelved }, .. } = &self.activity {
            activity.shelved.clone_from(shelved);
            (activity.game, activity.game_version) = (Some(kind.id.to_owned()), Some(kind.saved_version));
            (activity.game_state, activity.choice) = (Some(game.save()), board.map(|board| board.to_string()));
        }
        let saved = SavedRoom {
            format: FORMAT,
            release: Release::own(),
            activity,
            epoch: self.progress.epoch,
            roster: &self.roster,
            door: &self.door,
            house: &self.house,
            pack_options: &self.pack_options,
            paused_by_host: self.pausing.is_by_host(),
        };
        serde_json::to_string(&saved).expect("a room is plain JSON")
    }

    /// The answers, drawings and packs that a snapshot refers to.
    pub(super) fn works(&self) -> Works {
        let game = self.activity.party().map(|party| party.game.works().clone());
        game.unwrap_or_default().joined(&self.house.packs.works)
    }

    /// The room that was saved so long `ago`, with nobody connected. A game in play waits for them.
    pub fn restore(
        now: Instant,
        config: RoomConfig,
        snapshot: &str,
        mut works: Works,
        ago: Duration,
    ) -> Result<Restored, Unreadable> {
        let Head { format, .. } = serde_json::from_str(snapshot)?;
        if !(1..=FORMAT).contains(&format) {
            return Err(format!("it is in format {format}, and this version reads up to format {FORMAT}").into());
        }
        let (mut people, door): (SavedPeople, Door) =
            (serde_json::from_str(snapshot)?, serde_json::from_str(snapshot)?);
        let read = catch_unwind(AssertUnwindSafe(|| restore_activity(now, ago, serde_json::from_str(snapshot)?)));
        let (activity, lost_game) = match read.unwrap_or_else(|_| Err("it makes no sense".into())) {
            Ok(activity) => (activity, None),
            Err(why) => {
                (people.epoch.0, people.paused_by_host) = (people.epoch.0 + 1, false);
                (
                    Activity::Party { party: PartyGame::new(GAMES[0], (config.random)() as u64), contest: None },
                    Some(why),
                )
            }
        };
        let mut room = Self {
            roster: Roster::restore(now, people.roster),
            door,
            house: people.house,
            pack_options: people.pack_options,
            progress: Progress::new(&activity, people.epoch),
            output: Output::new(SaveSchedule::restored(now, &works)),
            restored_at: Some(now),
            ..Self::hosting(now, config, activity)
        };
        if let Some(departed) = people.departed {
            room.roster.departed = departed;
        }
        room.house.packs.restore_works(&mut works);
        if let (Activity::Party { party, .. }, None) = (&mut room.activity, &lost_game) {
            party.game.restore_works(works);
        }
        if lost_game.is_some() {
            room.progress.forget_game(&mut room.roster);
            room.settle_seats(now, false);
        }
        if people.paused_by_host {
            room.pausing.pause();
        }
        room.pausing.is_regrouping = true;
        room.update_pause(now);
        room.with_runs(|runs| runs.store_scores_again());
        Ok(Restored { room, lost_game })
    }
}

fn restore_activity(now: Instant, ago: Duration, saved: SavedActivity) -> Result<Activity, Unreadable> {
    let contest = match saved.contest.map(|contest| Contest::restore(now, ago, contest)).transpose()? {
        Some(contest) if contest.is_solo => return Ok(Activity::Solo(Box::new(contest))),
        contest => contest.map(Box::new),
    };
    let find = |id: String| GameType::find(&id).or((id == GATHERING.id).then_some(GATHERING));
    let kind = saved.game.and_then(find).ok_or("its game is unknown")?;
    let game = kind.restore(saved.game_version.unwrap_or(1), &saved.game_state.ok_or("its game is missing")?)?;
    let board = saved.choice.map(|board| board.parse()).transpose()?;
    Ok(Activity::Party { party: PartyGame { kind, game, board, shelved: saved.shelved }, contest })
}
