//! The store as files in a folder: locking them, telling them from others of the same name, and swapping them.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use tempfile::TempDir;

use super::Sqlite;
use crate::store::{error::StoreError, sql::Result};

/// The suffix of SQLite's write-ahead log, which holds the newest commits.
pub const WAL: &str = "-wal";
/// The suffix of that log's index, which SQLite can make again.
pub const SHM: &str = "-shm";

/// Two servers on one folder would both bring its rooms back. The system lets go of this however a process ends.
pub struct FolderLock {
    _file: File,
    place: Place,
}

impl FolderLock {
    /// Makes the folder if need be.
    pub fn take(folder: &Path) -> Result<Self> {
        let path = folder.join("server.lock");
        fs::create_dir_all(folder)?;
        let file = File::create(&path).map_err(|error| StoreError::new(format!("{}: {error}", path.display())))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(StoreError::new("another server is using it")),
            // Some network file systems have no locks.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { _file: file, place: Place::of(path)? }),
        }
    }

    /// False once its file has been deleted, because anyone could then lock another.
    pub(super) fn holds(&self) -> io::Result<bool> {
        Ok(self.place.look()? == Found::Same)
    }
}

/// A path, and the open file that was there.
pub struct Place {
    pub path: PathBuf,
    identity: Option<(u64, u64)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Found {
    Same,
    Another,
    Nothing,
}

impl Place {
    pub fn of(path: PathBuf) -> io::Result<Self> {
        Ok(Self { identity: identity(&path)?, path })
    }

    /// What is at the path now.
    pub fn look(&self) -> io::Result<Found> {
        Ok(match identity(&self.path)? {
            now if now == self.identity => Found::Same,
            Some(_) => Found::Another,
            None => Found::Nothing,
        })
    }
}

/// This must not open the file: closing it again would drop all of SQLite's locks on it.
fn identity(path: &Path) -> io::Result<Option<(u64, u64)>> {
    #[cfg(unix)]
    let of =
        |file: fs::Metadata| (std::os::unix::fs::MetadataExt::dev(&file), std::os::unix::fs::MetadataExt::ino(&file));
    // Windows lets nobody delete or replace a file that SQLite has open.
    #[cfg(not(unix))]
    let of = |_| (0, 0);
    Ok(if_found(fs::metadata(path))?.map(of))
}

/// A file that is being written. It gets its real name, in the same folder, only when it is whole.
pub struct Draft {
    pub file: PathBuf,
    /// Deletes whatever is left.
    _folder: TempDir,
}

impl Draft {
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        let folder = TempDir::with_prefix_in(".blob-island-", folder)?;
        Ok(Self { file: Sqlite::path(folder.path()), _folder: folder })
    }

    /// Flushes it to the disk under the name `to`. No connection may have it open.
    pub fn rename(self, to: &Path) -> io::Result<()> {
        File::options().write(true).open(&self.file)?.sync_all()?;
        fs::rename(&self.file, to)?;
        // As SQLite does, this lets pass the systems that cannot flush a folder.
        let _ = File::open(folder_of(to)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Makes it the store in `folder`. Any that was there is kept, under the name that this returns.
    pub fn replace_store(self, folder: &Path, label: &str) -> io::Result<Option<PathBuf>> {
        let (store, kept) = (Sqlite::path(folder), unused_name(folder, label));
        // The log goes first. SQLite would apply it to whichever store it found beside it.
        if_found(fs::rename(beside(&store, WAL), beside(&kept, WAL)))?;
        if_found(fs::remove_file(beside(&store, SHM)))?;
        let was_there = if_found(fs::rename(&store, &kept))?;
        self.rename(&store)?;
        Ok(was_there.map(|()| kept))
    }
}

/// Such as `blob-island.damaged-20260131-213000.sqlite`.
pub fn unused_name(folder: &Path, label: &str) -> PathBuf {
    let stem = format!("blob-island.{label}-{}", Timestamp::now().strftime("%Y%m%d-%H%M%S"));
    let (mut name, mut number) = (folder.join(format!("{stem}.sqlite")), 1);
    while name.exists() || beside(&name, WAL).exists() {
        number += 1;
        name = folder.join(format!("{stem}-{number}.sqlite"));
    }
    name
}

/// `file` with [`WAL`] or [`SHM`] after its name.
pub fn beside(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A missing file is no error.
pub fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        result => result.map(Some),
    }
}
