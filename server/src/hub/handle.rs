//! The way to reach a room's task.

use std::sync::{Arc, Mutex, PoisonError};

use blob_protocol::{ClientMessage, Refusal};
use tokio::sync::{mpsc, oneshot};

use super::{Detour, Link};
use crate::{
    limits::Address,
    room::{Arrival, LinkId, Saving},
    typed::RoomCode,
};

/// Events that can wait for a room. Beyond it their senders wait, each in turn, so a flood slows its own sender.
pub const INBOX: usize = 64;
/// Enough for every guest to have an address of their own.
const MOST_ADDRESSES: usize = 128;

pub enum Event {
    Arrival(Link, Box<Arrival>, oneshot::Sender<Result<(), Refusal>>),
    Message(LinkId, Result<ClientMessage, Refusal>),
    Hangup(LinkId),
    Saving(String, Saving),
    /// The server is stopping, or has lost its lease.
    Wake,
}

/// Once the room has ended, messages to it vanish.
#[derive(Clone)]
pub struct RoomHandle {
    code: RoomCode,
    events: mpsc::Sender<Event>,
    /// Where its people have come from.
    addresses: Arc<Mutex<Vec<Address>>>,
}

impl RoomHandle {
    pub(super) fn new(code: RoomCode) -> (Self, mpsc::Receiver<Event>) {
        let (events, inbox) = mpsc::channel(INBOX);
        (Self { code, events, addresses: Arc::default() }, inbox)
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    pub async fn enter(&self, link: Link, address: Address, arrival: Arrival) -> Result<(), Detour> {
        let (reply, answer) = oneshot::channel();
        self.send(Event::Arrival(link, Box::new(arrival), reply)).await;
        // Its task has ended, so the room is either gone or on its way to another node.
        answer.await.or(Err(Detour::NotYet))??;
        let mut addresses = self.addresses.lock().unwrap_or_else(PoisonError::into_inner);
        if addresses.len() < MOST_ADDRESSES && !addresses.contains(&address) {
            addresses.push(address);
        }
        Ok(())
    }

    /// Whether anyone has entered from `address`, so that its code is no secret there.
    pub fn is_known_at(&self, address: Address) -> bool {
        self.addresses.lock().unwrap_or_else(PoisonError::into_inner).contains(&address)
    }

    pub async fn deliver(&self, link: LinkId, message: Result<ClientMessage, Refusal>) {
        self.send(Event::Message(link, message)).await;
    }

    pub async fn hang_up(&self, link: LinkId) {
        self.send(Event::Hangup(link)).await;
    }

    pub(super) async fn report_saving(&self, run: String, saving: Saving) {
        self.send(Event::Saving(run, saving)).await;
    }

    /// A room whose inbox is full is about to wake anyway.
    pub(super) fn wake(&self) {
        let _ = self.events.try_send(Event::Wake);
    }

    async fn send(&self, event: Event) {
        let _ = self.events.send(event).await;
    }
}
