//! `backup` and `restore`, there and back.

use std::collections::BTreeMap;

use super::*;

/// Every file's name and bytes.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    files.map(|file| (file.clone(), fs::read(file).unwrap())).collect()
}

/// What the manual's line for Docker passes to the command, between `before` and the redirection.
fn in_the_manual(before: &str) -> Vec<&'static str> {
    let line = include_str!("../../../docs/deploying.md").lines().find_map(|line| line.strip_prefix(before));
    line.unwrap().split_whitespace().take_while(|word| !["<", ">"].contains(word)).collect()
}

#[tokio::test]
async fn a_backup_goes_back_over_a_killed_servers_store_and_that_can_be_undone() {
    let (folder, backup) = (TempDir::new().unwrap(), NamedTempFile::new().unwrap());
    let server = Process::start(folder.path(), &[]);
    let (tv, run) = (server.tv().await, server.score("Ada").await);
    let replay_path = format!("/api/runs/{}", run["run"].as_str().unwrap());
    let replay = server.json(&replay_path).await;
    let back_up = in_the_manual("docker compose exec -T blob-island blob-island ");
    outcome(command(folder.path(), &back_up).stdout(File::create(&backup).unwrap())).unwrap();
    // Bo's score is then only in the write-ahead log, which must follow the old store and not the new one.
    server.score("Bo").await;
    drop(server);

    let restore = in_the_manual("docker compose run --rm -T blob-island ");
    let said = outcome(command(folder.path(), &restore).stdin(File::open(&backup).unwrap())).unwrap();
    let kept = kept_store(folder.path(), "before-restore");
    assert!(said.contains(kept.to_str().unwrap()), "{said}");
    let server = Process::start(folder.path(), &[]);
    server.come_back(&tv.welcome).await;
    assert_eq!(server.json(&replay_path).await, replay);
    server.score("Cy").await;
    assert_eq!(server.smilers().await, ["Ada", "Cy"]);
    server.stop();

    tool(folder.path(), &["restore", kept.to_str().unwrap()]).unwrap();
    assert_eq!(exported_smilers(folder.path()), ["Ada", "Bo"]);
}

#[tokio::test]
async fn a_backup_goes_into_a_folder_that_is_not_there_yet_or_over_a_ruined_store() {
    let (folder, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    Process::start(folder.path(), &[]).score("Zoë").await;
    let here = |data: &Path, arguments: &[&str]| outcome(command(data, arguments).current_dir(&elsewhere)).unwrap();
    here(folder.path(), &["backup", "file:my backup?.sqlite"]);
    assert!(!here(Path::new("new/folder"), &["restore", "file:my backup?.sqlite"]).contains("kept"));
    assert_eq!(exported_smilers(&elsewhere.path().join("new/folder")), ["Zoë"]);

    fs::write(Sqlite::path(folder.path()), "ruined").unwrap();
    here(folder.path(), &["restore", "file:my backup?.sqlite"]);
    assert_eq!(exported_smilers(folder.path()), ["Zoë"]);
    assert_eq!(fs::read(kept_store(folder.path(), "before-restore")).unwrap(), b"ruined");
}

#[tokio::test]
async fn a_bad_backup_or_a_store_in_use_is_refused_and_nothing_changes() {
    let (folder, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (server, file) = (Process::start(folder.path(), &[]), elsewhere.path().join("backup"));
    tool(folder.path(), &["backup", file.to_str().unwrap()]).unwrap();
    let refusal = |cause: &str| {
        let line = tool(folder.path(), &["restore", file.to_str().unwrap()]).unwrap_err();
        assert!(line.contains(cause) && line.lines().count() == 1, "{cause}: {line}");
    };
    refusal("another server is using it");
    server.score("Ada").await;
    server.stop();

    let (before, good) = (contents(folder.path()), fs::read(&file).unwrap());
    let changed = |sql| {
        fs::write(&file, &good).unwrap();
        rusqlite::Connection::open(&file).unwrap().execute_batch(sql).unwrap();
        fs::read(&file).unwrap()
    };
    for (bytes, cause) in [
        (Vec::new(), "it is empty"),
        (b"rank,name,score\n".to_vec(), "not a whole backup"),
        (good[..good.len() / 2].to_vec(), "not a whole backup"),
        (good[..good.len() - 1].to_vec(), "not a whole backup"),
        ([&good[..4096], &[0; 4096], &good[8192..]].concat(), "not a whole backup"),
        (changed("DROP TABLE runs"), "another program's"),
        (changed("DROP TABLE rooms"), "another program's"),
        (changed("PRAGMA user_version = 99"), "newer version"),
    ] {
        fs::write(&file, bytes).unwrap();
        refusal(cause);
        assert!(contents(folder.path()) == before, "{cause}");
    }
    fs::remove_file(&file).unwrap();
    refusal("No such file");
    assert!(tool(folder.path(), &["restore", "-"]).unwrap_err().contains("it is empty"));
    let in_postgres = ["restore", "-", "--database-url", "postgres://blob@127.0.0.1/blob"];
    assert!(tool(folder.path(), &in_postgres).unwrap_err().contains("psql"));
    assert!(contents(folder.path()) == before);
    assert_eq!(exported_smilers(folder.path()), ["Ada"]);
}
