//! What each of the controller's buttons does.

use blob_client_kit::{
    browser::{self, Keep, PHONE_TICKET, now},
    situation::DOUBLE_CLICK,
    text,
};
use blob_games::island::Input;
use blob_protocol::ClientMessage;
use web_sys::Event;

use super::{Controller, HOLDS_TO_RUN};
use crate::screens::Menu;

impl Controller {
    pub(super) fn on_click(&mut self, click: Event) {
        let Some(action) = browser::clicked_action(&click) else { return };
        // These appear where the last button was, so the second half of a double tap would land on them.
        let is_second_half = now() - self.last_click.0 < DOUBLE_CLICK;
        let verb = action.split(' ').next().unwrap_or_default();
        if is_second_half && matches!(verb, "ready" | "next" | "kick" | "admit" | "turn-away" | "leave") {
            return;
        }
        self.menu = match verb {
            "menu" => Some(Menu::Own),
            "host" => Some(Menu::Host),
            "close" | "pause" | "tilt" | "touch" | "recentre" => None,
            _ => self.menu,
        };
        self.act(&action);
        self.last_click = (now(), action);
        self.show();
    }

    fn act(&mut self, action: &str) {
        match action {
            "tilt" => self.sensor.use_tilt(&self.on_permission),
            "touch" => self.sensor.prefer_touch(true),
            "invert" => self.sensor.invert(),
            "recentre" => {
                self.sensor.recentre();
                self.room.announce(now(), text::get("tilt.recentred").into());
            }
            "hold" => {
                self.holds_to_run ^= true;
                Keep::Device.set_flag(HOLDS_TO_RUN, self.holds_to_run);
            }
            "calm" => browser::toggle_motion(),
            "ready" => self.report(Input::Ready),
            "prank" => self.report(Input::Prank),
            "take-back" => self.connect(),
            "leave" => {
                self.socket.send(&ClientMessage::Leave);
                self.socket.stop();
                browser::forget_ticket(PHONE_TICKET);
                browser::go_to("/join");
            }
            _ => {
                let options = self.room.view.as_ref().and_then(|view| view.stage.options());
                self.room.command(now(), action, options).inspect(|message| self.socket.send(message));
            }
        }
    }
}
