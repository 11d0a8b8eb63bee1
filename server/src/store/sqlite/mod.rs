//! The store that needs no set-up: one SQLite file in the data folder.

mod rooms;
mod rungs;

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
    time::Duration,
};

use blob_games::arcade::RULES;
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};

use self::rungs::Rungs;
use super::{BoardId, Day, Key, Ladder, PlayerId, Row, Score, Store, StoreError, StoredReplay};

/// Each runs once, in order, and `user_version` counts those that have. Never edit one: add another.
const MIGRATIONS: &[&str] = &[include_str!("0001_scores.sql"), include_str!("0002_rooms.sql")];
/// How long to wait for another process, such as `blob-island remove`, to finish writing.
const BUSY: Duration = Duration::from_secs(2);

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::new(error)
    }
}

/// A [`Store`] in a file. Several processes may have it open, and reading never waits for writing.
pub struct Sqlite {
    writer: Mutex<Connection>,
    reader: Mutex<Connection>,
    room_writer: Mutex<Connection>,
}

impl Sqlite {
    /// The store's file in a data folder.
    pub fn path(folder: &Path) -> PathBuf {
        folder.join("blob-island.sqlite")
    }

    /// Opens the store in `folder`, making it or bringing it up to date. One from a newer version is left untouched.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        std::fs::create_dir_all(folder).map_err(StoreError::new)?;
        let connect = || -> rusqlite::Result<Connection> {
            let db = Connection::open(Self::path(folder))?;
            db.busy_timeout(BUSY)?;
            Ok(db)
        };
        let version = |db: &Connection| db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0));
        let mut writer = connect()?;
        if version(&writer)? as usize > MIGRATIONS.len() {
            return Err(StoreError::new("it was written by a newer version of Blob Island"));
        }
        // FULL flushes every commit to the disk, so a confirmed score survives even a power cut.
        writer.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
        if (version(&writer)? as usize) < MIGRATIONS.len() {
            let upgrade = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
            MIGRATIONS.iter().skip(version(&upgrade)? as usize).try_for_each(|sql| upgrade.execute_batch(sql))?;
            upgrade.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
            upgrade.commit()?;
        }
        // A large board outgrows SQLite's own cache. Mapped, its pages are read in place from the system's.
        let reader = connect()?;
        reader.pragma_update(None, "mmap_size", i32::MAX)?;
        // A saved room need only outlive the process, which takes no flush.
        let room_writer = connect()?;
        room_writer.pragma_update(None, "synchronous", "NORMAL")?;
        Ok(Self { writer: Mutex::new(writer), reader: Mutex::new(reader), room_writer: Mutex::new(room_writer) })
    }

    /// Writes a whole and consistent copy to a new file, even while a server is using the store.
    pub fn back_up(&self, to: &Path) -> Result<(), StoreError> {
        let to = to.to_str().ok_or_else(|| StoreError::new("the path is not UTF-8"))?;
        self.reader.lock().unwrap_or_else(PoisonError::into_inner).execute("VACUUM INTO ?", [to])?;
        Ok(())
    }

    fn read<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        transact(&self.reader, TransactionBehavior::Deferred, work)
    }

    fn write<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        transact(&self.writer, TransactionBehavior::Immediate, work)
    }
}

fn transact<T>(
    db: &Mutex<Connection>,
    behaviour: TransactionBehavior,
    work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> Result<T, StoreError> {
    let mut db = db.lock().unwrap_or_else(PoisonError::into_inner);
    let transaction = db.transaction_with_behavior(behaviour)?;
    let result = work(&transaction)?;
    transaction.commit()?;
    Ok(result)
}

impl Store for Sqlite {
    fn save(&self, scores: &[(Score, Timestamp)]) -> Result<(), StoreError> {
        self.write(|db| scores.iter().try_for_each(|(score, at)| insert(db, score, *at)))
    }

    fn page(&self, ladder: Ladder, after: Option<Key>, limit: u32) -> Result<Vec<Row>, StoreError> {
        let first = after.map_or(Key(0), |key| Key(key.0.saturating_add(1)));
        self.read(|db| Rungs::find(db, ladder)?.map_or(Ok(Vec::new()), |rungs| rungs.rows(first, limit)))
    }

    fn standing(&self, ladder: Ladder, player: &PlayerId, neighbours: u32) -> Result<Vec<Row>, StoreError> {
        self.read(|db| {
            let Some(rungs) = Rungs::find(db, ladder)? else { return Ok(Vec::new()) };
            let Some(own) = rungs.key_of(player)? else { return Ok(Vec::new()) };
            let mut rows = rungs.rows(rungs.climb(own, neighbours)?, 2 * neighbours + 1)?;
            rows.truncate(rows.partition_point(|row| row.key <= own) + neighbours as usize);
            Ok(rows)
        })
    }

    fn replay(&self, run: &str) -> Result<Option<StoredReplay>, StoreError> {
        let sql = "SELECT replay, iif(board LIKE '%-daily', day, NULL), player FROM runs WHERE id = ?";
        let read = |row: &rusqlite::Row| {
            let challenge_day = row.get::<_, Option<i64>>(1)?.map(Day);
            Ok(StoredReplay { text: row.get(0)?, challenge_day, player: PlayerId(row.get(2)?) })
        };
        self.read(|db| db.query_row(sql, [run], read).optional())
    }

    fn remove_run(&self, run: &str) -> Result<bool, StoreError> {
        self.write(|db| delete(db, "DELETE FROM runs WHERE id = ? RETURNING player, board, day", run))
            .map(|count| count > 0)
    }

    fn remove_player(&self, player: &PlayerId) -> Result<u64, StoreError> {
        self.write(|db| delete(db, "DELETE FROM runs WHERE player = ? RETURNING player, board, day", &player.0))
    }

    fn secret(&self) -> Result<Vec<u8>, StoreError> {
        self.read(|db| db.query_row("SELECT bytes FROM secret", [], |row| row.get(0)))
    }
}

fn insert(db: &Connection, score: &Score, at: Timestamp) -> rusqlite::Result<()> {
    let day = score.challenge_day.unwrap_or(Day::of(at));
    let Score { run, board, player, name, score, ranked, replay, .. } = score;
    let row = params![run, board.to_string(), RULES, player.0, name, score, ranked, at.as_millisecond(), day.0, replay];
    let sql =
        "INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING RETURNING serial";
    let serial = db.prepare_cached(sql)?.query_row(row, |row| row.get(0)).optional()?;
    let Some(key) = serial.filter(|_| *ranked).map(|serial| Key::new(*board, *score, serial)) else { return Ok(()) };
    for ladder in Ladder::all_for(*board, day) {
        let rungs = Rungs::find_or_make(db, ladder)?;
        let best = rungs.key_of(player)?;
        if best.is_none_or(|best| key < best) {
            rungs.replace(player, best, Some(key))?;
        }
    }
    Ok(())
}

/// Runs `sql`, then gives each ladder that a deleted run was on the best of its player's remaining runs.
fn delete(db: &Connection, sql: &str, value: &str) -> rusqlite::Result<u64> {
    let mut deletion = db.prepare(sql)?;
    let deleted =
        deletion.query_map([value], |row| Ok((PlayerId(row.get(0)?), row.get::<_, String>(1)?, Day(row.get(2)?))))?;
    let deleted: Vec<_> = deleted.collect::<Result<_, _>>()?;
    let mut others = db.prepare(
        "SELECT score, serial FROM runs WHERE player = ? AND board = ? AND rules = ? AND ranked AND day BETWEEN ? AND ?",
    )?;
    for (player, name, day) in &deleted {
        let Ok(board) = name.parse::<BoardId>() else { continue };
        for ladder in Ladder::all_for(board, *day) {
            let Some(rungs) = Rungs::find(db, ladder)? else { continue };
            let (first, last) = ladder.days();
            let keys = others.query_map(params![player.0, name, RULES, first.0, last.0], |row| {
                Ok(Key::new(board, row.get(0)?, row.get(1)?))
            })?;
            let best = keys.collect::<Result<Vec<_>, _>>()?.into_iter().min();
            rungs.replace(player, rungs.key_of(player)?, best)?;
        }
    }
    Ok(deleted.len() as u64)
}
