//! The data folder is deleted, replaced, read-only or full. A score is confirmed only if a restart would find it.

use std::{
    fs::Permissions,
    os::unix::fs::{MetadataExt, PermissionsExt},
};

use super::*;

/// `command`, started by a program that is given `arguments` first.
fn through(program: &str, arguments: &[&str], command: &Command) -> Command {
    let mut outer = Command::new(program);
    outer.args(arguments).arg(command.get_program()).args(command.get_args());
    outer.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    outer
}

#[tokio::test]
async fn a_store_that_is_deleted_while_serving_is_written_out_again() {
    for deleted in ["", "blob-island.sqlite", "blob-island.sqlite-wal", "blob-island.sqlite-shm", "server.lock"] {
        let folder = TempDir::new().unwrap();
        let (data, bin) = (folder.path().join("data"), folder.path().join("bin"));
        let server = Process::start(&data, &[]);
        let (tv, _) = (server.tv().await, server.score("Ada").await);
        // In one step, which deleting a folder is not.
        fs::rename(data.join(deleted), &bin).unwrap();
        fs::remove_file(&bin).or_else(|_| fs::remove_dir_all(&bin)).unwrap();
        assert_eq!(server.score("Bo").await["rank"], 2, "{deleted}");
        assert_eq!(server.log().contains("written out again"), deleted != "server.lock", "{deleted}");
        assert!(tool(&data, &[]).unwrap_err().contains("another server"), "{deleted}");
        drop(server);

        let server = Process::start(&data, &[]);
        assert_eq!(server.smilers().await, ["Ada", "Bo"], "{deleted}");
        server.come_back(&tv.welcome).await;
    }
}

#[tokio::test]
async fn while_a_deleted_store_cannot_be_written_out_the_server_is_not_ready_and_confirms_nothing() {
    let folder = TempDir::new().unwrap();
    let data = folder.path().join("data");
    let server = Process::start(&data, &[]);
    server.score("Ada").await;
    server.signal(Signal::STOP);
    fs::remove_dir_all(&data).unwrap();
    fs::write(&data, "a file where the folder was").unwrap();
    server.signal(Signal::CONT);
    eventually(async || !server.is_ready().await && server.log().contains("cannot be written out again")).await;
    let (mut bo, _) = server.smile("Bo", SMILE.len()).await;
    bo.expect("unsaved").await;
    assert_eq!(server.smilers().await, ["Ada"]);

    fs::remove_file(&data).unwrap();
    assert_eq!(bo.expect("result").await["rank"], 2);
    eventually(async || server.is_ready().await).await;
    drop(server);
    assert_eq!(exported_smilers(&data), ["Ada", "Bo"]);
}

/// Has `put` bring a backup with Zoë's score into the place of a running server's store, which has Ada's.
async fn replace_the_store(put: fn(&Path, &Path)) -> TempDir {
    let (folder, other) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (path, backup) = (Sqlite::path(folder.path()), other.path().join("backup"));
    Process::start(other.path(), &[]).score("Zoë").await;
    tool(other.path(), &["backup", backup.to_str().unwrap()]).unwrap();
    let (server, bytes) = (Process::start(folder.path(), &[]), fs::read(&backup).unwrap());
    server.score("Ada").await;
    put(&backup, &path);
    server.smile("Bo", SMILE.len()).await.0.expect("unsaved").await;
    assert!(!server.is_ready().await);
    let log = server.stop_with_losses();
    let last_words = log.lines().last().unwrap();
    assert!(last_words.contains("1 score and") && last_words.contains("was replaced"), "{log}");
    assert!(fs::read(&path).unwrap() == bytes);
    assert_eq!(Process::start(folder.path(), &[]).smilers().await, ["Zoë"]);
    folder
}

#[tokio::test]
async fn a_file_that_is_moved_over_the_store_is_left_whole_and_the_old_store_is_kept() {
    let folder = replace_the_store(|from, to| fs::rename(from, to).unwrap()).await;
    assert_eq!(smilers_in(&kept_store(folder.path(), "replaced")), ["Ada"]);
}

#[tokio::test]
async fn a_backup_that_is_copied_into_the_open_store_is_left_whole() {
    replace_the_store(|from, to| fs::write(to, fs::read(from).unwrap()).unwrap()).await;
}

#[tokio::test]
async fn a_read_only_store_is_refused_until_it_can_be_written_to() {
    let folder = TempDir::new().unwrap();
    let (server, path) = (Process::start(folder.path(), &[]), Sqlite::path(folder.path()));
    server.score("Ada").await;
    server.stop();
    let mut serve = command(folder.path(), &[]);
    if path.metadata().unwrap().uid() == 0 {
        // Permissions bind root only without this capability.
        serve = through("setpriv", &["--bounding-set=-dac_override", "--inh-caps=-dac_override"], &serve);
    }
    fs::set_permissions(&path, Permissions::from_mode(0o444)).unwrap();
    let line = outcome(&mut serve).unwrap_err();
    assert!(line.contains(&format!("cannot write to {}", path.display())), "{line}");
    fs::set_permissions(&path, Permissions::from_mode(0o644)).unwrap();
    assert_eq!(Process::spawn(&mut serve).score("Bo").await["rank"], 2);
}

/// A limit on the size of its files stands in for a full disk.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn on_a_full_disk_the_server_is_not_ready_says_what_it_loses_and_does_not_start_again() {
    let folder = TempDir::new().unwrap();
    let serve = |first: &str| {
        through("sh", &["-c", &format!(r#"trap '' XFSZ; {first} exec "$0""#)], &command(folder.path(), &[]))
    };
    let server = Process::spawn(&mut serve(""));
    let limit = |bytes| {
        rlimit::prlimit(server.child.id() as i32, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None)
            .unwrap();
    };
    // The write-ahead log is longer than this already, and the server's own log stays shorter.
    let full = 32 << 10;
    limit(full);
    let (mut ada, _) = server.smile("Ada", SMILE.len()).await;
    ada.expect("unsaved").await;
    assert!(!server.is_ready().await && server.get("/readyz?even-if-full", "").await.0.starts_with("http/1.0 200"));
    limit(rlimit::INFINITY);
    ada.expect("result").await;
    eventually(async || server.is_ready().await).await;

    limit(full);
    server.smile("Bo", SMILE.len()).await.0.expect("unsaved").await;
    let log = server.stop_with_losses();
    assert!(log.lines().any(|line| line.contains("this score was not saved") && line.contains("\"Bo\"")), "{log}");
    assert!(log.lines().last().unwrap().starts_with("blob-island: stopped, but 1 score and"), "{log}");
    // In blocks of 512 bytes.
    assert!(outcome(&mut serve("ulimit -f 64;")).unwrap_err().contains("blob-island.sqlite"));
    assert_eq!(exported_smilers(folder.path()), ["Ada"]);
}
