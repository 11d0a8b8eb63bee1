//! The live rooms, by code. Each has a task of its own, which alone touches its state.

mod outbox;
mod task;

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use blob_games::catalog::Listing;
use blob_protocol::{Refusal, Secret};
use dashmap::{DashMap, Entry};
use tokio::{sync::watch, time::Instant};
use tracing::Instrument;

pub use self::{
    outbox::{Link, Outbox},
    task::RoomHandle,
};
use crate::{
    room::{LinkId, Room},
    typed::RoomCode,
};

pub struct Hub {
    rooms: DashMap<RoomCode, RoomHandle>,
    /// Rises before a room enters `rooms`, so that rooms opened at the same moment count each other.
    live: AtomicU64,
    next_link: AtomicU64,
    /// Every link in a room holds a receiver, so this tells when the last has ended.
    links_in_rooms: watch::Sender<()>,
    game: Listing,
    abandon_after: Duration,
}

impl Hub {
    pub fn new(game: Listing, abandon_after: Duration) -> Arc<Self> {
        Arc::new(Self {
            rooms: DashMap::new(),
            live: AtomicU64::new(0),
            next_link: AtomicU64::new(0),
            links_in_rooms: watch::Sender::new(()),
            game,
            abandon_after,
        })
    }

    /// A connection that is in no room yet.
    pub fn link(&self) -> Link {
        Link { id: LinkId(self.next_link.fetch_add(1, Ordering::Relaxed)), outbox: Arc::default() }
    }

    /// Keeps [`close`](Self::close) waiting until the result is dropped.
    pub fn delay_closing(&self) -> watch::Receiver<()> {
        self.links_in_rooms.subscribe()
    }

    /// Opens a room, and returns it with the token by which its TV enters.
    pub fn open(self: &Arc<Self>) -> (RoomHandle, Secret) {
        let live = self.live.fetch_add(1, Ordering::Relaxed) + 1;
        let (handle, inbox) = loop {
            let code = RoomCode::random(live);
            if let Entry::Vacant(slot) = self.rooms.entry(code) {
                let (handle, inbox) = RoomHandle::new(code);
                break (slot.insert(handle).clone(), inbox);
            }
        };
        let (code, token, hub) = (handle.code(), new_token(), Arc::clone(self));
        let room = Room::new(
            Instant::now().into_std(),
            code,
            self.game.open(rand::random()),
            token.clone(),
            self.abandon_after,
        );
        let life = async move {
            tracing::info!("opened");
            task::run(room, inbox).await;
            hub.rooms.remove(&code);
            hub.live.fetch_sub(1, Ordering::Relaxed);
        };
        tokio::spawn(life.instrument(tracing::info_span!("room", %code)));
        (handle, token)
    }

    pub fn find(&self, code: RoomCode) -> Result<RoomHandle, Refusal> {
        self.rooms.get(&code).map(|handle| handle.clone()).ok_or_else(|| RoomCode::not_found(code))
    }

    /// Ends every room, and waits until everyone in them has been told.
    pub async fn close(&self) {
        let rooms: Vec<RoomHandle> = self.rooms.iter().map(|room| room.clone()).collect();
        for room in rooms {
            room.stop().await;
        }
        self.links_in_rooms.closed().await;
    }
}

/// 122 bits from the operating system's generator.
pub fn new_token() -> Secret {
    Secret::new(uuid::Uuid::new_v4().simple().to_string())
}

#[cfg(test)]
mod tests;
