//! When a room's ticks fall due.

use std::time::{Duration, Instant};

use blob_games::TICKS_PER_SECOND;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall the game slips instead of catching up, so that bots do not play on while people cannot.
const MOST_CATCHING_UP: u32 = TICKS_PER_SECOND / 2;

pub struct TickTimer {
    tick: Duration,
    next: Instant,
    running: bool,
}

impl TickTimer {
    pub fn new(now: Instant) -> Self {
        Self { tick: TICK, next: now, running: false }
    }

    /// Ticks `speed` times as often as usual, or at 0 once a day.
    #[cfg(feature = "test-controls")]
    pub fn set_speed(&mut self, now: Instant, speed: u32) {
        self.tick = TICK.checked_div(speed).unwrap_or(Duration::from_secs(24 * 60 * 60));
        self.next = now + self.tick;
    }

    /// The first tick comes at once, but never less than a tick after the last.
    pub fn start(&mut self, now: Instant) {
        if !std::mem::replace(&mut self.running, true) {
            self.next = self.next.max(now);
        }
    }

    pub fn stop(&mut self) {
        self.running = false;
    }

    pub fn take_due(&mut self, now: Instant) -> u32 {
        let mut due = 0;
        while self.running && self.next <= now {
            due += 1;
            self.next = if due < MOST_CATCHING_UP { self.next } else { now } + self.tick;
        }
        due
    }

    /// When the tick will fall due that is a second after the last one.
    pub fn next_second(&self) -> Option<Instant> {
        self.deadline().map(|next| next + self.tick * (TICKS_PER_SECOND - 1))
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.running.then_some(self.next)
    }
}
