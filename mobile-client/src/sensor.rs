//! The browser's side of tilt: permission, the player's choices, and remembering them across a reload.

use blob_client_kit::{
    Millis,
    browser::{Keep, property, window},
};
use blob_protocol::Point;
use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::DeviceOrientationEvent;

use crate::{
    secure::{self, PREFERS_TOUCH},
    tilt::Tilt,
};

const INVERTED: &str = "blob-island.inverted";
const NEUTRAL: &str = "blob-island.neutral";
/// How long after permission is given a working sensor has surely spoken.
const FIRST_SAMPLE: Millis = 1500.0;

/// How this phone steers, and how it could.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steering {
    Tilt,
    /// By touch, with tilt there for the asking.
    TouchOrTilt,
    TouchOnly,
    /// By touch, because browsers keep their sensors from plain HTTP.
    TouchOverHttp,
    /// The same, with HTTPS there for the asking.
    TouchOrHttps,
}

pub struct Sensor {
    tilt: Tilt,
    prefers_touch: bool,
    permission: Permission,
}

#[derive(Clone, Copy, PartialEq)]
enum Permission {
    NotAsked,
    Answered(Millis),
    /// It was refused, or given to no effect. An iPhone will not ask again until Safari restarts.
    Useless,
}

impl Sensor {
    pub fn new() -> Self {
        let mut tilt = Tilt::default();
        tilt.inverted = Keep::Device.flag(INVERTED) == Some(true);
        tilt.neutral = Keep::Tab.get(NEUTRAL).and_then(|neutral| blob_protocol::terse::read(&neutral));
        Self { tilt, prefers_touch: Keep::Device.flag(PREFERS_TOUCH) == Some(true), permission: Permission::NotAsked }
    }

    pub fn sense(&mut self, event: &DeviceOrientationEvent) {
        self.tilt.sense(event.beta(), event.gamma());
        if self.tilt.neutral.is_none() {
            self.recentre();
        }
    }

    pub fn steering(&self) -> Steering {
        match (self.tilt.is_available(), self.prefers_touch) {
            (true, false) => Steering::Tilt,
            (true, true) => Steering::TouchOrTilt,
            _ if !window().is_secure_context() && secure::is_offered() => Steering::TouchOrHttps,
            _ if !window().is_secure_context() => Steering::TouchOverHttp,
            _ if self.permission != Permission::Useless && permission_request().is_some() => Steering::TouchOrTilt,
            _ => Steering::TouchOnly,
        }
    }

    /// `None` unless the phone steers by tilt.
    pub fn aim(&mut self, now: Millis) -> Option<Point> {
        if self.tilt.has_been_turned(now, screen_turns()) {
            self.recentre();
        }
        self.tilt.aim(now).filter(|_| !self.prefers_touch)
    }

    /// Must be called from a click. `on_answer` must call [`answered`](Self::answered).
    pub fn use_tilt(&mut self, on_answer: &Function) {
        if let Some((class, request)) = permission_request()
            && let Ok(promise) = request.call0(&class)
            && let Some(then) = property(&promise, "then")
        {
            let _ = then.unchecked_into::<Function>().call2(&promise, on_answer, on_answer);
        }
        self.prefer_touch(false);
        self.recentre();
    }

    pub fn answered(&mut self, now: Millis) {
        self.permission = Permission::Answered(now);
    }

    /// True once, when asking for tilt has come to nothing.
    pub fn has_just_failed(&mut self, now: Millis) -> bool {
        let failed =
            !self.tilt.is_available() && matches!(self.permission, Permission::Answered(at) if now - at > FIRST_SAMPLE);
        if failed {
            self.permission = Permission::Useless;
        }
        failed
    }

    pub fn prefer_touch(&mut self, touch: bool) {
        self.prefers_touch = touch;
        Keep::Device.set_flag(PREFERS_TOUCH, touch);
    }

    pub fn invert(&mut self) {
        self.tilt.inverted ^= true;
        Keep::Device.set_flag(INVERTED, self.tilt.inverted);
    }

    pub fn recentre(&mut self) {
        // Without a sample yet, the first one will be neutral.
        self.tilt.neutral = None;
        self.tilt.recentre(screen_turns());
        Keep::Tab.set(NEUTRAL, &serde_json::to_string(&self.tilt.neutral).unwrap_or_default());
    }
}

fn screen_turns() -> i32 {
    // Unlike `screen.orientation.angle`, this old property has the same sign on iOS and Android.
    property(&window(), "orientation").and_then(|angle| angle.as_f64()).unwrap_or_default() as i32 / 90
}

/// `DeviceOrientationEvent` and its `requestPermission`, where both exist.
fn permission_request() -> Option<(JsValue, Function)> {
    let class = property(&window(), "DeviceOrientationEvent")?;
    let request = property(&class, "requestPermission")?.dyn_into().ok()?;
    Some((class, request))
}
