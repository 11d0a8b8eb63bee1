//! One server and its SQLite file.

use super::*;

#[tokio::test]
async fn kill_9_loses_at_most_two_seconds_of_a_race_and_no_acknowledged_move_or_confirmed_score() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]);
    let (mut tv, mut ada) = server.racing(&server).await;
    take_two_steps(&mut tv, &mut ada).await;
    let start = tick(&tv);
    // At the real pace, because rooms are saved by the real clock.
    ada.meanwhile(tv.until(|tv| tick(tv) > start + 100)).await;
    server.smile("Bo", SMILE.len()).await.0.expect("result").await;
    let (cy, run) = server.smile("Cy", 10).await;
    drop(server);
    is_cut_off(&mut tv).await;

    let server = Process::start(folder.path(), &[]);
    let (mut back, mut ada) = (server.come_back(&tv.welcome).await, server.come_back(&ada.welcome).await);
    assert!(back.room["paused"] == true && tick(&back) + 60 >= tick(&tv), "{} became {}", tick(&tv), tick(&back));
    take_two_steps(&mut back, &mut ada).await;
    assert_eq!(back.sees("steps")[0], 4);
    server.come_back(&cy.welcome).await.send(smile_moves(&run, 10..SMILE.len())).await;
    eventually(async || server.smilers().await == ["Bo", "Cy"]).await;
}

#[tokio::test]
async fn a_server_stops_when_told_even_though_its_store_is_jammed_and_says_what_is_lost() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]);
    let (tv, jam) = (server.tv().await, rusqlite::Connection::open(Sqlite::path(folder.path())).unwrap());
    jam.execute_batch("BEGIN IMMEDIATE").unwrap();
    server.smile("Ada", SMILE.len()).await.0.expect("unsaved").await;
    assert!(server.stop_with_losses().contains("1 score and 2 rooms could not be saved"));
    drop(jam);
    Process::start(folder.path(), &[]).come_back(&tv.welcome).await;
}

#[tokio::test]
async fn a_room_that_cannot_be_read_is_reported_and_a_newer_store_is_refused_untouched() {
    let folder = TempDir::new().unwrap();
    let (server, path) = (Process::start(folder.path(), &[]), Sqlite::path(folder.path()));
    let code = server.tv().await.welcome["code"].as_str().unwrap().to_owned();
    server.stop();
    let change = |sql| rusqlite::Connection::open(&path).unwrap().execute_batch(sql).unwrap();
    change(r#"UPDATE rooms SET snapshot = '{"format":99}'"#);
    let server = Process::start(folder.path(), &[]);
    assert!(server.is_ready().await);
    assert!(server.log().lines().any(|line| line.contains(&code) && line.contains("format 99")), "{}", server.log());
    server.stop();

    change("PRAGMA user_version = 99");
    let before = std::fs::read(&path).unwrap();
    assert!(tool(folder.path(), &[]).unwrap_err().contains("newer version"));
    assert!(std::fs::read(&path).unwrap() == before);
}
