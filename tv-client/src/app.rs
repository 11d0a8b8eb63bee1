//! The page's state, and the events that reach it.

use blob_client_kit::{
    browser::{self, Canvas, Keep, Page, Region, Socket, now},
    clicks::Clicks,
    link::News,
    markup::div,
    text,
};
use blob_protocol::{ClientMessage, Create, ErrorCode, Refusal, ServerMessage, VERSION, Watch};
use web_sys::{Event, KeyboardEvent};

use crate::{
    Room,
    address::Address,
    cards::{self, Surroundings},
    cheers::Cheers,
    contest::Contest,
    cue::{self, Cue, Cues},
    fullscreen,
    leaders::Leaders,
    remote,
    scenes::Director,
    sound::Sound,
};

const TICKET: &str = "blob-island.tv";
const WATCHERS_TICKET: &str = "blob-island.watching";
const CREATE: ClientMessage = ClientMessage::Create(Create { protocol: VERSION });
/// How often the connection and the music are looked after, in milliseconds.
const HOUSEKEEPING: i32 = 100;

pub struct App {
    socket: Socket,
    room: Room,
    /// Another window has taken the room.
    replaced: bool,
    /// The code that this page was opened to watch, if it was.
    watching: Option<String>,
    /// Why it cannot.
    turned_away: Option<Refusal>,
    /// While the menu is open, which page of the guests it shows.
    menu: Option<usize>,
    clicks: Clicks,
    cheers: Cheers,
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
            watching: browser::parameter("code"),
            turned_away: None,
            menu: None,
            clicks: Clicks::default(),
            cheers: Cheers::default(),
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
            app.menu.take_if(|_| key.key() == "Escape");
            remote::steer(&key);
        });
        page.listen(&browser::document(), &["submit"], |app, submit: Event| {
            // The form for a code to watch is sent as any form is.
            if app.room.welcome.is_some() {
                submit.prevent_default();
                app.address.ask_about_typed();
            }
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
        if let Some(code) = self.watching.clone() {
            let kept = browser::kept_ticket(WATCHERS_TICKET, Keep::Tab).filter(|ticket| ticket.code == code);
            let fresh = (!code.is_empty()).then_some(ClientMessage::Watch(Watch { protocol: VERSION, code }));
            self.replaced = false;
            kept.map(|ticket| ticket.resume(false)).or(fresh).into_iter().for_each(|hello| self.socket.start(hello));
            return;
        }
        let own = browser::kept_ticket(TICKET, Keep::Tab).map(|ticket| ticket.resume(false));
        let left_open = || browser::kept_ticket(TICKET, Keep::Device).map(|ticket| ticket.resume(true));
        self.replaced = false;
        self.socket.start(own.or_else(left_open).unwrap_or(CREATE));
    }

    fn on_socket(&mut self, event: Event) {
        for news in self.socket.handle(&event) {
            match news {
                News::Admitted(ticket) => {
                    browser::keep_ticket(if self.watching.is_some() { WATCHERS_TICKET } else { TICKET }, &ticket);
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
            self.cheers.follow(now(), &view.cheers).inspect(|cheer| self.sound.play(Cue::Cheer(cheer.emote)));
        }
        let state = self.room.state.clone();
        let mut cues = match &message {
            ServerMessage::Room(room) if !state.is_empty() => cue::between_rooms(&self.room.room, room),
            _ => Vec::new(),
        };
        if let (Some(old), Some(new)) = (self.room.absorb(now(), message), &self.room.view) {
            cues = cue::between(&old, new);
        }
        for cue in cues {
            self.cues.add(now(), cue);
            self.sound.play(cue);
        }
        // The lead has moved on, and everyone is looking at this screen.
        self.menu.take_if(|_| self.room.state != state);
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
        (self.room, self.contest, self.menu, self.cheers) = (Room::default(), None, None, Cheers::default());
        match (&self.watching, refusal.code) {
            (Some(_), ErrorCode::BadToken) => {
                browser::forget_ticket(WATCHERS_TICKET);
                return self.enter();
            }
            (Some(_), _) => return self.turned_away = Some(refusal.clone()),
            (None, _) => browser::forget_ticket(TICKET),
        }
        match refusal.code {
            ErrorCode::RoomNotFound | ErrorCode::BadToken | ErrorCode::NotNow if !had_a_room => {}
            ErrorCode::RoomNotFound | ErrorCode::BadToken => self.room.announce(now(), text::get("room.gone").into()),
            ErrorCode::RoomClosed => self.room.announce(now(), text::refusal(refusal)),
            // Asking again would only be refused again.
            _ => return self.room.announce(f64::INFINITY, text::refusal(refusal)),
        }
        self.socket.start(CREATE);
    }

    fn on_click(&mut self, click: Event) {
        let action = browser::clicked_action(&click).unwrap_or_default();
        if action != "sound" {
            self.sound.speaker.unlock();
        }
        if action.is_empty() || !self.clicks.accept(now(), &action) {
            return;
        }
        match action.as_str() {
            "sound" => self.sound.toggle(),
            "quieter" | "louder" => self.sound.speaker.adjust(&action),
            "calm" => browser::toggle_motion(),
            "fullscreen" => fullscreen::toggle(),
            "menu" => self.menu = Some(0),
            "more" => self.menu = self.menu.map(|page| page + 1),
            "close" => self.menu = None,
            "take-back" => self.enter(),
            _ => {
                let options = self.room.view.as_ref().and_then(|view| view.stage.options());
                self.room.command(&action, options).inspect(|command| self.socket.send(command));
            }
        }
    }

    fn draw(&mut self) {
        let now = now();
        let (picture, labels) = self.director.shoot(now, &self.room, &self.cues, &self.cheers);
        self.canvas.paint(picture);
        self.labels.show(div("").children(labels));
        let surroundings = Surroundings {
            now,
            address: self.address.known(),
            contest: self.contest.as_ref(),
            leaders: self.leaders.known(),
            cheer: self.cheers.flying(now).last().map(|(cheer, _)| cheer),
            menu: self.menu.map(|page| cards::Menu {
                page,
                last_action: self.clicks.last(),
                speaker: &self.sound.speaker,
            }),
            asking_for_code: (self.watching.as_deref().is_some_and(str::is_empty) || self.turned_away.is_some())
                .then_some(self.turned_away.as_ref()),
            sound_on: self.sound.is_on(),
            fullscreen: fullscreen::is_on(),
            struggling: self.socket.is_struggling(),
            replaced: self.replaced,
        };
        self.cards.show(cards::cards(&self.room, &self.cues, &surroundings));
        remote::keep_focus();
    }
}
