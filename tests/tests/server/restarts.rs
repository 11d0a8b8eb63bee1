//! Rooms outlast the server.

use blob_island::store::Sqlite;

use super::*;

#[tokio::test]
async fn a_stop_loses_nothing_and_stores_no_token_and_play_resumes_with_a_countdown() {
    let site = Site::start().await;
    let (mut tv, mut ada) = racing(&site).await;
    for foot in ["left", "right"] {
        ada.input(step(foot)).await;
    }
    tv.until(|tv| tv.sees("steps")[0] == 2).await;
    let folder = site.stop().await;
    while let Some(message) = tv.next().await {
        assert_ne!(message["type"], "error", "nobody is told to give the room up");
    }
    let files = std::fs::read_dir(folder.path()).unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.collect::<Vec<_>>().concat()).into_owned();
    assert!(
        stored.contains("Ada")
            && [&tv, &ada].iter().all(|client| !stored.contains(client.welcome["token"].as_str().unwrap()))
    );

    let site = Site::start_in(folder, |_| {}).await;
    let mut back = site.resume(&tv.welcome).await;
    assert_eq!((&back.room["pause"]["reason"], back.sees("steps")[0].as_u64()), (&json!("restart"), Some(2)));
    assert!(back.sees("tick").as_u64() >= tv.sees("tick").as_u64());
    let mut ada = site.resume(&ada.welcome).await;
    assert_eq!(ada.seq, 2);
    quickly(ada.meanwhile(back.until(|tv| tv.room["paused"] == false))).await;
    assert!(back.transcript.iter().any(|(_, message)| message["pause"]["resume_in"] == 3));
    ada.input(step("left")).await;
    back.until(|tv| tv.sees("steps")[0] == 3).await;
}

#[tokio::test]
async fn a_snapshot_that_cannot_be_read_costs_only_its_room() {
    let site = Site::start().await;
    let tvs = [site.tv().await, site.tv().await, site.tv().await];
    let folder = site.stop().await;
    let db = rusqlite::Connection::open(Sqlite::path(folder.path())).unwrap();
    for (tv, damage) in tvs.iter().zip(["substr(snapshot, 1, 99)", "CAST(x'ff00' AS TEXT)"]) {
        db.execute(&format!("UPDATE rooms SET snapshot = {damage} WHERE code = ?"), [tv.welcome["code"].as_str()])
            .unwrap();
    }
    let (site, mut answers) = (Site::start_in(folder, |_| {}).await, Vec::new());
    for Client { welcome, .. } in &tvs {
        let hello = json!({"type": "resume", "protocol": 1, "code": welcome["code"], "token": welcome["token"]});
        answers.push(site.connect().await.ask(hello).await["code"].clone());
    }
    assert_eq!(answers, [json!("room_not_found"), json!("room_not_found"), tvs[2].welcome["code"].clone()]);
}
