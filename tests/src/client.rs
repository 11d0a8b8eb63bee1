//! A client that knows the server only by its documented JSON.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, tungstenite::Message};

use crate::PATIENCE;

/// A TV or a phone. It answers pings only while it is reading.
pub struct Client {
    /// The websocket itself.
    pub socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// The last `welcome`.
    pub welcome: Value,
    /// The last `room`.
    pub room: Value,
    /// The last `view`.
    pub view: Value,
    /// The last `seq` sent.
    pub seq: u64,
    /// Every message sent or received, with `true` for those sent.
    pub transcript: Vec<(bool, Value)>,
}

impl Client {
    /// Sends one message.
    pub async fn send(&mut self, message: Value) {
        // If the server has hung up, reading says so.
        let _ = self.socket.send(Message::text(message.to_string())).await;
        self.transcript.push((true, message));
    }

    /// Sends one message, and returns the next that is neither a ping nor about the room or the game.
    pub async fn ask(&mut self, message: Value) -> Value {
        self.send(message).await;
        loop {
            let answer = self.next().await.expect("the server hung up");
            if !matches!(answer["type"].as_str(), Some("ping" | "room" | "view")) {
                return answer;
            }
        }
    }

    /// Sends a host's command for the last view.
    pub async fn command(&mut self, command: &str) {
        self.send(json!({"type": "host", "epoch": self.view["epoch"], "command": command})).await;
    }

    /// Sends an input for the last view.
    pub async fn input(&mut self, input: Value) {
        self.seq += 1;
        self.send(json!({"type": "input", "seq": self.seq, "epoch": self.view["epoch"], "input": input})).await;
    }

    /// The next message, or `None` once the server has hung up.
    pub async fn next(&mut self) -> Option<Value> {
        let text = loop {
            if let Message::Text(text) = timeout(PATIENCE, self.socket.next()).await.expect("silence")?.ok()? {
                break text;
            }
        };
        let message: Value = serde_json::from_str(&text).unwrap();
        self.transcript.push((false, message.clone()));
        match message["type"].as_str().unwrap() {
            "ping" => self.send(json!({"type": "pong"})).await,
            "welcome" => (self.seq, self.welcome) = (message["seq"].as_u64().unwrap_or(0), message.clone()),
            "room" => self.room = message.clone(),
            "view" => self.view = message.clone(),
            _ => {}
        }
        Some(message)
    }

    /// Reads until `holds` does.
    pub async fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let reading = async {
            while !holds(self) {
                self.next().await.expect("the server hung up");
            }
        };
        timeout(PATIENCE, reading).await.expect("it never happened");
    }

    /// Reads until the game is in `state`.
    pub async fn reach(&mut self, state: &str) {
        self.until(|client| client.view["state"] == state).await;
    }

    /// Reads up to the next message of a type.
    pub async fn expect(&mut self, kind: &str) -> Value {
        let is_new = self.transcript.len();
        self.until(|client| client.transcript[is_new..].iter().any(|(sent, message)| !sent && message["type"] == kind))
            .await;
        self.transcript.iter().rfind(|(_, message)| message["type"] == kind).unwrap().1.clone()
    }

    /// Runs `work` while this client stays connected.
    pub async fn meanwhile<T>(&mut self, work: impl Future<Output = T>) -> T {
        tokio::select! {
            result = work => result,
            () = self.until(|_| false) => unreachable!(),
        }
    }

    /// A field of the game's view.
    pub fn sees(&self, field: &str) -> &Value {
        &self.view["view"][field]
    }
}
