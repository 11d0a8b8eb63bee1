//! The Blob Island server, as a library. The `blob-island` binary is a command line around [`Server`].
//!
//! ```
//! # tokio::runtime::Runtime::new().unwrap().block_on(async {
//! let mut config = blob_island::Config::default();
//! config.listen = "127.0.0.1:0".parse()?;
//! # let folder = tempfile::tempdir()?;
//! config.data_dir = folder.path().into();
//! let server = blob_island::Server::bind(config).await?;
//! assert_ne!(server.local_addr().port(), 0);
//! server.run(async { /* finish to stop the server */ }).await?;
//! # Ok::<(), Box<dyn std::error::Error>>(()) }).unwrap();
//! ```

mod address;
mod hub;
mod net;
mod room;
mod scores;
pub mod store;
mod typed;
mod web;

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use axum::serve::ListenerExt;
use tokio::net::TcpListener;

pub use self::address::{BadUrl, PublicUrl};
use self::{address::Reach, hub::Hub, scores::Scores, store::Sqlite};

/// How long a stopping server waits for its goodbyes to be sent and its last scores to be stored.
const FAREWELL: Duration = Duration::from_secs(3);

/// How a server is set up. Start from [`Config::default`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Where to listen. Port 0 picks a free one.
    pub listen: SocketAddr,
    /// The address in the QR code, if it is not to be worked out.
    pub public_url: Option<PublicUrl>,
    /// How long a room with nobody connected is kept.
    pub abandon_after: Duration,
    /// The folder that holds the store. It is made if need be.
    pub data_dir: PathBuf,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            listen: (Ipv4Addr::UNSPECIFIED, 8080).into(),
            public_url: None,
            abandon_after: Duration::from_secs(10 * 60),
            data_dir: dirs::data_dir().unwrap_or_default().join("blob-island"),
        }
    }
}

/// A server that has its port and is ready to [`run`](Server::run).
pub struct Server {
    listener: TcpListener,
    reach: Reach,
    hub: Arc<Hub>,
}

impl Server {
    /// Takes the port and opens the store. A store that cannot be opened is an error of the kind `Other`.
    pub async fn bind(config: Config) -> io::Result<Self> {
        let listener = TcpListener::bind(config.listen).await?;
        let reach = Reach::new(listener.local_addr()?, config.public_url);
        let scores =
            Sqlite::open(&config.data_dir).and_then(|store| Scores::new(Arc::new(store))).map_err(|error| {
                io::Error::other(format!("cannot open the store in {}: {error}", config.data_dir.display()))
            })?;
        Ok(Self { listener, reach, hub: Hub::new(blob_games::catalog::ISLAND, config.abandon_after, scores) })
    }

    /// The address that it listens on.
    pub fn local_addr(&self) -> SocketAddr {
        self.reach.listening()
    }

    /// An address at which other devices can reach it, if one is known.
    pub fn public_url(&self) -> Option<PublicUrl> {
        self.reach.for_phones(None)
    }

    /// Serves until `stop` finishes, then closes every room.
    pub async fn run(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        // Without this, a step's frame can wait 40 ms for the one before it to be acknowledged.
        let listener = self.listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let serving = axum::serve(listener, net::routes(Arc::clone(&self.hub), self.reach));
        tokio::select! {
            result = serving => return result,
            () = stop => {}
        }
        let _ = tokio::time::timeout(FAREWELL, self.hub.close()).await;
        Ok(())
    }
}
