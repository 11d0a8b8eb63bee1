//! Moving a phone from plain HTTP to the same server's HTTPS, which browsers give tilt to.

use blob_client_kit::browser::{self, CALM, Keep, window};
use blob_protocol::Secret;

// Where a device keeps the choices that go with it.
pub const PREFERS_TOUCH: &str = "blob-island.prefers-touch";
pub const HOLDS_TO_RUN: &str = "blob-island.holds-to-run";
const LANGUAGE: &str = "blob-island.language";

/// Whether the server has said that this very address answers HTTPS.
pub fn is_offered() -> bool {
    browser::document().body().is_some_and(|body| body.has_attribute("data-https"))
}

/// This page stays in the history, so that backing out of the browser's warning returns to it. The ticket travels in
/// the fragment, which a browser never sends, and `carry.js` takes up the rest.
pub fn go(code: &str, ticket: &Secret) -> Option<()> {
    let location = window().location();
    let port = location.port().ok().filter(|port| !port.is_empty());
    let (host, port) = (location.hostname().ok()?, port.as_deref().unwrap_or("80"));
    let choice = |key| Some(format!("&{key}={}", Keep::Device.get(key)?));
    let choices: String = [LANGUAGE, CALM, HOLDS_TO_RUN].into_iter().filter_map(choice).collect();
    let ticket = ticket.expose();
    location.assign(&format!("https://{host}:{port}/play?{PREFERS_TOUCH}=false{choices}#{code}:{ticket}")).ok()
}

/// Whether [`go`] has led to this page. Ask before the ticket is taken from the address.
pub fn has_just_arrived() -> bool {
    browser::parameter(PREFERS_TOUCH).is_some()
}

/// To the page that [`go`] left, whose token is still good.
pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}
