//! What is on the screen during play: the board and the keys.

use blob_client_kit::{
    Millis,
    arcade::Keys,
    art::{
        Pixmap,
        blob::{Blob, Mood},
        icon,
    },
    markup::{Element, div, el},
    motion, text,
};
use blob_protocol::{Move, Seat};

use super::{Cabinet, panel};
use crate::{
    allowance::Warning,
    live::Clock,
    thumbs::{key_id, keys_of},
};

pub fn surface(cabinet: &Cabinet, now: Millis) -> Element {
    let Some((board, screen)) = &cabinet.game else { return div("") };
    let live = cabinet.live.as_ref();
    let beats_best = live.zip(cabinet.best()).is_some_and(|(live, best)| board.is_timed() && live.play.score() > best);
    // A paused board would be free thinking time.
    let is_hidden = live.is_some_and(|live| live.is_paused()) && cabinet.over_at.is_none();
    let napper =
        || Blob::idle(cabinet.room.seat().unwrap_or(Seat::new(0)), Mood::Asleep, motion::seconds(now)).sprite();
    let picture = if is_hidden { napper().doubled() } else { screen.picture(now, beats_best) };
    let clock = live.map(|live| live.clock).filter(|_| cabinet.over_at.is_none());
    let bubble = |text: &str| el("p", "bubble").child(text);
    let board = div("board")
        .attribute("id", "board")
        .class_if(is_hidden, "napping")
        .child(picture)
        .children((clock == Some(Clock::Starting)).then(|| bubble(text::get("starting"))));
    if panel::is_showing(cabinet, now) {
        return div("").child(div("playfield").child(board));
    }
    // These take their room from the board, so that they hide none of it and move no key.
    let hint = screen.remark(false).filter(|_| matches!(clock, Some(Clock::Running { .. }))).map(bubble);
    let playfield = div("playfield").child(board).children(cabinet.warning().map(Warning::show).or(hint));
    div("").child(playfield).child(keys(cabinet, screen.keys()))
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
