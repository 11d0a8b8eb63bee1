//! A line of commentary during a mission, so that nothing is lost with the sound off.

use blob_client_kit::{Millis, markup::Element, text};
use blob_games::island::{FastForward, Field, TvView, hunt::FIRST_RADIUS};

use crate::{
    Room,
    cue::{Cue, Cues},
    sound::is_tense,
};

pub fn caption(room: &Room, view: &TvView, cues: &Cues, now: Millis) -> Option<Element> {
    let event = |cue| {
        let (message, seat) = match (cue, &view.field) {
            (Cue::Aboard(seat), _) => ("caption.aboard", seat),
            (Cue::Prank(ghost), Field::Locks(_)) => ("caption.gust", ghost),
            (Cue::Prank(ghost), _) => ("caption.firefly", ghost),
            (Cue::Unlocked(pair), Field::Locks(locks)) => {
                let pair = &locks.pairs[pair];
                return Some(text::fill("caption.unlocked", &[room.name(pair.solver), room.name(pair.guider)]));
            }
            (Cue::Jammed(pair), Field::Locks(locks)) => ("caption.jammed", locks.pairs[pair].solver),
            (Cue::Hit(side, _), Field::Hunt(hunt)) => ("caption.hit", hunt.hunters[side].seat),
            _ => return None,
        };
        Some(text::fill(message, &[room.name(seat)]))
    };
    let mood = match &view.field {
        _ if view.fast_forward == FastForward::On => return Some(text::fill("fast", &[])),
        Field::Hunt(hunt) if hunt.radius > FIRST_RADIUS => Some("hunt.growing"),
        _ => is_tense(view).then_some("caption.tense"),
    };
    cues.recent(now).rev().find_map(|(cue, _)| event(cue)).or_else(|| Some(text::fill(mood?, &[])))
}
