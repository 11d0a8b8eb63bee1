//! Where live rooms are saved.

use jiff::Timestamp;

use super::StoreError;
use crate::typed::RoomCode;

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub snapshot: String,
    pub at: Timestamp,
}

/// One node's right to one room. A server that has its store to itself needs none, and uses the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grant {
    pub node: NodeId,
    /// New each time that the room changes hands.
    pub epoch: i64,
}

/// One unbroken lease of one node. A node that has lost its lease comes back with another id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(pub i64);

#[derive(Clone)]
pub struct Change {
    pub code: RoomCode,
    pub grant: Grant,
    /// `None` deletes the room.
    pub saved: Option<Saved>,
}

/// Every method may block.
pub trait RoomStore: Send + Sync {
    /// The rooms that a starting server brings back at once.
    fn rooms_to_restore(&self) -> Result<Vec<(RoomCode, Saved)>, StoreError>;

    /// A change whose grant has been withdrawn is dropped.
    fn write_rooms(&self, changes: &[Change]) -> Result<(), StoreError>;
}
