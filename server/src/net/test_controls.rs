//! The route by which a test moves a room's game and clock. It needs both the `test-controls` feature and its flag.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{Path, State},
    http::StatusCode,
    routing::post,
};
use blob_protocol::Payload;

use super::failure::Failure;
use crate::{
    hub::{Hub, RoomLocation},
    room::test_controls::Control,
};

pub fn routes(hub: Arc<Hub>) -> Router {
    Router::new().route("/test/rooms/{code}", post(control)).with_state(hub)
}

async fn control(
    State(hub): State<Arc<Hub>>,
    Path(code): Path<String>,
    Json(control): Json<Control>,
) -> Result<Json<Payload>, Failure> {
    let missing = || Failure(StatusCode::NOT_FOUND, "This node has no such room.".to_owned());
    let Ok(RoomLocation::Here(room)) = hub.find(code.parse().map_err(|_| missing())?).await else {
        return Err(missing());
    };
    room.control(control).await.map(Json).map_err(|why| Failure(StatusCode::CONFLICT, why))
}
