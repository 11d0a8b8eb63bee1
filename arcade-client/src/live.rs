//! A run as it is played on this device. Nothing here waits for the network once the run has begun.

use blob_client_kit::Millis;
use blob_games::{
    TICKS_PER_SECOND, Ticks,
    arcade::{Board, Play},
};
use blob_protocol::{ClientMessage, Move, Moves, Run, RunPause};

const TICK: Millis = 1000.0 / TICKS_PER_SECOND as f64;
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
        let mut live =
            Self { id: run.run.clone(), play, clock, free_pauses: 0, sent: None, acked: 0, outbox: Vec::new() };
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
        (self.sent, self.acked, self.free_pauses) = (Some(run.moves.len()), run.moves.len(), run.free_pauses);
        self.outbox.clear();
        // A pause that the server knows of has ended if the game has moved since.
        let has_moved = self.play.tick().0 > run.tick;
        if run.paused && (has_moved || !self.is_paused()) {
            self.declare(false);
        }
        self.report();
        if self.is_paused() && (has_moved || !run.paused) {
            self.begin_pause();
        }
        true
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
            self.declare(false);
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
        while let Some(sent) = self.sent {
            let batch = self.batch(sent, MOST_MOVES_A_BATCH);
            self.sent = Some(sent + batch.moves.len());
            self.outbox.push(ClientMessage::Moves(batch));
            if self.sent == Some(self.play.moves().len()) {
                break;
            }
        }
    }

    /// What a reload would lose.
    pub fn unsent(&self) -> Moves {
        self.batch(self.acked.min(self.play.moves().len()), usize::MAX)
    }

    pub fn take_messages(&mut self) -> Vec<ClientMessage> {
        std::mem::take(&mut self.outbox)
    }

    fn batch(&self, from: usize, most: usize) -> Moves {
        let rest = &self.play.moves()[from..];
        let (moves, later) = rest.split_at(rest.len().min(most));
        // No move may be stamped before a tick that has been reported.
        let tick = later.first().map_or(self.play.tick().0, |next| next.0);
        Moves { run: self.id.clone(), from: from as u32, moves: moves.to_vec(), tick }
    }

    fn run_from(&mut self, now: Millis, wait: Millis) {
        self.clock = Clock::Running { tick_zero: now + wait - f64::from(self.play.tick().0) * TICK, last_seen: now };
    }

    fn begin_pause(&mut self) {
        self.clock = Clock::Paused { is_free: self.free_pauses > 0 };
        self.free_pauses = self.free_pauses.saturating_sub(1);
        self.declare(true);
    }

    fn declare(&mut self, paused: bool) {
        let pause = RunPause { run: self.id.clone(), tick: self.play.tick().0, paused };
        self.outbox.extend(self.sent.map(|_| ClientMessage::RunPause(pause)));
    }
}

#[cfg(test)]
mod tests {
    use blob_protocol::{Seed, Stamped};

    use super::*;

    fn run(moves: &[Stamped], tick: u32) -> Run {
        let (run, game, board, moves) = ("r".into(), "wallnumber".into(), String::new(), moves.to_vec());
        Run { run, game, level: None, board, seed: Seed(42), moves, tick, paused: false, costly: false, free_pauses: 3 }
    }

    fn begun() -> Live {
        let mut live = Live::new(&run(&[], 0), None).unwrap();
        live.acked(0.0, 0);
        live.take_messages();
        live
    }

    fn sent(live: &mut Live) -> Vec<String> {
        live.take_messages().iter().map(|message| message.encode().replace('"', "").replace("run:r,", "")).collect()
    }

    #[test]
    fn the_same_timed_keys_give_the_same_run_at_30_60_and_144_frames_a_second() {
        let [slow, usual, fast] = [30, 60, 144].map(|rate| {
            let mut live = begun();
            let mut keys = (1..200).map(|key| (f64::from(key) * 217.3, Move::DIGITS[key as usize * 7 % 10])).peekable();
            for frame in 1..=200 * rate {
                let now = f64::from(frame) * 1000.0 / f64::from(rate);
                while let Some((at, key)) = keys.next_if(|&(at, _)| at <= now) {
                    live.press(at, key);
                }
                live.advance(now);
            }
            assert!(live.play.is_over() && live.play.moves().len() > 20);
            (live.play.moves().to_vec(), live.play.view())
        });
        assert!(slow == usual && usual == fast);
    }

    #[test]
    fn keys_count_at_once_without_a_connection_and_are_sent_when_it_is_back() {
        let mut live = begun();
        live.press(110.0, Move::D3);
        live.report();
        live.disconnected();
        live.press(210.0, Move::D7);
        assert_eq!(live.play.view().decode::<serde_json::Value>().unwrap()["speed"], 3);
        assert!(live.reconnected(&run(&[Stamped(3, Move::D3)], 3)));
        assert_eq!(sent(&mut live), ["{type:moves,from:1,moves:[[6,7]],tick:6}"]);
    }

    #[test]
    fn a_reload_keeps_the_moves_that_had_not_got_across_and_comes_back_paused() {
        let mut live = begun();
        [(110.0, Move::D3), (210.0, Move::D7)].into_iter().for_each(|(at, key)| live.press(at, key));
        let mut reloaded = Live::new(&run(&[Stamped(3, Move::D3)], 3), Some(live.unsent())).unwrap();
        assert_eq!((reloaded.play.view(), reloaded.free_pauses), (live.play.view(), 2));
        assert_eq!(
            sent(&mut reloaded),
            ["{type:moves,from:1,moves:[[6,7]],tick:6}", "{type:run_pause,tick:6,paused:true}"]
        );
    }

    #[test]
    fn pausing_and_resuming_does_not_start_a_run_before_the_server_has() {
        let mut live = Live::new(&run(&[], 0), None).unwrap();
        live.pause(0.0);
        live.resume(10.0);
        assert_eq!(live.clock, Clock::Starting);
    }

    #[test]
    fn neither_a_pause_nor_a_frozen_page_plays_on_unseen() {
        let mut live = begun();
        live.pause(310.0);
        live.press(5000.0, Move::D3);
        live.resume(9000.0);
        [9300.0, 9610.0].into_iter().for_each(|now| live.advance(now));
        assert_eq!((live.play.tick(), live.play.moves().len()), (Ticks(9), 0));
        live.advance(20_000.0);
        assert_eq!(live.play.tick(), Ticks(21));
    }
}
