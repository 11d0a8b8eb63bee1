//! The secrets that open one place. Only their hashes are kept, so neither a store nor its backup gives a seat away.

use std::time::{Duration, Instant};

use blob_protocol::Secret;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A hash cannot be sent back, so a device that returns by its key or by a ticket gets a new token. Its earlier ones
/// stay good, up to this many, because it cannot be known which of them it has.
const MOST_TOKENS: usize = 8;
/// Time to read a browser's warning about a certificate.
const TICKET_LIFE: Duration = Duration::from_secs(5 * 60);

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tokens {
    /// The most recently used comes last.
    hashes: Vec<Hash>,
    #[serde(skip)]
    ticket: Option<Ticket>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Hash(String);

struct Ticket {
    hash: Hash,
    expires: Instant,
    player_key: Option<Secret>,
}

impl Hash {
    pub fn of(secret: &Secret) -> Self {
        Self(Sha256::digest(secret.expose()).iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

/// 128 bits, which must come from a cryptographic generator.
pub fn new_token(random: u128) -> Secret {
    Secret::new(format!("{random:032x}"))
}

impl Tokens {
    pub fn accept(&mut self, token: &Secret) {
        let hash = Hash::of(token);
        self.hashes.retain(|other| *other != hash);
        if self.hashes.len() >= MOST_TOKENS {
            self.hashes.remove(0);
        }
        self.hashes.reserve_exact(1);
        self.hashes.push(hash);
    }

    pub fn are_opened_by(&self, now: Instant, hash: &Hash) -> bool {
        self.hashes.contains(hash) || self.ticket.as_ref().is_some_and(|own| own.hash == *hash && now < own.expires)
    }

    /// Voids any earlier ticket.
    pub fn issue_ticket(&mut self, now: Instant, ticket: &Secret, player_key: Option<Secret>) {
        self.ticket = Some(Ticket { hash: Hash::of(ticket), expires: now + TICKET_LIFE, player_key });
    }

    /// If `hash` is the ticket's, spends it and returns what was handed over with it.
    pub fn spend_ticket(&mut self, hash: &Hash) -> Option<Option<Secret>> {
        self.ticket.take_if(|ticket| ticket.hash == *hash).map(|ticket| ticket.player_key)
    }
}
