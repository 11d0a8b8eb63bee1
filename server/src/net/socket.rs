//! Carries a session over a websocket.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
};
use blob_protocol::{ClientMessage, ErrorCode, Refusal};
use futures_util::SinkExt;
use tokio::time::{sleep, timeout};

use super::{session::Session, window::Window};
use crate::{hub::Hub, room::Frame};

/// Room for thousands of moves in one batch. axum's default is 64 MiB.
const LARGEST_MESSAGE: usize = 128 * 1024;
/// Messages are tiny, and axum's default of 128 KiB would be most of a connection's memory.
const READ_BUFFER: usize = 1024;
/// How long a socket outside any room may say nothing, and how long any write may take.
const PATIENCE: Duration = Duration::from_secs(60);

pub async fn upgrade(State(hub): State<Arc<Hub>>, request: WebSocketUpgrade) -> Response {
    let request =
        request.read_buffer_size(READ_BUFFER).max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    request.on_upgrade(async |mut socket| {
        let mut session = Session::new(hub);
        if carry(&mut socket, &mut session).await.is_some() {
            write(&mut socket, [Message::Close(None)]).await;
        }
        session.end().await;
    })
}

/// Returns `None` if the socket can no longer be written to.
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
            message = socket.recv() => match message {
                Some(Ok(Message::Text(text))) => session.receive(ClientMessage::decode(&text).map_err(Into::into)).await,
                Some(Ok(Message::Binary(_))) => session.receive(Err(unreadable("messages are JSON text frames"))).await,
                Some(Ok(Message::Pong(answer))) => window.confirm(&answer),
                Some(Ok(Message::Ping(_))) => {}
                Some(Ok(Message::Close(_))) | None => return Some(()),
                Some(Err(error)) => {
                    return write(socket, [Message::Text(Frame::refusal(unreadable(error)).into_text())]).await;
                }
            },
            () = async { sleep(PATIENCE).await }, if !session.is_in_a_room() => return Some(()),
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
    timeout(PATIENCE, sending).await.ok()?.ok()
}

fn unreadable(why: impl std::fmt::Display) -> Refusal {
    Refusal::new(ErrorCode::BadMessage, format!("That message could not be read: {why}."))
}
