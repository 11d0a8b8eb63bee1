//! What the controller makes of the server's messages.

use blob_client_kit::{
    browser::{self, Keep, NAME, PHONE_TICKET as TICKET, PLAYER_KEY, now},
    games,
    link::News,
};
use blob_games::island::{Job, Stage};
use blob_protocol::{ClientMessage, ErrorCode, Join, Refusal, ServerMessage, VERSION};
use web_sys::Event;

use super::{Controller, LEAVING, STAGE, vibrate};
use crate::{
    feedback::{self, Feedback},
    screens::Menu,
    secure,
};

/// The practice steps after which a runner has the idea.
const ENOUGH_STEPS: u32 = 8;

impl Controller {
    pub(super) fn connect(&mut self) {
        self.ended = None;
        self.socket.start(self.ticket.resume(false));
    }

    /// A `leave` can be lost with its socket. So it follows every welcome, until the room says that the place is gone.
    pub(super) fn leave(&mut self) {
        self.is_leaving = true;
        Keep::Tab.set(LEAVING, self.ticket.token.expose());
        self.socket.send(&ClientMessage::Leave);
    }

    pub(super) fn go_to_form(&mut self) {
        self.socket.stop();
        browser::forget_ticket(TICKET);
        browser::go_to("/join");
    }

    pub(super) fn on_socket(&mut self, event: Event) {
        for news in self.socket.handle(&event) {
            match news {
                News::Admitted(_) if self.is_leaving => self.leave(),
                News::Message(_) if self.is_leaving => {}
                News::Ended(_) if self.is_leaving => self.go_to_form(),
                News::Admitted(ticket) => {
                    browser::keep_ticket(TICKET, &ticket);
                    (self.ticket, self.ended, self.is_arriving) = (ticket, None, false);
                }
                News::Message(message) => self.absorb(message),
                News::Ended(refusal) => self.turned_away(refusal),
            }
        }
        self.show();
    }

    fn turned_away(&mut self, refusal: Refusal) {
        // The server crashed before it had saved this place.
        if let Some(name) = self.ticket.name.clone().filter(|_| refusal.is_because("restarted")) {
            let (code, player_key) = (self.ticket.code.clone(), browser::player_key());
            return self.socket.start(ClientMessage::Join(Join {
                protocol: VERSION,
                code,
                name,
                player_key,
                claim: false,
            }));
        }
        if refusal.code != ErrorCode::Replaced {
            browser::forget_ticket(TICKET);
        }
        if self.is_arriving && refusal.code == ErrorCode::BadToken {
            secure::go_back();
        }
        self.ended = Some(refusal);
        self.clicks.cancel();
    }

    fn absorb(&mut self, message: ServerMessage) {
        match &message {
            ServerMessage::Ticket(pass) if self.menu.take_if(|menu| *menu == Menu::Https).is_some() => {
                secure::go(&self.ticket.code, &pass.ticket);
            }
            ServerMessage::Welcome(welcome) => {
                if let Some((key, name)) = welcome.player_key.as_ref().zip(welcome.name.as_ref()) {
                    Keep::Device.set(PLAYER_KEY, key.expose());
                    Keep::Device.set(NAME, name);
                }
                self.uplink
                    .welcomed(now(), welcome.seq, welcome.was_away)
                    .iter()
                    .for_each(|missed| self.socket.send(missed));
            }
            // The server takes no stance during a pause, and a bot that has covered the seat has changed it.
            ServerMessage::Room(_) => self.uplink.forget_stance(),
            _ => {}
        }
        let old = self.room.absorb(now(), message);
        self.clicks.follow(self.room.epoch);
        if games::is_contest(&self.room.state) {
            // The arcade's code is a download of its own, and so a page of its own.
            self.socket.stop();
            return browser::hand_over(&self.ticket, "/contest");
        }
        let Some(new) = &self.room.view else { return };
        old.as_ref().and_then(|old| feedback::nudge(old, new)).inspect(|&millis| vibrate(millis));
        let stage =
            format!("{} {} {}", self.ticket.code, self.room.epoch.0, matches!(new.stage, Stage::Countdown { .. }));
        if stage == self.stage {
            self.has_succeeded |= matches!(&new.job, Job::Run(running) if running.steps >= ENOUGH_STEPS);
            old.and_then(|old| Feedback::between(&old.job, &new.job)).inspect(|&feedback| self.flash(feedback));
            return;
        }
        Keep::Tab.set(STAGE, &stage);
        (self.stage, self.has_succeeded) = (stage, false);
        // A menu must not cover the start of this player's own mission.
        if matches!(new.stage, Stage::Countdown { .. }) && !new.job.is_out() {
            self.menu = None;
            self.clicks.cancel();
        }
        self.start_afresh();
    }
}
