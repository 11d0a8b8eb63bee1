//! One ladder's rows and tallies, inside a transaction.

use blob_games::arcade::RULES;
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Result, params};

use crate::store::{Key, Ladder, PlayerId, Row};

pub struct Rungs<'a> {
    db: &'a Connection,
    ladder: i64,
}

impl<'a> Rungs<'a> {
    /// `None` if nobody has scored on it.
    pub fn find(db: &'a Connection, ladder: Ladder) -> Result<Option<Self>> {
        let (first, last) = ladder.days();
        db.prepare_cached("SELECT id FROM ladders WHERE board = ? AND rules = ? AND first_day = ? AND last_day = ?")?
            .query_row(params![ladder.board().to_string(), RULES, first.0, last.0], |row| {
                Ok(Self { db, ladder: row.get(0)? })
            })
            .optional()
    }

    pub fn find_or_make(db: &'a Connection, ladder: Ladder) -> Result<Self> {
        let (first, last) = ladder.days();
        Self::find(db, ladder)?.map(Ok).unwrap_or_else(|| {
            let sql = "INSERT INTO ladders (board, rules, first_day, last_day) VALUES (?, ?, ?, ?)";
            Ok(Self {
                db,
                ladder: db.prepare_cached(sql)?.insert(params![ladder.board().to_string(), RULES, first.0, last.0])?,
            })
        })
    }

    pub fn key_of(&self, player: &PlayerId) -> Result<Option<Key>> {
        let mut query = self.db.prepare_cached("SELECT key FROM rungs WHERE player = ? AND ladder = ?")?;
        query.query_row(params![player.0, self.ladder], |row| row.get(0).map(Key)).optional()
    }

    /// Moves a player's row from `old` to `new`. Either may be nowhere.
    pub fn replace(&self, player: &PlayerId, old: Option<Key>, new: Option<Key>) -> Result<()> {
        if let Some(old) = old {
            self.db.prepare_cached("DELETE FROM rungs WHERE ladder = ? AND key = ?")?.execute([self.ladder, old.0])?;
            self.count(old, -1)?;
        }
        if let Some(new) = new {
            self.db.prepare_cached("INSERT INTO rungs VALUES (?, ?, ?)")?.execute(params![
                self.ladder,
                new.0,
                player.0
            ])?;
            self.count(new, 1)?;
        }
        Ok(())
    }

    /// The key `rows` places above `key`, or the top one if that is nearer.
    pub fn climb(&self, key: Key, rows: u32) -> Result<Key> {
        let sql =
            "SELECT min(key) FROM (SELECT key FROM rungs WHERE ladder = ? AND key <= ? ORDER BY key DESC LIMIT ?)";
        self.db.prepare_cached(sql)?.query_row(params![self.ladder, key.0, rows + 1], |row| row.get(0).map(Key))
    }

    /// Up to `limit` rows, from `first` down.
    pub fn rows(&self, first: Key, limit: u32) -> Result<Vec<Row>> {
        let mut query = self.db.prepare_cached(
            "SELECT key, rungs.player, name, score, id, at_ms FROM rungs JOIN runs ON serial = key & 0xffffffff
             WHERE ladder = ? AND key >= ? ORDER BY key LIMIT ?",
        )?;
        let rows = query.query_map(params![self.ladder, first.0, limit], |row| {
            let (key, player) = (Key(row.get(0)?), PlayerId(row.get(1)?));
            let at = Timestamp::from_millisecond(row.get(5)?).unwrap_or_default();
            Ok(Row { rank: 0, key, player, name: row.get(2)?, score: row.get(3)?, run: row.get(4)?, at })
        })?;
        let rows: Vec<Row> = rows.collect::<Result<_>>()?;
        let above = rows.first().map_or(Ok(0), |top| self.above(top.key))?;
        Ok(rows.into_iter().zip(above + 1..).map(|(row, rank)| Row { rank, ..row }).collect())
    }

    pub fn above(&self, key: Key) -> Result<u64> {
        let mut near =
            self.db.prepare_cached("SELECT count(*) FROM rungs WHERE ladder = ? AND key >= ? AND key < ?")?;
        let mut far = self.db.prepare_cached(
            "SELECT coalesce(sum(count), 0) FROM tallies WHERE ladder = ? AND shift = ? AND prefix >= ? AND prefix < ?",
        )?;
        let keys = key.untallied_above();
        let mut above: i64 = near.query_row([self.ladder, keys.start, keys.end], |row| row.get(0))?;
        for (shift, prefixes) in key.tallies_above() {
            above +=
                far.query_row(params![self.ladder, shift, prefixes.start, prefixes.end], |row| row.get::<_, i64>(0))?;
        }
        Ok(above.unsigned_abs())
    }

    fn count(&self, key: Key, change: i64) -> Result<()> {
        let mut tally = self.db.prepare_cached(
            "INSERT INTO tallies VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count",
        )?;
        key.tallies()
            .into_iter()
            .try_for_each(|(shift, prefix)| tally.execute(params![self.ladder, shift, prefix, change]).map(drop))
    }
}
