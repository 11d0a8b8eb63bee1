//! How a room hosts arcade runs, of whichever game. Meanwhile its party game waits in the lobby.

mod contest;
mod pace;
mod run;

use std::time::{Duration, Instant};

use blob_games::{
    Phase,
    arcade::{Board, ContestInput, ContestStage, EndedBy},
    catalog::ISLAND,
};
use blob_protocol::{
    Command, Cut, Entry, ErrorCode, Moves, Payload, PerSeat, Refusal, RunPause, Seat, Seed, ServerMessage,
};

use self::run::Run;
pub use self::{
    contest::{Contest, SavedContest},
    run::Saving,
};
use super::{Effect, Frame, Room, Urgency, hosting::Commander, not_now, roster::Who};
use crate::store::{BoardId, Day, PlayerId};

/// How long a contest waits for a player who has gone, before their run ends with its score.
const CONTEST_PATIENCE: Duration = Duration::from_secs(60);

/// What a run is played on, and what it counts for.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub board: BoardId,
    pub seed: Seed,
    /// For a daily challenge: its day, and when that ends.
    pub challenge: Option<(Day, Instant)>,
}

impl Room {
    /// Makes this a room for one player, whose run is ready as they enter.
    pub fn for_solo(mut self, now: Instant, terms: Terms) -> Self {
        self.contest = Some(Box::new(Contest::new(now, terms, true)));
        self.state = ContestStage::Playing.state();
        self
    }

    /// Takes the store's word on a run that it was given.
    pub fn handle_saving(&mut self, id: &str, saving: Saving) {
        let Some(seat) = Seat::ALL.into_iter().find(|&seat| self.run(seat).is_some_and(|run| run.id == id)) else {
            return;
        };
        let outcome = self.run(seat).and_then(|run| {
            run.note_saving(saving);
            run.outcome()
        });
        self.tell(seat, outcome);
    }

    /// Ends every run with its score, because the room itself is ending.
    pub fn end_runs(&mut self) {
        Seat::ALL.into_iter().for_each(|seat| self.end_run(seat, Some(Cut::Away)));
    }

    /// After a restart. Storing a score that did reach the store changes nothing.
    pub(super) fn store_scores_again(&mut self) {
        for seat in Seat::ALL {
            let score = self.run(seat).and_then(|run| run.unsaved_score());
            self.effects.extend(score.map(|score| Effect::Store(Box::new(score))));
        }
    }

    pub fn is_solo(&self) -> bool {
        self.contest.as_ref().is_some_and(|contest| contest.is_solo)
    }

    pub(super) fn choose(&mut self, game: Option<&str>) -> Result<(), Refusal> {
        let bad = |why: String| Refusal::new(ErrorCode::BadMessage, format!("That game cannot be chosen: {why}."));
        self.choice = match game.ok_or_else(|| bad("`choose` needs a `game`".into()))? {
            _ if self.phase() != Phase::Gathering => return Err(not_now("The game is chosen in the lobby.")),
            id if id == ISLAND.id() => None,
            id => Some(id.parse().or_else(|_| Board::new(id, None)).map_err(|error| bad(error.to_string()))?),
        };
        Ok(())
    }

    pub(super) fn start_contest(&mut self, now: Instant, board: Board) -> Result<(), Refusal> {
        if self.roster.lead().is_none() {
            return Err(not_now("Nobody is here yet. Join from a phone first.").because("nobody"));
        }
        self.contest_refusal.clone().map_or(Ok(()), Err)?;
        let (board, seed) = (BoardId { board, daily: false }, Seed((self.random)() as u64));
        self.contest = Some(Box::new(Contest::new(now, Terms { board, seed, challenge: None }, false)));
        Seat::ALL.into_iter().for_each(|seat| self.enter_contest(now, seat));
        Ok(())
    }

    /// Gives a seat's owner a run, unless they have one.
    pub(super) fn enter_contest(&mut self, now: Instant, seat: Seat) {
        if let (Some(contest), Some(owner)) = (&mut self.contest, self.roster.owner(seat)) {
            let player = owner.player.clone();
            // A room may let any name in, but the leaderboards are for everyone.
            let name = if owner.name.check_manners().is_ok() { owner.name.as_str() } else { Entry::NAMELESS };
            let terms = contest.terms();
            contest.runs[seat].get_or_insert_with(|| Run::new(now, (self.random)(), terms, player, name.into()));
            self.keeping.note(Urgency::Promised);
        }
    }

    pub(super) fn contest_command(&mut self, now: Instant, command: Command, by: Commander) -> Result<(), Refusal> {
        let Some(contest) = &mut self.contest else { return Ok(()) };
        match (command, contest.stage) {
            (Command::Next, ContestStage::Briefing | ContestStage::Countdown) => contest.start_countdown(now),
            (Command::Next, ContestStage::Playing) => {
                let lead = self.roster.guests.iter().find(|guest| by == Commander::Lead(guest.id));
                contest.ended_by = Some(EndedBy { name: lead.map(|lead| lead.name.as_str().to_owned()) });
                Seat::ALL.into_iter().for_each(|seat| self.end_run(seat, Some(Cut::Host)));
            }
            (Command::Rematch, ContestStage::Over) => self.contest = None,
            (Command::Pause | Command::Resume, _) => {
                return Err(not_now("In a contest, each player pauses their own run."));
            }
            _ => return Err(not_now("That cannot be done at this point of a contest.")),
        }
        Ok(())
    }

    pub(super) fn contest_input(&mut self, now: Instant, seat: Seat, input: &Payload) -> Result<(), Refusal> {
        let random = self.random;
        match (input.read("input")?, self.run(seat)) {
            (ContestInput::Retry, Some(run)) if !run.play.board().is_timed() && !run.has_ended() => {
                *run = run.again(now, random());
                self.keeping.note(Urgency::Promised);
                self.announce_run(now, seat);
            }
            (ContestInput::PlayAs { player_key }, _) => {
                let player = PlayerId::of(player_key.as_player_key()?);
                let run = self.contest.as_mut().and_then(|contest| contest.runs[seat].as_mut());
                if let Some(run) = run.filter(|run| !run.has_ended()) {
                    run.player = player;
                    self.keeping.note(Urgency::Prompt);
                }
            }
            (ContestInput::Ready, _) => self.contest.iter_mut().for_each(|contest| contest.ready[seat] = true),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn follow_moves(&mut self, now: Instant, who: Who, batch: &Moves) -> Result<(), Refusal> {
        let (seat, run) = self.own_run(who, &batch.run)?;
        let has_news = run.follow(now, batch)?;
        let (replies, is_over) = ([Some(run.receipt()), run.outcome()], run.play.is_over());
        self.keeping.note(if has_news { Urgency::Promised } else { Urgency::Routine });
        self.tell(seat, replies.into_iter().flatten());
        if is_over {
            self.end_run(seat, None);
        }
        self.metronome.start(now);
        Ok(())
    }

    pub(super) fn pause_run(&mut self, who: Who, pause: &RunPause) -> Result<(), Refusal> {
        self.own_run(who, &pause.run)?.1.pause(pause);
        self.unsettled = true;
        Ok(())
    }

    /// Keeps a run's account of when its player could be heard.
    pub(super) fn note_contact(&mut self, now: Instant, who: Who, is_connected: bool) {
        let seat = self.roster.guest(who).and_then(|guest| guest.seat);
        match seat.and_then(|seat| self.run(seat)?.pace.as_mut()) {
            Some(pace) if is_connected => pace.hear(now),
            Some(pace) => pace.hang_up(now),
            None => {}
        }
    }

    /// Tells a seat all about its run, if it has one.
    pub(super) fn announce_run(&mut self, now: Instant, seat: Seat) {
        let patience = self.patience();
        let messages = self.run(seat).map(|run| [Some(run.announcement(now, patience)), run.outcome()]);
        self.tell(seat, messages.into_iter().flatten().flatten());
    }

    pub(super) fn advance_contest(&mut self, now: Instant) {
        let patience = self.patience();
        for seat in Seat::ALL {
            let is_gone = self.roster.owner(seat).is_none_or(|owner| owner.place.has_been_gone_for(now, patience));
            if let Some(cut) = self.run(seat).and_then(|run| run.overdue(now).or(is_gone.then_some(Cut::Away))) {
                self.end_run(seat, Some(cut));
            }
        }
        let away = PerSeat::from_fn(|seat| self.roster.owner(seat).is_none_or(|owner| owner.place.is_away()));
        let Some(contest) = &mut self.contest else { return };
        if contest.advance(now, away) {
            self.unsettled = true;
            if contest.stage == ContestStage::Playing {
                Seat::ALL.into_iter().for_each(|seat| self.announce_run(now, seat));
            }
            self.follow_state();
        }
    }

    /// Someone who leaves gives up a run that has not ended, and someone who `was_kicked` their place in any case.
    pub(super) fn forfeit(&mut self, seat: Seat, was_kicked: bool) {
        if let Some(contest) = &mut self.contest {
            contest.runs[seat].take_if(|run| was_kicked || !run.has_ended());
        }
    }

    /// How long a run waits for a player who has gone.
    fn patience(&self) -> Duration {
        if self.is_solo() { self.abandon_after } else { CONTEST_PATIENCE }
    }

    fn end_run(&mut self, seat: Seat, cut: Option<Cut>) {
        let Some(run) = self.run(seat).filter(|run| !run.has_ended()) else { return };
        run.end(cut);
        let (score, outcome) = (run.unsaved_score(), run.outcome());
        self.effects.extend(score.map(|score| Effect::Store(Box::new(score))));
        self.tell(seat, outcome);
        self.unsettled = true;
    }

    fn run(&mut self, seat: Seat) -> Option<&mut Run> {
        self.contest.as_mut()?.open_run(seat)
    }

    fn own_run(&mut self, who: Who, id: &str) -> Result<(Seat, &mut Run), Refusal> {
        let seat = self.roster.guest(who).and_then(|guest| guest.seat);
        let own = seat.and_then(|seat| Some((seat, self.run(seat).filter(|run| run.id == id)?)));
        own.ok_or_else(|| Refusal::new(ErrorCode::NotAllowed, "That is not your present run."))
    }

    /// What a player is told of their run is true after a crash too, so it waits for the store.
    fn tell(&mut self, seat: Seat, messages: impl IntoIterator<Item = ServerMessage>) {
        let Some(link) = self.roster.owner(seat).and_then(|owner| owner.place.link()) else { return };
        for message in messages {
            let effect = Effect::Send(link, Frame::Notice(message.encode().into()));
            // A new room holds back all that it says, in order.
            self.effects.extend(if self.keeping.is_new() { Some(effect) } else { self.keeping.once_stored(effect) });
        }
    }
}
