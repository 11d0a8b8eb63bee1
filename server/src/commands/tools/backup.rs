//! `backup` and `restore`.

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    path::Path,
};

use blob_island::store::{Losses, Sqlite, StoreError};

use super::{open_file, say};
use crate::commands::cli::Location;

pub fn back_up(location: &Location, to: &Path) -> Result<(), String> {
    if location.database.is_some() {
        return Err("a PostgreSQL database is backed up with pg_dump".into());
    }
    let store = open_file(&location.folder)?;
    let losses = if to == Path::new("-") {
        send(&store, &location.folder).map_err(|error| format!("cannot write the backup: {error}"))?
    } else {
        let losses = store.back_up(to).map_err(|error| format!("cannot write {}: {error}", to.display()))?;
        say(format!("Backed up to {}", to.display()))?;
        losses
    };
    let Some(losses) = losses else { return Ok(()) };
    let warning = format!(
        "{} is damaged, and the backup holds what is left: {losses}. To mend the store, stop the server and run \
         `blob-island restore FILE` with this backup or an earlier one",
        Sqlite::path(&location.folder).display()
    );
    // A script must not take a backup that lacks scores for a good one.
    if losses.runs {
        return Err(warning);
    }
    eprintln!("blob-island: {warning}");
    Ok(())
}

/// SQLite copies only to a file. A container can write only to its data folder, and a full disk only elsewhere.
fn send(store: &Sqlite, data_folder: &Path) -> Result<Option<Losses>, StoreError> {
    let copy_into = |parent: &Path| {
        let folder = tempfile::tempdir_in(parent)?;
        store.back_up(&Sqlite::path(folder.path())).map(|losses| (folder, losses))
    };
    let (folder, losses) = copy_into(data_folder).or_else(|error| copy_into(&std::env::temp_dir()).or(Err(error)))?;
    io::copy(&mut File::open(Sqlite::path(folder.path()))?, &mut io::stdout())?;
    io::stdout().flush()?;
    Ok(losses)
}

pub fn restore(location: &Location, from: &Path) -> Result<(), String> {
    if location.database.is_some() {
        return Err("a PostgreSQL database is restored with psql".into());
    }
    let folder = &location.folder;
    let (name, restored) = match from.to_str() {
        Some("-") if io::stdin().is_terminal() => {
            return Err("send the backup to standard input: blob-island restore - < FILE".into());
        }
        Some("-") => ("standard input".into(), Sqlite::restore_from(folder, io::stdin())),
        _ => (from.display().to_string(), Sqlite::restore(folder, from)),
    };
    let kept = restored.map_err(|why| format!("cannot restore {name} into {}: {why}", folder.display()))?;
    say(format!("Restored {name} into {}", folder.display()))?;
    kept.map_or(Ok(()), |kept| say(format!("The store that was there is kept as {}", kept.display())))
}
