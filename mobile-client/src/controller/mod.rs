//! The controller page's state, and the events that reach it.

mod clicks;
mod news;

use blob_client_kit::{
    Millis,
    art::{blob, theme::Daylight},
    browser::{self, Backdrop, Keep, Page, Region, Socket, now, touch},
    clicks::Clicks,
    fingers::{Finger, Fingers},
    link::Ticket,
    text,
};
use blob_games::island::{Foot, Input, Job, PhoneView, Point, Stage};
use blob_protocol::Refusal;
use js_sys::Function;
use wasm_bindgen::JsValue;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, TouchEvent};

use crate::{
    Room,
    feedback::Feedback,
    pads::{KeptAim, Pad, Pads},
    screens::{self, Menu, Phone},
    secure,
    sensor::Sensor,
    surface,
    uplink::Uplink,
};

/// How often the aim is sent, at most, in milliseconds: once a tick.
const PULSE: i32 = 33;
const STAGE: &str = "blob-island.stage";
/// Holds the token of a place that is being given up, so that a reload does not take it up again.
const LEAVING: &str = "blob-island.leaving";
pub const HOLDS_TO_RUN: &str = "blob-island.holds-to-run";

pub struct Controller {
    socket: Socket,
    ticket: Ticket,
    room: Room,
    /// Tells one stage from the next, even across a reload or a long absence.
    stage: String,
    ended: Option<Refusal>,
    /// Set from a move to HTTPS until its ticket has been taken.
    is_arriving: bool,
    is_leaving: bool,
    uplink: Uplink,
    fingers: Fingers,
    pads: Pads,
    last_foot: Option<Foot>,
    sensor: Sensor,
    on_permission: Function,
    feedback: Option<(Millis, Feedback)>,
    holds_to_run: bool,
    is_key_down: bool,
    /// Whether this stage has seen the player do their job right.
    has_succeeded: bool,
    menu: Option<Menu>,
    clicks: Clicks,
    backdrop: Backdrop,
    regions: [Region; 5],
}

impl Controller {
    pub fn run() {
        let is_arriving = secure::has_just_arrived();
        let Some(ticket) = browser::phone_ticket() else { return browser::go_to("/join") };
        let page = Page::open(|page| Self {
            socket: Socket::new(page.callback(Self::on_socket)),
            is_leaving: Keep::Tab.get(LEAVING).as_deref() == Some(ticket.token.expose()),
            ticket,
            room: Room::default(),
            stage: Keep::Tab.get(STAGE).unwrap_or_default(),
            ended: None,
            is_arriving,
            uplink: Uplink::default(),
            fingers: Fingers::default(),
            pads: Pads::aiming_at(KeptAim::get()),
            last_foot: None,
            sensor: Sensor::new(),
            on_permission: page.callback(|phone, _: JsValue| phone.sensor.answered(now())),
            feedback: None,
            holds_to_run: Keep::Device.flag(HOLDS_TO_RUN) == Some(true),
            is_key_down: false,
            has_succeeded: false,
            menu: None,
            clicks: Clicks::default(),
            backdrop: Backdrop::default(),
            regions: ["bar", "surface", "panel", "actions", "overlay"].map(Region::new),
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
            if let Some(pad) = surface::key(&event) {
                phone.is_key_down = true;
                phone.press(pad);
            }
        });
        page.listen(&window, &["keyup", "blur"], |phone, _: Event| phone.is_key_down = false);
        page.listen(&document, &["visibilitychange"], |phone, _: Event| phone.on_fingers(&[], &[]));
        page.listen(&document, browser::PRESS_EVENTS, Self::on_press);
        page.listen(&window, &["deviceorientation"], |phone, event| phone.sensor.sense(&event));
        page.listen(&window, &["pagehide"], |phone, _: Event| KeptAim::set(phone.pads.aim));
        page.every(PULSE, Self::pulse);
        page.with(Self::connect);
    }

    /// Each stage, and each role, starts from the middle. The end of a countdown is the neutral pose for its mission.
    fn start_afresh(&mut self) {
        self.last_foot = None;
        self.pads.start_afresh();
        self.sensor.recentre();
        self.uplink.forget_stance();
    }

    fn on_mouse(&mut self, event: MouseEvent) {
        self.on_fingers(touch::mouse(&event).as_slice(), &[]);
    }

    fn on_fingers(&mut self, touching: &[Finger], changed: &[Finger]) {
        let areas = surface::areas();
        for change in self.fingers.update(touching, changed) {
            self.pads.apply(change, &areas).inspect(|&pad| self.press(pad));
        }
        // A hidden page has no pulse, and must still let go.
        if touching.is_empty() {
            self.steer();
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
        self.pads.aim = self.sensor.aim(now()).or(self.pads.aim);
        // The lock and the beam are told even an untouched aim, so that they are always where the phone draws them.
        let aim = self.pads.aim.unwrap_or_default();
        let stance = match self.playing().map(|view| &view.job) {
            Some(Job::Stroll) if self.pads.aim.is_some() => Input::steer(aim),
            Some(Job::Hunt(_)) => Input::steer(aim),
            Some(Job::Solve(_)) => Input::steer(Point(aim.0, 0)),
            Some(Job::Run(_)) if self.holds_to_run => Input::Hold { down: self.is_holding() },
            _ => return,
        };
        if let Some(message) = self.uplink.keep_up(now(), self.room.epoch, stance) {
            self.socket.send(&message);
        }
    }

    fn is_holding(&self) -> bool {
        self.holds_to_run && (self.is_key_down || self.pads.is_held(Pad::Hold))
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
        self.has_succeeded |= feedback.is_success();
        vibrate(feedback.buzz());
        if feedback == Feedback::Swapped {
            self.start_afresh();
        }
    }

    fn pulse(&mut self) {
        self.socket.poll();
        if browser::document().hidden() {
            return;
        }
        if self.sensor.has_just_failed(now()) {
            self.room.announce(now(), text::get("tilt.unavailable").into());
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
            aim: self.pads.aim,
            last_foot: self.last_foot,
            steering: self.sensor.steering(),
            feedback: self
                .feedback
                .filter(|(at, feedback)| now - at < feedback.duration())
                .map(|(_, feedback)| feedback),
            holding: self.holds_to_run.then(|| self.is_holding()),
            has_succeeded: self.has_succeeded,
            menu: self.menu,
            clicks: &self.clicks,
            leaving: self.is_leaving,
            struggling: self.socket.is_struggling(),
            poor: self.socket.is_poor(),
            ended: self.ended.as_ref(),
        };
        for (region, content) in self.regions.iter_mut().zip(screens::screen(&phone)) {
            region.show(content);
        }
        browser::focus_question();
        if self.room.view.is_some() {
            browser::mark_body("data-state", &self.room.state);
            browser::mark_body("class", &self.room.seat().map(blob::class).unwrap_or_default());
        }
    }
}

/// Browsers refuse to vibrate before a first tap, and iPhones always.
fn vibrate(millis: u32) {
    if browser::was_pressed() == Some(true) {
        browser::call(&browser::window().navigator(), "vibrate", &millis.into());
    }
}
