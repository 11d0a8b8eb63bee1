//! The controller page's state, and the events that reach it.

use blob_client_kit::{
    Millis,
    art::{blob, theme::Daylight},
    browser::{self, Backdrop, Keep, PHONE_TICKET as TICKET, Page, Region, Socket, now, property, touch},
    fingers::{Finger, Fingers},
    games,
    link::{News, Ticket},
    situation::DOUBLE_CLICK,
};
use blob_games::island::{Foot, Input, Job, PhoneView, Point, Stage};
use blob_protocol::{ClientMessage, ErrorCode, Refusal, ServerMessage};
use js_sys::Function;
use wasm_bindgen::JsValue;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, TouchEvent};

use crate::{
    Room, TEXT,
    feedback::Feedback,
    pads::{Pad, Pads},
    screens::{self, Phone},
    sensor::Sensor,
    surface,
    uplink::Uplink,
};

/// How often the aim is sent, at most, in milliseconds: once a tick.
const PULSE: i32 = 33;
const STAGE: &str = "blob-island.stage";

pub struct Controller {
    socket: Socket,
    ticket: Ticket,
    room: Room,
    /// Tells one stage from the next, even across a reload or a long absence.
    stage: String,
    ended: Option<Refusal>,
    uplink: Uplink,
    fingers: Fingers,
    pads: Pads,
    last_foot: Option<Foot>,
    sensor: Sensor,
    on_permission: Function,
    aim: Option<Point>,
    feedback: Option<(Millis, Feedback)>,
    menu_open: bool,
    last_click: Millis,
    backdrop: Backdrop,
    regions: [Region; 4],
}

impl Controller {
    pub fn run() {
        let Some(ticket) = browser::phone_ticket() else { return browser::go_to("/join") };
        let page = Page::open(|page| Self {
            socket: Socket::new(page.callback(Self::on_socket)),
            ticket,
            room: Room::default(),
            stage: Keep::Tab.get(STAGE).unwrap_or_default(),
            ended: None,
            uplink: Uplink::default(),
            fingers: Fingers::default(),
            pads: Pads::default(),
            last_foot: None,
            sensor: Sensor::new(),
            on_permission: page.callback(|phone, _: JsValue| phone.sensor.answered(now())),
            aim: None,
            feedback: None,
            menu_open: false,
            last_click: -DOUBLE_CLICK,
            backdrop: Backdrop::default(),
            regions: ["bar", "surface", "actions", "overlay"].map(Region::new),
        });
        let (window, document, surface) =
            (browser::window(), browser::document(), browser::by_id::<Element>("surface"));
        page.listen(&surface, touch::EVENTS, |phone, event: TouchEvent| {
            let (touching, changed) = touch::touches(&event);
            phone.on_fingers(&touching, &changed);
        });
        page.listen(&surface, &["mousedown"], Self::on_mouse);
        page.listen(&window, &["mousemove", "mouseup"], |phone, event| {
            if phone.pads.is_any_held() {
                phone.on_mouse(event);
            }
        });
        page.listen(&surface, &["contextmenu"], |_, event| touch::cancel(&event));
        page.listen(&document, &["keydown"], |phone, event: KeyboardEvent| {
            surface::key(&event).inspect(|&pad| phone.press(pad));
        });
        page.listen(&document, &["visibilitychange"], |phone, _: Event| phone.on_fingers(&[], &[]));
        page.listen(&document, &["click"], Self::on_click);
        page.listen(&window, &["deviceorientation"], |phone, event| phone.sensor.sense(&event));
        page.every(PULSE, Self::pulse);
        page.with(Self::connect);
    }

    fn connect(&mut self) {
        self.ended = None;
        self.socket.start(self.ticket.resume(false));
    }

    fn on_socket(&mut self, event: Event) {
        for news in self.socket.handle(&event) {
            match news {
                News::Admitted(ticket) => {
                    browser::keep_ticket(TICKET, &ticket);
                    (self.ticket, self.ended) = (ticket, None);
                }
                News::Message(message) => self.absorb(message),
                News::Ended(refusal) => {
                    if refusal.code != ErrorCode::Replaced {
                        browser::forget_ticket(TICKET);
                    }
                    self.ended = Some(refusal);
                }
            }
        }
        self.show();
    }

    fn absorb(&mut self, message: ServerMessage) {
        match &message {
            ServerMessage::Welcome(welcome) => {
                self.uplink
                    .welcomed(now(), welcome.seq, welcome.was_away)
                    .iter()
                    .for_each(|missed| self.socket.send(missed));
            }
            // The server takes no tilt during a pause.
            ServerMessage::Room(_) if self.room.room.paused => self.uplink.forget_aim(),
            _ => {}
        }
        let old = self.room.absorb(now(), message);
        if games::is_contest(&self.room.state) {
            // The arcade's code is a download of its own, and so a page of its own.
            self.socket.stop();
            return browser::hand_over(&self.ticket, "/contest");
        }
        let Some(new) = &self.room.view else { return };
        let stage =
            format!("{} {} {}", self.ticket.code, self.room.epoch.0, matches!(new.stage, Stage::Countdown { .. }));
        if stage == self.stage {
            old.and_then(|old| Feedback::between(&old.job, &new.job)).inspect(|&feedback| self.flash(feedback));
            return;
        }
        Keep::Tab.set(STAGE, &stage);
        self.stage = stage;
        // Each stage starts from the middle. The end of a countdown is the neutral pose for its mission.
        self.last_foot = None;
        self.pads.start_afresh();
        self.sensor.recentre();
        self.uplink.forget_aim();
    }

    fn on_mouse(&mut self, event: MouseEvent) {
        self.on_fingers(touch::mouse(&event).as_slice(), &[]);
    }

    fn on_fingers(&mut self, touching: &[Finger], changed: &[Finger]) {
        let areas = surface::areas();
        for change in self.fingers.update(touching, changed) {
            self.pads.apply(change, &areas).inspect(|&pad| self.press(pad));
        }
        self.show();
    }

    fn press(&mut self, pad: Pad) {
        // A tap must land where the phone steers now, not where it did at the last pulse.
        self.steer();
        let Some(input) = pad.input().filter(|_| self.playing().is_some()) else { return };
        self.report(input);
        if let Pad::Foot(foot) = pad
            && self.last_foot.replace(foot) == Some(foot)
        {
            self.flash(Feedback::Stumble);
        }
    }

    fn steer(&mut self) {
        self.aim = self.sensor.aim(now()).or(self.pads.aim);
        let aim = match (self.playing().map(|view| &view.job), self.aim) {
            (Some(Job::Stroll | Job::Hunt(_)), Some(aim)) => aim,
            (Some(Job::Solve(_)), Some(Point(x, _))) => Point(x, 0),
            _ => return,
        };
        if let Some(message) = self.uplink.steer(now(), self.room.epoch, aim) {
            self.socket.send(&message);
        }
    }

    /// The view, while inputs count.
    fn playing(&self) -> Option<&PhoneView> {
        self.room.view.as_ref().filter(|view| !self.room.room.paused && !matches!(view.stage, Stage::Countdown { .. }))
    }

    fn report(&mut self, input: Input) {
        self.socket.send(&self.uplink.report(now(), self.room.epoch, input));
    }

    fn flash(&mut self, feedback: Feedback) {
        self.feedback = Some((now(), feedback));
        // Browsers refuse to vibrate before a first tap, and iPhones always.
        let navigator = browser::window().navigator();
        if property(&navigator, "vibrate").is_some() && browser::was_pressed() == Some(true) {
            navigator.vibrate_with_duration(feedback.buzz());
        }
    }

    fn on_click(&mut self, click: Event) {
        let Some(action) = browser::clicked_action(&click) else { return };
        // These two appear where the last button was, so the second half of a double tap would land on them.
        let is_second_half = now() - std::mem::replace(&mut self.last_click, now()) < DOUBLE_CLICK;
        if is_second_half && matches!(action.as_str(), "ready" | "next") {
            return;
        }
        self.menu_open = action == "menu";
        match (action.as_str(), self.room.view.as_ref().map(|view| &view.stage)) {
            ("tilt", _) => self.sensor.use_tilt(&self.on_permission),
            ("touch", _) => self.sensor.prefer_touch(true),
            ("invert", _) => self.sensor.invert(),
            ("recentre", _) => {
                self.sensor.recentre();
                self.room.announce(now(), TEXT.get("tilt.recentred").into());
            }
            ("ready", _) => self.report(Input::Ready),
            ("take-back", _) => self.connect(),
            ("leave", _) => {
                self.socket.send(&ClientMessage::Leave);
                self.socket.stop();
                browser::forget_ticket(TICKET);
                browser::go_to("/join");
            }
            (action, stage) => {
                self.room
                    .command(now(), action, stage.and_then(Stage::bots))
                    .inspect(|command| self.socket.send(command));
            }
        }
        self.show();
    }

    fn pulse(&mut self) {
        self.socket.poll();
        if browser::document().hidden() {
            return;
        }
        if self.sensor.has_just_failed(now()) {
            self.room.announce(now(), TEXT.get("tilt.unavailable").into());
        }
        self.steer();
        self.backdrop.draw(self.room.view.as_ref().map_or(Daylight::Morning, |view| Daylight::of(&view.stage)));
        self.show();
    }

    fn show(&mut self) {
        let now = now();
        let phone = Phone {
            now,
            room: &self.room,
            pads: &self.pads,
            aim: self.aim,
            last_foot: self.last_foot,
            steering: self.sensor.steering(),
            feedback: self
                .feedback
                .filter(|(at, feedback)| now - at < feedback.duration())
                .map(|(_, feedback)| feedback),
            menu_open: self.menu_open,
            struggling: self.socket.is_struggling(),
            ended: self.ended.as_ref(),
        };
        for (region, content) in self.regions.iter_mut().zip(screens::screen(&phone)) {
            region.show(content);
        }
        if self.room.view.is_some() {
            browser::mark_body("data-state", &self.room.state);
            browser::mark_body("class", &self.room.seat().map(blob::class).unwrap_or_default());
        }
    }
}
