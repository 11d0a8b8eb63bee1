//! The routes, and the connections that come in by them.

mod about;
mod boards;
mod caller;
mod listener;
mod peers;
mod polling;
mod relay;
mod session;
mod socket;
#[cfg(feature = "test-controls")]
mod test_controls;
mod usher;
mod window;
mod wire;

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

pub use self::listener::serve;
use self::peers::Peers;
use crate::{AllowedOrigin, Config, address::Reach, hub::Hub, store::NodeId, tls::Certificate, web::Site};

/// What the routes share.
pub struct Net {
    hub: Arc<Hub>,
    reach: Reach,
    certificate: Option<Arc<Certificate>>,
    site: Arc<Site>,
    lines: polling::Lines,
    peers: Peers,
    trusted_proxies: Vec<IpNet>,
    allowed_origins: Vec<AllowedOrigin>,
    #[cfg(feature = "test-controls")]
    test_controls: bool,
}

impl Net {
    pub fn new(
        config: &Config,
        hub: Arc<Hub>,
        reach: Reach,
        certificate: Option<Arc<Certificate>>,
        secret: &[u8],
    ) -> Self {
        let public = config.public_url.clone().map(AllowedOrigin::from);
        Self {
            hub,
            reach,
            certificate,
            site: Arc::new(Site::load()),
            lines: polling::Lines::new(),
            peers: Peers::new(secret),
            trusted_proxies: config.trusted_proxies.clone(),
            allowed_origins: config.allowed_origins.iter().cloned().chain(public).collect(),
            #[cfg(feature = "test-controls")]
            test_controls: config.test_controls,
        }
    }

    /// Never returns.
    pub async fn serve(self, listener: TcpListener) {
        let net = Arc::new(self);
        let routes = polling::routes()
            .route("/ws", get(socket::upgrade))
            .route_layer(middleware::from_fn_with_state(Arc::clone(&net), caller::identify))
            .route_layer(middleware::from_fn_with_state(Arc::clone(&net), caller::check_origin))
            .merge(about::routes())
            .with_state(Arc::clone(&net))
            .merge(boards::routes(Arc::clone(&net.hub.scores)))
            .merge(Arc::clone(&net.site).routes());
        #[cfg(feature = "test-controls")]
        let routes = if net.test_controls { routes.merge(test_controls::routes(Arc::clone(&net.hub))) } else { routes };
        listener::serve(listener, routes, net.certificate.clone()).await;
    }

    /// Which of several nodes this is, while its lease holds.
    fn node(&self) -> Option<NodeId> {
        self.hub.cluster.as_ref()?.node()
    }
}

/// Why a request was refused.
struct Failure(StatusCode, String);

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.0, Json(json!({"message": self.1}))).into_response()
    }
}
