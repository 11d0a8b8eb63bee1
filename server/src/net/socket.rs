//! Carries a session over a websocket.

use std::{
    iter::{from_fn, once},
    sync::Arc,
    time::Duration,
};

use axum::{
    Extension,
    body::Body,
    extract::{Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use blob_protocol::Refusal;
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::{
    Error, Message,
    error::ProtocolError::ResetWithoutClosingHandshake,
    handshake::server::create_response_with_body,
    protocol::frame::{
        CloseFrame, Frame as WireFrame,
        coding::{CloseCode, Data, OpCode},
    },
};

use super::{
    Net,
    failure::Failure,
    peers::Caller,
    session::{Session, too_large, unreadable},
    unread_views::UnreadViews,
    wire::Wire,
};
use crate::{hub::Outbox, room::Frame};

/// Enough for a welcome, the room, a view and a ping. A write holds a copy of its messages until it is done.
const MOST_IN_A_WRITE: usize = 4;
/// How long a client has to answer a close, and then to hang up.
const LINGER: Duration = Duration::from_secs(1);
/// The same while the server stops, which a phone that is asleep must not hold up.
const LINGER_ON_STOP: Duration = Duration::from_millis(250);
/// The only version of the websocket protocol, RFC 6455's.
const VERSION: &str = "13";

type Socket = Wire<TokioIo<Upgraded>>;

/// Why a websocket is over.
enum Ending {
    /// The server has nothing more to say.
    Finished,
    /// The client has sent something after which no frame can be read.
    Unreadable(CloseCode),
    ClosedByClient(CloseCode),
}

pub async fn upgrade(State(net): State<Arc<Net>>, Extension(caller): Extension<Caller>, request: Request) -> Response {
    let response = match create_response_with_body(&request, Body::empty) {
        Ok(response) => response,
        Err(error) => {
            let why = Failure(StatusCode::BAD_REQUEST, format!("This address is for websockets. {error}."));
            return ([(header::SEC_WEBSOCKET_VERSION, VERSION)], why).into_response();
        }
    };
    let upgrading = hyper::upgrade::on(request);
    tokio::spawn(async move {
        let mut socket = Wire::new(TokioIo::new(upgrading.await.ok()?));
        let mut session = Session::new(net, caller);
        let ending = carry(&mut socket, &mut session).await;
        // A future is as large as its largest step, and every connection holds this one for all its life.
        Box::pin(finish(socket, session, ending)).await
    });
    response
}

/// The closing handshake of RFC 6455, section 7: a close each way, and then the server hangs up first.
async fn finish(mut socket: Socket, mut session: Session, ending: Option<Ending>) -> Option<()> {
    let code = match ending {
        Some(Ending::Unreadable(code) | Ending::ClosedByClient(code)) => code,
        Some(Ending::Finished) if session.is_stopping() => CloseCode::Away,
        Some(Ending::Finished) if session.has_broken_a_limit() => CloseCode::Policy,
        Some(Ending::Finished) => CloseCode::Normal,
        None => {
            if session.is_in_a_room() {
                let _ = timeout(LINGER, hear_out(&mut socket, &mut session)).await;
            }
            session.end().await;
            return None;
        }
    };
    let sent = socket.send([WireFrame::close(Some(CloseFrame { code, reason: "".into() }))]).await;
    // A server that is stopping waits for its sessions, and for nothing after them.
    if session.is_stopping() {
        let _ = timeout(LINGER_ON_STOP, socket.wait_for_close()).await;
    }
    session.end().await;
    sent?;
    if let Some(Ending::Finished) = ending {
        let _ = timeout(LINGER, socket.wait_for_close()).await;
    }
    timeout(LINGER, socket.hang_up()).await.ok()?.ok()
}

/// Returns `None` if the other end has gone.
async fn carry(socket: &mut Socket, session: &mut Session) -> Option<Ending> {
    let mut ending = Ending::Finished;
    let mut window = UnreadViews::default();
    socket.send([WireFrame::ping(window.probe())]).await?;
    loop {
        tokio::select! {
            // Sending comes first, so that a client which floods us still hears the refusals.
            biased;
            frame = session.outbox().next(window.is_open()) => {
                let Some(frame) = frame else { return Some(ending) };
                socket.send(packet(frame, session.outbox(), &mut window)).await?;
            }
            () = session.alarm() => Box::pin(session.handle_alarm()).await,
            message = socket.receive() => match message {
                Ok(Message::Text(text)) => session.receive(&text).await,
                Ok(Message::Binary(bytes)) => {
                    if session.admit(bytes.len()) {
                        session.refuse(unreadable("messages are JSON text frames"));
                    }
                }
                // An answer to a probe costs nothing, or a flood could leave its sender without views for good.
                Ok(Message::Pong(answer)) if window.confirm(&answer) => {}
                Ok(Message::Pong(_) | Message::Frame(_)) => drop(session.admit(0)),
                Ok(Message::Ping(question)) => {
                    if session.admit(0) {
                        socket.send([WireFrame::pong(question)]).await?;
                    }
                }
                Ok(Message::Close(frame)) => {
                    return Some(Ending::ClosedByClient(frame.map_or(CloseCode::Normal, |frame| frame.code)));
                }
                Err(error) => {
                    let (code, refusal) = complaint(error)?;
                    ending = Ending::Unreadable(code);
                    session.refuse(refusal);
                    session.outbox().close();
                }
            },
        }
    }
}

/// `first` and what is waiting behind it. One write for them all costs little more than one for each.
fn packet(first: Frame, outbox: &Outbox, window: &mut UnreadViews) -> impl Iterator<Item = WireFrame> {
    let views = window.is_open();
    once(first).chain(from_fn(move || outbox.try_next(views))).take(MOST_IN_A_WRITE).flat_map(|frame| {
        let probe = if let Frame::View(_) = frame { window.count_view() } else { None };
        once(WireFrame::message(frame.into_text(), OpCode::Data(Data::Text), true)).chain(probe.map(WireFrame::ping))
    })
}

/// What to tell a client whose frame could not be read, unless it has gone.
fn complaint(error: Error) -> Option<(CloseCode, Refusal)> {
    match error {
        Error::Capacity(_) => Some((CloseCode::Size, too_large())),
        Error::Utf8(_) => Some((CloseCode::Invalid, unreadable("it is not UTF-8"))),
        Error::Protocol(error) if error != ResetWithoutClosingHandshake => {
            Some((CloseCode::Protocol, unreadable(error)))
        }
        _ => None,
    }
}

/// A write can find a client gone before its last words, such as `leave`, have been read.
async fn hear_out(socket: &mut Socket, session: &mut Session) {
    while let Ok(message) = socket.receive().await {
        if let Message::Text(text) = message {
            session.receive(&text).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::Frame::{Notice, Ping, Room, View};

    fn next_packet(outbox: &Outbox, window: &mut UnreadViews) -> Vec<String> {
        let first = outbox.try_next(window.is_open());
        let frames = first.map(|first| Vec::from_iter(packet(first, outbox, window))).unwrap_or_default();
        frames.iter().filter_map(|frame| frame.to_text().ok()).map(String::from).collect()
    }

    #[test]
    fn waiting_messages_go_four_to_a_write_and_a_view_stays_behind_while_too_many_are_unread() {
        let (outbox, mut window) = (Outbox::default(), UnreadViews::default());
        for frame in [View("view".into()), Room("room".into()), Notice("1".into()), Notice("2".into()), Ping] {
            outbox.post(frame);
        }
        assert_eq!(next_packet(&outbox, &mut window), ["1", "2", "room", "view"]);
        assert_eq!(next_packet(&outbox, &mut window), [r#"{"type":"ping"}"#]);
        window.confirm(&window.probe());
        while window.is_open() {
            window.count_view();
        }
        [View("late".into()), Room("room".into())].into_iter().for_each(|frame| outbox.post(frame));
        assert_eq!(next_packet(&outbox, &mut window), ["room"]);
        window.confirm(&window.probe());
        assert_eq!(next_packet(&outbox, &mut window), ["late"]);
    }
}
