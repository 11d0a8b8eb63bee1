//! The page's state, and the events that reach it.

use blob_client_kit::{
    browser::{self, Canvas, Keep, Page, Region, Socket, now},
    link::News,
    markup::div,
};
use blob_protocol::{ClientMessage, Create, ErrorCode, Refusal, ServerMessage, VERSION};
use web_sys::{Event, KeyboardEvent};

use crate::{
    Room, TEXT,
    address::Address,
    cards::{self, Surroundings},
    contest::Contest,
    cue::{self, Cues},
    leaders::Leaders,
    remote,
    scenes::Director,
    sound::Sound,
};

const TICKET: &str = "blob-island.tv";
const CREATE: ClientMessage = ClientMessage::Create(Create { protocol: VERSION });
/// How often the connection and the music are looked after, in milliseconds.
const HOUSEKEEPING: i32 = 100;

pub struct App {
    socket: Socket,
    room: Room,
    /// Another window has taken the room.
    replaced: bool,
    address: Address,
    contest: Option<Contest>,
    leaders: Leaders,
    cues: Cues,
    director: Director,
    sound: Sound,
    canvas: Canvas,
    labels: Region,
    cards: Region,
}

impl App {
    pub fn run() {
        let page = Page::open(|page| Self {
            socket: Socket::new(page.callback(Self::on_socket)),
            room: Room::default(),
            replaced: false,
            address: Address::new(page.callback(|app, _: Event| app.address.take_answer())),
            contest: None,
            leaders: Leaders::new(page.callback(|app, _: Event| app.leaders.take_answer())),
            cues: Cues::default(),
            director: Director::default(),
            sound: Sound::default(),
            canvas: Canvas::new(browser::by_id("picture")),
            labels: Region::new("labels"),
            cards: Region::new("cards"),
        });
        page.listen(&browser::document(), &["click"], Self::on_click);
        page.listen(&browser::document(), &["keydown"], |app, key: KeyboardEvent| {
            app.sound.unlock_unless_toggling(&key);
            remote::steer(&key);
        });
        page.listen(&browser::document(), &["submit"], |app, submit: Event| {
            submit.prevent_default();
            app.address.ask_about_typed();
        });
        page.every(HOUSEKEEPING, |app| {
            app.socket.poll();
            app.leaders.follow(now(), &app.room);
            app.sound.keep_playing(&app.room);
        });
        page.each_frame(Self::draw);
        page.with(Self::enter);
    }

    /// Returns to this tab's room. A new tab takes up the browser's last room only if no other tab is showing it.
    fn enter(&mut self) {
        let own = browser::kept_ticket(TICKET, Keep::Tab).map(|ticket| ticket.resume(false));
        let left_open = || browser::kept_ticket(TICKET, Keep::Device).map(|ticket| ticket.resume(true));
        self.replaced = false;
        self.socket.start(own.or_else(left_open).unwrap_or(CREATE));
    }

    fn on_socket(&mut self, event: Event) {
        for news in self.socket.handle(&event) {
            match news {
                News::Admitted(ticket) => {
                    browser::keep_ticket(TICKET, &ticket);
                    self.replaced = false;
                    self.address.ask();
                }
                News::Message(message) => self.absorb(message),
                News::Ended(refusal) => self.start_over(&refusal),
            }
        }
    }

    fn absorb(&mut self, message: ServerMessage) {
        if let ServerMessage::View(view) = &message {
            Contest::follow(&mut self.contest, now(), view).into_iter().for_each(|cue| self.sound.play(cue));
        }
        let mut cues = match &message {
            ServerMessage::Room(room) if self.room.view.is_some() => cue::arrivals(&self.room.room, room),
            _ => Vec::new(),
        };
        if let (Some(old), Some(new)) = (self.room.absorb(now(), message), &self.room.view) {
            cues = cue::between(&old, new);
        }
        for cue in cues {
            self.cues.add(now(), cue);
            self.sound.play(cue);
        }
        if !self.room.state.is_empty() {
            browser::mark_body("data-state", &self.room.state);
        }
    }

    fn start_over(&mut self, refusal: &Refusal) {
        if refusal.code == ErrorCode::Replaced {
            self.replaced = true;
            return;
        }
        let had_a_room = self.room.welcome.is_some() || browser::kept_ticket(TICKET, Keep::Tab).is_some();
        browser::forget_ticket(TICKET);
        (self.room, self.contest) = (Room::default(), None);
        match refusal.code {
            ErrorCode::RoomNotFound | ErrorCode::BadToken | ErrorCode::NotNow if !had_a_room => {}
            ErrorCode::RoomNotFound | ErrorCode::BadToken => self.room.announce(now(), TEXT.get("room.gone").into()),
            ErrorCode::RoomClosed => self.room.announce(now(), refusal.message.clone()),
            // Asking again would only be refused again.
            _ => return self.room.announce(f64::INFINITY, refusal.message.clone()),
        }
        self.socket.start(CREATE);
    }

    fn on_click(&mut self, click: Event) {
        let action = browser::clicked_action(&click).unwrap_or_default();
        if action == "sound" {
            return self.sound.toggle();
        }
        self.sound.speaker.unlock();
        if action == "take-back" {
            return self.enter();
        }
        let bots = self.room.view.as_ref().and_then(|view| view.stage.bots());
        self.room.command(now(), &action, bots).inspect(|command| self.socket.send(command));
    }

    fn draw(&mut self) {
        let now = now();
        let (picture, labels) = self.director.shoot(now, &self.room, &self.cues);
        self.canvas.paint(picture);
        self.labels.show(div("").children(labels));
        let surroundings = Surroundings {
            now,
            address: self.address.known(),
            contest: self.contest.as_ref(),
            leaders: self.leaders.known(),
            sound_on: self.sound.is_on(),
            struggling: self.socket.is_struggling(),
            replaced: self.replaced,
        };
        self.cards.show(cards::cards(&self.room, &self.cues, &surroundings));
        remote::keep_focus();
    }
}
