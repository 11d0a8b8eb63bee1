//! What each of the controller's buttons does.

use blob_client_kit::{
    browser::{self, Keep, now},
    text,
};
use blob_games::island::Input;
use blob_protocol::{ClientMessage, HandOver};
use web_sys::MouseEvent;

use super::{Controller, HOLDS_TO_RUN};
use crate::screens::Menu;

impl Controller {
    pub(super) fn on_press(&mut self, press: MouseEvent) {
        let Some(action) = browser::meant_action(&mut self.clicks, &press) else { return };
        self.menu = match action.as_str() {
            "menu" => Some(Menu::Own),
            "host" => Some(Menu::Host),
            "https" => Some(Menu::Https),
            "close" | "pause" | "lobby" | "tilt" | "touch" | "recentre" => None,
            _ => self.menu,
        };
        self.act(&action);
        self.show();
    }

    fn act(&mut self, action: &str) {
        match action {
            "tilt" => self.sensor.use_tilt(&self.on_permission),
            "go-secure" => self.socket.send(&ClientMessage::HandOver(HandOver { player_key: browser::player_key() })),
            "touch" => self.sensor.prefer_touch(true),
            "invert" => self.sensor.invert(),
            "recentre" => {
                self.sensor.recentre();
                self.room.confirm(now(), text::get("tilt.recentred").into());
            }
            "hold" => {
                self.holds_to_run ^= true;
                Keep::Device.set_flag(HOLDS_TO_RUN, self.holds_to_run);
            }
            "calm" => browser::toggle_motion(),
            "ready" => self.report(Input::Ready),
            "prank" => self.report(Input::Prank),
            "take-back" => self.connect(),
            "leave" => self.leave(),
            "join" => self.go_to_form(),
            _ => {
                let options = self.room.view.as_ref().and_then(|view| view.stage.options());
                self.room.command(action, options).inspect(|message| self.socket.send(message));
            }
        }
    }
}
