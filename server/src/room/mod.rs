//! One room: its people, its host rights, its deadlines and the game that it hosts.
//!
//! A room is pure. It is told what happened and when, and it answers with [`Effect`]s and its next deadline. It never
//! reads a clock, touches a socket or knows which game it hosts.

mod arcade;
mod effect;
mod hold;
mod metronome;
mod place;
mod publish;
mod roster;

use std::time::{Duration, Instant};

use blob_games::{
    Hosted, Occupant, Phase,
    arcade::{Board, ContestStage},
};
use blob_protocol::{ClientMessage, Command, Epoch, ErrorCode, Host, Input, PerSeat, Refusal, Seat, Secret};

use self::{
    arcade::Contest,
    hold::Hold,
    metronome::Metronome,
    roster::{Roster, Who},
};
pub use self::{
    arcade::{Saving, Terms},
    effect::{Effect, Frame, LinkId, Text},
};
use crate::typed::{Name, RoomCode};

/// How often every connection is pinged. Well inside the five seconds after which silence counts as being away.
const PING_EVERY: Duration = Duration::from_secs(2);

/// A connection's request for a place in the room.
#[derive(Debug)]
pub enum Arrival {
    /// Someone new. `token` is what they will be given.
    Join {
        name: Name,
        key: Option<Secret>,
        token: Secret,
    },
    Resume {
        token: Secret,
        only_if_vacant: bool,
    },
}

pub struct Room {
    code: RoomCode,
    game: Box<dyn Hosted>,
    /// The arcade game that `start` would start in place of `game`.
    choice: Option<Board>,
    contest: Option<Contest>,
    /// Where seeds and runs' ids come from.
    random: fn() -> u128,
    /// The state when `epoch` last rose.
    state: &'static str,
    epoch: Epoch,
    roster: Roster,
    /// Who left each seat during this game. Its bot plays on in their name, and a winner stays the winner.
    departed: PerSeat<Option<String>>,
    hold: Hold,
    metronome: Metronome,
    next_ping: Instant,
    abandon_after: Duration,
    /// Set when anything but a tick may have changed who is here or what they see.
    unsettled: bool,
    effects: Vec<Effect>,
}

impl Room {
    /// An empty room. Its TV enters by resuming with `tv_token`.
    pub fn new(
        now: Instant,
        code: RoomCode,
        game: Box<dyn Hosted>,
        tv_token: Secret,
        abandon_after: Duration,
        random: fn() -> u128,
    ) -> Self {
        Self {
            code,
            state: game.state(),
            game,
            choice: None,
            contest: None,
            random,
            epoch: Epoch::default(),
            roster: Roster::new(now, tv_token),
            departed: PerSeat::default(),
            hold: Hold::default(),
            metronome: Metronome::new(now),
            next_ping: now + PING_EVERY,
            abandon_after,
            unsettled: false,
            effects: Vec::new(),
        }
    }

    /// Gives `link` a place, or says why not. A refused link is not remembered.
    pub fn handle_arrival(&mut self, now: Instant, link: LinkId, arrival: Arrival) -> Result<(), Refusal> {
        let is_resuming = matches!(arrival, Arrival::Resume { .. });
        let who = match arrival {
            Arrival::Join { .. } if self.is_solo() && !self.roster.guests.is_empty() => {
                return Err(RoomCode::not_found(self.code));
            }
            Arrival::Join { name, key, token } if self.is_solo() => {
                let who = self.roster.join(now, name, key, token, true)?;
                self.enter_contest(now, Seat::ALL[0]);
                who
            }
            Arrival::Join { name, key, token } => {
                self.roster.make_space(now, self.abandon_after);
                self.roster.join(now, name, key, token, self.phase() == Phase::Gathering)?
            }
            Arrival::Resume { token, only_if_vacant } => self.roster.find_by_token(&token, only_if_vacant)?,
        };
        let place = self.roster.place_mut(who);
        let was_away = place.is_away();
        place.has_its_token |= is_resuming;
        if let Some(old) = place.attach(now, link) {
            let refusal = Refusal::new(ErrorCode::Replaced, "This place is now in use in another window.");
            self.effects.extend([Effect::Send(old, Frame::refusal(refusal)), Effect::Close(old)]);
        }
        self.note_contact(now, who, true);
        self.welcome(who, was_away);
        self.roster.guest(who).and_then(|guest| guest.seat).inspect(|&seat| self.announce_run(seat));
        self.unsettled = true;
        Ok(())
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
            ClientMessage::Leave => self.leave(who, link),
            ClientMessage::Pong => Ok(()),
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

    /// Does all that is due, and tells everyone what has changed. Call it after events and at each deadline.
    pub fn advance(&mut self, now: Instant) {
        for place in self.roster.places_mut() {
            self.unsettled |= place.notice_silence(now);
            self.effects.extend(place.drop_dead_link(now).map(Effect::Close));
        }
        if self.contest.is_some() {
            self.advance_contest(now);
        }
        self.unsettled |= self.hold.update(now, self.game.phase() == Phase::Playing, self.roster.tv.is_away());
        // A seat's patience runs out with no event to mark it.
        self.unsettled |= now >= self.next_ping && self.roster.audience().next().is_some();
        if self.unsettled {
            self.settle_seats(now);
        }
        if self.play(now) | self.unsettled {
            self.publish();
        }
        self.unsettled = false;
        if now >= self.next_ping {
            self.next_ping = now + PING_EVERY;
            self.effects.extend(self.roster.links().map(|link| Effect::Send(link, Frame::Ping)));
        }
    }

    pub fn poll_effects(&mut self) -> impl Iterator<Item = Effect> {
        self.effects.drain(..)
    }

    /// When [`advance`](Self::advance) is next due.
    pub fn poll_deadline(&self) -> Instant {
        let contest = self.contest.as_ref().and_then(Contest::deadline);
        let deadlines = [contest, self.metronome.deadline(), self.hold.deadline(), self.roster.next_absence()];
        deadlines.into_iter().flatten().fold(self.next_ping, Instant::min)
    }

    /// Whether nobody has been heard from for so long that the room can be freed.
    pub fn is_abandoned(&self, now: Instant) -> bool {
        let is_left = self.is_solo() && self.roster.guests.is_empty() && self.departed[Seat::ALL[0]].is_some();
        is_left || self.roster.places().all(|place| place.has_been_gone_for(now, self.abandon_after))
    }

    fn phase(&self) -> Phase {
        match &self.contest {
            Some(contest) if contest.stage == ContestStage::Over => Phase::Over,
            Some(_) => Phase::Playing,
            None => self.game.phase(),
        }
    }

    fn input(&mut self, now: Instant, who: Who, input: &Input) -> Result<(), Refusal> {
        let Some((seat, last_seq)) = self.roster.guest(who).and_then(|guest| Some((guest.seat?, guest.last_seq)))
        else {
            return Err(Refusal::new(ErrorCode::NotAllowed, "Only a player with a seat can send inputs."));
        };
        if input.epoch != self.epoch || input.seq <= last_seq || self.hold.is_on() {
            return Ok(());
        }
        match self.contest {
            Some(_) => self.contest_input(now, seat, &input.input)?,
            None => self.game.input(seat, &input.input)?,
        }
        self.roster.note_seq(who, input.seq);
        self.metronome.start(now);
        self.follow_state();
        Ok(())
    }

    fn command(&mut self, now: Instant, who: Who, host: &Host) -> Result<(), Refusal> {
        if !self.roster.is_host(who) {
            return Err(Refusal::new(ErrorCode::NotAllowed, "Only the TV and the lead phone can do that."));
        }
        if host.epoch != self.epoch {
            return Ok(());
        }
        // The game must know of someone who joined an instant before this command.
        self.settle_seats(now);
        self.unsettled = true;
        match (host.command, &host.settings) {
            (command, _) if self.contest.is_some() => self.contest_command(now, command)?,
            (Command::Choose, _) => self.choose(host.game.as_deref())?,
            (Command::Pause, _) if self.phase() != Phase::Playing => return Err(not_now("There is no game to pause.")),
            (Command::Pause, _) => self.hold.pause(),
            (Command::Resume, _) => self.hold.resume(),
            _ if self.hold.is_on() => return Err(not_now("The game is paused.")),
            (Command::Configure, Some(settings)) => self.game.configure(settings)?,
            (Command::Configure, None) => {
                return Err(Refusal::new(ErrorCode::BadMessage, "`configure` needs `settings`."));
            }
            (command, _) => match self.choice.filter(|_| command == Command::Start) {
                Some(board) => self.start_contest(now, board)?,
                None => self.game.command(command)?,
            },
        }
        self.follow_state();
        Ok(())
    }

    fn leave(&mut self, who: Who, link: LinkId) -> Result<(), Refusal> {
        let guest = self.roster.remove(who)?;
        if let Some(seat) = guest.seat {
            self.departed[seat] = Some(guest.name.as_str().to_owned());
            self.game.occupy(seat, Occupant::Nobody);
            self.forfeit(seat);
        }
        self.effects.push(Effect::Close(link));
        self.unsettled = true;
        Ok(())
    }

    /// Fills the lobby's free seats from the audience, and tells the game who has each seat.
    fn settle_seats(&mut self, now: Instant) {
        while self.phase() == Phase::Gathering
            && let Some((who, seat)) = self.roster.seat_from_audience(now)
        {
            self.game.occupy(seat, Occupant::Nobody);
            self.welcome(who, false);
        }
        if self.phase() == Phase::Gathering {
            self.departed = PerSeat::default();
        }
        for seat in Seat::ALL {
            self.game.occupy(seat, self.roster.occupant(seat));
        }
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
            self.follow_state();
        }
        if due > 0 && self.game.is_still() {
            self.metronome.stop();
        }
        due > 0
    }

    fn follow_state(&mut self) {
        let state = self.contest.as_ref().map_or(self.game.state(), |contest| contest.stage.state());
        if self.state != state {
            self.state = state;
            self.epoch.0 += 1;
            self.unsettled = true;
        }
    }
}

fn not_now(why: &str) -> Refusal {
    Refusal::new(ErrorCode::NotNow, why)
}

#[cfg(test)]
mod tests;
