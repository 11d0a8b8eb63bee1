//! Runs on one seed, from the briefing to the standings. A solo run is a contest of one that starts at once.

use std::time::{Duration, Instant};

use blob_games::{
    LastView, Phase, Verdict, Viewer,
    arcade::{ContestStage, ContestView, Contestant, EndedBy},
};
use blob_protocol::{Payload, PerSeat, Seat, Seed};
use serde::{Deserialize, Serialize};

use super::{
    hosted::Hosted,
    run::{Run, SavedRun, Terms},
};
use crate::{room::effect::Unreadable, store::Day};

/// A solo room has always had so many seats, though it uses one.
const SOLO_SEATS: usize = 6;
/// The audience is shown the boards of so many leaders, and no more often than every so many of their ticks.
const LEADERS_SHOWN: usize = 2;
const AUDIENCE_PERIOD: u32 = 3;
/// How long a briefing waits for everyone to be ready.
const PATIENCE_SECONDS: u32 = 30;
const COUNTDOWN_SECONDS: u32 = 3;
const SECOND: Duration = Duration::from_secs(1);

pub struct Contest {
    terms: Terms,
    pub is_solo: bool,
    pub stage: ContestStage,
    pub runs: PerSeat<Option<Run>>,
    pub ready: PerSeat<bool>,
    pub ended_by: Option<EndedBy>,
    /// Set when a run has ended since the last [`advance`](Self::advance).
    pub has_run_ended: bool,
    seconds_left: u32,
    next_second: Instant,
}

#[derive(Serialize, Deserialize)]
pub struct SavedContest {
    board: String,
    seed: Seed,
    /// A daily challenge's day, and the time that was left of it.
    challenge: Option<(i64, Duration)>,
    is_solo: bool,
    stage: ContestStage,
    runs: PerSeat<Option<SavedRun>>,
    ready: PerSeat<bool>,
    seconds_left: u32,
    #[serde(default)]
    ended_by: Option<EndedBy>,
}

impl Contest {
    pub fn solo(now: Instant, terms: Terms) -> Self {
        Self::open(now, terms, SOLO_SEATS, true)
    }

    pub fn new(now: Instant, terms: Terms, seats: usize) -> Self {
        Self::open(now, terms, seats, false)
    }

    fn open(now: Instant, terms: Terms, seats: usize, is_solo: bool) -> Self {
        let stage = if is_solo { ContestStage::Playing } else { ContestStage::Briefing };
        let (runs, ready, seconds_left) =
            (PerSeat::new(seats), PerSeat::new(seats), if is_solo { 0 } else { PATIENCE_SECONDS });
        Self {
            terms,
            is_solo,
            stage,
            runs,
            ready,
            ended_by: None,
            has_run_ended: false,
            seconds_left,
            next_second: now + SECOND,
        }
    }

    pub fn save(&self, now: Instant) -> SavedContest {
        SavedContest {
            board: self.terms.board.to_string(),
            seed: self.terms.seed,
            challenge: self.terms.challenge.map(|(day, midnight)| (day.0, midnight - now)),
            is_solo: self.is_solo,
            stage: self.stage,
            runs: self.runs.map(|run| run.as_ref().map(|run| run.save(now))),
            ready: self.ready.clone(),
            seconds_left: self.seconds_left,
            ended_by: self.ended_by.clone(),
        }
    }

    pub fn restore(now: Instant, ago: Duration, saved: SavedContest) -> Result<Self, Unreadable> {
        let SavedContest { board, seed, challenge, is_solo, stage, runs: saved_runs, ready, seconds_left, ended_by } =
            saved;
        let challenge = challenge.map(|(day, left)| (Day(day), now + left.saturating_sub(ago)));
        let (terms, mut runs) = (Terms { board: board.parse()?, seed, challenge }, PerSeat::new(ready.0.len()));
        // Runs that have yet to begin have lost no time.
        let ago = if stage == ContestStage::Playing { ago } else { Duration::ZERO };
        for (seat, run) in ready.seats().zip(saved_runs.0) {
            runs[seat] = run.map(|run| Run::restore(now, ago, terms, run)).transpose()?;
        }
        Ok(Self {
            terms,
            is_solo,
            stage,
            runs,
            ready,
            ended_by,
            has_run_ended: false,
            seconds_left,
            next_second: now + SECOND,
        })
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn start_countdown(&mut self, now: Instant) {
        if self.stage == ContestStage::Briefing {
            (self.stage, self.seconds_left, self.next_second) =
                (ContestStage::Countdown, COUNTDOWN_SECONDS, now + SECOND);
        }
    }

    /// Moves the stage on if that is due, and tells whether anything changed. Nobody waits for a seat that `is_away`.
    pub fn advance(&mut self, now: Instant, is_away: impl Fn(Seat) -> bool) -> bool {
        let before = (self.stage, self.seconds_left);
        if self.is_counting() && now >= self.next_second {
            (self.seconds_left, self.next_second) = (self.seconds_left - 1, now + SECOND);
        }
        let all_ready = self.entrants().all(|(seat, _)| self.ready[seat] || is_away(seat));
        // On slow Wi-Fi every phone can be away at once, while it loads the contest's page.
        let all_ready = all_ready && self.ready.0.contains(&true);
        match self.stage {
            ContestStage::Briefing if all_ready || self.seconds_left == 0 => self.start_countdown(now),
            ContestStage::Countdown if self.seconds_left == 0 => self.stage = ContestStage::Playing,
            ContestStage::Playing if self.entrants().all(|(_, run)| run.has_ended()) => self.stage = ContestStage::Over,
            _ => {}
        }
        std::mem::take(&mut self.has_run_ended) || (self.stage, self.seconds_left) != before
    }

    pub fn deadline(&self) -> Option<Instant> {
        let runs = self.entrants().filter(|(_, run)| !run.has_ended()).map(|(_, run)| run.deadline);
        runs.chain(self.is_counting().then_some(self.next_second)).min()
    }

    /// A seat's run, once its seed may be known.
    pub fn open_run(&mut self, seat: Seat) -> Option<&mut Run> {
        if self.is_counting() { None } else { self.runs[seat].as_mut() }
    }

    fn place(&self, run: &Run) -> Option<u8> {
        let own = run.merit()?;
        Some(1 + self.entrants().filter(|(_, other)| other.merit().is_some_and(|other| other < own)).count() as u8)
    }

    /// Those whose boards the audience sees. A run that is still going is better to watch than one that has ended.
    fn leaders(&self) -> Vec<Seat> {
        let mut entrants = Vec::from_iter(self.entrants());
        entrants.sort_by_cached_key(|(_, run)| (run.has_ended(), self.place(run).unwrap_or(u8::MAX)));
        entrants.into_iter().take(LEADERS_SHOWN).map(|(seat, _)| seat).collect()
    }

    fn entrants(&self) -> impl Iterator<Item = (Seat, &Run)> {
        self.runs.iter().filter_map(|(seat, run)| Some((seat, run.as_ref()?)))
    }

    fn is_counting(&self) -> bool {
        matches!(self.stage, ContestStage::Briefing | ContestStage::Countdown)
    }
}

impl Hosted for Contest {
    fn id(&self) -> String {
        self.terms.board.board.to_string()
    }

    fn seats(&self) -> usize {
        self.runs.0.len()
    }

    fn state(&self) -> &'static str {
        self.stage.state()
    }

    fn phase(&self) -> Phase {
        if self.stage == ContestStage::Over { Phase::Over } else { Phase::Playing }
    }

    fn contenders(&self) -> Vec<Seat> {
        self.entrants().map(|(seat, _)| seat).filter(|_| self.is_counting()).collect()
    }

    fn verdicts(&self) -> Vec<Verdict> {
        if self.stage != ContestStage::Over || self.is_solo {
            return Vec::new();
        }
        // No score earns no place, or ending a contest at once would make everyone its winner.
        let places = self.runs.map(|run| self.place(run.as_ref().filter(|run| run.play.score() > 0)?));
        let winners = places.seats().filter(|&seat| places[seat] == Some(1)).collect();
        vec![
            Verdict::Round { winners, contenders: self.entrants().count() },
            Verdict::Game { places, covered: Vec::new(), feats: Vec::new() },
        ]
    }

    fn view(&self, viewer: Viewer) -> Payload {
        let leaders = if viewer == Viewer::Audience { self.leaders() } else { Vec::new() };
        let is_shown = |seat| (viewer == Viewer::Tv || leaders.contains(&seat)) && !self.is_counting();
        let contestant = |(seat, run): (Seat, &Run)| Contestant {
            seat,
            ready: self.ready[seat],
            score: run.play.score(),
            place: self.place(run),
            over: run.has_ended(),
            paused: run.is_paused(),
            // A paused board on the TV would be free thinking time.
            state: (is_shown(seat) && !run.is_paused()).then(|| run.play.view()),
            unranked: run.unranked().map(str::to_owned),
            cut: run.cut(),
        };
        let (board, players) = (self.terms.board.to_string(), self.entrants().map(contestant).collect());
        let (stage, seconds_left, ended_by) = (self.stage, self.seconds_left, self.ended_by.clone());
        Payload::encode(&ContestView { board, stage, seconds_left, players, ended_by })
    }

    fn has_new_view(&self, seat: Option<Seat>, last: &mut LastView) -> bool {
        let beat = |seat| self.runs[seat].as_ref().map(|run| run.play.tick().0 / AUDIENCE_PERIOD);
        let scores = || Vec::from_iter(self.entrants().map(|(_, run)| (run.play.score(), run.has_ended())));
        seat.is_some() || last.replace((Vec::from_iter(self.leaders().into_iter().map(beat)), scores()))
    }
}
