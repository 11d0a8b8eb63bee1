//! The cards of a game in progress: briefing, countdown, clock, result and winner.

use blob_client_kit::markup::{Element, button, div, el, name};
use blob_games::island::{FastForward, Field, MissionId, Outcome, Reason, Stage, TvView, hunt::FIRST_RADIUS};

use super::{Surroundings, main_button, records, room_chip, shout, sound_button};
use crate::{
    Room, TEXT,
    cue::{Cue, Cues, LAST_SECONDS},
    scenes::shows_lineup,
};

pub fn screen(room: &Room, view: &TvView, cues: &Cues, surroundings: &Surroundings) -> Element {
    let card = match &view.stage {
        Stage::Briefing { mission, ready, .. } => Some(briefing(*mission, ready.len(), view.alive.len())),
        Stage::Countdown { seconds_left, .. } => Some(shout(&seconds_left.to_string())),
        Stage::Playing { .. } if cues.progress(surroundings.now, Cue::Go, 0.7).is_some() => Some(shout(TEXT.get("go"))),
        Stage::Playing { .. } => hint(view).map(|hint| el("p", "chip hint").child(TEXT.get(hint))),
        Stage::Recap { mission, outcome, .. } if shows_lineup(&view.stage) => Some(result(room, *mission, outcome)),
        Stage::Recap { .. } => Some(shout(TEXT.get("recap.over"))),
        Stage::Finale { winner, .. } => {
            let heading = el("h2", "outlined").child(TEXT.fill("finale", &[room.name(*winner)]));
            Some(div("victory").child(heading).child(el("p", "outlined").child(TEXT.get("finale.story"))))
        }
        Stage::Lobby { .. } => None,
    };
    let records = records::of_room(room).filter(|_| matches!(view.stage, Stage::Finale { .. }));
    div("screen")
        .child(top_bar(room, view, surroundings))
        .children(records.map(|records| records.class("aside")))
        .children(card.filter(|_| !room.room.paused))
}

fn top_bar(room: &Room, view: &TvView, surroundings: &Surroundings) -> Element {
    let title = view.stage.mission().map(|mission| el("h1", "chip").child(text(mission, "title")));
    let clock = match view.stage {
        Stage::Briefing { seconds_left, .. } => Some(div("clock calm").child(seconds_left.to_string())),
        Stage::Playing { seconds_left, .. } => {
            Some(div("clock").class_if(seconds_left <= LAST_SECONDS, "urgent").child(seconds_left.to_string()))
        }
        _ => None,
    };
    let main = match view.stage {
        Stage::Finale { .. } => Some(main_button("rematch", "button.rematch")),
        _ if view.fast_forward == FastForward::Offered => Some(main_button("fast", "button.fast")),
        Stage::Briefing { .. } => Some(main_button("next", "button.skip")),
        Stage::Recap { .. } => Some(main_button("next", "button.next")),
        _ => None,
    };
    let pause = view.stage.mission().map(|_| button("pause", TEXT.get("button.pause")));
    let buttons = main.into_iter().chain(pause).chain([sound_button(surroundings)]);
    div("top-bar")
        .child(div("row").children(title).child(room_chip(room)))
        .child(div("").children(clock))
        .child(div("row").children(buttons.filter(|_| !room.room.paused)))
}

fn briefing(mission: MissionId, ready: usize, players: usize) -> Element {
    let ready = TEXT.fill("practice", &[&ready.to_string(), &players.to_string()]).class("ready");
    let story = el("p", "story").child(el("span", "").child(text(mission, "story"))).child(ready);
    div("card briefing").child(story).child(el("p", "how").child(text(mission, "how")))
}

fn hint(view: &TvView) -> Option<&'static str> {
    match &view.field {
        _ if view.fast_forward == FastForward::On => Some("fast"),
        Field::Hunt(hunt) if hunt.radius > FIRST_RADIUS => Some("hunt.growing"),
        _ => None,
    }
}

fn result(room: &Room, mission: MissionId, outcome: &Outcome) -> Element {
    let survivors: Vec<&str> = outcome.survivors.iter().map(|&seat| room.name(seat)).collect();
    let heading = TEXT.fill(&format!("recap.{}", key(mission)), &survivors);
    let reason = TEXT.get(match outcome.reason {
        Reason::FirstAboard => "reason.first_aboard",
        Reason::Farthest => "reason.farthest",
        Reason::AllLocks => "reason.all_locks",
        Reason::OutOfLives => "reason.out_of_lives",
        Reason::MoreLocks => "reason.more_locks",
        Reason::MoreLives => "reason.more_lives",
        Reason::EarlierBoat => "reason.earlier_boat",
        Reason::EarlierHit => "reason.earlier_hit",
        Reason::Draw => "reason.draw",
    });
    let drawn = (!outcome.drawn.is_empty()).then(|| {
        el("p", "drawn")
            .child(TEXT.get("recap.drawn"))
            .children(outcome.drawn.iter().map(|&seat| name(room.name(seat))))
    });
    div("card result").child(el("h2", "").child(heading)).child(el("p", "").child(reason)).children(drawn)
}

fn text(mission: MissionId, part: &str) -> &'static str {
    TEXT.get(&format!("{}.{part}", key(mission)))
}

fn key(mission: MissionId) -> &'static str {
    match mission {
        MissionId::Race => "race",
        MissionId::Locks => "locks",
        MissionId::Hunt => "hunt",
    }
}
