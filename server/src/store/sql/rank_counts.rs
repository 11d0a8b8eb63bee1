//! One ladder's rows and tallies, inside a transaction.

use blob_games::arcade::RULES;
use jiff::Timestamp;

use super::db::{Db, Result, Value, damaged, values};
use crate::store::{
    ids::{Ladder, PlayerId},
    key::Key,
    scores::Row,
};

pub struct Ranks<'a> {
    db: &'a dyn Db,
    ladder: i64,
}

impl<'a> Ranks<'a> {
    /// `None` if nobody has scored on it.
    pub fn find(db: &'a dyn Db, ladder: Ladder) -> Result<Option<Self>> {
        let sql = "SELECT id FROM ladders WHERE board = $1 AND rules = $2 AND first_day = $3 AND last_day = $4";
        Ok(db.number(sql, &name_of(ladder))?.map(|ladder| Self { db, ladder }))
    }

    pub fn find_or_make(db: &'a dyn Db, ladder: Ladder) -> Result<Self> {
        Self::find(db, ladder)?.map(Ok).unwrap_or_else(|| {
            let sql = "INSERT INTO ladders (board, rules, first_day, last_day) VALUES ($1, $2, $3, $4) RETURNING id";
            Ok(Self { db, ladder: db.number(sql, &name_of(ladder))?.ok_or_else(damaged)? })
        })
    }

    pub fn key_of(&self, player: &PlayerId) -> Result<Option<Key>> {
        let sql = "SELECT key FROM rungs WHERE player = $1 AND ladder = $2";
        Ok(self.db.number(sql, values![&*player.0, self.ladder])?.map(Key))
    }

    /// Moves a player's row from `old` to `new`. Either may be nowhere.
    pub fn replace(&self, player: &PlayerId, old: Option<Key>, new: Option<Key>) -> Result<()> {
        if let Some(old) = old {
            self.db.run("DELETE FROM rungs WHERE ladder = $1 AND key = $2", values![self.ladder, old.0])?;
            self.count(old, -1)?;
        }
        if let Some(new) = new {
            self.db.run("INSERT INTO rungs VALUES ($1, $2, $3)", values![self.ladder, new.0, &*player.0])?;
            self.count(new, 1)?;
        }
        Ok(())
    }

    /// The key `rows` places above `key`, or the top one if that is nearer.
    pub fn climb(&self, key: Key, rows: u32) -> Result<Key> {
        let sql = "SELECT key FROM rungs WHERE ladder = $1 AND key <= $2 ORDER BY key DESC LIMIT $3";
        Ok(self.db.number(sql, values![self.ladder, key.0, rows + 1])?.map_or(key, Key))
    }

    /// Up to `limit` rows, from `first` down.
    pub fn rows(&self, first: Key, limit: u32) -> Result<Vec<Row>> {
        let sql = "SELECT key, rungs.player, name, score, id, at_ms FROM rungs JOIN runs ON serial = key & 4294967295
                   WHERE ladder = $1 AND key >= $2 ORDER BY key LIMIT $3";
        let records = self.db.rows(sql, values![self.ladder, first.0, limit])?;
        let above = records.first().map_or(Ok(0), |top| self.above(Key(top.number(0)?)))?;
        let rows = records.iter().zip(above + 1..).map(|(row, rank)| {
            let (key, player) = (Key(row.number(0)?), PlayerId(row.text(1)?));
            let at = Timestamp::from_millisecond(row.number(5)?).unwrap_or_default();
            Ok(Row { rank, key, player, name: row.text(2)?, score: row.number(3)?, run: row.text(4)?, at })
        });
        rows.collect()
    }

    fn above(&self, key: Key) -> Result<u64> {
        let near = "SELECT count(*) FROM rungs WHERE ladder = $1 AND key >= $2 AND key < $3";
        let far = "SELECT CAST(coalesce(sum(count), 0) AS BIGINT) FROM tallies
                   WHERE ladder = $1 AND shift = $2 AND prefix >= $3 AND prefix < $4";
        let keys = key.untallied_above();
        let mut above = self.db.number(near, values![self.ladder, keys.start, keys.end])?.unwrap_or(0);
        for (shift, prefixes) in key.tallies_above().into_iter().filter(|(_, prefixes)| !prefixes.is_empty()) {
            above += self.db.number(far, values![self.ladder, shift, prefixes.start, prefixes.end])?.unwrap_or(0);
        }
        Ok(above.unsigned_abs())
    }

    /// One statement, because each is a round trip to PostgreSQL with other writers waiting.
    fn count(&self, key: Key, change: i64) -> Result<()> {
        let sql = "INSERT INTO tallies (ladder, count, shift, prefix)
                   VALUES ($1, $2, $3, $4), ($1, $2, $5, $6), ($1, $2, $7, $8), ($1, $2, $9, $10), ($1, $2, $11, $12),
                          ($1, $2, $13, $14)
                   ON CONFLICT (ladder, shift, prefix) DO UPDATE SET count = tallies.count + excluded.count";
        let tallies = key.tallies().into_iter().flat_map(|(shift, prefix)| [shift.into(), prefix]);
        self.db.run(sql, &Vec::from_iter([self.ladder, change].into_iter().chain(tallies).map(Value::from)))
    }
}

fn name_of(ladder: Ladder) -> [Value; 4] {
    let (first, last) = ladder.days();
    [Value::Text(ladder.board().to_string()), RULES.into(), first.0.into(), last.0.into()]
}
