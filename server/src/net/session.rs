//! One client's conversation with the server, whatever carries it.

use std::{ops::RangeInclusive, sync::Arc};

use blob_protocol::{ClientMessage, ErrorCode, Join, Refusal, Resume};
use tokio::sync::watch;

use crate::{
    hub::{self, Hub, Link, Outbox, RoomHandle},
    room::{Arrival, Frame},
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
            ClientMessage::Join(Join { code, name, player_key: key, .. }) => {
                if key.as_ref().is_some_and(|key| !PLAYER_KEY_CHARS.contains(&key.expose().chars().count())) {
                    return Err(Refusal::new(ErrorCode::BadMessage, "A `player_key` has 16 to 64 characters."));
                }
                (self.hub.find(code.parse()?)?, Arrival::Join { name: name.parse()?, key, token: hub::new_token() })
            }
            ClientMessage::Resume(Resume { code, token, only_if_vacant, .. }) => {
                (self.hub.find(code.parse()?)?, Arrival::Resume { token, only_if_vacant })
            }
            ClientMessage::Pong => return Ok(()),
            _ => return Err(Refusal::new(ErrorCode::NotAllowed, "Send `create`, `join` or `resume` first.")),
        };
        room.enter(self.link.clone(), arrival).await?;
        self.room = Some((room, self.hub.delay_closing()));
        Ok(())
    }
}
