//! Times a connection with pings of its own, to tell a poor one from a good one and a dead one from a poor one.

use crate::motion::Millis;

/// The time between pings while the page is sending something, and otherwise.
const BUSY_PERIOD: Millis = 500.0;
const IDLE_PERIOD: Millis = 2000.0;
/// A round trip that a player can feel.
const SLOW: Millis = 400.0;
/// How long one slow trip marks the connection as poor, so that the sign does not flicker.
const MEMORY: Millis = 4000.0;

#[derive(Debug, Default)]
pub struct Gauge {
    last_ping: Millis,
    is_unanswered: bool,
    is_busy: bool,
    poor_until: Millis,
}

impl Gauge {
    /// For a new socket.
    pub fn restart(&mut self, now: Millis) {
        (self.last_ping, self.is_unanswered) = (now, false);
    }

    pub fn note_activity(&mut self) {
        self.is_busy = true;
    }

    /// Tells whether to send a ping now.
    pub fn poll(&mut self, now: Millis) -> bool {
        let period = if self.is_busy { BUSY_PERIOD } else { IDLE_PERIOD };
        let is_due = !self.is_unanswered && now - self.last_ping >= period;
        if is_due {
            (self.last_ping, self.is_unanswered, self.is_busy) = (now, true, false);
        }
        is_due
    }

    pub fn pong(&mut self, now: Millis) {
        if self.is_late(now) {
            self.poor_until = now + MEMORY;
        }
        self.is_unanswered = false;
    }

    pub fn unanswered_since(&self) -> Option<Millis> {
        self.is_unanswered.then_some(self.last_ping)
    }

    pub fn is_poor(&self, now: Millis) -> bool {
        self.is_late(now) || now < self.poor_until
    }

    fn is_late(&self, now: Millis) -> bool {
        self.is_unanswered && now - self.last_ping > SLOW
    }
}
