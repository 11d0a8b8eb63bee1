//! The routes, and the connections that come in by them.

mod about;
mod boards;
mod caller;
mod listener;
mod polling;
mod session;
mod socket;
mod usher;
mod window;

use std::sync::Arc;

use axum::{
    Json,
    http::StatusCode,
    middleware,
    response::{IntoResponse, Response},
    routing::get,
};
use ipnet::IpNet;
use serde_json::json;
use tokio::net::TcpListener;

use crate::{AllowedOrigin, Config, address::Reach, hub::Hub, tls::Certificate, web::Site};

/// What the routes share.
pub struct Net {
    hub: Arc<Hub>,
    reach: Reach,
    certificate: Option<Arc<Certificate>>,
    site: Arc<Site>,
    lines: polling::Lines,
    trusted_proxies: Vec<IpNet>,
    allowed_origins: Vec<AllowedOrigin>,
}

impl Net {
    pub fn new(config: &Config, hub: Arc<Hub>, reach: Reach, certificate: Option<Arc<Certificate>>) -> Self {
        let public = config.public_url.clone().map(AllowedOrigin::from);
        Self {
            hub,
            reach,
            certificate,
            site: Arc::new(Site::load()),
            lines: polling::Lines::new(),
            trusted_proxies: config.trusted_proxies.clone(),
            allowed_origins: config.allowed_origins.iter().cloned().chain(public).collect(),
        }
    }

    /// Never returns.
    pub async fn serve(self, listener: TcpListener) {
        let net = Arc::new(self);
        let routes = polling::routes()
            .route("/ws", get(socket::upgrade))
            .route_layer(middleware::from_fn_with_state(Arc::clone(&net), caller::check_origin))
            .merge(about::routes())
            .with_state(Arc::clone(&net))
            .merge(boards::routes(Arc::clone(&net.hub.scores)))
            .merge(Arc::clone(&net.site).routes());
        listener::serve(listener, routes, net.certificate.clone()).await;
    }
}

/// Why a request was refused.
struct Failure(StatusCode, String);

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.0, Json(json!({"message": self.1}))).into_response()
    }
}
