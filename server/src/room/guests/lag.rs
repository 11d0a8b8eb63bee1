//! How slow one connection is, by its answers to the room's pings.

use std::time::{Duration, Instant};

use blob_games::{TICKS_PER_SECOND, Ticks};

/// Wi-Fi's delay jumps about, so the worst of so many round trips counts.
const SAMPLES: usize = 4;

#[derive(Default)]
pub struct Lag {
    /// When the oldest unanswered ping went.
    pinged_at: Option<Instant>,
    /// Half of each round trip, newest first.
    samples: [Ticks; SAMPLES],
}

impl Lag {
    pub fn ping(&mut self, now: Instant) {
        self.pinged_at.get_or_insert(now);
    }

    pub fn pong(&mut self, now: Instant) {
        if let Some(pinged_at) = self.pinged_at.take() {
            self.samples.rotate_right(1);
            self.samples[0] = Ticks(((now - pinged_at).as_secs_f32() / 2.0 * TICKS_PER_SECOND as f32).round() as u32);
        }
    }

    pub fn has_ignored_a_ping_for(&self, now: Instant, span: Duration) -> bool {
        self.pinged_at.is_some_and(|at| now >= at + span)
    }

    pub fn one_way(&self) -> Ticks {
        self.samples.into_iter().max().unwrap_or_default()
    }
}
