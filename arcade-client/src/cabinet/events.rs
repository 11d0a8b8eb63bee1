//! Keys, fingers and clicks on the cabinet's page.

use blob_client_kit::{
    arcade::Keys,
    browser::{self, Page, now, touch},
    fingers::Finger,
};
use blob_protocol::Action;
use blob_protocol::Move;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, TouchEvent};

use super::{Cabinet, name_field};
use crate::{
    keyboard::{self, Held, Shortcut},
    thumbs::{key_id, keys_of},
};

pub fn listen(page: &Page<Cabinet>) {
    let (window, document, surface) = (browser::window(), browser::document(), browser::by_id::<Element>("surface"));
    page.listen(&document, &["keydown"], Cabinet::on_key);
    page.listen(&document, &["keyup"], |cabinet, key: KeyboardEvent| cabinet.held.release(&place(&key)));
    // A window that loses the focus hears of no more keys coming up.
    page.listen(&window, &["blur"], |cabinet, _: Event| cabinet.held = Held::default());
    page.listen(&surface, touch::EVENTS, |cabinet, event: TouchEvent| {
        let (touching, changed) = touch::touches(&event);
        cabinet.on_fingers(&touching, &changed);
    });
    page.listen(&surface, &["mousedown"], |cabinet, event| cabinet.on_fingers(touch::mouse(&event).as_slice(), &[]));
    page.listen(&window, &["mousemove", "mouseup"], |cabinet, event: MouseEvent| {
        if cabinet.thumbs.is_down() {
            cabinet.on_fingers(touch::mouse(&event).as_slice(), &[]);
        }
    });
    page.listen(&document, &["visibilitychange"], |cabinet, _: Event| {
        cabinet.on_fingers(&[], &[]);
        cabinet.pause_if_hidden();
    });
    page.listen(&document, browser::PRESS_EVENTS, |cabinet, press: MouseEvent| {
        browser::meant_action(&mut cabinet.clicks, &press).inspect(|action| cabinet.act(action));
    });
    page.listen(&document, &["input"], |cabinet, _: Event| {
        if let Some(field) = name_field::field().filter(|_| !cabinet.start.is_renaming) {
            cabinet.choose_player(&field.value());
        }
    });
    page.listen(&document, &["submit"], |cabinet, submit: Event| {
        submit.prevent_default();
        cabinet.act(if cabinet.start.is_renaming { "save-name" } else { "restart" });
    });
}

/// Some remotes and on-screen keyboards report no `code`.
fn place(key: &KeyboardEvent) -> String {
    Some(key.code()).filter(|code| !code.is_empty()).unwrap_or_else(|| key.key())
}

impl Cabinet {
    fn on_key(&mut self, event: KeyboardEvent) {
        let focused = browser::document().active_element().map(|element| element.tag_name()).unwrap_or_default();
        let Some((_, screen)) = &self.game else { return };
        if focused == "INPUT" || event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let (code, typed) = (event.code(), event.key());
        if typed == "Escape" && self.clicks.question(&self.room.room).is_some() {
            return self.clicks.cancel();
        }
        let key = keyboard::read(screen.keys(), &code, &typed).filter(|_| self.live.is_some());
        let can_enter_start =
            focused != "BUTTON" && focused != "A" && !self.start.is_renaming && self.playing().is_none();
        let action = match (&self.live, keyboard::shortcut(&code, &typed)) {
            _ if key.is_some() => "",
            (Some(live), Some(Shortcut::Pause)) if live.is_paused() => "carry-on",
            (Some(_), Some(Shortcut::Pause)) => "hold",
            (Some(_), Some(Shortcut::Restart)) => "restart",
            // Before a run, a letter is the start of a name, wherever the focus is.
            (None, _) if typed.trim().chars().count() == 1 && !self.start.is_asking() => {
                return name_field::focus_field();
            }
            _ if typed == "Enter" && can_enter_start => "restart",
            _ => return,
        };
        // At once, or AZERTY's 4 opens Firefox's quick find.
        event.prevent_default();
        if self.held.press(&place(&event)) {
            match key {
                Some(key) => self.press(key),
                None => self.act(action),
            }
        }
    }

    fn on_fingers(&mut self, touching: &[Finger], changed: &[Finger]) {
        let Some(keys) = self.game.as_ref().map(|(_, screen)| screen.keys()) else { return };
        let board = touch::bounds("board").filter(|_| keys == Keys::Arrows).map(|board| (None, board));
        let on_screen = keys_of(keys).into_iter().filter_map(|key| Some((Some(key), touch::bounds(&key_id(key))?)));
        let targets: Vec<_> = on_screen.chain(board).collect();
        for change in self.fingers.update(touching, changed) {
            self.thumbs.apply(change, &targets).inspect(|&key| self.press(key));
        }
    }

    fn press(&mut self, key: Move) {
        self.speaker.unlock();
        self.playing().into_iter().for_each(|live| live.press(now(), key));
        // A crash would give no later chance.
        self.keep_run();
    }

    fn act(&mut self, action: &str) {
        self.speaker.unlock();
        match action {
            "restart" => self.restart(),
            "hold" => self.playing().into_iter().for_each(|live| live.pause(now())),
            "carry-on" => self.playing().into_iter().for_each(|live| live.resume(now())),
            "sound" => self.speaker.mute(!self.speaker.is_muted()),
            "quieter" | "louder" => self.speaker.adjust(action),
            "motion" => browser::toggle_motion(),
            "host" => self.is_hosting ^= true,
            "ready" => self.send_input(Action::Ready),
            "retry" => self.leaders.retry(),
            "change-player" => self.change_player(),
            "rename" | "keep-name" => self.set_renaming(action == "rename"),
            "save-name" => self.rename(),
            action if action.starts_with("player ") => self.pick_player(&action["player ".len()..]),
            "reload" => drop(browser::window().location().reload()),
            action => self.room.command(action).iter().for_each(|command| self.socket.send(command)),
        }
        self.send();
    }
}
