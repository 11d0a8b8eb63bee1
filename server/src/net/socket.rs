//! Carries a session over a websocket.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension,
    body::Body,
    extract::{Request, State},
    http::StatusCode,
    response::Response,
};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::{
    Error, Message,
    error::ProtocolError::ResetWithoutClosingHandshake,
    handshake::server::create_response_with_body,
    protocol::frame::{
        Frame as WireFrame,
        coding::{Data, OpCode},
    },
};

use super::{
    Failure, Net,
    caller::Caller,
    session::{Session, too_large, unreadable},
    window::Window,
    wire::Wire,
};
use crate::room::Frame;

/// Closing a socket with unread bytes resets it, which could discard the reason before its reader has it.
const LINGER: Duration = Duration::from_secs(1);

type Socket = Wire<TokioIo<Upgraded>>;

pub async fn upgrade(
    State(net): State<Arc<Net>>,
    Extension(caller): Extension<Caller>,
    request: Request,
) -> Result<Response, Failure> {
    let refuse = |error| Failure(StatusCode::BAD_REQUEST, format!("This address is for websockets. {error}."));
    let response = create_response_with_body(&request, Body::empty).map_err(refuse)?;
    let upgrading = hyper::upgrade::on(request);
    tokio::spawn(async move {
        let mut socket = Wire::new(TokioIo::new(upgrading.await.ok()?));
        let mut session = Session::new(net, caller);
        let hanging_up = carry(&mut socket, &mut session).await;
        if hanging_up.is_some() {
            socket.send([WireFrame::close(None)]).await;
        } else if session.is_in_a_room() {
            let _ = timeout(LINGER, hear_out(&mut socket, &mut session)).await;
        }
        session.end().await;
        hanging_up?;
        sleep(LINGER).await;
        Some(())
    });
    Ok(response)
}

/// Returns `None` if the other end has gone.
async fn carry(socket: &mut Socket, session: &mut Session) -> Option<()> {
    let mut window = Window::default();
    socket.send([WireFrame::ping(window.probe())]).await?;
    loop {
        tokio::select! {
            // Sending comes first, so that a client which floods us still hears the refusals.
            biased;
            frame = session.outbox().next(window.is_open()) => {
                let Some(frame) = frame else { return Some(()) };
                let probe = if let Frame::View(_) = frame { window.count_view() } else { None };
                let text = WireFrame::message(frame.into_text(), OpCode::Data(Data::Text), true);
                socket.send([text].into_iter().chain(probe.map(WireFrame::ping))).await?;
            }
            () = session.alarm() => session.handle_alarm().await,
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
                Ok(Message::Close(reason)) => {
                    socket.send([WireFrame::close(reason)]).await;
                    return None;
                }
                Err(error) => {
                    session.refuse(match error {
                        Error::Capacity(_) => too_large(),
                        Error::Utf8(_) => unreadable("it is not UTF-8"),
                        Error::Protocol(error) if error != ResetWithoutClosingHandshake => unreadable(error),
                        _ => return None,
                    });
                    session.outbox().close();
                }
            },
        }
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
