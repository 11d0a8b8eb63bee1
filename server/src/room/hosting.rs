//! The hosts' commands, and who may give each. The TV outranks the lead phone.

use std::time::Instant;

use blob_games::Phase;
use blob_protocol::{Command, ErrorCode, GuestId, Host, Refusal};
use serde::{Deserialize, Serialize};

use super::{Room, hold::Hold, not_now, roster::Who};

/// Who has given a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Commander {
    Tv,
    Lead(GuestId),
}

impl Room {
    pub(super) fn command(&mut self, now: Instant, who: Who, host: &Host) -> Result<(), Refusal> {
        let commander = self.authorize(who, host)?;
        if host.epoch != self.epoch {
            return Ok(());
        }
        // The game must know of someone who joined an instant before this command.
        self.settle_seats(now);
        self.unsettled = true;
        let on = host.on.unwrap_or(true);
        let guest = || host.guest.ok_or_else(|| Refusal::new(ErrorCode::BadMessage, "That command needs a `guest`."));
        match host.command {
            Command::Kick if commander == Commander::Lead(guest()?) => {
                return Err(not_allowed("To go yourself, leave the room."));
            }
            Command::Kick => self.kick(now, self.find_guest(guest()?)?),
            Command::Admit => self.porch.answer(now, guest()?, true)?,
            Command::TurnAway => self.porch.answer(now, guest()?, false)?,
            Command::LetBack if self.undo_kick(now, guest()?) => {}
            Command::LetBack => self.porch.answer(now, guest()?, true)?,
            Command::MakeTv => self.make_tv(who, host.guest)?,
            Command::Lead if self.roster.guests[self.find_guest(guest()?)?].seat.is_none() => {
                return Err(not_now("Only a player with a seat can lead."));
            }
            Command::Lead => self.roster.chosen_lead = host.guest,
            Command::Lock => {
                self.door.locked = on;
                if on {
                    self.porch.dismiss_newcomers();
                }
            }
            Command::Approval => (self.door.approval, self.is_approval_by_kick) = (on, false),
            Command::AnyName => self.door.any_name = on,
            Command::TvOnly => self.door.tv_only = on,
            Command::HideCode if on && self.door.code_hidden && commander != Commander::Tv => {}
            Command::HideCode => (self.door.code_hidden, self.code_hidden_by) = (on, Some(commander)),
            Command::Lobby => self.return_to_lobby()?,
            _ => self.direct_play(now, host, commander)?,
        }
        self.follow_state();
        Ok(())
    }

    fn authorize(&self, who: Who, host: &Host) -> Result<Commander, Refusal> {
        let lead = match (who, self.roster.guest(who).zip(self.roster.lead())) {
            _ if self.is_solo() => return Err(not_allowed("A solo run has no host.")),
            (Who::Tv, _) => return Ok(Commander::Tv),
            (Who::Watcher(index), _) if host.command == Command::MakeTv && self.roster.watchers[index].was_tv => {
                return Ok(Commander::Tv);
            }
            (_, Some((guest, lead))) if guest.id == lead.id => Commander::Lead(lead.id),
            _ => return Err(not_allowed("Only the TV and the lead phone can do that.")),
        };
        let is_allowed = match host.command {
            Command::Lead | Command::TvOnly => false,
            // A screen that is to take the TV's place must be able to get in.
            Command::Lock if self.roster.tv.is_away() => true,
            Command::Kick
            | Command::Admit
            | Command::TurnAway
            | Command::LetBack
            | Command::Lock
            | Command::Approval
            | Command::AnyName => self.door.trusts_lead(),
            // Showing the code would give the door back, so a lead can undo only their own hiding of it.
            Command::HideCode if host.on == Some(false) => {
                !self.door.code_hidden || !self.door.tv_only && self.code_hidden_by == Some(lead)
            }
            _ => true,
        };
        if is_allowed { Ok(lead) } else { Err(not_allowed("Only the TV can do that now.").because("tv_only")) }
    }

    /// The commands that are about the game rather than the people.
    fn direct_play(&mut self, now: Instant, host: &Host, by: Commander) -> Result<(), Refusal> {
        if host.command == Command::Start && self.phase() == Phase::Gathering {
            self.seat_those_present(now);
        }
        match (host.command, &host.settings) {
            (command, _) if self.contest.is_some() => self.contest_command(now, command, by)?,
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
        Ok(())
    }

    /// A game that is given up earns no places, and is nobody's turn in the seats. A contest's runs keep their scores.
    fn return_to_lobby(&mut self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Playing => {}
            Phase::Gathering => return Err(not_now("This is the lobby.")),
            Phase::Over => return Err(not_now("The game is over. `rematch` returns to the lobby.")),
        }
        self.end_runs();
        if self.contest.take().is_none() {
            self.game.command(Command::Lobby)?;
        }
        // The game is about to be forgotten, so its end must not rotate the seats.
        (self.hold, self.was_in_lobby) = (Hold::default(), true);
        self.roster.begin_game();
        Ok(())
    }

    fn find_guest(&self, id: GuestId) -> Result<usize, Refusal> {
        let index = self.roster.guests.iter().position(|guest| guest.id == id);
        index.ok_or_else(|| not_now("They are no longer here.").because("gone"))
    }
}

fn not_allowed(why: &str) -> Refusal {
    Refusal::new(ErrorCode::NotAllowed, why)
}
