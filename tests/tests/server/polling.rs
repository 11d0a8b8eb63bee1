//! The same messages over POST and long polling.

use super::*;

struct Line<'a> {
    site: &'a Site,
    secret: Value,
    polls: u64,
}

impl<'a> Line<'a> {
    async fn open(site: &'a Site) -> Self {
        Self { site, secret: site.post("/poll/open", "", "").await.1["line"].clone(), polls: 0 }
    }

    async fn send(&self, turn: u64, messages: Value) -> u16 {
        self.post("/poll/send", json!({"line": self.secret, "turn": turn, "messages": messages})).await.0
    }

    async fn poll(&self, turn: u64) -> (u16, Value) {
        self.post("/poll/receive", json!({"line": self.secret, "turn": turn})).await
    }

    async fn post(&self, path: &str, body: Value) -> (u16, Value) {
        self.site.post(path, "", &body.to_string()).await
    }

    /// Every message up to the next of a type, or until the line has closed.
    async fn read_to(&mut self, kind: &str) -> Vec<Value> {
        let mut messages = Vec::new();
        while messages.iter().all(|message: &Value| message["type"] != kind) {
            self.polls += 1;
            let (_, answer) = self.poll(self.polls).await;
            messages.extend(answer["messages"].as_array().unwrap().iter().cloned());
            if answer["closed"] == true {
                break;
            }
        }
        messages
    }
}

#[tokio::test]
async fn a_polling_phone_shares_a_room_with_websockets_and_a_repeated_request_changes_nothing() {
    let site = Site::start().await;
    let (mut tv, mut ada) = (site.tv().await, Line::open(&site).await);
    assert_eq!(ada.send(1, json!([join(tv.welcome["code"].as_str().unwrap(), "Ada")])).await, 204);
    let first = ada.read_to("view").await;
    assert_eq!([0, 1, 2].map(|index| first[index]["type"].as_str().unwrap()), ["welcome", "room", "view"]);
    assert_eq!(ada.poll(ada.polls).await.1["messages"].as_array().unwrap().last(), first.last());
    assert_eq!(ada.poll(ada.polls + 2).await.0, 409);

    let tap = |seq| json!({"type": "input", "seq": seq, "epoch": 0, "input": {"kind": "tap"}});
    for _ in 0..2 {
        ada.send(2, json!([tap(1), {"type": "ping"}, tap(2)])).await;
    }
    ada.send(3, json!([[]])).await;
    assert_eq!(ada.read_to("error").await.iter().filter(|message| message["type"] == "pong").count(), 1);
    tv.until(|tv| tv.view["acks"][0] == 2).await;

    site.resume(&first[0]).await;
    assert_eq!(ada.read_to("nothing").await.last().unwrap()["code"], "replaced");
}

#[tokio::test]
async fn closing_a_line_hangs_up_after_its_last_messages() {
    let site = Site::start().await;
    let (mut tv, ada) = (site.tv().await, Line::open(&site).await);
    let hello = join(tv.welcome["code"].as_str().unwrap(), "Ada");
    ada.post("/poll/send", json!({"line": ada.secret, "turn": 1, "messages": [hello], "close": true})).await;
    tv.until(|tv| tv.room["seats"][0]["connected"] == false).await;
    assert_eq!(tv.room["seats"][0]["away"], false);
}

#[tokio::test]
async fn a_line_has_the_limits_of_a_websocket_and_a_bad_request_gets_the_cause() {
    let site = Site::start().await;
    let mut line = Line::open(&site).await;
    line.send(1, json!([{"type": "pong", "padding": "x".repeat(129 * 1024)}])).await;
    assert!(line.read_to("error").await[0]["message"].as_str().unwrap().contains("128 KiB"));
    line.send(2, json!(vec![json!({"type": "pong"}); 2000])).await;
    assert_eq!(line.read_to("error").await[0]["code"], "rate_limited");
    assert_eq!(line.send(3, json!(["x".repeat(257 * 1024)])).await, 413);
    assert_eq!(line.post("/poll/send", json!({"line": "a guess", "turn": 1})).await.0, 410);
    assert_eq!(site.post("/poll/receive", "", "{").await.0, 400);
    assert_eq!(quickly(line.read_to("nothing")).await.last().unwrap()["code"], "timed_out");
}
