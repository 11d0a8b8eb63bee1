//! What a phone's panel adds in a contest: the ready check, the standings, the sidelines and the lead's buttons.

use blob_client_kit::{
    games, hosting,
    markup::{Element, button, div, el, fitted, name},
    sidelines, text,
};
use blob_games::arcade::{ContestStage, ContestView};

use super::{Cabinet, panel::say};

/// The card for someone without a run, who backs a winner and follows the scores.
pub fn sidelines(cabinet: &Cabinet) -> Option<Element> {
    let (view, room) = (cabinet.room.view.as_ref().filter(|_| cabinet.complaint.is_none())?, &cabinet.room.room);
    if view.players.iter().any(|player| Some(player.seat) == cabinet.room.seat()) {
        return None;
    }
    let scores = || div("").child(say("contest.watching")).child(standings(cabinet, view));
    let news = [sidelines::payout(room), sidelines::standing(room)].into_iter().flatten();
    let card = div("card")
        .child(el("h2", "").child(games::title(&view.board)))
        .child(sidelines::picks(room).unwrap_or_else(scores))
        .children(news.filter(|_| view.stage == ContestStage::Over).map(|news| el("p", "").child(news)));
    Some(card.child(sidelines::cheers()))
}

/// The lead's page for running the room, while it is open.
pub fn hosting(cabinet: &Cabinet) -> Option<Element> {
    let room = &cabinet.room.room;
    (cabinet.is_hosting && cabinet.room.is_lead()).then(|| {
        div("card")
            .child(hosting::door_section(room, false))
            .child(hosting::guest_rows(room, &room.guests, false, cabinet.clicks.last()))
            .child(div("buttons go").child(button("host", text::get("menu.close")).class("main")))
    })
}

/// What a contest's phone offers before its run.
pub fn footer(cabinet: &Cabinet) -> Element {
    let Some(view) = &cabinet.room.view else { return div("") };
    let own = view.players.iter().find(|player| Some(player.seat) == cabinet.room.seat());
    match (view.stage, own) {
        _ if cabinet.complaint.is_some() => {
            div("buttons go").child(button("reload", text::get("resume")).class("main"))
        }
        (ContestStage::Briefing, Some(own)) if !own.ready => {
            div("buttons go").child(button("ready", text::get("contest.ready")).class("main"))
        }
        (ContestStage::Briefing, Some(_)) => {
            div("buttons go").child(say("contest.waiting")).children(host_buttons(cabinet, view))
        }
        (ContestStage::Countdown, _) => div("buttons go").child(el("p", "figure").child(view.seconds_left.to_string())),
        _ => div(""),
    }
}

pub fn host_buttons(cabinet: &Cabinet, view: &ContestView) -> Vec<Element> {
    let (action, label) = match view.stage {
        ContestStage::Briefing | ContestStage::Countdown => ("next", "contest.skip"),
        ContestStage::Playing => ("next", "contest.end"),
        ContestStage::Over => ("rematch", "contest.lobby"),
    };
    let onward = button(action, text::get(label)).class_if(view.stage == ContestStage::Over, "main");
    if cabinet.room.is_lead() { vec![button("host", text::get("menu.host")), onward] } else { Vec::new() }
}

pub fn standings(cabinet: &Cabinet, view: &ContestView) -> Element {
    div("entries").children(view.ranking().into_iter().map(|player| {
        div("entry")
            .class_if(Some(player.seat) == cabinet.room.seat(), "own")
            .child(el("i", "").children(player.place.map(|place| place.to_string())))
            .child(fitted(name(cabinet.room.name(player.seat))))
            .child(el("b", "").child(player.score.to_string()))
    }))
}
