//! What each release stored, which every later one must open whole. Never change a folder in `fixtures`: add another.

use super::*;

fn releases() -> Vec<PathBuf> {
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap();
    folders.map(|folder| folder.unwrap().path()).collect()
}

fn read(path: PathBuf) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn copy_of_store(release: &Path) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::copy(Sqlite::path(release), Sqlite::path(folder.path())).unwrap();
    folder
}

/// Whether all of `old` is in `new`, which may have gained fields.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(fields)) => fields.iter().all(|(name, field)| holds(&new[name], field)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(a, b)| holds(a, b))
        }
        _ => new == old,
    }
}

async fn check(server: &Process, release: &Path) {
    let expected = read(release.join("expected.json"));
    for room in expected["rooms"].as_array().unwrap() {
        let (tv, phone) = (server.come_back(&room["tv"]).await, server.come_back(&room["phone"]).await);
        assert!(holds(&tv.view, &room["view"]) && holds(&phone.welcome, &room["phone"]), "{}\n{room}", tv.view);
    }
    for (path, answer) in expected["answers"].as_object().unwrap() {
        assert!(holds(&server.json(path).await, answer), "{path}");
    }
    assert_eq!(server.smile("Newcomer", SMILE.len()).await.0.expect("result").await["rank"], 3);
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}

#[tokio::test]
async fn every_releases_sqlite_store_opens_whole() {
    for release in releases() {
        let folder = copy_of_store(&release);
        check(&Process::start(folder.path(), &[]), &release).await;
    }
}

#[tokio::test]
async fn every_releases_sqlite_store_can_be_restored_whole() {
    for release in releases() {
        let folder = TempDir::new().unwrap();
        tool(folder.path(), &["restore", Sqlite::path(&release).to_str().unwrap()]).unwrap();
        check(&Process::start(folder.path(), &[]), &release).await;
    }
}

#[tokio::test]
async fn every_releases_postgresql_dump_opens_whole() {
    for release in releases() {
        let database = Database::start();
        database.psql(&["-f", release.join("postgres.sql").to_str().unwrap()]).unwrap();
        check(&Process::node(&database.url()), &release).await;
    }
}

#[tokio::test]
async fn every_releases_sqlite_store_moves_into_postgresql_whole_and_only_once() {
    for release in releases() {
        let (database, folder) = (Database::start(), copy_of_store(&release));
        let migrate = || tool(folder.path(), &["migrate", "--database-url", &database.url()]);
        let daily_seed = async |server: &Process| {
            let (mut player, key) = (server.connect().await, "sixteen characters");
            player.send(json!({"type": "solo", "protocol": 1, "game": "fire", "daily": true, "name": "Ada", "player_key": key})).await;
            player.expect("run").await["seed"].clone()
        };
        let (node, busy) = (Process::node(&database.url()), copy_of_store(&release));
        assert!(migrate().unwrap_err().contains("a node is running"));
        node.stop();
        let old = Process::start(busy.path(), &[]);
        assert!(
            tool(busy.path(), &["migrate", "--database-url", &database.url()]).unwrap_err().contains("another server")
        );
        assert!(migrate().unwrap().starts_with("Copied"));
        assert!(migrate().unwrap_err().contains("already holds"));
        let node = Process::node(&database.url());
        check(&node, &release).await;
        assert_eq!(daily_seed(&node).await, daily_seed(&old).await);
    }
}

#[test]
fn every_releases_replays_play_as_they_did() {
    for release in releases() {
        for (game, verdict) in read(release.join("expected.json"))["verdicts"].as_object().unwrap() {
            let printed = tool(&release, &["replay", release.join(format!("{game}.json")).to_str().unwrap()]).unwrap();
            assert!(holds(&serde_json::from_str(&printed).unwrap(), verdict), "{game}: {printed}");
        }
    }
}
