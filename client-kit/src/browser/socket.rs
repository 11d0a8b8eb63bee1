//! Gives a [`Link`] real connections, which `server/web/scripts/connection.js` opens.

use blob_protocol::{ClientMessage, ServerMessage};
use js_sys::Function;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, WebSocket};

use super::{Keep, call, document, now, page::listen, property, window};
use crate::link::{Link, News, Order, Transport};

/// Spares a tab's next page the wait for a websocket that hangs.
const POLLS: &str = "blob-island.polls";

/// A page's connection to its room.
pub struct Socket {
    link: Link,
    /// Or the stand-in for one that polls.
    websocket: Option<WebSocket>,
    on_event: Function,
}

impl Socket {
    /// `on_event` must pass its argument to [`handle`](Self::handle), and the page must [`poll`](Self::poll).
    pub fn new(on_event: Function) -> Self {
        listen(&window(), &["pageshow", "online"], &on_event);
        listen(&document(), &["visibilitychange"], &on_event);
        let mut link = Link::default();
        if Keep::Tab.flag(POLLS) == Some(true) {
            link.transport = Transport::Polling;
        }
        Self { link, websocket: None, on_event }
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

    /// See [`Link::is_poor`].
    pub fn is_poor(&self) -> bool {
        self.link.is_poor(now())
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
            "scouted" => link.scouted(),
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
                (Order::Dial(transport), _) => {
                    Keep::Tab.set_flag(POLLS, transport == Transport::Polling);
                    // If this fails, the dial's deadline brings the next try.
                    let socket = call(&window(), "dial", &(transport == Transport::Polling).into());
                    self.websocket = socket.map(JsCast::unchecked_into);
                    self.report_to(Some(&self.on_event));
                }
                (Order::Scout, _) => drop(call(&window(), "scout", &self.on_event)),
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
