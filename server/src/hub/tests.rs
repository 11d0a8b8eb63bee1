//! The hub, on tokio's virtual clock.

use blob_games::{
    catalog::GAMES,
    flow::{Outcome, Round, Schedule},
    kit::Ranking,
};
use blob_protocol::{ClientMessage, ErrorCode, Payload, PerSeat, Seat, ServerMessage};
use serde::{Deserialize, Serialize};
use tokio::time::sleep;

use super::*;
use crate::room::{Arrival, Frame};

const MINUTE: Duration = Duration::from_secs(60);

/// A game with a bug in its settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Faulty;

impl Schedule for Faulty {
    fn seats(&self) -> usize {
        1
    }
    fn round(&self) -> Option<Round> {
        None
    }
    fn alive(&self) -> &[Seat] {
        &[]
    }
    fn record(&mut self, _: &Ranking, _: &Outcome) {}
    fn players(&self) -> std::ops::RangeInclusive<usize> {
        1..=1
    }
    fn minutes(&self) -> u32 {
        1
    }
    fn places(&self) -> PerSeat<Option<u8>> {
        PerSeat::new(1)
    }
    fn configure(&mut self, _: &Payload) -> Result<(), Refusal> {
        panic!("this test's planted bug")
    }
}

async fn hub(game: GameType) -> (Arc<Hub>, (Backend, tempfile::TempDir)) {
    let folder = tempfile::tempdir().unwrap();
    let config = Config { abandon_after: MINUTE, data_dir: folder.path().into(), ..Config::default() };
    let backend = Backend::open(&config).await.unwrap();
    let hub = Hub::new(game, &config, &backend, None);
    let upkeep = Arc::clone(&hub);
    tokio::spawn(async move { upkeep.run().await });
    (hub, (backend, folder))
}

async fn open_with_tv(hub: &Arc<Hub>) -> (RoomHandle, Connection) {
    let (token, tv) = (new_token(), hub.connection());
    let address = "127.0.0.1".parse().unwrap();
    let room = hub.open(&hub.ledger.visitor(address), &token, None).await.unwrap();
    room.enter(tv.clone(), address, Arrival::Resume { token, only_if_vacant: false }).await.unwrap();
    (room, tv)
}

async fn last_words(outbox: &Outbox) -> ServerMessage {
    let mut last = None;
    while let Some(frame) = outbox.next(true).await {
        last = Some(frame);
    }
    ServerMessage::decode(&last.unwrap().into_text()).unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_panic_costs_one_room() {
    let (hub, _store) = hub(GameType::party::<Faulty>("faulty")).await;
    let (unlucky, unlucky_tv) = open_with_tv(&hub).await;
    let (other, other_tv) = open_with_tv(&hub).await;

    let configure = ClientMessage::decode(r#"{"type":"host","epoch":0,"command":"configure","settings":{}}"#).unwrap();
    unlucky.deliver(unlucky_tv.id, Ok(configure)).await;

    let ServerMessage::Error(refusal) = last_words(&unlucky_tv.outbox).await else { panic!("no goodbye") };
    assert_eq!(refusal.code, ErrorCode::RoomClosed);
    assert!(hub.find_here(unlucky.code()).is_none() && hub.find_here(other.code()).is_some());
    while other_tv.outbox.next(true).await.expect("the other room is open") != Frame::Ping {}
    open_with_tv(&hub).await;
}

#[tokio::test(start_paused = true)]
async fn abandoned_rooms_are_freed_and_codes_grow_and_shrink_with_their_number() {
    let (hub, _store) = hub(GAMES[0]).await;
    let mut digits = Vec::new();
    for _ in 0..100 {
        let (room, tv) = open_with_tv(&hub).await;
        room.hang_up(tv.id).await;
        digits.push(room.code().to_string().len());
    }
    assert_eq!(digits, [vec![4; 90], vec![5; 10]].concat());
    sleep(MINUTE - Duration::from_secs(1)).await;
    assert_eq!(hub.rooms.len(), 100);
    sleep(Duration::from_secs(4)).await;
    assert_eq!((hub.rooms.len(), tokio::runtime::Handle::current().metrics().num_alive_tasks()), (0, 1));
    assert_eq!(open_with_tv(&hub).await.0.code().to_string().len(), 4);
}

#[tokio::test]
async fn an_outbox_that_nobody_reads_holds_only_the_newest_of_everything() {
    let outbox = Outbox::default();
    for n in 0..1000 {
        let text = || n.to_string().into();
        for frame in [Frame::Ping, Frame::View(text()), Frame::Room(text()), Frame::Reply(text())] {
            outbox.post(frame);
        }
    }
    outbox.post(Frame::Notice("hello".into()));
    let mut sent = Vec::new();
    while sent.last() != Some(&Frame::Ping) {
        sent.push(outbox.next(true).await.unwrap());
    }
    let newest = [Frame::Notice("hello".into()), Frame::Room("999".into()), Frame::View("999".into()), Frame::Ping];
    assert_eq!(sent[32..], newest);
}

#[tokio::test]
async fn an_outbox_whose_notices_nobody_reads_closes_rather_than_grows() {
    let outbox = Outbox::default();
    (0..10_000).for_each(|_| outbox.post(Frame::Notice("acked".into())));
    assert_eq!(std::iter::from_fn(|| outbox.try_next(true)).count(), 2048);
    assert_eq!(futures_util::FutureExt::now_or_never(outbox.next(true)), Some(None));
}
