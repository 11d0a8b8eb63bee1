//! Saved rooms in SQLite.

use jiff::Timestamp;
use rusqlite::{Row, TransactionBehavior, params};

use super::Sqlite;
use crate::{
    store::{
        error::StoreError,
        rooms::{Change, RoomStore, Saved, StoredRoom, Unreadable},
        sql::Result,
    },
    text::RoomCode,
};

/// Its columns have no types, so they take whatever a garbled row holds.
pub const MAKE_UNREADABLE_ROOMS: &str =
    "CREATE TABLE IF NOT EXISTS unreadable_rooms (code, saved_at_ms, snapshot, why)";

impl RoomStore for Sqlite {
    fn rooms_to_restore(&self) -> Result<Vec<StoredRoom>> {
        let saved = |row: &Row| -> rusqlite::Result<Saved> {
            Ok(Saved { snapshot: row.get(2)?, at: Timestamp::from_millisecond(row.get(1)?).unwrap_or_default() })
        };
        self.transact(&self.reader, TransactionBehavior::Deferred, |db| {
            let mut select = db.prepare("SELECT code, saved_at_ms, snapshot FROM rooms")?;
            let rooms = select.query_and_then([], |row| {
                Ok((RoomCode::from_number(row.get(0)?), saved(row).map_err(StoreError::damage)))
            });
            rooms?.collect()
        })
    }

    fn write_rooms(&self, changes: &[Change]) -> Result<()> {
        self.transact(&self.room_writer, TransactionBehavior::Immediate, |db| {
            let mut replace = db.prepare_cached("REPLACE INTO rooms VALUES (?, ?, ?)")?;
            let mut delete = db.prepare_cached("DELETE FROM rooms WHERE code = ?")?;
            for Change { code, saved, .. } in changes {
                match saved {
                    Some(Saved { snapshot, at }) => {
                        replace.execute(params![code.number(), at.as_millisecond(), snapshot])
                    }
                    None => delete.execute([code.number()]),
                }?;
            }
            Ok(())
        })
    }

    fn set_aside(&self, Unreadable { code, why, is_running, .. }: &Unreadable) -> Result<()> {
        self.transact(&self.room_writer, TransactionBehavior::Immediate, |db| {
            db.execute_batch(MAKE_UNREADABLE_ROOMS)?;
            let copy = "INSERT INTO unreadable_rooms SELECT code, saved_at_ms, snapshot, ? FROM rooms WHERE code = ?";
            db.execute(copy, params![why, code.number()])?;
            db.execute("DELETE FROM rooms WHERE code = ? AND NOT ?", params![code.number(), is_running])?;
            Ok(())
        })
    }
}
