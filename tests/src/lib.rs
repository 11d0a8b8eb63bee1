//! A real server on a loopback port, and clients that know it only by its documented JSON.

#[cfg(doctest)]
mod manual;

use std::{net::SocketAddr, time::Duration};

use blob_island::{Config, Server};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    sync::oneshot,
    task::JoinHandle,
    time::timeout,
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async,
    tungstenite::{self, Message, client::IntoClientRequest},
};

/// Turns a hang into a failure. No test depends on how long anything takes.
const PATIENCE: Duration = Duration::from_secs(120);

/// A running server, which stops when this is dropped.
pub struct Site {
    /// Where it listens.
    pub address: SocketAddr,
    stop: oneshot::Sender<()>,
    running: JoinHandle<std::io::Result<()>>,
    /// Its data folder.
    pub folder: tempfile::TempDir,
}

impl Site {
    /// A server on its defaults.
    pub async fn start() -> Self {
        Self::start_with(|_| {}).await
    }

    /// A server with some of its defaults changed.
    pub async fn start_with(change: impl FnOnce(&mut Config)) -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), change).await
    }

    /// The same on a data folder that may have been used before.
    pub async fn start_in(folder: tempfile::TempDir, change: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config::default();
        config.listen = ([127, 0, 0, 1], 0).into();
        config.data_dir = folder.path().into();
        change(&mut config);
        let server = Server::bind(config).await.unwrap();
        let (address, (stop, stopped)) = (server.local_addr(), oneshot::channel());
        Self { address, stop, running: tokio::spawn(server.run(async { drop(stopped.await) })), folder }
    }

    /// Stops the server, and gives its data folder once it has.
    pub async fn stop(self) -> tempfile::TempDir {
        drop(self.stop);
        self.running.await.unwrap().unwrap();
        self.folder
    }

    /// A socket that has said nothing yet.
    pub async fn connect(&self) -> Client {
        self.connect_with(&[]).await.unwrap()
    }

    /// The same with more headers, which may be refused.
    pub async fn connect_with(&self, headers: &[(&'static str, &str)]) -> tungstenite::Result<Client> {
        let mut request = format!("ws://{}/ws", self.address).into_client_request()?;
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let ((socket, _), (welcome, room, view, seq, transcript)) = (connect_async(request).await?, Default::default());
        Ok(Client { socket, welcome, room, view, seq, transcript })
    }

    /// The TV of a new room.
    pub async fn tv(&self) -> Client {
        self.enter(json!({"type": "create", "protocol": 1})).await
    }

    /// A phone in the room that `tv` shows.
    pub async fn join(&self, tv: &Client, name: &str) -> Client {
        self.enter(json!({"type": "join", "protocol": 1, "code": tv.welcome["code"], "name": name})).await
    }

    /// A new connection to the place that `welcome` gave.
    pub async fn resume(&self, welcome: &Value) -> Client {
        self.enter(json!({"type": "resume", "protocol": 1, "code": welcome["code"], "token": welcome["token"]})).await
    }

    /// A connection that has been welcomed after saying `hello`.
    pub async fn enter(&self, hello: Value) -> Client {
        let mut client = self.connect().await;
        client.send(hello).await;
        for expected in ["welcome", "room", "view"] {
            let message = client.next().await.unwrap();
            assert_eq!(message["type"], expected, "{message}");
        }
        client
    }

    /// The head, in lower case, and the body of the answer to a GET.
    pub async fn get(&self, path: &str, headers: &str) -> (String, Vec<u8>) {
        self.request(&format!("GET {path} HTTP/1.0\r\n{headers}\r\n")).await
    }

    /// The status and any JSON in the answer to a POST.
    pub async fn post(&self, path: &str, headers: &str, body: &str) -> (u16, Value) {
        let request = format!("POST {path} HTTP/1.0\r\nContent-Length: {}\r\n{headers}\r\n{body}", body.len());
        let (head, body) = self.request(&request).await;
        (head[9..12].parse().unwrap(), serde_json::from_slice(&body).unwrap_or_default())
    }

    async fn request(&self, request: &str) -> (String, Vec<u8>) {
        let (mut stream, mut answer) = (TcpStream::connect(self.address).await.unwrap(), Vec::new());
        // A server that refuses a request need not read the rest of it.
        let _ = stream.write_all(request.as_bytes()).await;
        let _ = stream.read_to_end(&mut answer).await;
        let body = answer.split_off(answer.windows(4).position(|gap| gap == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8(answer).unwrap().to_lowercase(), body)
    }
}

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
        self.socket.send(Message::text(message.to_string())).await.unwrap();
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
