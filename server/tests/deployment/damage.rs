//! Garbled rooms and damaged pages cost only what they held, and even that is kept.

use std::os::unix::fs::FileExt;

use blob_island::store::{PlayerId, Score, Store};
use futures_util::future::join_all;
use rusqlite::Connection;

use super::*;

const PAGE: usize = 4096;

fn code(tv: &Client) -> &str {
    tv.welcome["code"].as_str().unwrap()
}

async fn is_found(server: &Process, tv: &Client) -> bool {
    let hello = json!({"type": "resume", "protocol": 1, "code": code(tv), "token": tv.welcome["token"]});
    let answer = server.connect().await.ask(hello).await;
    assert!(answer["type"] == "welcome" || answer["code"] == "room_not_found", "{answer}");
    answer["type"] == "welcome"
}

/// The first of `tvs` has a sound room, and the others garbled ones.
async fn only_the_first_opens(server: &Process, tvs: &[Client]) {
    assert!(is_found(server, &tvs[0]).await);
    for tv in &tvs[1..] {
        assert!(!is_found(server, tv).await);
        assert!(server.log().lines().any(|line| line.contains(code(tv)) && line.contains("unreadable_rooms")));
    }
}

#[tokio::test]
async fn a_garbled_room_in_sqlite_is_set_aside_byte_for_byte_and_the_others_open() {
    let garblings = [
        "snapshot = substr(snapshot, 1, 99)",
        "snapshot = replace(snapshot, 'roster', 'toaster')",
        "snapshot = replace(snapshot, 'Ada', CAST(x'41ff61' AS TEXT))",
        "snapshot = CAST(x'ff00' AS BLOB)",
        "snapshot = NULL",
        "snapshot = 1.5",
        "saved_at_ms = 'noon'",
    ];
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]);
    let tvs = join_all((0..=garblings.len()).map(|_| server.tv())).await;
    join_all(tvs.iter().map(|tv| server.join(tv, "Ada"))).await;
    server.stop();
    let db = Connection::open(Sqlite::path(folder.path())).unwrap();
    let without_types =
        "ALTER TABLE rooms RENAME TO typed; CREATE TABLE rooms (code INTEGER PRIMARY KEY, saved_at_ms, snapshot);
                         INSERT INTO rooms SELECT * FROM typed; DROP TABLE typed";
    db.execute_batch(without_types).unwrap();
    for (tv, garbling) in tvs[1..].iter().zip(garblings) {
        db.execute(&format!("UPDATE rooms SET {garbling} WHERE code = {}", code(tv)), []).unwrap();
    }
    let garbled_rows = |table: &str| {
        let row = "code || saved_at_ms || typeof(snapshot) || hex(snapshot)";
        let sql = format!("SELECT group_concat({row} ORDER BY code) FROM {table} WHERE code <> {}", code(&tvs[0]));
        db.query_row(&sql, [], |row| row.get::<_, Option<String>>(0)).unwrap()
    };
    let before = garbled_rows("rooms");

    let server = Process::start(folder.path(), &[]);
    only_the_first_opens(&server, &tvs).await;
    server.stop();
    assert_eq!((garbled_rows("unreadable_rooms"), garbled_rows("rooms")), (before, None));
}

/// A room with Ada in it, in the middle of a game.
async fn room_in_play(server: &Process) -> (Client, Client) {
    let mut tv = server.tv().await;
    let ada = server.join(&tv, "Ada").await;
    tv.command("start").await;
    tv.reach("PRE_MISSION_1").await;
    (tv, ada)
}

const GARBLE_THE_GAME: &str = "UPDATE rooms SET snapshot = replace(snapshot, 'Briefing', 'Garbled')";
const COUNT_COPIES: &str = "SELECT count(*) FROM unreadable_rooms WHERE snapshot LIKE '%Garbled%'";

async fn is_back_in_its_lobby(server: &Process, ada: &Client) {
    let back = server.resume(&ada.welcome).await;
    assert_eq!((&back.view["state"], &back.welcome["seat"]), (&json!("START"), &json!(0)));
}

#[tokio::test]
async fn a_room_whose_game_is_garbled_comes_back_with_its_guests_and_a_copy_is_kept_in_sqlite() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(folder.path(), &[]);
    let (_tv, ada) = room_in_play(&server).await;
    server.stop();
    let db = Connection::open(Sqlite::path(folder.path())).unwrap();
    db.execute(GARBLE_THE_GAME, []).unwrap();
    for _ in 0..2 {
        let server = Process::start(folder.path(), &[]);
        is_back_in_its_lobby(&server, &ada).await;
        server.stop();
    }
    assert_eq!(db.query_row(COUNT_COPIES, [], |row| row.get(0)), Ok(1));
}

#[tokio::test]
async fn a_room_whose_game_is_garbled_comes_back_with_its_guests_and_a_copy_is_kept_in_postgresql() {
    let database = Database::start();
    let node = Process::node(&database.url());
    let (_tv, ada) = room_in_play(&node).await;
    node.stop();
    database.query(GARBLE_THE_GAME);
    for _ in 0..2 {
        let node = Process::node(&database.url());
        is_back_in_its_lobby(&node, &ada).await;
        node.stop();
    }
    assert_eq!(database.query(COUNT_COPIES).trim(), "1");
}

#[tokio::test]
async fn a_garbled_room_in_postgresql_is_set_aside_byte_for_byte_and_the_others_open() {
    let database = Database::start();
    let node = Process::node(&database.url());
    let tvs = join_all((0..3).map(|_| node.tv())).await;
    node.stop();
    // PostgreSQL takes no invalid text by ordinary means.
    database.query("CREATE CAST (bytea AS text) WITHOUT FUNCTION; CREATE CAST (text AS bytea) WITHOUT FUNCTION");
    for (tv, garbled) in tvs[1..].iter().zip(["left(snapshot, 99)", r"'\x7bff7d'::bytea::text"]) {
        database.query(&format!("UPDATE rooms SET snapshot = {garbled} WHERE code = {}", code(tv)));
    }
    let garbled_rows = |table: &str| {
        let sound = code(&tvs[0]);
        database
            .query(&format!("SELECT code, saved_at_ms, snapshot::bytea FROM {table} WHERE code <> {sound} ORDER BY 1"))
    };
    let before = garbled_rows("rooms");

    let node = Process::node(&database.url());
    only_the_first_opens(&node, &tvs).await;
    node.stop();
    assert_eq!((garbled_rows("unreadable_rooms"), garbled_rows("rooms")), (before, String::new()));
}

/// A store in which level 3 has so many players, who rank in the order of their names.
fn store_of(players: usize) -> (TempDir, Vec<String>) {
    let (folder, names) = (TempDir::new().unwrap(), Vec::from_iter((0..players).map(|number| format!("P{number:03}"))));
    let score = |name: &String| {
        let (run, name, player) = (name.clone(), name.clone(), PlayerId(name.clone()));
        let (board, replay) = ("spring-3".parse().unwrap(), "x".repeat(300));
        let score = Score { run, board, challenge_day: None, player, name, score: 25, ranked: true, replay };
        (score, jiff::Timestamp::now())
    };
    Sqlite::open(folder.path()).unwrap().save(&Vec::from_iter(names.iter().map(score))).unwrap();
    (folder, names)
}

/// Zeroes the middle leaf of a table or an index, and counts the rows that it held.
fn zero_a_page(folder: &Path, table: &str) -> usize {
    let sql = "SELECT pageno, ncell FROM dbstat WHERE name = ?1 AND pagetype = 'leaf' ORDER BY path
               LIMIT 1 OFFSET (SELECT count(*) / 2 FROM dbstat WHERE name = ?1 AND pagetype = 'leaf')";
    let db = Connection::open(Sqlite::path(folder)).unwrap();
    let (page, rows): (u32, u32) = db.query_row(sql, [table], |row| row.try_into()).unwrap();
    drop(db);
    let file = File::options().write(true).open(Sqlite::path(folder)).unwrap();
    file.write_all_at(&[0; PAGE], u64::from(page - 1) * PAGE as u64).unwrap();
    rows as usize
}

fn names_the_file_and_the_remedy(text: &str, folder: &Path) -> bool {
    let file = Sqlite::path(folder);
    text.lines().any(|line| line.contains(file.to_str().unwrap()) && line.contains("blob-island restore"))
}

#[tokio::test]
async fn a_zeroed_page_of_rooms_costs_only_the_rooms_on_it() {
    let (folder, names) = store_of(3);
    let server = Process::start(folder.path(), &["--no-address-limits"]);
    let tvs = join_all((0..40).map(|_| server.tv())).await;
    server.stop();
    let lost = zero_a_page(folder.path(), "rooms");
    let damaged = fs::read(Sqlite::path(folder.path())).unwrap();

    let backup = folder.path().join("backup");
    let output = command(folder.path(), &["backup", backup.to_str().unwrap()]).output().unwrap();
    assert!(
        output.status.success()
            && names_the_file_and_the_remedy(str::from_utf8(&output.stderr).unwrap(), folder.path())
    );
    assert_eq!(smilers_in(&backup), names);

    let server = Process::start(folder.path(), &["--no-address-limits"]);
    assert!(names_the_file_and_the_remedy(&server.log(), folder.path()), "{}", server.log());
    assert_eq!(server.smilers().await, names);
    let found = join_all(tvs.iter().map(|tv| is_found(&server, tv))).await;
    assert_eq!(found.iter().filter(|&&found| !found).count(), lost);
    assert!(server.is_ready().await && server.score("Ada").await["rank"] == 4);
    assert!(fs::read(kept_store(folder.path(), "damaged")).unwrap() == damaged);
}

#[tokio::test]
async fn a_zeroed_page_of_anything_but_runs_costs_no_score() {
    let others =
        ["ladders", "rungs", "tallies", "secret", "sqlite_sequence", "runs_by_player", "sqlite_autoindex_runs_1"];
    for table in others {
        let (folder, names) = store_of(100);
        zero_a_page(folder.path(), table);
        let server = Process::start(folder.path(), &[]);
        assert!(server.log().contains("every score was read"), "{table}: {}", server.log());
        assert_eq!(server.log().contains("new seeds"), table == "secret");
        assert_eq!(exported_smilers(folder.path()), names, "{table}");
        assert_eq!(server.score("Ada").await["rank"], 101, "{table}");
    }
}

#[tokio::test]
async fn a_zeroed_page_of_runs_costs_only_the_scores_on_it_and_every_command_says_so() {
    let (folder, names) = store_of(100);
    let left = names.len() - zero_a_page(folder.path(), "runs");
    let backup = folder.path().join("backup");
    for arguments in [&["export", "spring-3"], &["backup", backup.to_str().unwrap()]] {
        let line = tool(folder.path(), arguments).unwrap_err();
        assert!(names_the_file_and_the_remedy(&line, folder.path()), "{line}");
    }
    assert_eq!(smilers_in(&backup).len(), left);

    let server = Process::start(folder.path(), &[]);
    assert!(server.log().contains("some scores could not be read"), "{}", server.log());
    assert_eq!(server.score("Ada").await["rank"], left + 1);
}

#[tokio::test]
async fn a_store_that_is_cut_short_keeps_its_first_scores_and_one_with_no_header_is_refused_untouched() {
    let (folder, names) = store_of(100);
    let (path, whole) = (Sqlite::path(folder.path()), fs::read(Sqlite::path(folder.path())).unwrap());
    let headless = [&[0; PAGE], &whole[PAGE..]].concat();
    fs::write(&path, &headless).unwrap();
    assert!(names_the_file_and_the_remedy(&tool(folder.path(), &[]).unwrap_err(), folder.path()));
    assert!(fs::read(&path).unwrap() == headless);

    fs::write(&path, &whole[..whole.len() - 4 * PAGE]).unwrap();
    assert_eq!(Process::start(folder.path(), &[]).smilers().await, names[..20]);
}
