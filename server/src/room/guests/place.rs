//! One device's place in a room. A token holds it, across any number of connections.

use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

use blob_games::{Ticks, Work, Works};
use blob_protocol::{Secret, ServerMessage, WorkId, drawing::Drawing, screen::Review};
use serde::{Deserialize, Serialize};

use super::{lag::Lag, tokens::Tokens};
use crate::room::effect::{ConnectionId, Effect, Frame, Text, fingerprint};

/// Silence for this long, with or without an open socket, is being away.
pub const AWAY_AFTER: Duration = Duration::from_secs(5);
/// A socket that has been silent for this long is given up. Until then, any message on it is a return.
const DEAD_AFTER: Duration = Duration::from_secs(60);
/// A device that has read its welcome answers its first ping sooner than this.
const FIRST_PONG_PATIENCE: Duration = Duration::from_secs(1);

/// It is read back as a [`SavedPlace`].
#[derive(Serialize)]
pub struct Place {
    #[serde(rename = "token_hashes")]
    pub tokens: Tokens,
    /// False until the device shows, by saying anything more, that its first welcome arrived.
    pub has_its_token: bool,
    #[serde(skip)]
    connection: Option<Connection>,
    #[serde(skip)]
    last_heard: Instant,
    away: bool,
}

struct Connection {
    id: ConnectionId,
    /// What it came in with, which every later welcome repeats.
    token: Secret,
    lag: Lag,
    /// Hashes of what it was last sent, so that it gets only changes.
    sent_room: Option<u64>,
    sent_view: Option<u64>,
    sent_review: Option<u64>,
    /// Since the last lobby.
    sent_drawings: BTreeSet<WorkId>,
}

#[derive(Deserialize)]
pub struct SavedPlace {
    token_hashes: Tokens,
    has_its_token: bool,
    away: bool,
}

impl Place {
    pub fn new(now: Instant) -> Self {
        Self { tokens: Tokens::default(), has_its_token: false, connection: None, last_heard: now, away: false }
    }

    /// The time for which the server was down is not held against anyone.
    pub fn restore(now: Instant, SavedPlace { token_hashes, has_its_token, away }: SavedPlace) -> Self {
        Self { tokens: token_hashes, has_its_token, away, ..Self::new(now) }
    }

    /// Returns the connection that `id` replaces.
    pub fn attach(&mut self, now: Instant, id: ConnectionId, token: Secret) -> Option<ConnectionId> {
        self.hear(now);
        self.tokens.accept(&token);
        let (lag, sent_room, sent_view, sent_review, sent_drawings) = Default::default();
        let connection = Connection { id, token, lag, sent_room, sent_view, sent_review, sent_drawings };
        self.connection.replace(connection).map(|old| old.id)
    }

    /// A closed socket starts the five seconds afresh, which leaves a reloading page all of them.
    pub fn detach(&mut self, now: Instant) {
        self.connection = None;
        if !self.away {
            self.last_heard = now;
        }
    }

    /// Returns whether this is a return from being away.
    pub fn hear(&mut self, now: Instant) -> bool {
        self.last_heard = now;
        std::mem::take(&mut self.away)
    }

    /// Returns whether the device has just become away.
    pub fn notice_silence(&mut self, now: Instant) -> bool {
        let newly_away = self.away_at().is_some_and(|at| now >= at);
        self.away |= newly_away;
        newly_away
    }

    pub fn drop_dead_connection(&mut self, now: Instant) -> Option<ConnectionId> {
        let dead = self.has_been_gone_for(now, DEAD_AFTER);
        self.connection.take_if(|_| dead).map(|connection| connection.id)
    }

    /// When the device will be away, unless it is heard from first.
    pub fn away_at(&self) -> Option<Instant> {
        (!self.away).then(|| self.last_heard + AWAY_AFTER)
    }

    pub fn is_away(&self) -> bool {
        self.away
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_some() && !self.away
    }

    /// Whether the device is away, or seems never to have read its welcome.
    pub fn is_absent(&self, now: Instant) -> bool {
        let is_silent = |connection: &Connection| connection.lag.has_ignored_a_ping_for(now, FIRST_PONG_PATIENCE);
        self.away || !self.has_its_token && self.connection.as_ref().is_none_or(is_silent)
    }

    pub fn has_been_gone_for(&self, now: Instant, span: Duration) -> bool {
        self.away && now >= self.last_heard + span
    }

    pub fn connection(&self) -> Option<ConnectionId> {
        self.connection.as_ref().map(|connection| connection.id)
    }

    /// Whether the device has no connection, but has not been gone for long enough to be away.
    pub fn is_expected(&self) -> bool {
        self.connection.is_none() && !self.away
    }

    pub fn lag(&self) -> Ticks {
        self.connection.as_ref().map_or(Ticks::ZERO, |connection| connection.lag.one_way())
    }

    pub fn take_pong(&mut self, now: Instant) {
        self.connection.iter_mut().for_each(|connection| connection.lag.pong(now));
    }

    pub fn send_ping(&mut self, now: Instant) -> Option<Effect> {
        let connection = self.connection.as_mut()?;
        connection.lag.ping(now);
        Some(Effect::Send(connection.id, Frame::Ping))
    }

    /// A welcome is always followed by the room and a view, changed or not.
    pub fn send_welcome(&mut self, welcome: impl FnOnce(Secret) -> Text) -> Option<Effect> {
        let connection = self.connection.as_mut()?;
        (connection.sent_room, connection.sent_view) = (None, None);
        Some(Effect::Send(connection.id, Frame::Notice(welcome(connection.token.clone()))))
    }

    /// Whether it has had a welcome, and no view since.
    pub fn is_newcomer(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.sent_view.is_none())
    }

    pub fn send_room(&mut self, room: &Text) -> Option<Effect> {
        let connection = self.connection.as_mut()?;
        Some(Effect::Send(connection.id, Frame::Room(if_changed(&mut connection.sent_room, room)?)))
    }

    pub fn send_view(&mut self, view: &Text) -> Option<Effect> {
        let connection = self.connection.as_mut()?;
        Some(Effect::Send(connection.id, Frame::View(if_changed(&mut connection.sent_view, view)?)))
    }

    /// A connection that has never had anything to review is told nothing.
    pub fn send_review(&mut self, review: Review) -> Option<Effect> {
        let connection = self.connection.as_mut().filter(|it| review.waiting > 0 || it.sent_review.is_some())?;
        let text = ServerMessage::Review(review).encode().into();
        Some(Effect::Send(connection.id, Frame::Notice(if_changed(&mut connection.sent_review, &text)?)))
    }

    /// Sends the drawing `id`, unless this connection has had it.
    pub fn send_drawing(&mut self, id: WorkId, works: &Works) -> Option<Effect> {
        let (connection, Work::Drawing(strokes)) = self.connection.as_mut().zip(works.get(id))? else { return None };
        let message = connection.sent_drawings.insert(id).then(|| Drawing { id, strokes: strokes.clone() })?;
        Some(Effect::Send(connection.id, Frame::Notice(ServerMessage::Drawing(message).encode().into())))
    }

    pub fn forget_drawings(&mut self) {
        self.connection.iter_mut().for_each(|connection| connection.sent_drawings.clear());
    }
}

fn if_changed(sent: &mut Option<u64>, text: &Text) -> Option<Text> {
    let hash = fingerprint(text);
    (sent.replace(hash) != Some(hash)).then(|| text.clone())
}
