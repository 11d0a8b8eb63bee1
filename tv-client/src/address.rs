//! Finds out which address to give phones. The server decides; if it cannot, the lobby asks.

use blob_client_kit::browser::{self, Keep, Request, escaped};
use js_sys::Function;
use serde::Deserialize;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::HtmlInputElement;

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
    request: Request,
}

impl Address {
    /// `on_answer` must call [`take_answer`](Self::take_answer).
    pub fn new(on_answer: Function) -> Self {
        Self { known: Known::NotYet, request: Request::new(&on_answer) }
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
        let text = self.request.answer().unwrap_or_default();
        self.known = match serde_json::from_str(&text) {
            Ok(Answer { address: Some(address) }) => Known::Address(address),
            _ => Known::Missing {
                port: browser::window().location().port().unwrap_or_default(),
                refused: matches!(self.known, Known::Missing { .. }),
            },
        };
    }

    fn ask_about(&self, origin: &str) {
        self.request.get(&format!("/api/address?origin={}", escaped(origin)), None);
    }
}
