//! Carries a session over a websocket.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
};
use futures_util::SinkExt;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::{self, error::ProtocolError::ResetWithoutClosingHandshake};

use super::{
    Net,
    caller::Caller,
    session::{Session, too_large, unreadable},
    window::Window,
};
use crate::{limits::LARGEST_MESSAGE, room::Frame};

/// Messages are tiny, and axum's default of 128 KiB would be most of a connection's memory.
pub const READ_BUFFER: usize = 256;
/// Above the largest message that is ever sent, which is a whole run.
const WRITE_CEILING: usize = 4 * 1024 * 1024;
const WRITE_PATIENCE: Duration = Duration::from_secs(60);
/// Closing a socket with unread bytes resets it, which could discard the reason before its reader has it.
const LINGER: Duration = Duration::from_secs(1);

pub async fn upgrade(
    State(net): State<Arc<Net>>,
    Extension(caller): Extension<Caller>,
    request: WebSocketUpgrade,
) -> Response {
    let request = (request.read_buffer_size(READ_BUFFER).max_write_buffer_size(WRITE_CEILING))
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE);
    // An async closure would keep space for the socket twice.
    request.on_upgrade(move |mut socket| async move {
        let mut session = Session::new(net, caller);
        let is_hanging_up = carry(&mut socket, &mut session).await.is_some();
        if is_hanging_up {
            write(&mut socket, [Message::Close(None)]).await;
        }
        session.end().await;
        if is_hanging_up {
            sleep(LINGER).await;
        }
    })
}

/// Returns `None` if the other end has gone.
async fn carry(socket: &mut WebSocket, session: &mut Session) -> Option<()> {
    let mut window = Window::default();
    write(socket, [Message::Ping(window.probe().into())]).await?;
    loop {
        tokio::select! {
            // Sending comes first, so that a client which floods us still hears the refusals.
            biased;
            frame = session.outbox().next(window.is_open()) => {
                let Some(frame) = frame else { return Some(()) };
                let probe = if let Frame::View(_) = frame { window.count_view() } else { None };
                let probe = probe.map(|probe| Message::Ping(probe.into()));
                write(socket, [Message::Text(frame.into_text())].into_iter().chain(probe)).await?;
            }
            () = session.alarm() => session.handle_alarm().await,
            message = socket.recv() => match message? {
                Ok(Message::Text(text)) => session.receive(&text).await,
                Ok(Message::Binary(bytes)) => {
                    if session.admit(bytes.len()) {
                        session.refuse(unreadable("messages are JSON text frames"));
                    }
                }
                // An answer to a probe costs nothing, or a flood could leave its sender without views for good.
                Ok(Message::Pong(answer)) if window.confirm(&answer) => {}
                Ok(Message::Ping(_) | Message::Pong(_)) => drop(session.admit(0)),
                Ok(Message::Close(_)) => {
                    write(socket, []).await;
                    return None;
                }
                Err(error) => {
                    session.refuse(match error.into_inner().downcast().map(|error| *error) {
                        Ok(tungstenite::Error::Capacity(_)) => too_large(),
                        Ok(tungstenite::Error::Utf8(_)) => unreadable("it is not UTF-8"),
                        Ok(tungstenite::Error::Protocol(error)) if error != ResetWithoutClosingHandshake => unreadable(error),
                        _ => return None,
                    });
                    session.outbox().close();
                }
            },
        }
    }
}

/// Sends `messages` in one system call.
async fn write(socket: &mut WebSocket, messages: impl IntoIterator<Item = Message>) -> Option<()> {
    let sending = async {
        for message in messages {
            socket.feed(message).await?;
        }
        socket.flush().await
    };
    timeout(WRITE_PATIENCE, sending).await.ok()?.ok()
}
