//! What is waiting to be sent on one connection. Posting never waits and never piles up, so a slow reader gets the
//! newest view and delays nobody.

use std::{
    collections::VecDeque,
    future::poll_fn,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Poll, Waker},
};

use tokio::sync::Notify;

use crate::room::{ConnectionId, Frame};

/// Beyond this many unread replies, more would tell their reader nothing.
const MOST_WAITING_REPLIES: usize = 32;
/// A client that goes on asking and never reads is cut off here. All that it has missed comes again when it resumes.
const MOST_WAITING_NOTICES: usize = 2048;

/// A room's end of a connection.
#[derive(Clone)]
pub struct Connection {
    pub id: ConnectionId,
    pub outbox: Arc<Outbox>,
}

#[derive(Default)]
pub struct Outbox {
    waiting: Mutex<Waiting>,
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
    reader: Option<Waker>,
}

impl Waiting {
    fn take(&mut self, views: bool) -> Option<Frame> {
        // Notices are rare, so no space is kept for them.
        if self.notices.is_empty() {
            self.notices.shrink_to_fit();
        }
        (self.notices.pop_front())
            .or_else(|| self.room.take())
            .or_else(|| self.view.take_if(|_| views))
            .or_else(|| self.ping.take())
    }
}

impl Outbox {
    pub fn post(&self, frame: Frame) {
        let mut waiting = self.lock();
        match frame {
            _ if waiting.closed => {}
            Frame::Reply(_) | Frame::Refusal(..) if waiting.notices.len() >= MOST_WAITING_REPLIES => {}
            Frame::Notice(_) if waiting.notices.len() >= MOST_WAITING_NOTICES => {
                drop(waiting);
                return self.close();
            }
            Frame::Notice(_) | Frame::Reply(_) | Frame::Refusal(..) => waiting.notices.push_back(frame),
            Frame::Room(_) => waiting.room = Some(frame),
            Frame::View(_) => waiting.view = Some(frame),
            Frame::Ping => waiting.ping = Some(frame),
        }
        let reader = waiting.reader.take();
        drop(waiting);
        reader.into_iter().for_each(Waker::wake);
    }

    /// Drops all but the waiting notices, after which [`next`](Self::next) gives `None`.
    pub fn close(&self) {
        let mut waiting = self.lock();
        let reader = waiting.reader.take();
        *waiting = Waiting { notices: std::mem::take(&mut waiting.notices), closed: true, ..Waiting::default() };
        drop(waiting);
        reader.into_iter().for_each(Waker::wake);
        self.closing.notify_one();
    }

    /// For one waiter other than the reader. Cancel-safe.
    pub async fn closed(&self) {
        self.closing.notified().await;
    }

    /// The next frame to send. Without `views`, a view stays where a newer one can replace it. For one reader at a
    /// time. Cancel-safe.
    pub fn next(&self, views: bool) -> impl Future<Output = Option<Frame>> {
        poll_fn(move |context| {
            let mut waiting = self.lock();
            let frame = waiting.take(views);
            if frame.is_some() || waiting.closed {
                return Poll::Ready(frame);
            }
            waiting.reader.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
            Poll::Pending
        })
    }

    /// The same without waiting.
    pub fn try_next(&self, views: bool) -> Option<Frame> {
        self.lock().take(views)
    }

    fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
