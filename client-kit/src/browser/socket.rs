//! Gives a [`Link`] real websockets.

use blob_protocol::{ClientMessage, ServerMessage};
use js_sys::Function;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Event, MessageEvent, WebSocket};

use super::{document, now, page::listen, property, window};
use crate::link::{Link, News, Order};

/// A page's connection to its room.
pub struct Socket {
    link: Link,
    websocket: Option<WebSocket>,
    on_event: Function,
}

impl Socket {
    /// `on_event` must pass its argument to [`handle`](Self::handle), and the page must [`poll`](Self::poll).
    pub fn new(on_event: Function) -> Self {
        listen(&window(), &["pageshow", "online"], &on_event);
        listen(&document(), &["visibilitychange"], &on_event);
        Self { link: Link::default(), websocket: None, on_event }
    }

    /// Makes it read the messages of arcade runs too.
    pub fn with_runs(mut self) -> Self {
        self.link.decode = Some(|text| ServerMessage::decode(text).ok());
        self
    }

    /// See [`Link::start`].
    pub fn start(&mut self, hello: ClientMessage) {
        self.drive(|link| link.start(now(), hello));
    }

    /// See [`Link::stop`].
    pub fn stop(&mut self) {
        self.drive(Link::stop);
    }

    /// See [`Link::send`].
    pub fn send(&mut self, message: &ClientMessage) {
        self.drive(|link| link.send(message));
    }

    /// See [`Link::poll`].
    pub fn poll(&mut self) {
        self.drive(|link| link.poll(now()));
    }

    /// See [`Link::is_struggling`].
    pub fn is_struggling(&self) -> bool {
        self.link.is_struggling(now())
    }

    /// Takes an event from the socket or the page, and returns what it means.
    pub fn handle(&mut self, event: &Event) -> Vec<News> {
        let mut news = Vec::new();
        self.drive(|link| match event.type_().as_str() {
            "open" => link.opened(),
            "message" => {
                let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
                news = link.received(now(), &text);
            }
            "close" => link.closed(now()),
            // The first showing of a page is not a return to it.
            "pageshow" if property(event, "persisted").is_none_or(|persisted| persisted.is_falsy()) => {}
            "visibilitychange" if document().hidden() => {}
            _ => link.woke(now()),
        });
        news
    }

    fn drive(&mut self, act: impl FnOnce(&mut Link)) {
        act(&mut self.link);
        for order in self.link.take_orders() {
            match (order, &self.websocket) {
                (Order::Dial, _) => {
                    let origin = window().location().origin().unwrap_throw();
                    // If this fails, the dial's deadline brings the next try.
                    self.websocket = WebSocket::new(&format!("{}/ws", origin.replacen("http", "ws", 1))).ok();
                    self.report_to(Some(&self.on_event));
                }
                (Order::Send(text), Some(websocket)) if websocket.ready_state() == WebSocket::OPEN => {
                    let _ = websocket.send_with_str(&text);
                }
                (Order::HangUp, Some(websocket)) => {
                    self.report_to(None);
                    let _ = websocket.close();
                    self.websocket = None;
                }
                (Order::Send(_) | Order::HangUp, _) => {}
            }
        }
    }

    fn report_to(&self, callback: Option<&Function>) {
        if let Some(websocket) = &self.websocket {
            websocket.set_onopen(callback);
            websocket.set_onmessage(callback);
            websocket.set_onclose(callback);
        }
    }
}
