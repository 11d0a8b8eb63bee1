//! What anyone can do with a server's address.

use std::net::SocketAddr;

use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{self, client::IntoClientRequest},
};

use crate::Client;

/// A server, wherever it runs.
pub struct Endpoint {
    /// Where it listens.
    pub address: SocketAddr,
}

impl Endpoint {
    /// A room with one player, just after "go" in the race. She has joined at `phones`.
    pub async fn racing(&self, phones: &Self) -> (Client, Client) {
        let mut tv = self.tv().await;
        let mut ada = phones.join(&tv, "Ada").await;
        tv.command("start").await;
        tv.reach("PRE_MISSION_1").await;
        tv.command("next").await;
        tokio::join!(tv.reach("MISSION_1"), ada.reach("MISSION_1"));
        (tv, ada)
    }

    /// Sends a test control, such as `{"speed": 8}`, to the room that `client` is in.
    pub async fn control(&self, client: &Client, control: Value) {
        let path = format!("/test/rooms/{}", client.welcome["code"].as_str().unwrap());
        let answer = self.post(&path, "Content-Type: application/json\r\n", &control.to_string()).await;
        assert_eq!(answer.0, 200, "{}", answer.1);
    }

    /// The JSON in the answer to a GET.
    pub async fn json(&self, path: &str) -> Value {
        serde_json::from_slice(&self.get(path, "").await.1).unwrap()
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
        let ((socket, _), (welcome, room, view, seq, transcript)) =
            (connect_async_with_config(request, None, true).await?, Default::default());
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

    /// The head, in lower case, and the body of the answer to a request that is written out whole.
    pub async fn request(&self, request: &str) -> (String, Vec<u8>) {
        let (mut stream, mut answer) = (TcpStream::connect(self.address).await.unwrap(), Vec::new());
        // A server that refuses a request need not read the rest of it.
        let _ = stream.write_all(request.as_bytes()).await;
        let _ = stream.read_to_end(&mut answer).await;
        let body = answer.split_off(answer.windows(4).position(|gap| gap == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8(answer).unwrap().to_lowercase(), body)
    }
}
