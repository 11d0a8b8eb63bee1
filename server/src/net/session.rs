//! One client's conversation with the server, whatever carries it.

use std::{ops::RangeInclusive, sync::Arc};

use blob_games::arcade::Board;
use blob_protocol::{ClientMessage, ErrorCode, Join, Refusal, Resume, Secret, Seed, Solo};
use jiff::Timestamp;
use tokio::{sync::watch, time::Instant};

use crate::{
    hub::{self, Hub, Link, Outbox, RoomHandle},
    room::{Arrival, Frame, Joiner, Terms},
    store::{BoardId, Day},
};

const PLAYER_KEY_CHARS: RangeInclusive<usize> = 16..=64;

pub struct Session {
    hub: Arc<Hub>,
    link: Link,
    room: Option<(RoomHandle, watch::Receiver<()>)>,
}

impl Session {
    pub fn new(hub: Arc<Hub>) -> Self {
        Self { link: hub.link(), hub, room: None }
    }

    pub fn outbox(&self) -> &Outbox {
        &self.link.outbox
    }

    pub fn is_in_a_room(&self) -> bool {
        self.room.is_some()
    }

    /// Any answer goes to the outbox. After a refusal the client may try again.
    pub async fn receive(&mut self, message: Result<ClientMessage, Refusal>) {
        if let Some((room, _)) = &self.room {
            room.deliver(self.link.id, message).await;
        } else if let Err(refusal) = self.enter(message).await {
            self.outbox().post(Frame::refusal(refusal));
        }
    }

    pub async fn end(self) {
        if let Some((room, _)) = &self.room {
            room.hang_up(self.link.id).await;
        }
    }

    async fn enter(&mut self, message: Result<ClientMessage, Refusal>) -> Result<(), Refusal> {
        let (room, arrival) = match message? {
            ClientMessage::Create(_) => {
                let (room, token) = self.hub.open();
                (room, Arrival::Resume { token, only_if_vacant: false })
            }
            ClientMessage::Join(Join { code, name, player_key: key, claim, .. }) => {
                let key = key.map(checked).transpose()?;
                (
                    self.hub.find(code.parse()?)?,
                    Arrival::Join(Joiner { name: name.parse()?, key, token: hub::new_token(), claim }),
                )
            }
            ClientMessage::Watch(watch) => (self.hub.find(watch.code.parse()?)?, Arrival::Watch(hub::new_token())),
            ClientMessage::Resume(Resume { code, token, only_if_vacant, .. }) => {
                (self.hub.find(code.parse()?)?, Arrival::Resume { token, only_if_vacant })
            }
            ClientMessage::Solo(solo) => {
                let (terms, key) = (self.terms(&solo)?, Some(checked(solo.player_key)?));
                let joiner = Joiner { name: solo.name.parse()?, key, token: hub::new_token(), claim: false };
                joiner.name.check_manners()?;
                (self.hub.open_solo(terms), Arrival::Join(joiner))
            }
            ClientMessage::Pong => return Ok(()),
            _ => {
                return Err(Refusal::new(
                    ErrorCode::NotAllowed,
                    "Send `create`, `join`, `watch`, `resume` or `solo` first.",
                ));
            }
        };
        room.enter(self.link.clone(), arrival).await?;
        self.room = Some((room, self.hub.delay_closing()));
        Ok(())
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

fn checked(key: Secret) -> Result<Secret, Refusal> {
    if !PLAYER_KEY_CHARS.contains(&key.expose().chars().count()) {
        return Err(Refusal::new(ErrorCode::BadMessage, "A `player_key` has 16 to 64 characters."));
    }
    Ok(key)
}
