//! Works out the cues from the counters in two views.

use blob_games::flow::Stage;
use blob_protocol::{RoomInfo, SeatInfo};

use crate::{
    kit::cue::{Cue, LAST_SECONDS},
    missions::Field,
    room::TvView,
};

pub fn between_rooms(old: &RoomInfo, new: &RoomInfo) -> Vec<Cue> {
    let is_new = |info: &SeatInfo| old.seat(info.seat).is_none_or(|before| before.name != info.name);
    let backers = |room: &RoomInfo| room.seats.iter().filter_map(|info| info.backers).sum::<u32>();
    let joined = new.seats.iter().filter(|info| !info.bot && is_new(info)).map(|info| Cue::Joined(info.seat));
    let knocked = new.knocks.iter().any(|knock| !old.knocks.contains(knock));
    joined.chain((backers(new) > backers(old)).then_some(Cue::Backed)).chain(knocked.then_some(Cue::Knock)).collect()
}

/// A counter that has gone down is a fresh start, and no cue.
pub fn between(old: &TvView, new: &TvView) -> Vec<Cue> {
    let picked = |view: &TvView| view.scoreboard.iter().flat_map(|board| &board.offer).any(|it| it.picked.is_some());
    let mut cues = Vec::new();
    let mut cue_if = |happened: bool, cue| cues.extend(happened.then_some(cue));
    match (&old.stage, &new.stage) {
        (Stage::Briefing { ready: before, .. }, Stage::Briefing { ready, .. }) => {
            ready.iter().for_each(|seat| cue_if(!before.contains(seat), Cue::Ready(*seat)));
        }
        (Stage::Countdown { .. }, Stage::Playing { .. }) => cue_if(true, Cue::Go),
        (before, now @ (Stage::Countdown { .. } | Stage::Playing { seconds_left: ..=LAST_SECONDS, .. })) => {
            cue_if(before != now, Cue::Count);
        }
        (Stage::Playing { .. }, Stage::Recap { .. }) => cue_if(true, Cue::Finish),
        (Stage::Recap { .. }, Stage::Campfire { .. }) => cue_if(true, Cue::Curtain),
        (Stage::Recap { .. }, Stage::Recap { .. }) => cue_if(picked(new) && !picked(old), Cue::Backed),
        (Stage::Recap { .. } | Stage::Campfire { .. }, Stage::Finale { .. }) => cue_if(true, Cue::Victory),
        (Stage::Finale { show: before, .. }, Stage::Finale { show, .. }) => cue_if(before != show, Cue::Curtain),
        _ => {}
    }
    let pranksters = |view: &TvView| view.field.mission().map(|mission| mission.pranksters()).unwrap_or_default();
    pranksters(new).into_iter().for_each(|ghost| cue_if(!pranksters(old).contains(&ghost), Cue::Prank(ghost)));
    if let (Field::Beach { walkers: before }, Field::Beach { walkers }) = (&old.field, &new.field) {
        walkers.iter().zip(&before.0).for_each(|((seat, walker), was)| cue_if(walker.hops > was.hops, Cue::Hop(seat)));
    }
    // A practice that starts again with other players has nothing to do with the one before.
    let is_recast = matches!(new.stage, Stage::Briefing { .. } | Stage::Countdown { .. })
        && (old.alive != new.alive || std::mem::discriminant(&old.stage) != std::mem::discriminant(&new.stage));
    let is_new_mission = matches!((&old.stage, &new.stage), (Stage::Countdown { .. }, Stage::Playing { .. }));
    [cues, if is_recast || is_new_mission { Vec::new() } else { new.field.cues_since(&old.field) }].concat()
}
