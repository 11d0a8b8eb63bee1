//! One device's place in a room. A token holds it, across any number of connections.

use std::time::{Duration, Instant};

use blob_protocol::Secret;

use super::{Effect, Frame, LinkId, Text};

/// Silence for this long, with or without an open socket, is being away.
pub const AWAY_AFTER: Duration = Duration::from_secs(5);
/// A socket that has been silent for this long is given up. Until then, any message on it is a return.
const DEAD_AFTER: Duration = Duration::from_secs(60);

pub struct Place {
    pub token: Secret,
    /// False until the device shows, by saying anything more, that its first welcome arrived.
    pub has_its_token: bool,
    link: Option<LinkId>,
    last_heard: Instant,
    away: bool,
    /// What the present link was last sent, so that it gets only changes.
    sent_room: Option<Text>,
    sent_view: Option<Text>,
}

impl Place {
    pub fn new(now: Instant, token: Secret) -> Self {
        Self { token, has_its_token: false, link: None, last_heard: now, away: false, sent_room: None, sent_view: None }
    }

    /// Returns the link that `link` replaces.
    pub fn attach(&mut self, now: Instant, link: LinkId) -> Option<LinkId> {
        self.hear(now);
        self.link.replace(link)
    }

    /// A closed socket starts the five seconds afresh, which leaves a reloading page all of them.
    pub fn detach(&mut self, now: Instant) {
        self.link = None;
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

    pub fn drop_dead_link(&mut self, now: Instant) -> Option<LinkId> {
        let dead = self.has_been_gone_for(now, DEAD_AFTER);
        self.link.take_if(|_| dead)
    }

    /// When the device will be away, unless it is heard from first.
    pub fn away_at(&self) -> Option<Instant> {
        (!self.away).then(|| self.last_heard + AWAY_AFTER)
    }

    pub fn is_away(&self) -> bool {
        self.away
    }

    pub fn is_connected(&self) -> bool {
        self.link.is_some() && !self.away
    }

    pub fn has_been_gone_for(&self, now: Instant, span: Duration) -> bool {
        self.away && now >= self.last_heard + span
    }

    pub fn link(&self) -> Option<LinkId> {
        self.link
    }

    /// A welcome is always followed by the room and a view, changed or not.
    pub fn send_welcome(&mut self, welcome: Text) -> Option<Effect> {
        (self.sent_room, self.sent_view) = (None, None);
        Some(Effect::Send(self.link?, Frame::Notice(welcome)))
    }

    pub fn send_room(&mut self, room: &Text) -> Option<Effect> {
        Some(Effect::Send(self.link?, Frame::Room(if_changed(&mut self.sent_room, room)?)))
    }

    pub fn send_view(&mut self, view: &Text) -> Option<Effect> {
        Some(Effect::Send(self.link?, Frame::View(if_changed(&mut self.sent_view, view)?)))
    }
}

fn if_changed(sent: &mut Option<Text>, text: &Text) -> Option<Text> {
    (sent.as_ref() != Some(text)).then(|| sent.insert(text.clone()).clone())
}
