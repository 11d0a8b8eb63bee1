//! The pages' Content-Security-Policy: nothing inline, and nothing from any other host.

const STRICT: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; \
    font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/// Safari 15 and Chrome 96 run wasm only under `unsafe-eval`, and Safari 15 may not take `self` to cover a websocket.
const FOR_OLD_BROWSERS: &str = "default-src 'none'; script-src 'self' 'unsafe-eval'; style-src 'self'; img-src 'self'; \
    font-src 'self'; connect-src 'self' ws: wss:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Every browser on an iPhone or an iPad is Safari inside, of the system's version.
pub fn for_browser(user_agent: &str) -> &'static str {
    let is_old = ["Chrome/96.", "Version/15.", " OS 15_"].iter().any(|mark| user_agent.contains(mark));
    if is_old { FOR_OLD_BROWSERS } else { STRICT }
}
