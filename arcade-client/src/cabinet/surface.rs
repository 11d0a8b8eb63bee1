//! What is on the screen during play: the bar, the board and the keys.

use blob_client_kit::{
    Millis,
    arcade::Keys,
    art::{
        Pixmap,
        blob::{Blob, Mood},
        icon,
    },
    markup::{Element, button, div, el, fitted, link, name},
    motion, text,
};
use blob_protocol::{Move, Seat};

use super::{Cabinet, Mode, panel};
use crate::{
    live::Clock,
    thumbs::{key_id, keys_of},
};

pub fn bar(cabinet: &Cabinet) -> Element {
    let Some((board, _)) = &cabinet.game else { return div("") };
    let figure = |label: &str, value: u32| {
        el("p", label).child(el("small", "").child(text::get(label))).child(el("b", "").child(value.to_string()))
    };
    let score =
        cabinet.live.as_ref().map(|live| figure(if board.is_timed() { "score" } else { "steps" }, live.play.score()));
    let is_playing = cabinet.live.as_ref().is_some_and(|live| !live.is_paused()) && cabinet.over_at.is_none();
    let corner = match cabinet.mode {
        Mode::Solo { .. } => link("/arcade", "button").child(text::get("arcade")),
        Mode::Contest { .. } => {
            div("who").children(cabinet.room.seat().map(|seat| Blob::new(seat, Mood::Calm).sprite())).children(
                cabinet.room.welcome.as_ref().and_then(|welcome| welcome.name.as_deref()).map(|own| fitted(name(own))),
            )
        }
    };
    let restart = is_playing && !board.is_timed() && cabinet.can_restart();
    div("")
        .child(corner)
        .child(div("figures").children(score).children(cabinet.best.map(|best| figure("best", best))))
        .children(restart.then(|| button("restart", text::get("retry"))))
        .children(is_playing.then(|| button("hold", text::get("pause"))))
}

pub fn surface(cabinet: &Cabinet, now: Millis) -> Element {
    let Some((board, screen)) = &cabinet.game else { return div("") };
    let live = cabinet.live.as_ref();
    let beats_best = live.zip(cabinet.best).is_some_and(|(live, best)| board.is_timed() && live.play.score() > best);
    // A paused board would be free thinking time.
    let is_hidden = live.is_some_and(|live| live.is_paused()) && cabinet.over_at.is_none();
    let napper =
        || Blob::idle(cabinet.room.seat().unwrap_or(Seat::ALL[0]), Mood::Asleep, motion::seconds(now)).sprite();
    let picture = if is_hidden { napper().doubled() } else { screen.picture(now, beats_best) };
    let bubble = match live.map(|live| live.clock) {
        _ if cabinet.over_at.is_some() => None,
        Some(Clock::Starting) => Some(text::get("starting")),
        Some(Clock::Running { .. }) if cabinet.socket.is_struggling() => Some(text::get("offline")),
        Some(Clock::Running { .. }) => screen.remark(false),
        _ => None,
    };
    let board = div("board")
        .attribute("id", "board")
        .class_if(is_hidden, "napping")
        .child(picture)
        .children(bubble.map(|text| el("p", "bubble").child(text)));
    div("").child(board).children((!panel::is_showing(cabinet, now)).then(|| keys(cabinet, screen.keys())))
}

fn keys(cabinet: &Cabinet, keys: Keys) -> Element {
    let key = |key: Move| {
        let (id, up) = (key_id(key), icon("arrow.up"));
        let element = div("key").attribute("id", &id).class_if(cabinet.thumbs.is_holding(key), "held");
        let turned = |turn: fn(i32, i32, i32) -> (i32, i32)| {
            Pixmap::from_fn(up.width(), up.width(), |x, y| {
                let (x, y) = turn(x, y, up.width() - 1);
                up.get(x, y)
            })
        };
        let arrow = match key {
            Move::Up => turned(|x, y, _| (x, y)),
            Move::Down => turned(|x, y, last| (x, last - y)),
            Move::Left => turned(|x, y, _| (y, x)),
            Move::Right => turned(|x, y, last| (y, last - x)),
            digit => return element.children(digit.digit().map(|digit| digit.to_string())),
        };
        element.attribute("role", "img").attribute("aria-label", text::get(&id)).child(arrow)
    };
    let layout = match keys {
        Keys::Digits => "digits",
        Keys::Arrows => "arrows",
        Keys::Sideways => "sideways",
    };
    div("keys").class(layout).children(keys_of(keys).into_iter().map(key))
}
