//! Pausing, and the countdown that ends a pause.

use std::time::{Duration, Instant};

use blob_protocol::{Pause, PauseReason};

const COUNTDOWN_SECONDS: u8 = 3;
const SECOND: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Pausing {
    by_host: bool,
    /// Set from a restart until everyone is back or away.
    pub is_regrouping: bool,
    pause: Option<Pause>,
    /// When the countdown's number next falls.
    next_count: Option<Instant>,
}

impl Pausing {
    pub fn pause(&mut self) {
        self.by_host = true;
    }

    pub fn resume(&mut self) {
        self.by_host = false;
    }

    /// `waiting` is any reason but a host's or a restart. Returns whether what people are told has changed.
    pub fn update(&mut self, now: Instant, playing: bool, waiting: Option<PauseReason>) -> bool {
        let before = self.pause;
        let reason = if self.by_host {
            Some(PauseReason::Host)
        } else {
            waiting.or(self.is_regrouping.then_some(PauseReason::Restart))
        };
        match (reason.filter(|_| playing), self.pause) {
            (Some(reason), _) => (self.pause, self.next_count) = (Some(Pause { reason, resume_in: None }), None),
            (None, Some(pause)) if self.next_count.is_none_or(|due| now >= due) => {
                let seconds = pause.resume_in.map_or(COUNTDOWN_SECONDS, |seconds| seconds - 1);
                self.pause = (seconds > 0).then_some(Pause { resume_in: Some(seconds), ..pause });
                self.next_count = self.pause.map(|_| now + SECOND);
            }
            (None, _) => {}
        }
        self.pause != before
    }

    pub fn is_by_host(&self) -> bool {
        self.by_host
    }

    pub fn is_on(&self) -> bool {
        self.by_host || self.pause.is_some()
    }

    pub fn shown(&self) -> Option<Pause> {
        self.pause
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.next_count
    }
}
