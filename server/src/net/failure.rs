//! How a request is refused: with a status and `{"message"}`.

use axum::{
    Json,
    body::to_bytes,
    extract::Request,
    http::{StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use serde_json::json;

/// Axum's own explanations are a line long.
const LARGEST_EXPLANATION: usize = 200;

/// Why a request was refused.
pub struct Failure(pub StatusCode, pub String);

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.0, Json(json!({"message": self.1}))).into_response()
    }
}

/// Gives the same form to what axum refuses before any handler runs, such as a bad query or a wrong method.
pub async fn as_json(request: Request, next: Next) -> Response {
    // Those who probe `/readyz` expect its plain text.
    let is_for_programs = matches!(request.uri().path().split('/').nth(1), Some("api" | "poll" | "ws"));
    let response = next.run(request).await;
    let status = response.status();
    let is_json = response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind == "application/json");
    if !is_for_programs || is_json || !(status.is_client_error() || status.is_server_error()) {
        return response;
    }
    let explanation = to_bytes(response.into_body(), LARGEST_EXPLANATION).await.unwrap_or_default();
    let why = match str::from_utf8(&explanation) {
        Ok(why) if !why.is_empty() && !why.contains(char::is_control) => why,
        _ => status.canonical_reason().unwrap_or_default(),
    };
    Failure(status, format!("{why}.")).into_response()
}

pub async fn no_such_route() -> Failure {
    Failure(StatusCode::NOT_FOUND, "There is no such route. The boards are at /api/leaderboards/{board}.".into())
}
