//! The cards of a game in progress: briefing, countdown, clock and result.

use blob_client_kit::{
    Millis,
    art::gesture::Gesture,
    markup::{Element, button, div, el, fitted, name},
    motion, text,
};
use blob_games::island::{FastForward, MissionId, Outcome, Stage, TvView};

use super::{Surroundings, caption::caption, host_button, is_host, menu_button, shout, top_bar};
use crate::{
    Room,
    cue::{Cue, Cues, LAST_SECONDS},
    scenes::shows_lineup,
};

pub fn screen(room: &Room, view: &TvView, cues: &Cues, surroundings: &Surroundings) -> Element {
    let now = surroundings.now;
    let card = match &view.stage {
        Stage::Briefing { mission, ready, .. } => Some(briefing(now, *mission, ready.len(), view.alive.len())),
        Stage::Countdown { seconds_left, .. } => Some(shout(&seconds_left.to_string())),
        Stage::Playing { .. } if cues.progress(now, Cue::Go, 0.7).is_some() => Some(shout(text::get("go"))),
        Stage::Playing { .. } => caption(room, view, cues, now).map(|words| el("p", "chip hint").child(fitted(words))),
        Stage::Recap { mission, outcome, .. } if shows_lineup(&view.stage) => Some(result(room, *mission, outcome)),
        Stage::Recap { .. } => Some(shout(text::get("recap.over"))),
        Stage::Lobby { .. } | Stage::Finale { .. } => None,
    };
    div("screen").child(bar(room, view, surroundings)).children(card.filter(|_| !room.room.paused))
}

fn bar(room: &Room, view: &TvView, surroundings: &Surroundings) -> Element {
    let title = el("span", "").children(view.stage.mission().map(|mission| part(mission, "title")));
    let clock = match view.stage {
        Stage::Briefing { seconds_left, .. } => Some(div("clock calm").child(seconds_left.to_string())),
        Stage::Playing { seconds_left, .. } => {
            Some(div("clock").class_if(seconds_left <= LAST_SECONDS, "urgent").child(seconds_left.to_string()))
        }
        _ => None,
    };
    let main = match view.stage {
        _ if view.fast_forward == FastForward::Offered => host_button(room, "fast", "button.fast"),
        Stage::Briefing { .. } => host_button(room, "next", "button.skip"),
        Stage::Recap { .. } => host_button(room, "next", "button.next"),
        _ => None,
    };
    // The menu would hide the game, so a host reaches it through the pause.
    let other = if is_host(room) { button("pause", text::get("button.pause")) } else { menu_button() };
    top_bar(room, title, clock, main.into_iter().chain([other]).collect(), surroundings)
}

fn briefing(now: Millis, mission: MissionId, ready: usize, players: usize) -> Element {
    let gestures: &[Gesture] = match mission {
        MissionId::Race => &[Gesture::Run],
        MissionId::Locks => &[Gesture::Solve { tilting: false }, Gesture::Guide],
        MissionId::Hunt => &[Gesture::Hunt { tilting: false }, Gesture::Hunt { tilting: true }],
    };
    let ready = text::fill("practice", &[&ready.to_string(), &players.to_string()]);
    let words = div("words")
        .child(el("p", "story").child(fitted(part(mission, "story"))))
        .child(el("p", "how").child(fitted(part(mission, "how"))))
        .child(el("p", "ready").child(fitted(ready)));
    div("card briefing").children(gestures.iter().map(|gesture| gesture.frame(motion::real_seconds(now)))).child(words)
}

fn result(room: &Room, mission: MissionId, outcome: &Outcome) -> Element {
    let survivors: Vec<&str> = outcome.survivors.iter().map(|&seat| room.name(seat)).collect();
    let heading = text::fill(&format!("recap.{}", text::wire_name(&mission)), &survivors);
    let reason = text::get(&format!("reason.{}", text::wire_name(&outcome.reason)));
    let drawn = (!outcome.drawn.is_empty()).then(|| {
        el("p", "drawn")
            .child(text::get("recap.drawn"))
            .children(outcome.drawn.iter().map(|&seat| name(room.name(seat))))
    });
    div("card result").child(el("h2", "").child(fitted(heading))).child(el("p", "").child(reason)).children(drawn)
}

fn part(mission: MissionId, part: &str) -> &'static str {
    text::get(&format!("{}.{part}", text::wire_name(&mission)))
}
