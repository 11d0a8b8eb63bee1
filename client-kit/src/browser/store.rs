//! What a page remembers. A private tab or a QR scanner's window may have no storage, so nothing here can fail.

use web_sys::Storage;

use blob_protocol::{Secret, terse};

use super::{go_to, window};
use crate::connection::Ticket;

/// Where a phone keeps the ticket to its party.
pub const PHONE_TICKET: &str = "blob-island.phone";
/// Where a device keeps the name that was last used on it.
pub const NAME: &str = "blob-island.name";
/// Where a device keeps the number of the blob that was last picked on it.
pub const BLOB: &str = "blob-island.blob";
/// Where a device keeps its secret.
pub const PLAYER_KEY: &str = "blob-island.player-key";

/// How widely something is remembered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// By this tab, so that several tabs can be several players.
    Tab,
    /// By this browser, even after the tab is closed.
    Device,
}

impl Keep {
    /// What was stored under `key`.
    pub fn get(self, key: &str) -> Option<String> {
        self.storage()?.get_item(key).ok()?
    }

    /// Stores `value`, and tells whether that worked.
    pub fn set(self, key: &str, value: &str) -> bool {
        self.storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    /// A yes or a no that was stored under `key`.
    pub fn flag(self, key: &str) -> Option<bool> {
        self.get(key).map(|value| value == "true")
    }

    /// Stores a yes or a no.
    pub fn set_flag(self, key: &str, on: bool) {
        self.set(key, if on { "true" } else { "false" });
    }

    fn storage(self) -> Option<Storage> {
        match self {
            Self::Tab => window().session_storage().ok()?,
            Self::Device => window().local_storage().ok()?,
        }
    }
}

/// Remembers `ticket` in every way there is, and tells whether another page in this tab will find it.
pub fn keep_ticket(key: &str, ticket: &Ticket) -> bool {
    let text = serde_json::to_string(ticket).unwrap_or_default();
    // The history entry survives a reload even where storage is refused.
    let _ = window().history().and_then(|history| history.replace_state(&text.as_str().into(), ""));
    Keep::Device.set(key, &text);
    Keep::Tab.set(key, &text)
}

/// The ticket that this tab holds, or the last one that any tab in this browser got.
pub fn kept_ticket(key: &str, keep: Keep) -> Option<Ticket> {
    let from_history = || window().history().ok()?.state().ok()?.as_string().filter(|_| keep == Keep::Tab);
    terse::read(&keep.get(key).or_else(from_history)?)
}

/// Forgets this tab's ticket, but not one that another tab has stored since.
pub fn forget_ticket(key: &str) {
    if kept_ticket(key, Keep::Tab).is_none_or(|own| Some(own) == kept_ticket(key, Keep::Device)) {
        Keep::Device.set(key, "");
    }
    Keep::Tab.set(key, "");
    let _ = window().history().and_then(|history| history.replace_state(&"".into(), ""));
}

/// Takes a phone's ticket to another of its pages.
pub fn hand_over(ticket: &Ticket, page: &str) {
    if keep_ticket(PHONE_TICKET, ticket) {
        go_to(page);
    } else {
        // Without storage, the ticket travels in the fragment, which a browser never sends.
        go_to(&format!("{page}#{}:{}", ticket.code, ticket.token.expose()));
    }
}

/// The ticket that was handed over, or that this tab or this browser last held.
pub fn phone_ticket() -> Option<Ticket> {
    let (location, fragment) = (window().location(), window().location().hash().unwrap_or_default());
    let Some((code, token)) = fragment.trim_start_matches('#').split_once(':') else {
        return kept_ticket(PHONE_TICKET, Keep::Tab).or_else(|| kept_ticket(PHONE_TICKET, Keep::Device));
    };
    let ticket = Ticket { code: code.to_owned(), token: Secret::new(token), name: None };
    let _ = window().history().ok()?.replace_state_with_url(&"".into(), "", location.pathname().ok().as_deref());
    keep_ticket(PHONE_TICKET, &ticket);
    Some(ticket)
}

/// This device's secret, made on first use.
pub fn player_key() -> Option<Secret> {
    Keep::Device.get(PLAYER_KEY).map(Secret::new).or_else(|| {
        let key = fresh_key()?;
        Keep::Device.set(PLAYER_KEY, key.expose());
        Some(key)
    })
}

/// A new secret, which is stored nowhere. `crypto.randomUUID` would need HTTPS.
pub fn fresh_key() -> Option<Secret> {
    let mut bytes = [0; 24];
    window().crypto().ok()?.get_random_values_with_u8_array(&mut bytes).ok()?;
    Some(Secret::new(bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>()))
}
