//! Whether a timed run's game clock keeps pace with the real one. Slow motion would make any of these games easy.

use std::time::{Duration, Instant};

use blob_games::{TICKS_PER_SECOND, Ticks};
use serde::{Deserialize, Serialize};

use crate::room::guests::AWAY_AFTER;

const MOST_AHEAD: Duration = Duration::from_secs(3);
/// A run may end this far behind, plus a twentieth of its length.
const MOST_BEHIND: Duration = Duration::from_secs(5);
const FREE_PAUSES: u8 = 3;
/// The time without a connection that is forgiven, in all.
const MOST_OUTAGE: Duration = Duration::from_secs(60);
/// A client that can be heard answers a ping at least this often.
const USUAL_SILENCE: Duration = Duration::from_millis(2500);
/// How long a client that is heard again has to say what it did meanwhile.
const CATCHING_UP: Duration = Duration::from_secs(4);

/// How a run failed to keep pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Ahead,
    Behind,
}

/// Once saved, `last_heard` is how long ago that was.
pub type SavedPace = Pace<Duration>;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Pace<Moment = Instant> {
    last_heard: Moment,
    /// Real time so far, without the free pauses.
    playing: Duration,
    /// The part of that in which the server could not hear the player.
    outage: Duration,
    /// How long the server has been down in all, which is forgiven on top of any other outage.
    downtime: Duration,
    /// Game time, as last reported.
    game: Duration,
    gap: Gap,
    is_disconnected: bool,
    pause: Option<Pause>,
    free_pauses: u8,
    fault: Option<Fault>,
}

/// The latest time in which the player could not be heard. It is booked as whatever was going on before, but they may
/// have paused or resumed in it, which they can say for a moment afterwards.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Gap {
    booked_as_paused: Duration,
    booked_as_playing: Duration,
    heard_since: Duration,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Pause {
    at: Ticks,
    is_free: bool,
}

impl<Moment> Pace<Moment> {
    fn with_last_heard<Other>(self, last_heard: Other) -> Pace<Other> {
        let Self { playing, outage, downtime, game, gap, is_disconnected, pause, free_pauses, fault, .. } = self;
        Pace { last_heard, playing, outage, downtime, game, gap, is_disconnected, pause, free_pauses, fault }
    }
}

impl Pace {
    /// A run's real time starts at its first `moves`.
    pub fn start(now: Instant) -> Self {
        let (playing, outage, downtime, game, gap, is_disconnected, pause, fault) = Default::default();
        Self {
            last_heard: now,
            playing,
            outage,
            downtime,
            game,
            gap,
            is_disconnected,
            pause,
            free_pauses: FREE_PAUSES,
            fault,
        }
    }

    pub fn save(&self, now: Instant) -> SavedPace {
        self.with_last_heard(now - self.last_heard)
    }

    /// The game has gone on in the player's browser while the server was down.
    pub fn restore(now: Instant, ago: Duration, saved: SavedPace) -> Self {
        let mut pace = Self { downtime: saved.downtime + ago, ..saved.with_last_heard(now) };
        pace.book(saved.last_heard + ago, true);
        pace.is_disconnected = true;
        pace
    }

    /// Books the time since the last sign of life. A long silence is an outage, whether the connection or the server
    /// itself was at fault.
    pub fn hear(&mut self, now: Instant) {
        let span = now - std::mem::replace(&mut self.last_heard, now);
        let was_disconnected = std::mem::take(&mut self.is_disconnected);
        self.book(span, was_disconnected);
    }

    fn book(&mut self, span: Duration, was_disconnected: bool) {
        let is_paused = self.pause.is_some_and(|pause| pause.is_free);
        if !is_paused {
            self.playing += span;
        }
        if !was_disconnected && span < if is_paused { USUAL_SILENCE } else { AWAY_AFTER } {
            self.gap.heard_since += span;
            if self.gap.heard_since > CATCHING_UP {
                self.gap = Gap::default();
            }
            return;
        }
        self.gap.heard_since = Duration::ZERO;
        if is_paused {
            self.gap.booked_as_paused += span;
        } else {
            self.gap.booked_as_playing += span;
            self.outage += span;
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
            if let Some(left) = self.free_pauses.checked_sub(1) {
                let unplayed =
                    std::mem::take(&mut self.gap.booked_as_playing).min(self.playing.saturating_sub(self.game));
                (self.playing, self.outage, self.free_pauses) = (self.playing - unplayed, self.outage - unplayed, left);
                self.judge();
            }
        }
    }

    /// Takes a run's word that it has reached `tick`.
    pub fn follow(&mut self, tick: Ticks) {
        self.pause.take_if(|pause| tick > pause.at);
        self.game = Duration::from_secs(tick.0.into()) / TICKS_PER_SECOND;
        let played = self.gap.booked_as_paused.min(self.game.saturating_sub(self.playing));
        self.gap.booked_as_paused -= played;
        self.playing += played;
        self.judge();
    }

    /// Being ahead is for good; being behind can be made up. The game goes on through an outage, so an outage excuses
    /// being behind and never causes being ahead.
    fn judge(&mut self) {
        let is_ahead = self.game > self.playing + MOST_AHEAD;
        let is_behind = self.time_to_spare().is_none();
        if is_ahead || self.fault == Some(Fault::Ahead) {
            self.fault = Some(Fault::Ahead);
        } else {
            self.fault = is_behind.then_some(Fault::Behind);
        }
    }

    /// How much further the game may fall behind. `None` if it is too far behind already.
    fn time_to_spare(&self) -> Option<Duration> {
        let counted = self.playing - self.outage.min(MOST_OUTAGE + self.downtime);
        (self.game + self.game / 20 + MOST_BEHIND).checked_sub(counted)
    }

    /// How long the game could stand still in an outage that began now, and still be ranked.
    pub fn grace(&self) -> Duration {
        let forgivable = (MOST_OUTAGE + self.downtime).saturating_sub(self.outage);
        self.time_to_spare().map_or(Duration::ZERO, |spare| spare + forgivable)
    }

    /// As of the last [`follow`](Self::follow).
    pub fn fault(&self) -> Option<Fault> {
        self.fault
    }

    pub fn is_paused(&self) -> bool {
        self.pause.is_some()
    }

    pub fn is_pause_costly(&self) -> bool {
        self.pause.is_some_and(|pause| !pause.is_free)
    }

    pub fn free_pauses(pace: Option<&Self>) -> u8 {
        pace.map_or(FREE_PAUSES, |pace| pace.free_pauses)
    }
}
