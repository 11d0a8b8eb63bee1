//! Takes a connection's first message to its room.

use std::{ops::RangeInclusive, sync::Arc};

use blob_games::arcade::Board;
use blob_protocol::{ClientMessage, ErrorCode, Join, Refusal, Resume, Secret, Seed, Solo};
use jiff::Timestamp;
use tokio::time::Instant;

use crate::{
    hub::{self, Hub, Link, RoomHandle},
    limits::{self, Address, Allowance, Limit, Visitor},
    room::{Arrival, Joiner, Terms},
    store::{BoardId, Day, PlayerId},
    typed::RoomCode,
};

const PLAYER_KEY_CHARS: RangeInclusive<usize> = 16..=64;

pub struct Usher {
    hub: Arc<Hub>,
    visitor: Visitor,
    wrong_codes: Allowance,
}

impl Usher {
    pub fn new(hub: Arc<Hub>, address: Address) -> Self {
        let wrong_codes = Allowance::new(limits::WRONG_CODES_A_CONNECTION);
        Self { visitor: hub.ledger.visitor(address), hub, wrong_codes }
    }

    pub async fn show_in(&mut self, link: &Link, hello: ClientMessage) -> Result<RoomHandle, Refusal> {
        let token = hub::new_token();
        let (room, arrival) = match hello {
            ClientMessage::Create(_) => {
                (self.hub.open(&self.visitor, &token, None)?, Arrival::Resume { token, only_if_vacant: false })
            }
            ClientMessage::Join(Join { code, name, player_key, claim, .. }) => {
                let key = player_key.as_ref().map(checked).transpose()?;
                (self.look_up(code.parse()?)?, Arrival::Join(Joiner { name: name.parse()?, key, token, claim }))
            }
            ClientMessage::Watch(watch) => (self.look_up(watch.code.parse()?)?, Arrival::Watch(token)),
            ClientMessage::Resume(resume) => return self.resume(link, resume).await,
            ClientMessage::Solo(solo) => {
                let (terms, key) = (self.terms(&solo)?, Some(checked(&solo.player_key)?));
                let joiner = Joiner { name: solo.name.parse()?, key, token, claim: false };
                joiner.name.check_manners()?;
                self.visitor.check_runs()?;
                (self.hub.open(&self.visitor, &hub::new_token(), Some(terms))?, Arrival::Join(joiner))
            }
            _ => {
                let why = "Send `create`, `join`, `watch`, `resume` or `solo` first.";
                return Err(Refusal::new(ErrorCode::NotAllowed, why));
            }
        };
        room.enter(link.clone(), self.visitor.address, arrival).await?;
        Ok(room)
    }

    /// A guesser must not learn which code was right. But one guest's guessing must not shut out the rest of the party,
    /// so a room stays open to any address from which it has been entered.
    fn look_up(&mut self, code: RoomCode) -> Result<RoomHandle, Refusal> {
        match self.hub.find(code) {
            Ok(room) if self.may_guess() || room.is_known_at(self.visitor.address) => Ok(room),
            _ => Err(self.count_guess(RoomCode::not_found(code))),
        }
    }

    /// A right token is never refused. A wrong one tells that the code was right, and so is a guess too.
    async fn resume(&mut self, link: &Link, resume: Resume) -> Result<RoomHandle, Refusal> {
        let (Resume { code, token, only_if_vacant, .. }, address) = (resume, self.visitor.address);
        let room = self.hub.find(code.parse()?).map_err(|refusal| self.count_guess(refusal))?;
        match room.enter(link.clone(), address, Arrival::Resume { token, only_if_vacant }).await {
            Err(refusal) if refusal.code == ErrorCode::BadToken => Err(self.count_guess(refusal)),
            entered => entered.map(|()| room),
        }
    }

    fn may_guess(&self) -> bool {
        self.wrong_codes.has_any() && self.visitor.may_guess()
    }

    fn count_guess(&mut self, refusal: Refusal) -> Refusal {
        if !self.may_guess() {
            return Limit::WrongCodes.into();
        }
        self.wrong_codes.spend(1);
        self.visitor.note_wrong_code();
        refusal
    }

    fn terms(&self, solo: &Solo) -> Result<Terms, Refusal> {
        let refuse = |why: String| Refusal::new(ErrorCode::BadMessage, format!("That cannot be played: {why}."));
        let board = Board::new(&solo.game, solo.level).map_err(|why| refuse(why.to_string()))?;
        if solo.daily && !board.is_timed() {
            return Err(refuse(format!("{} has no seed, and so no daily challenge", board.game())));
        }
        let now = Timestamp::now();
        let challenge = solo.daily.then(|| (Day::of(now), Instant::now().into_std() + Day::left_at(now)));
        let seed =
            challenge.map_or_else(|| Seed(rand::random()), |(day, _)| self.hub.scores.challenge_seed(board, day));
        Ok(Terms { board: BoardId { board, daily: solo.daily }, seed, challenge })
    }
}

fn checked(key: &Secret) -> Result<PlayerId, Refusal> {
    if !PLAYER_KEY_CHARS.contains(&key.expose().chars().count()) {
        return Err(Refusal::new(ErrorCode::BadMessage, "A `player_key` has 16 to 64 characters."));
    }
    Ok(PlayerId::of(key))
}
