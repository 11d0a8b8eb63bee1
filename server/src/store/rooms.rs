//! Where live rooms are saved.

use jiff::Timestamp;

use super::StoreError;
use crate::typed::RoomCode;

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub snapshot: String,
    pub at: Timestamp,
}

/// Every method may block.
pub trait RoomStore: Send + Sync {
    fn rooms(&self) -> Result<Vec<(RoomCode, Saved)>, StoreError>;

    /// Makes all of the changes or none. A room without a snapshot is deleted.
    fn write_rooms(&self, changes: &[(RoomCode, Option<Saved>)]) -> Result<(), StoreError>;
}
