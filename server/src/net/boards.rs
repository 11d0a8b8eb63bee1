//! The routes for leaderboards and replays.

use std::{fmt::Display, num::NonZeroU32, str::FromStr, sync::Arc};

use axum::{
    Json, Router,
    extract::{Path, Query, State},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use blob_games::arcade::{Board, RULES};
use blob_protocol::{Bests, Entry, Leaderboard, RunSummary, Secret, Standing};
use jiff::Timestamp;
use serde::Deserialize;

use super::failure::Failure;
use crate::{
    hub::Scores,
    store::{BoardId, Day, Ladder, Period, PlayerId, Row, StoreError, StoredReplay},
};

const USUAL_PAGE: u32 = 20;
const LARGEST_PAGE: u32 = 100;
const NEIGHBOURS: u32 = 2;

pub fn routes(scores: Arc<Scores>) -> Router {
    Router::new()
        .route("/api/leaderboards/{board}", get(leaderboard))
        .route("/api/bests", get(bests))
        .route("/api/runs/{run}", get(replay))
        .route("/api/runs/{run}/summary", get(summary))
        .with_state(scores)
}

/// An empty value is the same as none.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Parameters {
    period: String,
    day: String,
    limit: String,
    cursor: String,
}

async fn leaderboard(
    State(scores): State<Arc<Scores>>,
    Path(board): Path<String>,
    Query(query): Query<Parameters>,
    request: HeaderMap,
) -> Result<Response, Failure> {
    let board: BoardId =
        board.parse().map_err(|why| Failure(StatusCode::NOT_FOUND, format!("No such board: {why}.")))?;
    let day = optional("day", &query.day)?.unwrap_or(Day::of(Timestamp::now()));
    let ladder = Ladder::new(board, optional("period", &query.period)?.unwrap_or(Period::All), day);
    let limit = optional("limit", &query.limit)?.map_or(USUAL_PAGE, NonZeroU32::get).min(LARGEST_PAGE);
    let (cursor, player) = (optional("cursor", &query.cursor)?, asker(&request));

    let board = scores.read(move |store| {
        let mut rows = store.page(ladder, cursor, limit + 1)?;
        let has_more = rows.len() > limit as usize;
        rows.truncate(limit as usize);
        let around = player.as_ref().map_or(Ok(Vec::new()), |player| store.standing(ladder, player, NEIGHBOURS))?;
        let own = around.iter().find(|row| Some(&row.player) == player.as_ref());
        Ok(Leaderboard {
            next: rows.last().filter(|_| has_more).map(|last| last.key.to_string()),
            entries: rows.iter().map(entry).collect(),
            rules: RULES,
            you: own.map(|own| Standing { rank: own.rank, entries: around.iter().map(entry).collect() }),
        })
    });
    Ok(([(header::CACHE_CONTROL, "no-store")], Json(board.await?)).into_response())
}

/// Someone who gives no key has no rows.
async fn bests(State(scores): State<Arc<Scores>>, request: HeaderMap) -> Result<Response, Failure> {
    let (player, today) = (asker(&request), Day::of(Timestamp::now()));
    let bests = scores.read(move |store| {
        let mut bests = Bests::default();
        let Some(player) = player else { return Ok(bests) };
        for board in Board::all() {
            let ladder = Ladder::new(BoardId { board, daily: false }, Period::All, today);
            bests.boards.extend(store.standing(ladder, &player, 0)?.first().map(|row| (board.to_string(), entry(row))));
        }
        Ok(bests)
    });
    Ok(([(header::CACHE_CONTROL, "no-store")], Json(bests.await?)).into_response())
}

async fn replay(State(scores): State<Arc<Scores>>, Path(run): Path<String>) -> Result<Response, Failure> {
    let replay = stored_run(&scores, run).await?;
    if replay.challenge_day >= Some(Day::of(Timestamp::now())) {
        let why = "A daily challenge's replays open when its day ends, at midnight UTC.";
        return Err(Failure(StatusCode::FORBIDDEN, why.into()));
    }
    Ok(([(header::CONTENT_TYPE, "application/json")], replay.text).into_response())
}

/// It gives no move away, so it is open on a challenge's own day too.
async fn summary(State(scores): State<Arc<Scores>>, Path(run): Path<String>) -> Result<Json<RunSummary>, Failure> {
    let StoredReplay { name, score, ranked, .. } = stored_run(&scores, run).await?;
    Ok(Json(RunSummary { name, score, ranked }))
}

async fn stored_run(scores: &Scores, run: String) -> Result<StoredReplay, Failure> {
    let stored = scores.read(move |store| store.replay(&run)).await?;
    stored.ok_or_else(|| Failure(StatusCode::NOT_FOUND, "There is no such run.".into()))
}

/// A key travels in a header, because addresses end up in logs.
fn asker(request: &HeaderMap) -> Option<PlayerId> {
    let value = str::from_utf8(request.get(header::AUTHORIZATION)?.as_bytes()).ok()?;
    Some(PlayerId::of(&Secret::new(value.strip_prefix("Bearer ")?)))
}

fn entry(row: &Row) -> Entry {
    Entry {
        rank: row.rank,
        name: row.name.clone(),
        score: row.score,
        run: row.run.clone(),
        at: format!("{:.0}", row.at),
    }
}

fn optional<T: FromStr<Err: Display>>(name: &str, text: &str) -> Result<Option<T>, Failure> {
    let parsed = (!text.is_empty()).then(|| text.parse()).transpose();
    parsed.map_err(|why| Failure(StatusCode::BAD_REQUEST, format!("`{name}` is wrong: {why}.")))
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "cannot read the store");
        Self(StatusCode::SERVICE_UNAVAILABLE, "The leaderboard is not answering. Try again in a moment.".into())
    }
}
