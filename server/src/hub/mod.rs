//! The live rooms, by code. Each has a task of its own, which alone touches its state.

mod handle;
mod keeper;
mod outbox;
mod task;

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, AtomicUsize, Ordering},
    },
    time::Duration,
};

use blob_games::catalog::Listing;
use blob_protocol::{Refusal, Secret};
use dashmap::{DashMap, Entry};
use jiff::Timestamp;
use tokio::{
    sync::{mpsc, watch},
    time::{Instant, sleep},
};
use tracing::Instrument;

use self::{handle::Event, keeper::Keeper, task::Task};
pub use self::{
    handle::RoomHandle,
    outbox::{Link, Outbox},
};
use crate::{
    Config,
    limits::{Ledger, Limit, OpenRoom, Visitor},
    room::{self, LinkId, Room, Terms},
    scores::Scores,
    store::{RoomStore, Saved},
    typed::RoomCode,
};

/// How often memory that a crowd has left behind is given back.
const SWEEP_EVERY: Duration = Duration::from_secs(10);

pub struct Hub {
    rooms: DashMap<RoomCode, RoomHandle>,
    /// These rise before a room enters `rooms`, so that rooms opened at the same moment count each other.
    live_rooms: AtomicUsize,
    live_parties: AtomicU64,
    next_link: AtomicU64,
    /// True once the server is stopping. Every room and session holds a receiver, so this tells when the last is done.
    stopping: watch::Sender<bool>,
    game: Listing,
    abandon_after: Duration,
    most_rooms: usize,
    keeper: Keeper,
    pub ledger: Ledger,
    pub scores: Arc<Scores>,
}

impl Hub {
    pub fn new(game: Listing, config: &Config, scores: Scores, store: Arc<dyn RoomStore>) -> Arc<Self> {
        Arc::new(Self {
            rooms: DashMap::new(),
            live_rooms: AtomicUsize::new(0),
            live_parties: AtomicU64::new(0),
            next_link: AtomicU64::new(0),
            stopping: watch::Sender::new(false),
            game,
            abandon_after: config.abandon_after,
            most_rooms: config.max_rooms,
            keeper: Keeper::new(store),
            ledger: Ledger::new(config.address_limits),
            scores: Arc::new(scores),
        })
    }

    /// The work that belongs to no one room. Never returns.
    pub async fn run(&self) {
        let sweeping = async {
            loop {
                sleep(SWEEP_EVERY).await;
                self.ledger.sweep();
                self.rooms.shrink_to_fit();
            }
        };
        tokio::join!(self.keeper.run(), sweeping);
    }

    /// A connection that is in no room yet.
    pub fn link(&self) -> Link {
        Link { id: LinkId(self.next_link.fetch_add(1, Ordering::Relaxed)), outbox: Arc::default() }
    }

    /// Tells whether the server is stopping, and keeps [`close`](Self::close) waiting until it is dropped.
    pub fn watch_for_stop(&self) -> watch::Receiver<bool> {
        self.stopping.subscribe()
    }

    /// Opens a party's room, which its TV enters with `tv_token`, or else a room for whoever joins it first.
    pub fn open(self: &Arc<Self>, by: &Visitor, tv_token: &Secret, solo: Option<Terms>) -> Result<RoomHandle, Limit> {
        let charge = by.open_room(solo.is_some())?;
        let one_more = |live| (live < self.most_rooms).then_some(live + 1);
        self.live_rooms.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_more).or(Err(Limit::ServerFull))?;
        let parties = self.live_parties.fetch_add(solo.is_none().into(), Ordering::Relaxed) + 1;
        let (handle, inbox) = loop {
            // Nobody types a solo room's code, so it is a long one and leaves the short ones to parties.
            let code = if solo.is_some() { RoomCode::longest() } else { RoomCode::random(parties) };
            if let Some(registered) = self.register(code) {
                break registered;
            }
        };
        let now = Instant::now().into_std();
        let room = Room::new(now, handle.code(), self.game, tv_token, self.abandon_after, rand::random);
        let room = match solo {
            Some(terms) => room.for_solo(now, terms),
            None => room,
        };
        self.spawn(room, handle.clone(), inbox, Some(charge));
        Ok(handle)
    }

    /// Brings a saved room back. One that cannot be read is reported, and left in the store.
    pub fn restore(self: &Arc<Self>, code: RoomCode, saved: &Saved) {
        let ago = Timestamp::now().duration_since(saved.at).try_into().unwrap_or_default();
        let restore =
            || Room::restore(Instant::now().into_std(), code, &saved.snapshot, ago, self.abandon_after, rand::random);
        let restored = std::panic::catch_unwind(std::panic::AssertUnwindSafe(restore));
        match restored.unwrap_or_else(|_| Err("it makes no sense".into())) {
            Ok(room) => {
                let Some((handle, inbox)) = self.register(code) else { return };
                self.live_rooms.fetch_add(1, Ordering::Relaxed);
                self.live_parties.fetch_add((!room.is_solo()).into(), Ordering::Relaxed);
                self.spawn(room, handle, inbox, None);
            }
            Err(error) => tracing::error!(%code, %error, "cannot read a saved room, which is lost"),
        }
    }

    fn register(&self, code: RoomCode) -> Option<(RoomHandle, mpsc::Receiver<Event>)> {
        let Entry::Vacant(slot) = self.rooms.entry(code) else { return None };
        let (handle, inbox) = RoomHandle::new(code);
        Some((slot.insert(handle).clone(), inbox))
    }

    fn spawn(self: &Arc<Self>, room: Room, handle: RoomHandle, inbox: mpsc::Receiver<Event>, charge: Option<OpenRoom>) {
        let (code, is_solo, hub, stopping) = (handle.code(), room.is_solo(), Arc::clone(self), self.watch_for_stop());
        let life = async move {
            tracing::info!(solo = is_solo, restored = charge.is_none(), "opened");
            // A room that opens as the server stops may have been missed by `close`.
            if *stopping.borrow() {
                handle.stop().await;
            }
            Task::new(Arc::clone(&hub), handle, charge).run(room, inbox).await;
            hub.rooms.remove(&code);
            hub.live_rooms.fetch_sub(1, Ordering::Relaxed);
            hub.live_parties.fetch_sub((!is_solo).into(), Ordering::Relaxed);
            drop(stopping);
        };
        tokio::spawn(life.instrument(tracing::info_span!("room", %code)));
    }

    pub fn find(&self, code: RoomCode) -> Result<RoomHandle, Refusal> {
        self.rooms.get(&code).map(|handle| handle.clone()).ok_or_else(|| RoomCode::not_found(code))
    }

    /// Saves and ends every room, and waits until every connection has closed and every score is stored.
    /// [`run`](Self::run) must go on meanwhile.
    pub async fn close(&self) {
        self.stopping.send_replace(true);
        let rooms: Vec<RoomHandle> = self.rooms.iter().map(|room| room.clone()).collect();
        for room in rooms {
            room.stop().await;
        }
        self.stopping.closed().await;
        self.keeper.flush().await;
    }
}

/// 128 bits from a cryptographic generator that the operating system seeds.
pub fn new_token() -> Secret {
    room::new_token(rand::random())
}

#[cfg(test)]
mod tests;
