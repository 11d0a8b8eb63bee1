//! How long a run can go without the server and still count, so that the page promises no more than that.
//!
//! Times here are by the wall clock, which goes on while a phone sleeps.

use blob_client_kit::{
    Millis,
    markup::{Element, el},
    text,
};
use blob_protocol::{Acked, Run};

use crate::{
    calendar::with_span,
    live::{Clock, Live, TICK},
};

/// Kept back for getting through to the server once the network is back.
const MARGIN: Millis = 5000.0;
/// With less than this left, being offline is urgent.
const URGENT: Millis = 20_000.0;
/// How long before a run's time is up its player is told.
const LAST_CALL: Millis = 60_000.0;

pub struct Allowance {
    /// The server cuts the run short after this long a silence, and at `ends_at` in any case.
    patience: Millis,
    heard_at: Millis,
    ends_at: Millis,
    /// For a timed game, from the last `acked`.
    grace: Option<Grace>,
}

/// The game could stand still for `span`, when it was at `tick` at the time `at`.
#[derive(Clone, Copy)]
struct Grace {
    span: Millis,
    at: Millis,
    tick: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Warning {
    /// The run counts if the page is back within this time.
    Offline(Millis),
    Overdue,
    /// Offline, with a run that may have lost its rank before.
    Doubtful,
    /// Offline, with a solution that can be sent at any time.
    Solved,
    /// The run's day or its hour ends in this time.
    Closing(Millis),
}

impl Allowance {
    pub fn new(now: Millis, run: &Run) -> Self {
        Self {
            patience: run.patience_ms.into(),
            heard_at: now,
            ends_at: now + f64::from(run.time_left_ms),
            grace: None,
        }
    }

    pub fn hear(&mut self, now: Millis) {
        self.heard_at = now;
    }

    pub fn acked(&mut self, now: Millis, acked: &Acked) {
        self.grace = acked.grace_ms.map(|span| Grace { span: span.into(), at: now, tick: acked.tick });
    }

    /// Nothing can be promised from a pause that is not free until the server has spoken again.
    pub fn note_costly_pause(&mut self) {
        self.grace.iter_mut().for_each(|grace| grace.span = 0.0);
    }

    pub fn warning(&self, now: Millis, live: &Live, is_offline: bool) -> Option<Warning> {
        if !is_offline {
            let left = (self.ends_at - now).max(0.0);
            return (left < LAST_CALL && !live.play.is_over()).then_some(Warning::Closing(left));
        }
        let mut deadline = self.ends_at.min(self.heard_at + self.patience);
        // On its return the page declares the time that it stood still as a pause, which helps only if one is free.
        let is_waiting_free = live.free_pauses > 0 || live.clock == Clock::Paused { is_free: true };
        match self.grace {
            Some(Grace { span: 0.0, .. }) => return Some(Warning::Doubtful),
            Some(Grace { span, at, tick }) if !is_waiting_free => {
                deadline = deadline.min(at + span + f64::from(live.play.tick().0.saturating_sub(tick)) * TICK);
            }
            _ => {}
        }
        let left = deadline - MARGIN - now;
        Some(if left > 0.0 { Warning::Offline(left) } else { Warning::Overdue })
    }
}

impl Warning {
    pub fn show(self) -> Element {
        // A screen reader would read out every second of a `status` that counts down.
        let counting = |key, left| el("p", "notice").attribute("role", "timer").child(with_span(key, left));
        let still = |key| el("p", "notice").attribute("role", "status").child(text::get(key));
        match self {
            Self::Offline(left) if left < URGENT => counting("offline.urgent", left),
            Self::Offline(left) => counting("offline", left).class("mild"),
            Self::Closing(left) => counting("closing", left).class("mild"),
            Self::Overdue => still("offline.overdue"),
            Self::Doubtful => still("offline.doubtful"),
            Self::Solved => still("offline.solved").class("mild"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::live::tests::run;

    /// A run that was last acknowledged at time 0, and could then stand still for 65 s.
    fn begun(patience_ms: u32, free_pauses: u8) -> (Allowance, Live) {
        let run = Run { patience_ms, free_pauses, ..run(&[], 0) };
        let (mut allowance, mut live) = (Allowance::new(0.0, &run), Live::new(&run, None).unwrap());
        allowance.acked(0.0, &Acked { run: run.run, moves: 0, tick: 0, grace_ms: Some(65_000) });
        live.acked(0.0, 0);
        (allowance, live)
    }

    #[test]
    fn the_promise_ends_before_the_servers_patience_does() {
        let (allowance, live) = begun(60_000, 3);
        let warnings = [10_000.0, 56_000.0].map(|now| allowance.warning(now, &live, true));
        assert_eq!(warnings, [Warning::Offline(45_000.0), Warning::Overdue].map(Some));
    }

    #[test]
    fn without_a_free_pause_only_the_grace_is_promised_and_after_a_costly_one_nothing() {
        let [(free, with_pauses), (mut costly, without)] = [3, 0].map(|pauses| begun(600_000, pauses));
        assert_eq!(free.warning(75_000.0, &with_pauses, true), Some(Warning::Offline(520_000.0)));
        assert_eq!(costly.warning(50_000.0, &without, true), Some(Warning::Offline(10_000.0)));
        costly.note_costly_pause();
        assert_eq!(costly.warning(1000.0, &without, true), Some(Warning::Doubtful));
    }

    #[test]
    fn the_last_minute_of_a_runs_day_or_hour_is_announced() {
        let (allowance, live) = begun(600_000, 3);
        let warnings = [3_500_000.0, 3_570_000.0].map(|now| allowance.warning(now, &live, false));
        assert_eq!(warnings, [None, Some(Warning::Closing(30_000.0))]);
    }
}
