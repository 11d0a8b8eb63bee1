//! What names a leaderboard, a day and a player.

use std::{fmt, str::FromStr, time::Duration};

use blob_games::arcade::{Board, UnknownBoard};
use blob_protocol::Secret;
use jiff::{Timestamp, civil::Date, tz::Offset};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const DAY_SECONDS: i64 = 24 * 60 * 60;

/// A leaderboard: `snake`, `spring-3`, or a timed game's daily challenge, `snake-daily`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardId {
    /// What is played.
    pub board: Board,
    /// A challenge's seed is known to all and can be practised, so its scores are kept apart.
    pub daily: bool,
}

impl fmt::Display for BoardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.board, if self.daily { "-daily" } else { "" })
    }
}

impl FromStr for BoardId {
    type Err = UnknownBoard;

    fn from_str(id: &str) -> Result<Self, UnknownBoard> {
        let daily =
            id.strip_suffix("-daily").and_then(|game| game.parse::<Board>().ok()).filter(|board| board.is_timed());
        daily.map_or_else(|| Ok(Self { board: id.parse()?, daily: false }), |board| Ok(Self { board, daily: true }))
    }
}

/// A day in UTC, counted from 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Day {
    /// The day in which `moment` falls.
    pub fn of(moment: Timestamp) -> Self {
        Self(moment.as_second().div_euclid(DAY_SECONDS))
    }

    /// How much of its day is left at `moment`.
    pub fn left_at(moment: Timestamp) -> Duration {
        Duration::from_millis(
            (1000 * DAY_SECONDS - moment.as_millisecond().rem_euclid(1000 * DAY_SECONDS)).unsigned_abs(),
        )
    }

    /// The Monday that starts this day's week. Day 0 was a Thursday.
    fn monday(self) -> Self {
        Self(self.0 - (self.0 + 3).rem_euclid(7))
    }
}

/// Reads `2026-12-25`.
impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let midnight = text.parse::<Date>().and_then(|date| Offset::UTC.to_timestamp(date.at(0, 0, 0, 0)));
        midnight.map(Self::of).map_err(|_| "a day is written like 2026-01-31")
    }
}

/// How far back a leaderboard looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    /// For ever.
    All,
    /// Monday to Sunday, in UTC.
    Week,
    /// Midnight to midnight, in UTC.
    Day,
}

impl FromStr for Period {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let periods = [("all", Self::All), ("week", Self::Week), ("day", Self::Day)];
        periods
            .into_iter()
            .find_map(|(name, period)| (name == text).then_some(period))
            .ok_or("a period is all, week or day")
    }
}

/// One board over one stretch of time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ladder {
    board: BoardId,
    /// Its first and last day, unless it is for ever.
    days: Option<(Day, Day)>,
}

impl Ladder {
    /// The stretch that holds `day`. A daily challenge has only days.
    pub fn new(board: BoardId, period: Period, day: Day) -> Self {
        let days = match if board.daily { Period::Day } else { period } {
            Period::All => None,
            Period::Week => Some((day.monday(), Day(day.monday().0 + 6))),
            Period::Day => Some((day, day)),
        };
        Self { board, days }
    }

    /// Every ladder that a score of `day` is on.
    pub fn all_for(board: BoardId, day: Day) -> impl Iterator<Item = Self> {
        let periods: &[Period] = if board.daily { &[Period::Day] } else { &[Period::All, Period::Week, Period::Day] };
        periods.iter().map(move |&period| Self::new(board, period, day))
    }

    /// Which board.
    pub fn board(self) -> BoardId {
        self.board
    }

    /// Its first and last day.
    pub fn days(self) -> (Day, Day) {
        self.days.unwrap_or((Day(i64::MIN), Day(i64::MAX)))
    }
}

/// Who a row belongs to: a hash of their key, from which the key cannot be had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerId(pub String);

impl PlayerId {
    /// The player who holds `key`.
    pub fn of(key: &Secret) -> Self {
        Self(Sha256::digest(key.expose())[..16].iter().map(|byte| format!("{byte:02x}")).collect())
    }
}
