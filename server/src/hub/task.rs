//! The task that gives a pure [`Room`] its clock and its connections.

use std::{collections::HashMap, panic::AssertUnwindSafe, pin::pin, sync::Arc};

use blob_protocol::{ClientMessage, ErrorCode, Refusal};
use futures_util::FutureExt;
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};

use super::{Link, Outbox};
use crate::{
    room::{Arrival, Effect, Frame, LinkId, Room, Saving},
    store::Score,
    typed::RoomCode,
};

/// Events that can wait for a room. Beyond it their senders wait, each in turn, so a flood slows its own sender.
const INBOX: usize = 64;

pub enum Event {
    Arrival(Link, Box<Arrival>, oneshot::Sender<Result<(), Refusal>>),
    Message(LinkId, Result<ClientMessage, Refusal>),
    Hangup(LinkId),
    Saving(String, Saving),
    Stop,
}

/// The way to reach a room. Once the room has ended, messages to it vanish.
#[derive(Clone)]
pub struct RoomHandle {
    code: RoomCode,
    events: mpsc::Sender<Event>,
}

impl RoomHandle {
    pub(super) fn new(code: RoomCode) -> (Self, mpsc::Receiver<Event>) {
        let (events, inbox) = mpsc::channel(INBOX);
        (Self { code, events }, inbox)
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    pub async fn enter(&self, link: Link, arrival: Arrival) -> Result<(), Refusal> {
        let (reply, answer) = oneshot::channel();
        self.send(Event::Arrival(link, Box::new(arrival), reply)).await;
        answer.await.unwrap_or_else(|_| Err(RoomCode::not_found(self.code)))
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

    pub(super) async fn stop(&self) {
        self.send(Event::Stop).await;
    }

    async fn send(&self, event: Event) {
        let _ = self.events.send(event).await;
    }
}

type Outboxes = HashMap<LinkId, Arc<Outbox>>;

/// Runs `room` to its end, whatever that is, and tells whoever is still in it.
pub(super) async fn run(room: Room, inbox: mpsc::Receiver<Event>, save: impl Fn(Score)) {
    let mut outboxes = Outboxes::new();
    // The room is dropped by the panic, and the outboxes are whole between any two calls.
    let why = AssertUnwindSafe(serve(room, inbox, &mut outboxes, save)).catch_unwind().await.unwrap_or_else(|_| {
        tracing::error!("panicked");
        "Something went wrong in this room, and it had to close. Sorry."
    });
    tracing::info!(why, "closed");
    for outbox in outboxes.values() {
        outbox.post(Frame::refusal(Refusal::new(ErrorCode::RoomClosed, why)));
        outbox.close();
    }
}

/// Returns why the room ended.
async fn serve(
    mut room: Room,
    mut inbox: mpsc::Receiver<Event>,
    outboxes: &mut Outboxes,
    save: impl Fn(Score),
) -> &'static str {
    let mut alarm = pin!(sleep_until(room.poll_deadline().into()));
    let mut events = Vec::new();
    loop {
        tokio::select! {
            _ = inbox.recv_many(&mut events, INBOX) => {}
            () = &mut alarm => {}
        }
        let now = Instant::now().into_std();
        let mut ending = None;
        for event in events.drain(..) {
            match event {
                Event::Arrival(link, arrival, reply) => {
                    let answer = room.handle_arrival(now, link.id, *arrival);
                    if answer.is_ok() {
                        outboxes.insert(link.id, link.outbox);
                    }
                    let _ = reply.send(answer);
                }
                Event::Message(link, message) => room.handle_message(now, link, message),
                Event::Hangup(link) => {
                    outboxes.remove(&link);
                    room.handle_hangup(now, link);
                }
                Event::Saving(run, saving) => room.handle_saving(&run, saving),
                Event::Stop => ending = Some("The server has stopped, and this room with it."),
            }
        }
        room.advance(now);
        let ending = ending.or(room.is_abandoned(now).then_some("This room closed because nobody was in it."));
        if ending.is_some() {
            room.end_runs();
        }
        for effect in room.poll_effects() {
            match effect {
                Effect::Send(link, frame) => {
                    if let Some(outbox) = outboxes.get(&link) {
                        outbox.post(frame);
                    }
                }
                Effect::Close(link) => {
                    if let Some(outbox) = outboxes.remove(&link) {
                        outbox.close();
                    }
                }
                Effect::Store(score) => save(*score),
            }
        }
        if let Some(why) = ending {
            return why;
        }
        let deadline = room.poll_deadline().into();
        if alarm.deadline() != deadline {
            alarm.as_mut().reset(deadline);
        }
    }
}
