//! Those who wait for a host's word.
//!
//! They hold no place and no connection. Their `join` is refused and noted, and they keep sending it until it has an answer.

use std::time::{Duration, Instant};

use blob_protocol::{ErrorCode, GuestId, Knock, Refusal};

use super::not_now;
use crate::{store::PlayerId, typed::Name};

/// Someone who has not asked again for this long has gone away.
const PATIENCE: Duration = Duration::from_secs(6);
/// How long an answer is kept for its asker.
const MEMORY: Duration = Duration::from_secs(60);
/// Beyond this many, a newcomer's request is not noted until another has gone.
const MOST_CALLERS: usize = 32;

/// A request to come in. The key tells two with one name apart.
pub struct Request<'a> {
    pub name: &'a Name,
    pub key: Option<&'a PlayerId>,
    pub claim: bool,
}

struct Caller {
    id: GuestId,
    name: Name,
    key: Option<PlayerId>,
    claim: bool,
    last_asked: Instant,
    is_welcome: Option<bool>,
}

#[derive(Default)]
pub struct Porch(Vec<Caller>);

impl Porch {
    /// Succeeds once a host has said yes. A request that is new gets the id `id`.
    pub fn ask(&mut self, now: Instant, id: GuestId, Request { name, key, claim }: Request) -> Result<(), Refusal> {
        let is_same =
            |caller: &&mut Caller| caller.name.is_like(name) && caller.key.as_ref() == key && caller.claim == claim;
        let has_room = self.0.len() < MOST_CALLERS;
        match self.0.iter_mut().find(is_same) {
            Some(Caller { is_welcome: Some(true), .. }) => return Ok(()),
            Some(Caller { is_welcome: Some(false), .. }) => {
                let why = "The host did not let you in. Ask again in a minute, or as soon as they have undone that.";
                return Err(Refusal::new(ErrorCode::TurnedAway, why));
            }
            Some(caller) => caller.last_asked = now,
            None if has_room => {
                self.0.push(Caller {
                    id,
                    name: name.clone(),
                    key: key.cloned(),
                    claim,
                    last_asked: now,
                    is_welcome: None,
                });
            }
            None => {}
        }
        Err(Refusal::new(ErrorCode::AwaitingHost, "Waiting for the host to let you in."))
    }

    /// A later answer takes the place of an earlier one.
    pub fn answer(&mut self, now: Instant, id: GuestId, is_welcome: bool) -> Result<(), Refusal> {
        let caller = self.0.iter_mut().find(|caller| caller.id == id);
        let caller = caller.ok_or_else(|| not_now("They are no longer waiting.").because("gone"))?;
        (caller.is_welcome, caller.last_asked) = (Some(is_welcome), now);
        Ok(())
    }

    /// The room has been locked, so only those who claim a place of their own can still be let in.
    pub fn dismiss_newcomers(&mut self) {
        self.0.retain(|caller| caller.claim);
    }

    /// Someone of this name is in, so a yes is spent and the other requests for the name are void.
    pub fn forget(&mut self, name: &Name) {
        self.0.retain(|caller| !caller.name.is_like(name) || caller.is_welcome == Some(false));
    }

    /// Returns whether anyone has gone.
    pub fn expire(&mut self, now: Instant) -> bool {
        let before = self.0.len();
        self.0.retain(|caller| now < caller.last_asked + if caller.is_welcome.is_some() { MEMORY } else { PATIENCE });
        self.0.len() < before
    }

    pub fn knocks(&self) -> Vec<Knock> {
        self.answered(None).collect()
    }

    /// Those whose No can still be undone.
    pub fn turned_away(&self) -> impl Iterator<Item = Knock> {
        self.answered(Some(false))
    }

    fn answered(&self, is_welcome: Option<bool>) -> impl Iterator<Item = Knock> {
        let callers = self.0.iter().filter(move |caller| caller.is_welcome == is_welcome);
        callers.map(|caller| Knock { id: caller.id, name: caller.name.as_str().into(), claim: caller.claim })
    }
}
