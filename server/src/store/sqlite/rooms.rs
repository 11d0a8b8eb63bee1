//! Saved rooms in SQLite.

use jiff::Timestamp;
use rusqlite::{TransactionBehavior, params};

use super::{Sqlite, transact};
use crate::{
    store::{RoomStore, Saved, StoreError},
    typed::RoomCode,
};

impl RoomStore for Sqlite {
    fn rooms(&self) -> Result<Vec<(RoomCode, Saved)>, StoreError> {
        self.read(|db| {
            let mut query = db.prepare("SELECT code, saved_at_ms, CAST(snapshot AS BLOB) FROM rooms")?;
            let rows = query.query_map([], |row| {
                // A damaged row must cost only its own room.
                let snapshot = String::from_utf8_lossy(&row.get::<_, Vec<u8>>(2)?).into_owned();
                let at = Timestamp::from_millisecond(row.get(1)?).unwrap_or_default();
                Ok((RoomCode::from_number(row.get(0)?), Saved { snapshot, at }))
            });
            rows?.collect()
        })
    }

    fn write_rooms(&self, changes: &[(RoomCode, Option<Saved>)]) -> Result<(), StoreError> {
        transact(&self.room_writer, TransactionBehavior::Immediate, |db| {
            let mut replace = db.prepare_cached("REPLACE INTO rooms VALUES (?, ?, ?)")?;
            let mut delete = db.prepare_cached("DELETE FROM rooms WHERE code = ?")?;
            for (code, saved) in changes {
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
