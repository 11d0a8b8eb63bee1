//! The card beside the board: instructions, a pause or the end of a run.

use blob_client_kit::{
    Millis,
    arcade::{Screen, instruction},
    browser::{self, Keep, NAME},
    games, hosting,
    markup::{Element, button, div, el, link},
    preferences, sidelines, text,
};
use blob_games::arcade::{Board, ContestStage};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::{Cabinet, Ending, Mode, contest};
use crate::live::{Clock, Live};

/// How long a finished board stays alone, so that fingers which are still playing land on no button.
const LAST_LOOK: Millis = 900.0;

/// What is in the name field, while that is showing.
pub fn typed_name() -> Option<String> {
    Some(browser::document().get_element_by_id("name")?.unchecked_into::<HtmlInputElement>().value())
}

pub fn is_showing(cabinet: &Cabinet, now: Millis) -> bool {
    cabinet.live.as_ref().is_none_or(|live| cabinet.over_at.map_or(live.is_paused(), |at| now - at > LAST_LOOK))
}

pub fn panel(cabinet: &Cabinet, now: Millis) -> Element {
    let Some((board, screen)) = cabinet.game.as_ref().filter(|_| is_showing(cabinet, now)) else { return div("") };
    let (key, card) = match (contest::hosting(cabinet).or_else(|| contest::sidelines(cabinet)), &cabinet.live) {
        (Some(card), _) => ("room", card),
        (_, None) => ("instructions", instructions(cabinet, *board)),
        (_, Some(live)) if cabinet.over_at.is_some() => ("end", end(cabinet, live, &**screen)),
        (_, Some(live)) => ("pause", paused(cabinet, live)),
    };
    let notice = if cabinet.socket.is_struggling() { Some(text::get("unreachable")) } else { cabinet.room.notice(now) };
    div("")
        .child(div("door").children(hosting::knock(&cabinet.room.room)))
        .child(card.attribute("data-key", key))
        .children(notice.map(|text| div("notice").attribute("role", "status").child(text)))
}

pub fn say(message: &str) -> Element {
    el("p", "").child(text::get(message))
}

fn instructions(cabinet: &Cabinet, board: Board) -> Element {
    let controls = ["keys", "touch"].map(|device| {
        let help =
            matches!(cabinet.mode, Mode::Solo { .. }).then(|| format!(" {}", text::get(&format!("help.{device}"))));
        el("p", "aside").class(device).child(text::fill("controls", &[instruction(board, device)])).children(help)
    });
    let card = el("form", "card")
        .child(el("h2", "").child(games::title(board.game())))
        .child(el("p", "").child(format!("{} {}", instruction(board, "blurb"), instruction(board, "how"))))
        .child(el("p", "aside").child(instruction(board, "scoring")))
        .children(controls)
        .child(el("p", "refusal").attribute("role", "alert").children(cabinet.complaint.as_deref()));
    let Mode::Solo { daily, .. } = cabinet.mode else { return card.child(contest::footer(cabinet)) };
    let field = el("input", "")
        .attribute("id", "name")
        .attribute("value", &Keep::Device.get(NAME).unwrap_or_default())
        .attribute("aria-label", text::get("name"))
        .attribute("placeholder", text::get("name"))
        .attribute("dir", "auto")
        .attribute("autocomplete", "nickname")
        .attribute("autocorrect", "off")
        .attribute("spellcheck", "false");
    let levels = Board::all().filter(|other| other.game() == board.game()).filter_map(|other| {
        Some(
            link(&format!("/arcade?game={other}"), "button")
                .class_if(other == board, "main")
                .child(other.level()?.to_string()),
        )
    });
    card.children(daily.then(|| say("daily.about").class("aside")))
        .child(el("nav", "tabs").children(levels))
        .child(div("buttons go").child(field).child(el("button", "main").child(text::get("play"))))
}

fn paused(cabinet: &Cabinet, live: &Live) -> Element {
    let cost = match live.clock {
        _ if !live.play.board().is_timed() => None,
        Clock::Paused { is_free: false } => Some(say("paused.costly").class("refusal")),
        _ => Some(el("p", "").child(text::fill("paused.free", &[&live.free_pauses.to_string()]))),
    };
    let buttons = div("buttons")
        .child(button("carry-on", text::get("resume")).class("main"))
        .children(cabinet.can_restart().then(|| button("restart", text::get("restart"))))
        .child(button("sound", text::get(if cabinet.speaker.is_muted() { "sound.off" } else { "sound.on" })));
    div("card")
        .child(el("h2", "").child(text::get("paused")))
        .children(cost)
        .child(buttons)
        .child(div("group").child(cabinet.speaker.volume_buttons()).child(preferences::motion_switch()))
}

fn end(cabinet: &Cabinet, live: &Live, screen: &dyn Screen) -> Element {
    let board = live.play.board();
    let (score, verdict) = match &cabinet.ending {
        None => (live.play.score(), say("over.checking")),
        Some(Ending::Unsaved) => (live.play.score(), say("over.unsaved").class("refusal")),
        Some(Ending::Stored(result)) => (
            result.score,
            match result.rank {
                Some(rank) => {
                    let is_record = cabinet.leaders.own().is_some_and(|own| own.run == result.run);
                    el("p", "")
                        .child(text::fill(if is_record { "over.record" } else { "over.rank" }, &[&rank.to_string()]))
                }
                None => {
                    let worded = result.reason.as_ref().and_then(|reason| text::find(&format!("unranked.{reason}")));
                    el("p", "refusal").children(worded.or(result.message.as_deref()))
                }
            },
        ),
    };
    let is_solved = !board.is_timed() && live.play.is_over();
    let figure = text::fill(if board.is_timed() { "over.score" } else { "over.steps" }, &[&score.to_string()]);
    let card = div("card")
        .child(
            div("headline")
                .child(el("h2", "").child(text::get(if is_solved { "solved" } else { "over" })))
                .children(screen.trophy())
                .child(el("p", "figure").child(figure)),
        )
        .children(screen.remark(true).map(|remark| el("p", "").child(remark)))
        .child(verdict.attribute("role", "status"));
    match (&cabinet.mode, &cabinet.room.view) {
        (Mode::Contest { .. }, Some(view)) => card
            .children((view.stage == ContestStage::Playing).then(|| say("contest.more")))
            .child(el("h3", "").child(text::get("contest.standings")))
            .child(contest::standings(cabinet, view))
            .children(sidelines::standing(&cabinet.room.room).map(|standing| el("p", "").child(standing)))
            .child(el("h3", "").child(text::get("period.all")))
            .children(cabinet.leaders.show(false))
            .child(div("buttons go").children(contest::host_buttons(cabinet, view))),
        (mode, _) => {
            let is_daily = matches!(mode, Mode::Solo { daily: true, .. });
            let next =
                board.level().filter(|_| is_solved).and_then(|level| Board::new(board.game(), Some(level + 1)).ok());
            let again = button("restart", text::get(if board.is_timed() { "again" } else { "retry" }))
                .class_if(next.is_none(), "main");
            let all = format!("/scores?board={board}&period={}", if is_daily { "challenge" } else { "all" });
            let buttons =
                div("buttons go")
                    .children(next.map(|next| {
                        link(&format!("/arcade?game={next}"), "button main").child(text::get("next-level"))
                    }))
                    .children(cabinet.can_restart().then_some(again))
                    .child(link(&all, "button").child(text::get("over.all")));
            card.children(cabinet.leaders.show(!is_daily)).child(buttons)
        }
    }
}
