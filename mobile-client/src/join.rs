//! The join form. The page's HTML shows it before this code has loaded.

use blob_client_kit::{
    browser::{self, Backdrop, Keep, NAME, PHONE_TICKET as TICKET, Page, Region, Socket, player_key},
    link::{News, Ticket},
    markup::{button, div},
};
use blob_protocol::{ClientMessage, ErrorCode, Join, Refusal, VERSION};
use web_sys::{Element, Event, HtmlInputElement};

use crate::TEXT;

pub struct JoinForm {
    socket: Socket,
    backdrop: Backdrop,
    code: HtmlInputElement,
    name: HtmlInputElement,
    status: Region,
    joining: bool,
}

impl JoinForm {
    pub fn run() {
        let page = Page::open(|page| Self {
            socket: Socket::new(page.callback(Self::on_socket)),
            backdrop: Backdrop::default(),
            code: browser::by_id("code"),
            name: browser::by_id("name"),
            status: Region::new("status"),
            joining: false,
        });
        page.listen(&browser::by_id::<Element>("join"), &["submit"], |form, _: Event| form.submit());
        page.listen(&browser::by_id::<Element>("return"), &["click"], |_, _: Event| {
            browser::kept_ticket(TICKET, Keep::Device).inspect(go_and_play);
        });
        page.every(100, |form| {
            form.socket.poll();
            if form.socket.is_struggling() {
                form.status.show(div("").child(TEXT.get("join.struggling")));
            }
        });
        page.each_frame(|form| form.backdrop.draw_with_parade());
        page.with(Self::take_over);
    }

    /// Carries on from whatever was done before this code had loaded.
    fn take_over(&mut self) {
        let code = self.code.value();
        if let Some(ticket) = browser::kept_ticket(TICKET, Keep::Tab).filter(|ticket| ticket.code == code) {
            return go_and_play(&ticket);
        }
        if let Some(ticket) = browser::kept_ticket(TICKET, Keep::Device).filter(|t| code.is_empty() || t.code == code) {
            let label = TEXT.fill("join.return", &[&ticket.code, ticket.name.as_deref().unwrap_or_default()]);
            Region::new("return").show(div("").child(button("return", label)));
        }
        if browser::by_id::<Element>("join").has_attribute("data-submitted") {
            self.submit();
        } else if self.name.value().is_empty() && browser::document().active_element().as_ref() != Some(&self.name) {
            self.name.set_value(&Keep::Device.get(NAME).unwrap_or_default());
        }
    }

    fn submit(&mut self) {
        if std::mem::replace(&mut self.joining, true) {
            return;
        }
        for field in [&self.code, &self.name] {
            let _ = field.remove_attribute("aria-invalid");
        }
        self.status.show(div("").child(TEXT.get("join.trying")));
        let (code, name) = (self.code.value(), self.name.value());
        self.socket.start(ClientMessage::Join(Join { protocol: VERSION, code, name, player_key: player_key() }));
    }

    fn on_socket(&mut self, event: Event) {
        for news in self.socket.handle(&event) {
            match news {
                News::Admitted(ticket) => {
                    Keep::Device.set(NAME, ticket.name.as_deref().unwrap_or_default());
                    self.socket.stop();
                    go_and_play(&ticket);
                }
                News::Ended(refusal) => self.refused(&refusal),
                News::Message(_) => {}
            }
        }
    }

    fn refused(&mut self, refusal: &Refusal) {
        self.joining = false;
        self.status.show(div("").child(div("refusal").child(refusal.message.as_str())));
        let field = match refusal.code {
            ErrorCode::RoomNotFound => &self.code,
            ErrorCode::BadName | ErrorCode::NameTaken => &self.name,
            _ => return,
        };
        let _ = field.set_attribute("aria-invalid", "true");
        let _ = field.focus();
    }
}

/// The controller is a page of its own: on a page that was typed in, tilting an iPhone can open "Undo Typing".
fn go_and_play(ticket: &Ticket) {
    browser::hand_over(ticket, "/play");
}
