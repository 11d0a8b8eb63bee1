//! The little that the scores' SQL needs of a database.

use crate::store::error::StoreError;

pub type Result<T> = std::result::Result<T, StoreError>;

/// A database with the tables of `0001_scores.sql`.
pub trait Engine: Send + Sync {
    /// Runs `work` on one consistent picture of the tables.
    fn read<T>(&self, work: impl FnOnce(&dyn Db) -> Result<T>) -> Result<T>;

    /// Runs `work` while no other writes, and keeps all of its changes, durably, or none.
    fn write<T>(&self, work: impl FnOnce(&dyn Db) -> Result<T>) -> Result<T>;
}

/// An open transaction.
pub trait Db {
    /// The parameters are `$1`, `$2` and so on, which must first appear in that order.
    fn rows(&self, sql: &str, parameters: &[Value]) -> Result<Vec<Record>>;
}

impl dyn Db + '_ {
    pub fn run(&self, sql: &str, parameters: &[Value]) -> Result<()> {
        self.rows(sql, parameters).map(drop)
    }

    pub fn row(&self, sql: &str, parameters: &[Value]) -> Result<Option<Record>> {
        Ok(self.rows(sql, parameters)?.pop())
    }

    /// The first column of the one row, if there is one.
    pub fn number(&self, sql: &str, parameters: &[Value]) -> Result<Option<i64>> {
        self.row(sql, parameters)?.map(|row| row.number(0)).transpose()
    }
}

/// No column is ever null.
#[derive(Clone, Debug)]
pub enum Value {
    Number(i64),
    Text(String),
    Bytes(Vec<u8>),
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

/// PostgreSQL's text cannot hold a NUL. No id or name has one, so it can only be in a question whose answer is no.
impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.replace('\0', "\u{fffd}"))
    }
}

pub struct Record(pub Vec<Value>);

impl Record {
    pub fn number<T: TryFrom<i64>>(&self, column: usize) -> Result<T> {
        let Some(&Value::Number(number)) = self.0.get(column) else { return Err(damaged()) };
        number.try_into().map_err(|_| damaged())
    }

    pub fn text(&self, column: usize) -> Result<String> {
        if let Some(Value::Text(text)) = self.0.get(column) { Ok(text.clone()) } else { Err(damaged()) }
    }

    pub fn bytes(&self, column: usize) -> Result<Vec<u8>> {
        if let Some(Value::Bytes(bytes)) = self.0.get(column) { Ok(bytes.clone()) } else { Err(damaged()) }
    }
}

pub fn damaged() -> StoreError {
    StoreError::damage("a table holds what it should not")
}

/// A statement's parameters.
macro_rules! values {
    ($($value:expr),*) => { &[$(crate::store::sql::Value::from($value)),*] };
}
pub(crate) use values;
