//! What the TV and the phones both say of a contest.

use blob_games::arcade::{ContestView, Contestant};
use blob_protocol::{Cut, RoomInfo};

use crate::{markup::Element, text};

/// Why a player's board stands still, or why their score is low or has no place.
pub fn trouble(room: &RoomInfo, player: &Contestant) -> Option<&'static str> {
    let is_offline = !player.over && room.seat(player.seat).is_some_and(|seat| !seat.connected);
    match (player.cut, &player.unranked) {
        _ if is_offline => Some(text::get("trouble.offline")),
        (Some(Cut::Away), _) => Some(text::get("trouble.away")),
        (_, Some(reason)) => text::find(&format!("trouble.{reason}")),
        _ => None,
    }
}

/// Who ended the contest early, if a host did.
pub fn ended_by(view: &ContestView) -> Option<Element> {
    Some(match &view.ended_by.as_ref()?.name {
        Some(lead) => text::fill("contest.ended", &[lead]),
        None => text::fill("contest.ended.tv", &[]),
    })
}
