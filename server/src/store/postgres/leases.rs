//! Which node owns each room.
//!
//! A node renews one lease for all of its rooms. They become free when its row is deleted: by itself as it stops, or by
//! another once the lease has run out. Every write names the room's epoch, so a former owner's change nothing.

use std::{net::IpAddr, time::Duration};

use jiff::Timestamp;
use tokio_postgres::Row;

use super::{DRIVER, Postgres, Result};
use crate::{
    store::{Change, Grant, NodeId, RoomStore, Saved, sql::damaged},
    typed::RoomCode,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub id: NodeId,
    /// `HOST:PORT`.
    pub address: String,
}

#[derive(Debug, PartialEq)]
pub enum Owner {
    NoSuchRoom,
    Nobody,
    Node(Node),
}

pub struct Renewal {
    /// How many parties the other nodes host.
    pub parties_elsewhere: u64,
}

impl Postgres {
    /// This machine's address as the database sees it, unless they talk over a local socket.
    pub(crate) async fn own_address(&self) -> Result<Option<IpAddr>> {
        Ok(one(Self::query(&self.pool, "SELECT inet_client_addr()", &[]).await?)?.try_get(0)?)
    }

    pub(crate) async fn register(&self, address: &str, lease: Duration) -> Result<NodeId> {
        let sql = "INSERT INTO nodes (address, expires_at) VALUES ($1, now() + make_interval(secs => $2)) RETURNING id";
        Ok(NodeId(one(Self::query(&self.lease_pool, sql, &[&address, &lease.as_secs_f64()]).await?)?.try_get(0)?))
    }

    /// `None` if another node has ended the lease.
    pub(crate) async fn renew(&self, node: NodeId, lease: Duration, parties: u64) -> Result<Option<Renewal>> {
        let sql = "UPDATE nodes SET expires_at = now() + make_interval(secs => $2), parties = $3 WHERE id = $1
                   RETURNING (SELECT coalesce(sum(parties), 0)::bigint FROM nodes WHERE id <> $1)";
        let rows = Self::query(&self.lease_pool, sql, &[&node.0, &lease.as_secs_f64(), &parties.cast_signed()]).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        Ok(Some(Renewal { parties_elsewhere: row.try_get::<_, i64>(0)?.unsigned_abs() }))
    }

    /// Frees the rooms of every node whose lease has run out, and returns those nodes' addresses.
    pub(crate) async fn end_lapsed_leases(&self) -> Result<Vec<String>> {
        let rows = Self::query(&self.pool, "DELETE FROM nodes WHERE expires_at < now() RETURNING address", &[]).await?;
        rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
    }

    pub(crate) async fn resign(&self, node: NodeId) -> Result<()> {
        Self::query(&self.pool, "DELETE FROM nodes WHERE id = $1", &[&node.0]).await.map(drop)
    }

    pub(crate) async fn node(&self, id: NodeId) -> Result<Option<Node>> {
        let rows = Self::query(&self.pool, "SELECT address FROM nodes WHERE id = $1", &[&id.0]).await?;
        rows.first().map(|row| Ok(Node { id, address: row.try_get(0)? })).transpose()
    }

    /// `None` if a room has that code.
    pub(crate) async fn claim(&self, code: RoomCode, node: NodeId) -> Result<Option<Grant>> {
        let sql =
            "INSERT INTO rooms (code, owner, saved_at_ms) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING epoch";
        let rows = Self::query(&self.pool, sql, &[&code.number(), &node.0, &Timestamp::now().as_millisecond()]).await?;
        rows.first().map(|row| Ok(Grant { node, epoch: row.try_get(0)? })).transpose()
    }

    pub(crate) async fn owner(&self, code: RoomCode) -> Result<Owner> {
        let sql = "SELECT owner, address FROM rooms LEFT JOIN nodes ON id = owner WHERE code = $1";
        let Some(row) = Self::query(&self.pool, sql, &[&code.number()]).await?.pop() else {
            return Ok(Owner::NoSuchRoom);
        };
        let Some(id) = row.try_get::<_, Option<i64>>(0)?.map(NodeId) else { return Ok(Owner::Nobody) };
        Ok(Owner::Node(Node { id, address: row.try_get(1)? }))
    }

    /// Takes a room that is free, or that `node` has taken before without hearing so. `None` if another was quicker.
    pub(crate) async fn take(&self, code: RoomCode, node: NodeId) -> Result<Option<(Grant, Option<Saved>)>> {
        let sql = "UPDATE rooms SET owner = $2, epoch = nextval('epochs')
                   WHERE code = $1 AND (owner IS NULL OR owner = $2) RETURNING epoch, snapshot, saved_at_ms";
        let Some(row) = Self::query(&self.pool, sql, &[&code.number(), &node.0]).await?.pop() else { return Ok(None) };
        let at = Timestamp::from_millisecond(row.try_get(2)?).unwrap_or_default();
        let saved = row.try_get::<_, Option<String>>(1)?.map(|snapshot| Saved { snapshot, at });
        Ok(Some((Grant { node, epoch: row.try_get(0)? }, saved)))
    }

    /// Some of the free rooms that were last saved before `moment`.
    pub(crate) async fn orphans(&self, moment: Timestamp) -> Result<Vec<RoomCode>> {
        let sql = "SELECT code FROM rooms WHERE owner IS NULL AND saved_at_ms < $1 LIMIT 100";
        let rows = Self::query(&self.pool, sql, &[&moment.as_millisecond()]).await?;
        rows.iter().map(|row| Ok(RoomCode::from_number(row.try_get(0)?))).collect()
    }
}

impl RoomStore for Postgres {
    /// A room is taken by whichever node one of its people reaches first.
    fn rooms_to_restore(&self) -> Result<Vec<(RoomCode, Saved)>> {
        Ok(Vec::new())
    }

    fn write_rooms(&self, changes: &[Change]) -> Result<()> {
        /// So that even a slow database ends each statement in time.
        const AT_ONCE: usize = 500;
        let sql = "WITH changes AS (
                       SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::text[]) AS c (code, epoch, at, text)
                   ), deleted AS (
                       DELETE FROM rooms USING changes c
                       WHERE rooms.code = c.code AND rooms.epoch = c.epoch AND owner IS NOT NULL AND c.text IS NULL
                   )
                   UPDATE rooms SET saved_at_ms = c.at, snapshot = c.text FROM changes c
                   WHERE rooms.code = c.code AND rooms.epoch = c.epoch AND owner IS NOT NULL AND c.text IS NOT NULL";
        for changes in changes.chunks(AT_ONCE) {
            let (codes, epochs): (Vec<_>, Vec<_>) =
                changes.iter().map(|change| (change.code.number(), change.grant.epoch)).unzip();
            let saved = changes.iter().map(|change| change.saved.as_ref());
            let (times, texts): (Vec<_>, Vec<_>) =
                saved.map(|saved| saved.map(|saved| (saved.at.as_millisecond(), &saved.snapshot)).unzip()).unzip();
            DRIVER.block_on(Self::query(&self.pool, sql, &[&codes, &epochs, &times, &texts]))?;
        }
        Ok(())
    }
}

fn one(mut rows: Vec<Row>) -> Result<Row> {
    rows.pop().ok_or_else(damaged)
}
