//! One room: its people, its host rights, its deadlines and the game that it hosts.
//!
//! A room is pure. It is told what happened and when, and it answers with [`Effect`]s and its next deadline. It never
//! reads a clock, touches a socket or knows which game it hosts.

mod arcade;
mod cheers;
mod effect;
mod entry;
mod evening;
mod former_guests;
mod frames;
mod hold;
mod hosting;
mod keeping;
mod lag;
mod metronome;
mod place;
mod porch;
mod publish;
mod roster;
mod seating;
#[cfg(any(test, feature = "fuzzing"))]
#[cfg_attr(not(test), allow(dead_code, reason = "a fuzzer makes its own mischief"))]
pub mod simulation;
mod snapshot;
#[cfg(feature = "test-controls")]
pub mod test_controls;
mod tokens;
mod watchers;

use std::time::{Duration, Instant};

use blob_games::{
    Haste, Hosted, Phase,
    arcade::{Board, ContestStage},
    catalog::Listing,
};
use blob_protocol::{ClientMessage, Door, Emote, Epoch, ErrorCode, Input, PauseReason, PerSeat, Refusal, Seat, Secret};

use self::{
    arcade::Contest,
    cheers::Cheers,
    frames::Frames,
    hold::Hold,
    hosting::Commander,
    keeping::{Keeping, Urgency},
    metronome::Metronome,
    porch::Porch,
    roster::{Roster, Who},
};
pub use self::{
    arcade::{Saving, Terms},
    effect::{Effect, Frame, LinkId, Snapshot, Text},
    entry::{Arrival, Joiner},
    snapshot::Unreadable,
    tokens::new_token,
};
use crate::{store::PlayerId, typed::RoomCode};

/// How often every connection is pinged. Well inside the five seconds after which silence counts as being away.
const PING_EVERY: Duration = Duration::from_secs(2);

pub struct Room {
    code: RoomCode,
    listing: Listing,
    game: Box<dyn Hosted>,
    /// The arcade game that `start` would start in place of `game`.
    choice: Option<Board>,
    contest: Option<Box<Contest>>,
    /// While set, the answer to starting a contest.
    pub contest_refusal: Option<Refusal>,
    /// Where seeds, tickets and runs' ids come from.
    random: fn() -> u128,
    /// The state when `epoch` last rose.
    state: &'static str,
    epoch: Epoch,
    was_in_lobby: bool,
    roster: Roster,
    door: Door,
    code_hidden_by: Option<Commander>,
    /// Whether it was a kick, and not a host's choice, that turned the door's `approval` on.
    is_approval_by_kick: bool,
    porch: Porch,
    /// Those who were kicked, oldest first.
    banned: Vec<PlayerId>,
    cheers: Cheers,
    /// Who left each seat during this game. Its bot plays on in their name, and a winner stays the winner.
    departed: PerSeat<Option<String>>,
    hold: Hold,
    keeping: Keeping,
    restored_at: Option<Instant>,
    /// Set from a restart until everyone is back or away.
    is_regrouping: bool,
    metronome: Metronome,
    frames: Frames,
    next_ping: Instant,
    abandon_after: Duration,
    /// Set when anything but a tick may have changed who is here or what they see.
    unsettled: bool,
    /// Set when the screens have a new cheer to show.
    cheered: bool,
    effects: Vec<Effect>,
}

impl Room {
    /// An empty room. Its TV enters by resuming with `tv_token`.
    pub fn new(
        now: Instant,
        code: RoomCode,
        listing: Listing,
        tv_token: &Secret,
        abandon_after: Duration,
        random: fn() -> u128,
    ) -> Self {
        let mut room = Self::empty(now, code, listing, abandon_after, random);
        room.roster.tv.tokens.accept(tv_token);
        room
    }

    fn empty(now: Instant, code: RoomCode, listing: Listing, abandon_after: Duration, random: fn() -> u128) -> Self {
        let game = listing.open(random() as u64);
        Self {
            code,
            listing,
            state: game.state(),
            game,
            choice: None,
            contest: None,
            contest_refusal: None,
            random,
            epoch: Epoch::default(),
            was_in_lobby: true,
            roster: Roster::new(now),
            door: Door::default(),
            code_hidden_by: None,
            is_approval_by_kick: false,
            porch: Porch::default(),
            banned: Vec::new(),
            cheers: Cheers::default(),
            departed: PerSeat::default(),
            hold: Hold::default(),
            keeping: Keeping::new(now),
            restored_at: None,
            is_regrouping: false,
            metronome: Metronome::new(now),
            frames: Frames::new(now),
            next_ping: now + PING_EVERY,
            abandon_after,
            unsettled: false,
            cheered: false,
            effects: Vec::new(),
        }
    }

    /// Takes a sign of life from `link`, and the message if it could be read.
    pub fn handle_message(&mut self, now: Instant, link: LinkId, message: Result<ClientMessage, Refusal>) {
        let Some(who) = self.roster.find_by_link(link) else { return };
        let place = self.roster.place_mut(who);
        place.has_its_token = true;
        self.unsettled |= place.hear(now);
        self.note_contact(now, who, true);
        let outcome = message.and_then(|message| match message {
            ClientMessage::Input(input) => self.input(now, who, &input),
            ClientMessage::Host(host) => self.command(now, who, &host),
            ClientMessage::Moves(moves) => self.follow_moves(now, who, &moves),
            ClientMessage::RunPause(pause) => self.pause_run(who, &pause),
            ClientMessage::Back(back) => self.back(who, back.seat),
            ClientMessage::Cheer(cheer) => self.cheer(now, who, cheer.emote),
            ClientMessage::SitOut(wish) => self.sit_out(who, wish.on),
            ClientMessage::Leave => self.leave(who, link),
            ClientMessage::HandOver(request) => self.hand_over(now, who, link, request.player_key),
            ClientMessage::Pong => {
                self.roster.place_mut(who).take_pong(now);
                Ok(())
            }
            ClientMessage::Ping => {
                self.effects.push(Effect::Send(link, Frame::PONG));
                Ok(())
            }
            _ => Err(not_now("This connection is already in a room.")),
        });
        if let Err(refusal) = outcome {
            self.effects.push(Effect::Send(link, Frame::refusal(refusal)));
        }
    }

    /// Notes that `link` has closed. Its owner keeps their place.
    pub fn handle_hangup(&mut self, now: Instant, link: LinkId) {
        if let Some(who) = self.roster.find_by_link(link) {
            self.roster.place_mut(who).detach(now);
            self.note_contact(now, who, false);
            self.unsettled = true;
        }
    }

    /// Takes the store's word on a [`Snapshot`].
    pub fn handle_saved(&mut self, receipt: u64) {
        self.effects.splice(..0, self.keeping.release(receipt));
    }

    /// Does all that is due, and tells everyone what has changed. Call it after events and at each deadline.
    pub fn advance(&mut self, now: Instant) {
        for place in self.roster.places_mut() {
            self.unsettled |= place.notice_silence(now);
            self.effects.extend(place.drop_dead_link(now).map(Effect::Close));
        }
        self.fall_back_on_former_tv();
        if self.contest.is_some() {
            self.advance_contest(now);
        }
        self.update_hold(now);
        self.unsettled |= self.porch.expire(now);
        self.cheers.expire(now);
        if self.unsettled {
            self.keeping.note(Urgency::Prompt);
        }
        // A seat's patience runs out with no event to mark it.
        self.unsettled |= now >= self.next_ping && self.roster.audience().next().is_some();
        if self.unsettled {
            self.settle_seats(now);
        }
        let has_changed = self.play(now) | self.unsettled | self.cheered;
        if self.frames.take_due(now, has_changed) {
            self.publish();
        }
        (self.unsettled, self.cheered) = (false, false);
        if now >= self.next_ping {
            self.next_ping = now + PING_EVERY;
            self.effects.extend(self.roster.places_mut().filter_map(|place| place.send_ping(now)));
        }
        // Nobody hears of a room that a crash could still take back.
        if self.keeping.is_new() {
            self.effects = self.effects.drain(..).filter_map(|effect| self.keeping.once_stored(effect)).collect();
        }
        if self.keeping.deadline().is_some_and(|due| now >= due) {
            self.save(now);
        }
    }

    /// Asks for the room to be saved as it is now.
    pub fn save(&mut self, now: Instant) {
        let text = self.snapshot(now);
        self.effects.push(Effect::Save(self.keeping.take(now, text)));
    }

    pub fn poll_effects(&mut self) -> impl Iterator<Item = Effect> {
        self.effects.drain(..)
    }

    /// When [`advance`](Self::advance) is next due.
    pub fn poll_deadline(&self) -> Instant {
        let deadlines = [
            self.contest.as_deref().and_then(Contest::deadline),
            self.metronome.deadline(),
            self.frames.deadline(),
            self.hold.deadline(),
            self.roster.next_absence(),
            self.keeping.deadline(),
        ];
        deadlines.into_iter().flatten().fold(self.next_ping, Instant::min)
    }

    /// Whether a tick is on its way, so that an input which can wait for it need not wake the room.
    pub fn is_ticking(&self) -> bool {
        self.metronome.deadline().is_some()
    }

    /// Whether nobody has been heard from for so long that the room can be freed.
    pub fn is_abandoned(&self, now: Instant) -> bool {
        let is_left = self.is_solo() && self.roster.guests.is_empty() && self.departed[Seat::ALL[0]].is_some();
        is_left || self.roster.has_been_empty_for(now, self.abandon_after)
    }

    fn phase(&self) -> Phase {
        match &self.contest {
            Some(contest) if contest.stage == ContestStage::Over => Phase::Over,
            Some(_) => Phase::Playing,
            None => self.game.phase(),
        }
    }

    fn present_state(&self) -> &'static str {
        self.contest.as_ref().map_or(self.game.state(), |contest| contest.stage.state())
    }

    fn update_hold(&mut self, now: Instant) {
        self.is_regrouping = self.is_regrouping && self.roster.is_anyone_expected();
        let waiting = if self.roster.tv.is_away() {
            Some(PauseReason::TvAway)
        } else {
            self.is_regrouping.then_some(PauseReason::Restart)
        };
        self.unsettled |= self.hold.update(now, self.game.phase() == Phase::Playing, waiting);
    }

    fn input(&mut self, now: Instant, who: Who, input: &Input) -> Result<(), Refusal> {
        let Some((seat, last_seq)) = self.roster.guest(who).and_then(|guest| Some((guest.seat?, guest.last_seq)))
        else {
            return Err(
                Refusal::new(ErrorCode::NotAllowed, "Only a player with a seat can send inputs.").because("no_seat")
            );
        };
        if input.epoch != self.epoch || input.seq <= last_seq || self.hold.is_on() {
            return Ok(());
        }
        match self.contest {
            Some(_) => self.contest_input(now, seat, &input.input)?,
            None => self.game.late_input(seat, &input.input, &self.roster.lags())?,
        }
        if self.listing.haste(&input.input) == Haste::AtOnce {
            self.frames.hurry();
        }
        self.roster.phone(who)?.last_seq = input.seq;
        self.metronome.start(now);
        self.follow_state();
        Ok(())
    }

    fn cheer(&mut self, now: Instant, who: Who, emote: Emote) -> Result<(), Refusal> {
        self.cheered |= self.cheers.add(now, self.roster.phone(who)?, emote);
        Ok(())
    }

    /// Runs the ticks that are due, and tells whether there were any.
    fn play(&mut self, now: Instant) -> bool {
        if self.hold.is_on() {
            self.metronome.stop();
            return false;
        }
        if !self.game.is_still() {
            self.metronome.start(now);
        }
        let due = self.metronome.take_due(now);
        for _ in 0..due {
            self.game.tick();
            self.keeping.note(Urgency::Routine);
            self.follow_state();
        }
        if due > 0 && self.game.is_still() {
            self.metronome.stop();
        }
        due > 0
    }

    /// Starts a new epoch if the state has changed, and does what the change means for the evening.
    fn follow_state(&mut self) {
        let state = self.present_state();
        if std::mem::replace(&mut self.state, state) == state {
            return;
        }
        self.epoch.0 += 1;
        self.keeping.note(Urgency::Prompt);
        self.unsettled = true;
        let is_in_lobby = self.phase() == Phase::Gathering;
        match (std::mem::replace(&mut self.was_in_lobby, is_in_lobby), is_in_lobby) {
            (true, false) => self.roster.begin_game(),
            (false, true) => self.roster.rotate_seats(),
            _ => {}
        }
        let verdicts = self.contest.as_deref().map_or_else(|| Vec::from_iter(self.game.verdict()), Contest::verdicts);
        verdicts.iter().for_each(|verdict| self.roster.book(verdict, self.contest.is_none()));
    }
}

fn not_now(why: &str) -> Refusal {
    Refusal::new(ErrorCode::NotNow, why)
}

#[cfg(test)]
mod tests;
