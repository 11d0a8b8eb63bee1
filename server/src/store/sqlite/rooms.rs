//! Saved rooms in SQLite.

use jiff::Timestamp;
use rusqlite::{TransactionBehavior, params};

use super::{Sqlite, transact};
use crate::{
    store::{Change, RoomStore, Saved, StoreError, sql::Engine},
    typed::RoomCode,
};

impl RoomStore for Sqlite {
    fn rooms_to_restore(&self) -> Result<Vec<(RoomCode, Saved)>, StoreError> {
        let rows = self.read(|db| db.rows("SELECT code, saved_at_ms, snapshot FROM rooms", &[]))?;
        let rooms = rows.iter().map(|row| {
            let at = Timestamp::from_millisecond(row.number(1)?).unwrap_or_default();
            Ok((RoomCode::from_number(row.number(0)?), Saved { snapshot: row.text(2)?, at }))
        });
        rooms.collect()
    }

    fn write_rooms(&self, changes: &[Change]) -> Result<(), StoreError> {
        transact(&self.room_writer, TransactionBehavior::Immediate, |db| {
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
}
