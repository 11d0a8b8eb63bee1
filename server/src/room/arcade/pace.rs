//! Whether a timed run's game clock keeps pace with the real one. Slow motion would make any of these games easy.

use std::time::{Duration, Instant};

use blob_games::{TICKS_PER_SECOND, Ticks};

use crate::room::place::AWAY_AFTER;

const MOST_AHEAD: Duration = Duration::from_secs(3);
/// A run may end this far behind, plus a twentieth of its length.
const MOST_BEHIND: Duration = Duration::from_secs(5);
const FREE_PAUSES: u8 = 3;
/// The time without a connection that is forgiven, in all.
const MOST_OUTAGE: Duration = Duration::from_secs(60);

/// How a run failed to keep pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Ahead,
    Behind,
}

pub struct Pace {
    last_heard: Instant,
    /// Real time so far, without the free pauses.
    playing: Duration,
    /// The part of that in which the server could not hear the player.
    outage: Duration,
    /// The part of the free pauses in which it could not, and so cannot say when the pause really ended.
    unheard_pause: Duration,
    is_disconnected: bool,
    pause: Option<Pause>,
    free_pauses: u8,
    fault: Option<Fault>,
}

#[derive(Clone, Copy)]
struct Pause {
    at: Ticks,
    is_free: bool,
}

impl Pace {
    /// A run's real time starts at its first `moves`.
    pub fn start(now: Instant) -> Self {
        let (playing, outage, unheard_pause, is_disconnected, pause, fault) = Default::default();
        Self {
            last_heard: now,
            playing,
            outage,
            unheard_pause,
            is_disconnected,
            pause,
            free_pauses: FREE_PAUSES,
            fault,
        }
    }

    /// Books the time since the last sign of life. A long silence is an outage, whether the connection or the server
    /// itself was at fault.
    pub fn hear(&mut self, now: Instant) {
        let span = now - std::mem::replace(&mut self.last_heard, now);
        let unheard =
            if std::mem::take(&mut self.is_disconnected) || span >= AWAY_AFTER { span } else { Duration::ZERO };
        if self.pause.is_some_and(|pause| pause.is_free) {
            self.unheard_pause += unheard;
        } else {
            self.playing += span;
            self.outage += unheard;
        }
    }

    pub fn hang_up(&mut self, now: Instant) {
        self.hear(now);
        self.is_disconnected = true;
    }

    /// Declaring the same pause again changes nothing.
    pub fn declare_pause(&mut self, at: Ticks, paused: bool) {
        if !paused {
            self.pause = None;
        } else if self.pause.is_none() {
            self.pause = Some(Pause { at, is_free: self.free_pauses > 0 });
            self.free_pauses = self.free_pauses.saturating_sub(1);
        }
    }

    /// Judges a run that has reached `tick`. Being ahead is for good; being behind can be made up.
    pub fn follow(&mut self, tick: Ticks) {
        self.pause.take_if(|pause| tick > pause.at);
        let game = Duration::from_secs(tick.0.into()) / TICKS_PER_SECOND;
        // The game goes on through an outage, so an outage excuses being behind and never causes being ahead.
        let is_ahead = game > self.playing + self.unheard_pause.min(MOST_OUTAGE) + MOST_AHEAD;
        let is_behind = self.playing - self.outage.min(MOST_OUTAGE) > game + game / 20 + MOST_BEHIND;
        if is_ahead || self.fault == Some(Fault::Ahead) {
            self.fault = Some(Fault::Ahead);
        } else {
            self.fault = is_behind.then_some(Fault::Behind);
        }
    }

    /// As of the last [`follow`](Self::follow).
    pub fn fault(&self) -> Option<Fault> {
        self.fault
    }

    pub fn is_paused(&self) -> bool {
        self.pause.is_some()
    }

    pub fn free_pauses(pace: Option<&Self>) -> u8 {
        pace.map_or(FREE_PAUSES, |pace| pace.free_pauses)
    }
}
