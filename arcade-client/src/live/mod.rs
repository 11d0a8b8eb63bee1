//! A run as it is played on this device. Nothing here waits for the network once the run has begun.

use blob_client_kit::Millis;
use blob_games::{
    TICKS_PER_SECOND, Ticks,
    arcade::{Board, Play},
};
use blob_protocol::{ClientMessage, Move, Moves, Run, RunPause};

pub const TICK: Millis = 1000.0 / TICKS_PER_SECOND as f64;
/// After a longer freeze of the page, the game slips rather than play on unseen.
const LONGEST_FREEZE: Millis = 400.0;
/// A moment to find the board again after a pause.
const BREATH: Millis = 600.0;
const MOST_MOVES_A_BATCH: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clock {
    /// The server's clock starts at the first `moves`, and ours at its answer, so that ours is never ahead.
    Starting,
    Running {
        tick_zero: Millis,
        last_seen: Millis,
    },
    Paused {
        is_free: bool,
    },
}

pub struct Live {
    pub id: String,
    pub play: Play,
    pub clock: Clock,
    pub free_pauses: u8,
    /// For a daily challenge.
    pub day: Option<String>,
    /// How many moves have been sent on this connection. `None` until the server has said what it has.
    sent: Option<usize>,
    acked: usize,
    outbox: Vec<ClientMessage>,
}

impl Live {
    /// Takes up `run`, and after it whatever a page that was reloaded had played and not yet got across.
    pub fn new(run: &Run, unsent: Option<Moves>) -> Option<Self> {
        let mut play = Play::new(Board::new(&run.game, run.level).ok()?, run.seed);
        play.follow(&run.moves).ok()?;
        play.advance_to(Ticks(run.tick));
        if let Some(unsent) = unsent.filter(|unsent| unsent.run == run.run)
            && let Some(fresh) =
                run.moves.len().checked_sub(unsent.from as usize).and_then(|known| unsent.moves.get(known..))
            && play.follow(fresh).is_ok()
        {
            play.advance_to(Ticks(unsent.tick));
        }
        let is_interrupted = play.tick() > Ticks::ZERO && !play.is_over();
        let clock = if is_interrupted { Clock::Paused { is_free: !run.costly } } else { Clock::Starting };
        let (id, free_pauses, day) = (run.run.clone(), run.free_pauses, run.day.clone());
        let mut live = Self { id, play, clock, free_pauses, day, sent: None, acked: 0, outbox: Vec::new() };
        live.reconnected(run);
        Some(live)
    }

    pub fn disconnected(&mut self) {
        self.sent = None;
    }

    /// Sends the server what it lacks. Returns false if it knows more than we do, as after play in another window.
    pub fn reconnected(&mut self, run: &Run) -> bool {
        if run.run != self.id || !self.play.moves().starts_with(&run.moves) || run.tick > self.play.tick().0 {
            return false;
        }
        let unheard_pauses = run.free_pauses.saturating_sub(self.free_pauses);
        (self.sent, self.acked, self.free_pauses) = (Some(run.moves.len()), run.moves.len(), run.free_pauses);
        self.outbox.clear();
        // A pause that the server knows of has ended if the game has moved since.
        let is_same_pause = run.paused && self.is_paused() && self.play.tick().0 == run.tick;
        if run.paused && !is_same_pause {
            self.declare(run.tick, false);
        }
        let is_new_pause = self.is_paused() && !is_same_pause;
        self.catch_up(unheard_pauses.saturating_sub(is_new_pause.into()));
        if is_new_pause {
            self.begin_pause();
        }
        true
    }

    /// Reports what was played offline, and the `pauses` that began and ended there. The wait after a game that ended
    /// there is one more, which must be declared before the last tick, as the server judges the run's pace then.
    fn catch_up(&mut self, pauses: u8) {
        let has_waited = self.play.is_over() && self.play.board().is_timed();
        let tick = self.play.tick().0.saturating_sub(has_waited.into());
        self.report_to(tick);
        for _ in 0..pauses + u8::from(has_waited) {
            self.free_pauses = self.free_pauses.saturating_sub(1);
            [true, false].into_iter().for_each(|paused| self.declare(tick, paused));
        }
        if has_waited {
            self.report();
        }
    }

    /// Makes this the run that the server scored, which had only the first `moves` and then played on by itself.
    pub fn cut_short(&mut self, moves: usize) {
        let mut play = Play::new(self.play.board(), self.play.seed());
        if self.play.moves().get(..moves).is_some_and(|heard| play.follow(heard).is_ok()) {
            (self.play, self.sent) = (play, None);
        }
        self.play.play_out();
    }

    pub fn acked(&mut self, now: Millis, moves: u32) {
        self.acked = self.acked.max(moves as usize);
        if self.clock == Clock::Starting {
            self.run_from(now, 0.0);
        }
    }

    /// Ticks come from the time alone, so a run is the same at any frame rate.
    pub fn advance(&mut self, now: Millis) {
        if let Clock::Running { tick_zero, last_seen } = &mut self.clock {
            *tick_zero += (now - std::mem::replace(last_seen, now) - LONGEST_FREEZE).max(0.0);
            self.play.advance_to(Ticks(((now - *tick_zero) / TICK) as u32));
        }
    }

    pub fn press(&mut self, now: Millis, key: Move) {
        self.advance(now);
        if let Clock::Running { .. } = self.clock {
            self.play.press(key);
        }
    }

    pub fn pause(&mut self, now: Millis) {
        self.advance(now);
        if !self.is_paused() && !self.play.is_over() {
            self.report();
            self.begin_pause();
        }
    }

    pub fn resume(&mut self, now: Millis) {
        if self.is_paused() {
            self.declare(self.play.tick().0, false);
            self.run_from(now, BREATH);
            if self.play.tick() == Ticks::ZERO && self.play.board().is_timed() {
                // The server's clock may not have started yet.
                self.clock = Clock::Starting;
            }
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.clock, Clock::Paused { .. })
    }

    /// Queues the moves that have not been sent, and the tick.
    pub fn report(&mut self) {
        self.report_to(self.play.tick().0);
    }

    fn report_to(&mut self, tick: u32) {
        let due = self.play.moves().partition_point(|stamped| stamped.0 <= tick);
        while let Some(sent) = self.sent {
            let batch = self.batch(sent, due.saturating_sub(sent).min(MOST_MOVES_A_BATCH), tick);
            self.sent = Some(sent + batch.moves.len());
            self.outbox.push(ClientMessage::Moves(batch));
            if self.sent >= Some(due) {
                break;
            }
        }
    }

    /// What a reload would lose. For a puzzle that is every move, since a solution is good for a new run too.
    pub fn unsent(&self) -> Moves {
        let from = if self.play.board().is_timed() { self.acked.min(self.play.moves().len()) } else { 0 };
        self.batch(from, usize::MAX, self.play.tick().0)
    }

    pub fn take_messages(&mut self) -> Vec<ClientMessage> {
        std::mem::take(&mut self.outbox)
    }

    fn batch(&self, from: usize, most: usize, tick: u32) -> Moves {
        let rest = &self.play.moves()[from..];
        let (moves, later) = rest.split_at(rest.len().min(most));
        // No move may be stamped before a tick that has been reported.
        let tick = later.first().map_or(tick, |next| next.0.min(tick));
        Moves { run: self.id.clone(), from: from as u32, moves: moves.to_vec(), tick }
    }

    fn run_from(&mut self, now: Millis, wait: Millis) {
        self.clock = Clock::Running { tick_zero: now + wait - f64::from(self.play.tick().0) * TICK, last_seen: now };
    }

    fn begin_pause(&mut self) {
        self.clock = Clock::Paused { is_free: self.free_pauses > 0 };
        self.free_pauses = self.free_pauses.saturating_sub(1);
        self.declare(self.play.tick().0, true);
    }

    fn declare(&mut self, tick: u32, paused: bool) {
        let pause = RunPause { run: self.id.clone(), tick, paused };
        self.outbox.extend(self.sent.map(|_| ClientMessage::RunPause(pause)));
    }
}

#[cfg(test)]
pub mod tests;
