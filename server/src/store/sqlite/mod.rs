//! The store that needs no set-up: one SQLite file in the data folder.

mod rooms;

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
    time::Duration,
};

use rusqlite::{
    Connection, ToSql, TransactionBehavior, params_from_iter,
    types::{Assign, ValueRef},
};

use super::{
    NEWER, StoreError,
    sql::{Db, Engine, Record, Value, damaged},
};

/// Each runs once, in order, and `user_version` counts those that have. Never edit one: add another.
const MIGRATIONS: &[&str] = &[include_str!("0001_scores.sql"), include_str!("0002_rooms.sql")];
/// How long to wait for another process, such as `blob-island remove`, to finish writing.
const BUSY: Duration = Duration::from_secs(2);

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::new(error)
    }
}

/// A [`Store`](super::Store) in a file. Several processes may have it open, and reading never waits for writing.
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
        fs::create_dir_all(folder).map_err(StoreError::new)?;
        let connect = || -> rusqlite::Result<Connection> {
            let db = Connection::open(Self::path(folder))?;
            db.busy_timeout(BUSY)?;
            Ok(db)
        };
        let version = |db: &Connection| db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0));
        let mut writer = connect()?;
        if version(&writer)? as usize > MIGRATIONS.len() {
            return Err(StoreError::new(NEWER));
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
        // Snapshots are written and never read, so caching more than 128 KiB of them only takes memory.
        room_writer.pragma_update(None, "cache_size", -128)?;
        Ok(Self { writer: Mutex::new(writer), reader: Mutex::new(reader), room_writer: Mutex::new(room_writer) })
    }

    /// Writes a whole and consistent copy to a new file, even while a server is using the store.
    pub fn back_up(&self, to: &Path) -> Result<(), StoreError> {
        let to = to.to_str().ok_or_else(|| StoreError::new("the path is not UTF-8"))?;
        self.reader.lock().unwrap_or_else(PoisonError::into_inner).execute("VACUUM INTO ?", [to])?;
        Ok(())
    }

    /// Two servers on one folder would both bring its rooms back. The system lets go of this however a process ends.
    pub(crate) fn lock_folder(folder: &Path) -> Result<File, StoreError> {
        let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join("server.lock")));
        let file = file.map_err(StoreError::new)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(StoreError::new("another server is using it")),
            // Some network file systems have no locks.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
        }
    }
}

impl Engine for Sqlite {
    fn read<T>(&self, work: impl FnOnce(&dyn Db) -> Result<T, StoreError>) -> Result<T, StoreError> {
        transact(&self.reader, TransactionBehavior::Deferred, |db| work(db))
    }

    fn write<T>(&self, work: impl FnOnce(&dyn Db) -> Result<T, StoreError>) -> Result<T, StoreError> {
        transact(&self.writer, TransactionBehavior::Immediate, |db| work(db))
    }
}

fn transact<T>(
    db: &Mutex<Connection>,
    behaviour: TransactionBehavior,
    work: impl FnOnce(&Connection) -> Result<T, StoreError>,
) -> Result<T, StoreError> {
    let mut db = db.lock().unwrap_or_else(PoisonError::into_inner);
    let transaction = db.transaction_with_behavior(behaviour)?;
    let result = work(&transaction)?;
    transaction.commit()?;
    Ok(result)
}

impl Db for Connection {
    fn rows(&self, sql: &str, parameters: &[Value]) -> Result<Vec<Record>, StoreError> {
        let mut statement = self.prepare_cached(sql)?;
        let columns = statement.column_count();
        let rows = statement.query_and_then(params_from_iter(parameters), |row| {
            let values = (0..columns).map(|column| match row.get_ref(column)? {
                ValueRef::Integer(number) => Ok(Value::Number(number)),
                // A damaged snapshot must cost only its own room.
                ValueRef::Text(text) => Ok(Value::Text(String::from_utf8_lossy(text).into_owned())),
                ValueRef::Blob(bytes) => Ok(Value::Bytes(bytes.to_vec())),
                ValueRef::Null | ValueRef::Real(_) => Err(damaged()),
            });
            values.collect::<Result<_, _>>().map(Record)
        });
        rows?.collect()
    }
}

impl ToSql for Value {
    fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Number(number) => number.to_sql(parameter),
            Self::Text(text) => text.to_sql(parameter),
            Self::Bytes(bytes) => bytes.to_sql(parameter),
        }
    }
}
