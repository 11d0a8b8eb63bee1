//! The panel beside the board: whichever card is due, under any notices.

use blob_client_kit::{
    Millis, hosting,
    markup::{Element, button, div, el},
    preferences, text,
};

use super::{
    Cabinet, contest,
    end_card::end_card,
    say,
    start_card::{rename_card, start_card},
};
use crate::{
    allowance::Warning,
    live::{Clock, Live},
};

/// How long a finished board stays alone, so that fingers which are still playing land on no button.
const LAST_LOOK: Millis = 900.0;

pub fn is_showing(cabinet: &Cabinet, now: Millis) -> bool {
    cabinet.live.as_ref().is_none_or(|live| cabinet.over_at.map_or(live.is_paused(), |at| now - at > LAST_LOOK))
}

pub fn panel(cabinet: &Cabinet, now: Millis) -> Element {
    let Some((board, screen)) = cabinet.game.as_ref().filter(|_| is_showing(cabinet, now)) else { return div("") };
    let (key, card) = match (contest::hosting(cabinet).or_else(|| contest::sidelines(cabinet)), &cabinet.live) {
        (Some(card), _) => ("room", card),
        (_, None) if cabinet.start.is_renaming => ("rename", rename_card(cabinet)),
        (_, None) => ("instructions", start_card(cabinet, *board)),
        (_, Some(live)) if cabinet.over_at.is_some() => ("end", end_card(cabinet, live, &**screen)),
        (_, Some(live)) => ("pause", pause_card(cabinet, live)),
    };
    let notice = if cabinet.socket.is_struggling() { Some(text::get("unreachable")) } else { cabinet.room.notice(now) };
    let notice = notice.map(|text| el("p", "notice").attribute("role", "status").child(text));
    let notices = div("stack alerts")
        .children(cabinet.warning().map(Warning::show).or(notice))
        .children(hosting::knock(&cabinet.room.room));
    div("")
        .child(notices)
        .child(div("cards").with_key(key).child(card))
        .children(cabinet.clicks.question(&cabinet.room.room).map(|question| div("veil").child(question)))
}

fn pause_card(cabinet: &Cabinet, live: &Live) -> Element {
    let cost = match live.clock {
        _ if !live.play.board().is_timed() => None,
        Clock::Paused { is_free: false } => Some(say("paused.costly").class("refusal")),
        _ => Some(el("p", "").child(text::fill("paused.free", &[&live.free_pauses.to_string()]))),
    };
    let others = div("buttons")
        .children(cabinet.can_restart().then(|| button("restart", text::get("restart"))))
        .child(button("sound", text::get(if cabinet.speaker.is_muted() { "sound.off" } else { "sound.on" })));
    div("card")
        .child(el("h2", "").child(text::get("paused")))
        .children(cost)
        .child(others)
        .child(div("group").child(cabinet.speaker.volume_buttons()).child(preferences::motion_switch()))
        .child(div("buttons go").child(button("carry-on", text::get("resume")).class("main")))
}
