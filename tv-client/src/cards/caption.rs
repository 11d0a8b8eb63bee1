//! A line of commentary during a mission, so that nothing is lost with the sound off.

use blob_client_kit::{Millis, markup::Element};
use blob_games::flow::FastForward;
use blob_protocol::screen::Phrase;

use crate::{
    kit::cue::{Cue, Cues},
    room::{Room, TvView},
    sound::is_tense,
};

/// A mission's words can have a variant for a game for points.
pub fn variant(view: &TvView) -> &'static str {
    if view.scoreboard.is_some() { "tour" } else { "" }
}

pub fn caption(room: &Room, view: &TvView, cues: &Cues, now: Millis) -> Option<Element> {
    let (id, mission) = view.stage.mission().zip(view.field.mission())?;
    let event = |(cue, _)| match cue {
        Cue::Mission(event) => mission.caption(event),
        Cue::Prank(ghost) => Some(Phrase::new(format!("{id}.caption.prank")).naming(ghost)),
        _ => None,
    };
    let remark =
        || mission.remark().or_else(|| (is_tense(view) && view.scoreboard.is_none()).then(|| "caption.tense".into()));
    let words = match view.fast_forward {
        FastForward::On => Phrase::new("fast"),
        _ => cues.recent(now).rev().find_map(event).or_else(remark)?,
    };
    Some(room.say(&words, variant(view)))
}
