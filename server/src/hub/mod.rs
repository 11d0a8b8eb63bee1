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
    room::{LinkId, Room, Terms},
    scores::Scores,
    store::Score,
    typed::RoomCode,
};

pub struct Hub {
    rooms: DashMap<RoomCode, RoomHandle>,
    /// Rises before a room enters `rooms`, so that rooms opened at the same moment count each other.
    live: AtomicU64,
    next_link: AtomicU64,
    /// Every room, link in a room and unsaved score holds a receiver, so this tells when the last is done.
    unfinished: watch::Sender<()>,
    game: Listing,
    abandon_after: Duration,
    pub scores: Arc<Scores>,
}

impl Hub {
    pub fn new(game: Listing, abandon_after: Duration, scores: Scores) -> Arc<Self> {
        Arc::new(Self {
            rooms: DashMap::new(),
            live: AtomicU64::new(0),
            next_link: AtomicU64::new(0),
            unfinished: watch::Sender::new(()),
            game,
            abandon_after,
            scores: Arc::new(scores),
        })
    }

    /// A connection that is in no room yet.
    pub fn link(&self) -> Link {
        Link { id: LinkId(self.next_link.fetch_add(1, Ordering::Relaxed)), outbox: Arc::default() }
    }

    /// Keeps [`close`](Self::close) waiting until the result is dropped.
    pub fn delay_closing(&self) -> watch::Receiver<()> {
        self.unfinished.subscribe()
    }

    /// Opens a party's room, and returns it with the token by which its TV enters.
    pub fn open(self: &Arc<Self>) -> (RoomHandle, Secret) {
        let token = new_token();
        (self.spawn(token.clone(), None), token)
    }

    /// Opens a room for whoever joins it first.
    pub fn open_solo(self: &Arc<Self>, terms: Terms) -> RoomHandle {
        self.spawn(new_token(), Some(terms))
    }

    fn spawn(self: &Arc<Self>, tv_token: Secret, solo: Option<Terms>) -> RoomHandle {
        // Nobody types a solo room's code, so it is a long one and leaves the short ones to parties.
        let parties = u64::from(solo.is_none());
        let live = self.live.fetch_add(parties, Ordering::Relaxed) + parties;
        let (handle, inbox) = loop {
            let code = if solo.is_some() { RoomCode::longest() } else { RoomCode::random(live) };
            if let Entry::Vacant(slot) = self.rooms.entry(code) {
                let (handle, inbox) = RoomHandle::new(code);
                break (slot.insert(handle).clone(), inbox);
            }
        };
        let (code, now, hub, own) = (handle.code(), Instant::now().into_std(), Arc::clone(self), handle.clone());
        let room = Room::new(now, code, self.game.open(rand::random()), tv_token, self.abandon_after, rand::random);
        let room = match solo {
            Some(terms) => room.for_solo(now, terms),
            None => room,
        };
        let life = async move {
            let _unfinished = hub.delay_closing();
            tracing::info!(solo = solo.is_some(), "opened");
            task::run(room, inbox, |score| hub.save(score, own.clone())).await;
            hub.rooms.remove(&code);
            hub.live.fetch_sub(parties, Ordering::Relaxed);
        };
        tokio::spawn(life.instrument(tracing::info_span!("room", %code)));
        handle
    }

    /// Saving has a task of its own, which outlives the room if it must.
    fn save(&self, score: Score, room: RoomHandle) {
        let (scores, unfinished) = (Arc::clone(&self.scores), self.delay_closing());
        tokio::spawn(async move {
            let run = score.run.clone();
            scores.save(score, |saving| room.report_saving(run.clone(), saving)).await;
            drop(unfinished);
        });
    }

    pub fn find(&self, code: RoomCode) -> Result<RoomHandle, Refusal> {
        self.rooms.get(&code).map(|handle| handle.clone()).ok_or_else(|| RoomCode::not_found(code))
    }

    /// Ends every room, and waits until everyone in them has been told and every score is stored.
    pub async fn close(&self) {
        let rooms: Vec<RoomHandle> = self.rooms.iter().map(|room| room.clone()).collect();
        for room in rooms {
            room.stop().await;
        }
        self.unfinished.closed().await;
    }
}

/// 122 bits from the operating system's generator.
pub fn new_token() -> Secret {
    Secret::new(uuid::Uuid::new_v4().simple().to_string())
}

#[cfg(test)]
mod tests;
