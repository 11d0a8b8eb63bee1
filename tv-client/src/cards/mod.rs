//! The words and buttons over the picture.

mod contest;
mod lobby;
mod mission;
mod qr;
mod records;

use blob_client_kit::{
    Millis,
    markup::{Element, button, div, el},
};
use blob_games::island::Stage;
use blob_protocol::{Entry, Pause};

use crate::{Room, TEXT, address::Known, contest::Contest, cue::Cues};

/// What the cards show that the room does not know.
pub struct Surroundings<'a> {
    pub now: Millis,
    pub address: &'a Known,
    pub contest: Option<&'a Contest>,
    /// A board's id, and the top of it.
    pub leaders: Option<(&'a str, &'a [Entry])>,
    pub sound_on: bool,
    pub struggling: bool,
    pub replaced: bool,
}

pub fn cards(room: &Room, cues: &Cues, surroundings: &Surroundings) -> Element {
    if surroundings.replaced {
        return div("")
            .child(veil("replaced", TEXT.get("replaced")).child(main_button("take-back", "replaced.button")));
    }
    let screen = match room.view.as_ref().map(|view| (view, &view.stage)) {
        None => match surroundings.contest {
            Some(contest) => contest::screen(room, contest, surroundings),
            None => div("screen").child(lobby::logo()).child(div("card waiting").child(TEXT.get("connecting"))),
        },
        Some((_, Stage::Lobby { bots })) => lobby::lobby(room, *bots, surroundings),
        Some((view, _)) => mission::screen(room, view, cues, surroundings),
    };
    let notice = if surroundings.struggling { Some(TEXT.get("reconnecting")) } else { room.notice(surroundings.now) };
    let notice = div("notices").attribute("role", "status").children(notice.map(|text| div("notice").child(text)));
    // A new state gets new elements, so that the focus moves to its main button.
    let screen = screen.attribute("data-key", &format!("{} {}", room.state, room.room.paused));
    div("").child(screen).child(notice).children(room.room.pause.map(paused))
}

fn paused(pause: Pause) -> Element {
    match pause.resume_in {
        Some(seconds) => veil("resuming", TEXT.get("resuming")).child(shout(&seconds.to_string())),
        None => veil("paused", TEXT.get("paused")).child(main_button("resume", "button.resume")),
    }
}

fn veil(key: &str, heading: &str) -> Element {
    div("veil").attribute("data-key", key).child(el("h2", "outlined").child(heading))
}

/// A huge word or number, which pops in whenever it changes.
fn shout(text: &str) -> Element {
    div("shout outlined").attribute("data-key", text).child(text)
}

fn main_button(action: &str, message: &str) -> Element {
    button(action, TEXT.get(message)).class("main")
}

fn sound_button(surroundings: &Surroundings) -> Element {
    button("sound", TEXT.get(if surroundings.sound_on { "sound.on" } else { "sound.off" }))
}

fn room_chip(room: &Room) -> Element {
    el("p", "chip").child(TEXT.get("room")).child(code(room))
}

fn code(room: &Room) -> Element {
    el("b", "").attribute("id", "room-code").child(room.welcome.as_ref().map_or("", |welcome| &welcome.code))
}
