//! The routes, and the connections that come in by them.

mod boards;
mod session;
mod socket;
mod window;

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{Query, State},
    http::header::CACHE_CONTROL,
    response::IntoResponse,
    routing::get,
};
use serde::{Deserialize, Serialize};

use crate::{address::Reach, hub::Hub, web};

pub fn routes(hub: Arc<Hub>, reach: Reach) -> Router {
    boards::routes(Arc::clone(&hub.scores))
        .route("/ws", get(socket::upgrade).with_state(hub))
        .route("/api/address", get(address).with_state(reach))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get("ok\n"))
        .merge(web::routes())
}

#[derive(Deserialize)]
struct AddressQuery {
    /// Where the TV found the server, or what was typed on it.
    origin: Option<String>,
}

#[derive(Serialize)]
struct AddressAnswer {
    address: Option<String>,
}

/// The address that the TV should show to phones.
async fn address(State(reach): State<Reach>, Query(query): Query<AddressQuery>) -> impl IntoResponse {
    let address = reach.for_phones(query.origin.as_deref()).map(|url| url.to_string());
    ([(CACHE_CONTROL, "no-store")], Json(AddressAnswer { address }))
}
