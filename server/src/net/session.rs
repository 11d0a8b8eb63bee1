//! One client's conversation with the server, whatever carries it.

use std::{sync::Arc, time::Duration};

use blob_protocol::{ClientMessage, ErrorCode, Refusal};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};

use super::usher::Usher;
use crate::{
    hub::{Hub, Link, Outbox, RoomHandle},
    limits::{self, Address, Allowance, Limit},
    room::Frame,
};

/// A sender that goes too fast is told so this often.
const WARN_EVERY: Duration = Duration::from_secs(1);

pub struct Session {
    link: Link,
    whereabouts: Whereabouts,
    stopping: watch::Receiver<bool>,
    messages: Allowance,
    dropped: u32,
    next_warning: Instant,
}

enum Whereabouts {
    Outside { usher: Box<Usher>, deadline: Instant },
    In(RoomHandle),
}

impl Session {
    pub fn new(hub: Arc<Hub>, address: Address) -> Self {
        let (link, stopping, now) = (hub.link(), hub.watch_for_stop(), Instant::now());
        let (usher, deadline) = (Box::new(Usher::new(hub, address)), now + limits::FIRST_MESSAGE_PATIENCE);
        let (whereabouts, messages) = (Whereabouts::Outside { usher, deadline }, Allowance::new(limits::MESSAGES));
        Self { link, whereabouts, stopping, messages, dropped: 0, next_warning: now }
    }

    /// When it has no more to give, the session is over.
    pub fn outbox(&self) -> &Arc<Outbox> {
        &self.link.outbox
    }

    /// Takes one text frame. Any answer goes to the outbox. After a refusal the client may try again.
    pub async fn receive(&mut self, text: &str) {
        if !self.admit(text.len()) {
            return;
        }
        let message = match text.len() > limits::LARGEST_MESSAGE {
            true => Err(too_large()),
            false => ClientMessage::decode(text).map_err(Refusal::from),
        };
        self.handle(message).await;
    }

    /// Counts a frame of any kind against the limit on messages, and tells whether it is within it.
    pub fn admit(&mut self, bytes: usize) -> bool {
        if self.messages.has_any() {
            self.messages.spend(1 + bytes / limits::BYTES_A_MESSAGE);
            return true;
        }
        if Instant::now() >= self.next_warning {
            self.next_warning = Instant::now() + WARN_EVERY;
            self.refuse(Limit::Messages.into());
        }
        self.dropped = self.dropped.saturating_add(1 + (bytes / limits::BYTES_A_MESSAGE) as u32);
        if self.dropped >= limits::MOST_DROPPED {
            self.outbox().close();
        }
        false
    }

    pub async fn handle(&mut self, message: Result<ClientMessage, Refusal>) {
        match (&mut self.whereabouts, message) {
            (Whereabouts::In(room), message) => room.deliver(self.link.id, message).await,
            (_, Ok(ClientMessage::Pong)) => {}
            (_, Ok(ClientMessage::Ping)) => self.outbox().post(Frame::PONG),
            (_, Err(refusal)) => self.refuse(refusal),
            (Whereabouts::Outside { usher, deadline }, Ok(hello)) => {
                *deadline = Instant::now() + limits::RETRY_PATIENCE;
                // Few messages come this way, and a future is as large as its largest branch.
                match Box::pin(usher.show_in(&self.link, hello)).await {
                    Ok(room) => self.whereabouts = Whereabouts::In(room),
                    // The room is only being saved, and a refusal would make its people give it up.
                    Err(_) if *self.stopping.borrow() => self.outbox().close(),
                    Err(refusal) => self.refuse(refusal),
                }
            }
        }
    }

    pub fn refuse(&self, refusal: Refusal) {
        self.outbox().post(Frame::refusal(refusal));
    }

    /// Ends the session if it stays outside any room for too long, or the server stops meanwhile. Cancel-safe.
    pub async fn expire(&self) {
        let Whereabouts::Outside { deadline, .. } = self.whereabouts else { return std::future::pending().await };
        let mut stopping = self.stopping.clone();
        tokio::select! {
            () = sleep_until(deadline) => self.refuse(Refusal::new(
                ErrorCode::TimedOut,
                "This connection took too long to enter a room. Connect again.",
            )),
            _ = stopping.wait_for(|&stopping| stopping) => {}
        }
        self.outbox().close();
    }

    pub async fn end(self) {
        if let Whereabouts::In(room) = &self.whereabouts {
            room.hang_up(self.link.id).await;
        }
    }
}

pub fn unreadable(why: impl std::fmt::Display) -> Refusal {
    Refusal::new(ErrorCode::BadMessage, format!("That message could not be read: {why}."))
}

pub fn too_large() -> Refusal {
    unreadable(format_args!("it is larger than {} KiB", limits::LARGEST_MESSAGE / 1024))
}
