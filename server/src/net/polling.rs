//! Carries a session over plain requests, for a network or a browser in which websockets fail.
//!
//! A line stands for one socket. Its client sends batches with one POST at a time, and keeps another waiting for what the
//! server has to say. Both are numbered, because a browser or a proxy may repeat a request whose answer was lost.
//!
//! Among several nodes a line is opened at its room's owner, and any other passes each request on to there.

use std::{fmt::Display, sync::Arc, time::Duration};

use axum::{
    Extension, Json, Router,
    body::{Body, Bytes, to_bytes},
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::post,
};
use blob_protocol::{Secret, json};
use dashmap::DashMap;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{json, value::RawValue};
use tokio::{
    sync::{Mutex, Notify, mpsc},
    time::timeout,
};

use super::{Net, failure::Failure, peers::Caller, session::Session};
use crate::{
    hub::{self, Outbox, RoomLocation},
    limits::{LARGEST_MESSAGE, REQUEST_PATIENCE},
    store::NodeId,
};

const LARGEST_BATCH: usize = 2 * LARGEST_MESSAGE;
/// Proxies cut a request that has been silent for 30 seconds or more.
const LONGEST_POLL: Duration = Duration::from_secs(20);
/// A line on which nothing has been sent for this long is dead. Its client answers a ping every two seconds.
const DEAD_AFTER: Duration = Duration::from_secs(65);
const OWNER_PATIENCE: Duration = Duration::from_secs(1);
/// How long a line that has ended waits for its last words to be fetched.
const LINGER: Duration = Duration::from_secs(3);

/// The open lines, by their secrets.
pub type Lines = DashMap<String, Arc<Line>>;

pub struct Line {
    batches: mpsc::Sender<Batch>,
    outbox: Arc<Outbox>,
    /// The last poll's number, and its answer.
    answered: Mutex<(u64, Bytes)>,
    drained: Notify,
}

#[derive(Deserialize)]
struct Batch {
    line: Secret,
    turn: u64,
    #[serde(default)]
    messages: Vec<Box<RawValue>>,
    #[serde(default)]
    close: bool,
}

#[derive(Deserialize)]
struct Poll {
    line: Secret,
    turn: u64,
}

pub fn routes() -> Router<Arc<Net>> {
    Router::new().route("/poll/open", post(open)).route("/poll/send", post(send)).route("/poll/receive", post(receive))
}

/// The body may be the first message that will be sent, which tells where the line is best opened.
async fn open(
    State(net): State<Arc<Net>>,
    Extension(caller): Extension<Caller>,
    body: Body,
) -> Result<Response, Failure> {
    #[derive(Deserialize)]
    struct Hint {
        code: String,
    }
    let code = parse::<Hint>(&read(body).await?).ok().and_then(|hint| hint.code.parse().ok());
    // A line's name tells its node, and so would tell a guesser that a code was right.
    if let Some(code) = code.filter(|_| !caller.is_relayed && net.hub.ledger.visitor(caller.address).may_guess()) {
        match net.hub.find(code).await {
            Ok(RoomLocation::At(node)) => {
                let opening = timeout(OWNER_PATIENCE, net.peers.forward(&node, caller, "/poll/open", Bytes::new()));
                if let Ok(Some(answer)) = opening.await {
                    return Ok(answer);
                }
            }
            Ok(RoomLocation::Nowhere) if net.hub.cluster.is_some() => {
                net.hub.ledger.visitor(caller.address).note_wrong_code()
            }
            _ => {}
        }
    }
    let secret = Secret::new(format!("{}.{}", net.node().unwrap_or_default().0, hub::new_token().expose()));
    let session = Session::new(Arc::clone(&net), caller);
    let (batches, inbox) = mpsc::channel(1);
    let (outbox, answered, drained) = (Arc::clone(session.outbox()), Mutex::default(), Notify::new());
    let line = Arc::new(Line { batches, outbox, answered, drained });
    net.lines.insert(secret.expose().to_owned(), Arc::clone(&line));
    let answer = Json(json!({"line": secret})).into_response();
    tokio::spawn(async move {
        carry(session, inbox).await;
        let _ = timeout(LINGER, line.drained.notified()).await;
        net.lines.remove(secret.expose());
    });
    Ok(answer)
}

async fn carry(mut session: Session, mut batches: mpsc::Receiver<Batch>) {
    let mut last_turn = 0;
    loop {
        let batch = tokio::select! {
            biased;
            () = session.outbox().closed() => break,
            () = session.alarm() => {
                session.handle_alarm().await;
                continue;
            }
            batch = timeout(DEAD_AFTER, batches.recv()) => batch,
        };
        let Ok(Some(Batch { turn, messages, close, .. })) = batch else { break };
        if turn > last_turn {
            last_turn = turn;
            for message in &messages {
                session.receive(message.get()).await;
            }
        }
        if messages.is_empty() {
            session.admit(0);
        }
        if close {
            break;
        }
    }
    session.outbox().close();
    session.end().await;
}

async fn send(
    State(net): State<Arc<Net>>,
    Extension(caller): Extension<Caller>,
    body: Body,
) -> Result<Response, Failure> {
    let body = read(body).await?;
    let batch: Batch = parse(&body)?;
    let Some(line) = find(&net, &batch.line) else {
        return pass_on(&net, caller, &batch.line, "/poll/send", body).await;
    };
    // A line that has just ended says so to its poll, after its last words.
    let _ = line.batches.send(batch).await;
    Ok(StatusCode::NO_CONTENT.into_response())
}

async fn receive(
    State(net): State<Arc<Net>>,
    Extension(caller): Extension<Caller>,
    body: Body,
) -> Result<Response, Failure> {
    let body = read(body).await?;
    let Poll { line, turn } = parse(&body)?;
    let Some(line) = find(&net, &line) else { return pass_on(&net, caller, &line, "/poll/receive", body).await };
    let mut answered = line.answered.lock().await;
    if turn == answered.0 + 1 {
        *answered = (turn, gather(&line).await.into());
    } else if turn != answered.0 || turn == 0 {
        return Err(Failure(StatusCode::CONFLICT, format!("The next `turn` is {}.", answered.0 + 1)));
    }
    Ok(([(header::CONTENT_TYPE, "application/json")], answered.1.clone()).into_response())
}

/// Waits for one message, and takes any others that are ready with it.
async fn gather(line: &Line) -> String {
    let first = timeout(LONGEST_POLL, line.outbox.next(true)).await;
    let is_closed = matches!(first, Ok(None));
    if is_closed {
        line.drained.notify_one();
    }
    let texts: Vec<_> = std::iter::successors(first.ok().flatten(), |_| line.outbox.try_next(true))
        .map(|frame| frame.into_text())
        .collect();
    let messages: Vec<&str> = texts.iter().map(|text| text.as_str()).collect();
    format!(r#"{{"messages":[{}],"closed":{is_closed}}}"#, messages.join(","))
}

fn find(net: &Net, secret: &Secret) -> Option<Arc<Line>> {
    net.lines.get(secret.expose()).map(|line| Arc::clone(&line))
}

async fn pass_on(net: &Net, caller: Caller, line: &Secret, path: &str, body: Bytes) -> Result<Response, Failure> {
    let passing = async {
        let holder = NodeId(line.expose().split_once('.')?.0.parse().ok()?);
        let cluster = net.hub.cluster.as_ref().filter(|_| !caller.is_relayed && net.node() != Some(holder))?;
        net.peers.forward(&net.peers.find(cluster, holder).await?, caller, path, body).await
    };
    let answer = timeout(LONGEST_POLL + OWNER_PATIENCE, passing).await.ok().flatten();
    answer.ok_or_else(|| Failure(StatusCode::GONE, "That line has closed. Open another.".into()))
}

async fn read(body: Body) -> Result<Bytes, Failure> {
    let late = |_| Failure(StatusCode::REQUEST_TIMEOUT, "That request took too long to arrive.".into());
    let large =
        |_| Failure(StatusCode::PAYLOAD_TOO_LARGE, format!("A batch has at most {} KiB.", LARGEST_BATCH / 1024));
    timeout(REQUEST_PATIENCE, to_bytes(body, LARGEST_BATCH)).await.map_err(late)?.map_err(large)
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Failure> {
    let refuse =
        |why: &dyn Display| Failure(StatusCode::BAD_REQUEST, format!("That request could not be read: {why}."));
    json::read(str::from_utf8(body).map_err(|_| refuse(&"it is not UTF-8"))?).map_err(|error| refuse(&error))
}
