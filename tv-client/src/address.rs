//! Finds out which address to give phones. The server decides; if it cannot, the lobby asks.

use blob_client_kit::browser::{self, Keep};
use js_sys::Function;
use serde::Deserialize;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{HtmlInputElement, XmlHttpRequest};

const TYPED: &str = "blob-island.address";

/// What is known of the address.
#[derive(Clone, Debug, PartialEq)]
pub enum Known {
    NotYet,
    Address(String),
    /// Nobody knows. `refused` says that what was typed will not do.
    Missing {
        port: String,
        refused: bool,
    },
}

pub struct Address {
    known: Known,
    request: XmlHttpRequest,
}

impl Address {
    /// `on_answer` must call [`take_answer`](Self::take_answer).
    pub fn new(on_answer: Function) -> Self {
        let request = XmlHttpRequest::new().unwrap_throw();
        request.set_onloadend(Some(&on_answer));
        Self { known: Known::NotYet, request }
    }

    pub fn known(&self) -> &Known {
        &self.known
    }

    pub fn ask(&self) {
        let origin = browser::window().location().origin().unwrap_throw();
        self.ask_about(&Keep::Tab.get(TYPED).unwrap_or(origin));
    }

    pub fn ask_about_typed(&self) {
        let typed = browser::by_id::<HtmlInputElement>("address").value();
        Keep::Tab.set(TYPED, &typed);
        self.ask_about(&typed);
    }

    pub fn take_answer(&mut self) {
        #[derive(Deserialize)]
        struct Answer {
            address: Option<String>,
        }
        let text = self.request.response_text().ok().flatten().unwrap_or_default();
        self.known = match serde_json::from_str(&text) {
            Ok(Answer { address: Some(address) }) => Known::Address(address),
            _ => Known::Missing {
                port: browser::window().location().port().unwrap_or_default(),
                refused: matches!(self.known, Known::Missing { .. }),
            },
        };
    }

    fn ask_about(&self, origin: &str) {
        let url = format!("/api/address?origin={}", String::from(js_sys::encode_uri_component(origin)));
        let _ = self.request.open("GET", &url).and_then(|()| self.request.send());
    }
}
