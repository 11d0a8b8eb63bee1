//! What is waiting to be sent on one connection. Posting never waits and never piles up, so a slow reader gets the
//! newest view and delays nobody.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use futures_util::FutureExt;
use tokio::sync::Notify;

use crate::room::{Frame, LinkId};

/// Beyond this many unread replies, more would tell their reader nothing.
const MOST_WAITING_REPLIES: usize = 32;

/// A room's end of a connection.
#[derive(Clone)]
pub struct Link {
    pub id: LinkId,
    pub outbox: Arc<Outbox>,
}

#[derive(Default)]
pub struct Outbox {
    waiting: Mutex<Waiting>,
    posted: Notify,
    closing: Notify,
}

/// In the order of sending.
#[derive(Default)]
struct Waiting {
    notices: VecDeque<Frame>,
    room: Option<Frame>,
    view: Option<Frame>,
    ping: Option<Frame>,
    closed: bool,
}

impl Outbox {
    pub fn post(&self, frame: Frame) {
        let mut waiting = self.lock();
        match frame {
            _ if waiting.closed => {}
            Frame::Reply(_) | Frame::Refusal(..) if waiting.notices.len() >= MOST_WAITING_REPLIES => {}
            Frame::Notice(_) | Frame::Reply(_) | Frame::Refusal(..) => waiting.notices.push_back(frame),
            Frame::Room(_) => waiting.room = Some(frame),
            Frame::View(_) => waiting.view = Some(frame),
            Frame::Ping => waiting.ping = Some(frame),
        }
        drop(waiting);
        self.posted.notify_one();
    }

    /// Drops all but the waiting notices, after which [`next`](Self::next) gives `None`.
    pub fn close(&self) {
        let mut waiting = self.lock();
        *waiting = Waiting { notices: std::mem::take(&mut waiting.notices), closed: true, ..Waiting::default() };
        drop(waiting);
        self.posted.notify_one();
        self.closing.notify_one();
    }

    /// For one waiter other than the reader. Cancel-safe.
    pub async fn closed(&self) {
        self.closing.notified().await;
    }

    /// The next frame to send. Without `views`, a view stays where a newer one can replace it. Cancel-safe.
    pub async fn next(&self, views: bool) -> Option<Frame> {
        loop {
            {
                let waiting = &mut *self.lock();
                let frame = (waiting.notices.pop_front())
                    .or_else(|| waiting.room.take())
                    .or_else(|| waiting.view.take_if(|_| views))
                    .or_else(|| waiting.ping.take());
                if frame.is_some() || waiting.closed {
                    return frame;
                }
            }
            self.posted.notified().await;
        }
    }

    /// The same without waiting.
    pub fn try_next(&self) -> Option<Frame> {
        self.next(true).now_or_never().flatten()
    }

    fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
