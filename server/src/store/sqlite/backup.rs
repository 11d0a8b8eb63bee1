//! Copies of the store: making one, and putting one back.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{
    Sqlite, connect,
    files::{Draft, FolderLock, WAL, beside, folder_of, if_found},
    lock, migrate,
    salvage::{Losses, salvage},
    verify, version,
};
use crate::store::{
    error::StoreError,
    sql::{Db, Result},
};

impl Sqlite {
    /// Writes a consistent copy to a new file, even while a server is using the store. Of a damaged store it copies all
    /// that can be read, and tells what could not.
    pub fn back_up(&self, to: &Path) -> Result<Option<Losses>> {
        if to.exists() {
            return Err(StoreError::new("it is there already"));
        }
        let (copy, losses) = self.copy_into(folder_of(to))?;
        copy.rename(to)?;
        Ok(losses)
    }

    pub(super) fn copy_into(&self, folder: &Path) -> Result<(Draft, Option<Losses>)> {
        // Not the reader, whose mapped pages would crash the process if the file had been cut short.
        let (db, copy) = (lock(&self.writer), Draft::in_folder(folder)?);
        let copy_whole = || {
            let path = std::path::absolute(&copy.file)?;
            db.execute("VACUUM INTO ?", [path.to_str().ok_or_else(|| StoreError::new("the path is not UTF-8"))?])?;
            verify(&connect(&copy.file)?, "integrity_check(1)")
        };
        match copy_whole() {
            Ok(()) => Ok((copy, None)),
            Err(error) if error.is_damage => salvage(&db, folder).map(|(copy, losses)| (copy, Some(losses))),
            Err(error) => Err(error),
        }
    }

    /// Makes a backup the store in `folder`, and returns the name under which any store that was there is kept. A backup
    /// that is not whole, or a folder that a server is using, is refused and nothing changes.
    pub fn restore(folder: &Path, backup: &Path) -> Result<Option<PathBuf>> {
        // A store that was copied or kept after a crash has its newest scores in the log beside it.
        let log = if_found(File::open(beside(backup, WAL)))?;
        restore(folder, File::open(backup)?, log)
    }

    /// The same from a stream.
    pub fn restore_from(folder: &Path, backup: impl Read) -> Result<Option<PathBuf>> {
        restore(folder, backup, None)
    }
}

fn restore(folder: &Path, mut backup: impl Read, log: Option<File>) -> Result<Option<PathBuf>> {
    let (_lock, draft) = (FolderLock::take(folder)?, Draft::in_folder(folder)?);
    io::copy(&mut backup, &mut File::create(&draft.file)?)?;
    if let Some(mut log) = log {
        io::copy(&mut log, &mut File::create(beside(&draft.file, WAL))?)?;
    }
    check_backup(&draft.file).map_err(|error| match error.is_damage {
        true => StoreError::damage(format!("it is not a whole backup of Blob Island ({error})")),
        false => error,
    })?;
    Ok(draft.replace_store(folder, "before-restore")?)
}

/// Also brings it up to date, and into one file.
fn check_backup(file: &Path) -> Result<()> {
    let length = fs::metadata(file)?.len();
    if length == 0 {
        return Err(StoreError::damage("it is empty"));
    }
    let mut db = connect(file)?;
    verify(&db, "integrity_check(1)")?;
    // SQLite reads the missing end of a last page as zeros.
    if length % u64::from(db.pragma_query_value(None, "page_size", |row| row.get::<_, u32>(0))?) != 0 {
        return Err(StoreError::damage("it is cut short"));
    }
    let foreign = || StoreError::damage("it is another program's database");
    version(&db)?;
    if !db.rows("SELECT bytes FROM secret", &[]).is_ok_and(|secret| secret.len() == 1) {
        return Err(foreign());
    }
    db.execute_batch("PRAGMA journal_mode = DELETE")?;
    migrate(&mut db)?;
    db.prepare("SELECT 1 FROM runs, ladders, rungs, tallies, rooms").map(drop).or(Err(foreign()))
}
