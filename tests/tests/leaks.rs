//! Nothing is left behind. This is a program of its own, because it counts all that its process holds.

use std::{alloc::System, time::Duration};

use blob_tests::Site;
use cap::Cap;
use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio::{
    runtime::Handle,
    time::{advance, pause, resume, sleep},
};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// Hash tables and the runtime keep a little of the size that they grew to.
const SLACK_BYTES: usize = 256 * 1024;

#[derive(Clone, Copy, Debug)]
struct Level {
    tasks: usize,
    files: usize,
    bytes: usize,
    saved_rooms: u32,
}

fn level(site: &Site) -> Level {
    let db = rusqlite::Connection::open(blob_island::store::Sqlite::path(site.folder.path())).unwrap();
    Level {
        tasks: Handle::current().metrics().num_alive_tasks(),
        files: std::fs::read_dir("/dev/fd").unwrap().count(),
        bytes: HEAP.allocated(),
        saved_rooms: db.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0)).unwrap(),
    }
}

/// Parties with a guest, solo runs and polled rooms, all left without a goodbye.
async fn abandon(site: &Site, rooms: usize) {
    let open = async |room: usize| match room % 10 {
        0 => {
            let line = site.post("/poll/open", "", "").await.1["line"].clone();
            let batch = json!({"line": line, "turn": 1, "messages": [{"type": "create", "protocol": 1}], "close": room.is_multiple_of(20)});
            assert_eq!(site.post("/poll/send", "", &batch.to_string()).await.0, 204);
        }
        1 => {
            let hello =
                json!({"type": "solo", "protocol": 1, "game": "fire", "name": "Ada", "player_key": "0123456789abcdef"});
            assert_eq!(site.connect().await.ask(hello).await["type"], "welcome");
        }
        2 => drop(site.join(&site.tv().await, "Ada").await),
        _ => drop(site.tv().await),
    };
    stream::iter(0..rooms).for_each_concurrent(50, open).await;
}

/// A polled line is given up only after a minute of silence, so the server's clock is moved on while this waits.
async fn settled(site: &Site, is_back: impl Fn(Level) -> bool) -> Level {
    for _ in 0..2400 {
        let now = level(site);
        if is_back(now) {
            return now;
        }
        pause();
        advance(Duration::from_secs(5)).await;
        resume();
        sleep(Duration::from_millis(50)).await;
    }
    panic!("still at {:?}", level(site));
}

#[tokio::test]
async fn after_ten_thousand_abandoned_rooms_tasks_sockets_and_memory_are_back_at_their_level() {
    let site =
        Site::start_with(|config| (config.abandon_after, config.address_limits) = (Duration::from_secs(1), false))
            .await;
    abandon(&site, 20).await;
    let before = settled(&site, |now| now.tasks == 1 && now.saved_rooms == 0).await;
    abandon(&site, 10_000).await;
    let crowded = level(&site);
    assert!(crowded.tasks > before.tasks && crowded.bytes > before.bytes + SLACK_BYTES, "{crowded:?}");
    let after = settled(&site, |now| {
        (now.tasks, now.files, now.saved_rooms) == (before.tasks, before.files, 0)
            && now.bytes < before.bytes + SLACK_BYTES
    });
    println!("Before: {before:?}\nAfter the last room opened: {crowded:?}\nAfter they had closed: {:?}", after.await);
}
