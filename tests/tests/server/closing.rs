//! How a websocket is refused and closed, by RFC 6455.

use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::tungstenite::{
    Message,
    protocol::frame::{
        CloseFrame, Frame,
        coding::{Data, OpCode},
    },
};

use super::*;

/// Reads to the end, which must be a close and then an orderly end of the stream, and gives the close's code.
async fn close_code(mut client: Client) -> u16 {
    let mut code = None;
    while let Some(message) = client.socket.next().await {
        if let Message::Close(frame) = message.expect("no reset") {
            code = frame.map(|frame| frame.code.into());
        }
    }
    assert_eq!(client.socket.get_mut().read(&mut [0]).await.expect("no reset"), 0);
    code.expect("a close with a code")
}

#[tokio::test]
async fn a_client_that_leaves_or_is_replaced_is_closed_normally() {
    let site = Site::start().await;
    let tv = site.tv().await;
    let (mut ada, bo) = (site.join(&tv, "Ada").await, site.join(&tv, "Bo").await);
    ada.send(json!({"type": "leave"})).await;
    let _other_window = site.resume(&bo.welcome).await;
    assert_eq!([close_code(ada).await, close_code(bo).await], [1000; 2]);
}

#[tokio::test]
async fn a_clients_own_close_is_answered_with_its_code() {
    let site = Site::start().await;
    for (sent, answered) in [(None, 1000), (Some(1001), 1001), (Some(4000), 4000), (Some(1005), 1002)] {
        let mut tv = site.tv().await;
        tv.socket.close(sent.map(|code: u16| CloseFrame { code: code.into(), reason: "".into() })).await.unwrap();
        assert_eq!(close_code(tv).await, answered);
    }
}

#[tokio::test]
async fn a_frame_that_cannot_be_read_closes_with_the_code_for_its_fault() {
    let site = Site::start().await;
    let frame = |bytes: &[u8], kind| Message::Frame(Frame::message(bytes.to_vec(), OpCode::Data(kind), true));
    for (frame, code) in [
        (frame(b"{}", Data::Continue), 1002),
        (frame(b"\xff", Data::Text), 1007),
        (frame(&[b' '; 200 * 1024], Data::Text), 1009),
    ] {
        let mut tv = site.tv().await;
        tv.socket.send(frame).await.unwrap();
        assert_eq!(tv.expect("error").await["code"], "bad_message");
        assert_eq!(close_code(tv).await, code);
    }
}

#[tokio::test]
async fn a_flood_closes_with_the_code_for_a_broken_rule() {
    let site = Site::start().await;
    let mut client = site.connect().await;
    // An empty text frame, masked as a client's must be.
    client.socket.get_mut().write_all(&[0x81, 0x80, 0, 0, 0, 0].repeat(8000)).await.unwrap();
    assert_eq!(close_code(client).await, 1008);
}

#[tokio::test]
async fn a_server_that_stops_says_that_it_is_going_away() {
    let site = Site::start().await;
    let (tv, mut outside) = (site.tv().await, site.connect().await);
    outside.ask(json!({"type": "ping"})).await;
    let (_, in_a_room, outside) = tokio::join!(site.stop(), close_code(tv), close_code(outside));
    assert_eq!([in_a_room, outside], [1001; 2]);
}

#[tokio::test]
async fn a_handshake_in_another_version_is_told_which_one_to_use() {
    let refusal = Site::start().await.connect_with(&[("sec-websocket-version", "8")]).await.err().unwrap();
    let tokio_tungstenite::tungstenite::Error::Http(answer) = refusal else { panic!("{refusal}") };
    assert!(answer.status() == 400 && answer.headers()["sec-websocket-version"] == "13");
}
