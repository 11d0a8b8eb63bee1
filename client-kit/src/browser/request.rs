//! Asks the server for something over HTTP, one question at a time.

use blob_protocol::Secret;
use js_sys::Function;
use serde::Deserialize;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::XmlHttpRequest;

const PATIENCE_MILLIS: u32 = 10_000;

/// A new question cancels the one before it, so an answer is never stale.
pub struct Request(XmlHttpRequest);

impl Request {
    /// `on_answer` is called when there is an [`answer`](Self::answer).
    pub fn new(on_answer: &Function) -> Self {
        let request = XmlHttpRequest::new().unwrap_throw();
        request.set_onloadend(Some(on_answer));
        request.set_timeout(PATIENCE_MILLIS);
        Self(request)
    }

    /// Sends a GET, as the holder of `key` if there is one.
    pub fn get(&self, url: &str, key: Option<&Secret>) {
        let sign = |key: &Secret| self.0.set_request_header("Authorization", &format!("Bearer {}", key.expose()));
        let _ = self.0.open("GET", url).and_then(|()| key.map_or(Ok(()), sign)).and_then(|()| self.0.send());
    }

    /// The body, or the server's reason for refusing, if it gave one.
    pub fn answer(&self) -> Result<String, Option<String>> {
        #[derive(Deserialize)]
        struct Failure {
            message: String,
        }
        let text = self.0.response_text().ok().flatten().unwrap_or_default();
        if self.0.status() == Ok(200) {
            return Ok(text);
        }
        Err(serde_json::from_str(&text).ok().map(|failure: Failure| failure.message))
    }
}

/// `text`, made safe to stand in an address.
pub fn escaped(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}
