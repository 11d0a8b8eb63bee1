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
mod config;
#[cfg(any(test, feature = "fuzzing"))]
#[doc(hidden)]
pub mod fuzzing;
mod hub;
mod limits;
mod net;
mod origin;
mod room;
mod scores;
pub mod store;
mod tls;
mod typed;
mod web;

use std::{
    fs::{self, File, TryLockError},
    io,
    net::SocketAddr,
    path::Path,
    pin::pin,
    sync::Arc,
    time::Duration,
};

use tokio::{net::TcpListener, time::timeout};

use self::{
    address::Reach,
    hub::Hub,
    net::Net,
    scores::Scores,
    store::{RoomStore, Sqlite, StoreError},
    tls::Certificate,
};
pub use self::{
    address::{BadUrl, PublicUrl},
    config::Config,
    origin::AllowedOrigin,
    tls::Https,
};

/// How long a stopping server waits for its rooms and its last scores to be stored.
const FAREWELL: Duration = Duration::from_secs(4);

/// A server that has its port and is ready to [`run`](Server::run).
pub struct Server {
    listener: TcpListener,
    config: Config,
    reach: Reach,
    store: Arc<dyn RoomStore>,
    hub: Arc<Hub>,
    certificate: Option<Arc<Certificate>>,
    _folder_lock: File,
}

impl Server {
    /// Takes the port and opens the store. A store that cannot be opened is an error of the kind `Other`, and a
    /// certificate that cannot be used one of the kind `InvalidData`.
    pub async fn bind(config: Config) -> io::Result<Self> {
        let listener = TcpListener::bind(config.listen).await?;
        let reach = Reach::new(listener.local_addr()?, config.public_url.clone());
        let open = || {
            let (lock, store) = (lock_folder(&config.data_dir)?, Arc::new(Sqlite::open(&config.data_dir)?));
            Ok((lock, Scores::new(store.clone())?, store))
        };
        let (_folder_lock, scores, store) = open().map_err(|error: StoreError| {
            io::Error::other(format!("cannot open the store in {}: {error}", config.data_dir.display()))
        })?;
        let certificate = Certificate::open(&config.https, &config.data_dir, config.public_url.as_ref())?;
        let hub = Hub::new(blob_games::catalog::ISLAND, &config, scores, store.clone());
        Ok(Self { listener, config, reach, store, hub, certificate, _folder_lock })
    }

    /// The address that it listens on.
    pub fn local_addr(&self) -> SocketAddr {
        self.reach.listening()
    }

    /// An address at which other devices can reach it, if one is known.
    pub fn public_url(&self) -> Option<PublicUrl> {
        self.reach.for_phones(None)
    }

    /// Brings the saved rooms back, serves until `stop` finishes, then saves every room.
    pub async fn run(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        for (code, saved) in self.store.rooms().map_err(io::Error::other)? {
            self.hub.restore(code, &saved);
        }
        let net = Net::new(&self.config, Arc::clone(&self.hub), self.reach, self.certificate.clone());
        let renewing = async {
            if let Some(certificate) = self.certificate {
                certificate.keep_fresh().await;
            }
        };
        let mut upkeep = pin!(async { tokio::join!(self.hub.run(), renewing) });
        tokio::select! {
            () = net.serve(self.listener) => {}
            _ = &mut upkeep => {}
            () = stop => {}
        }
        tokio::select! {
            _ = upkeep => {}
            _ = timeout(FAREWELL, self.hub.close()) => {}
        }
        Ok(())
    }
}

/// Two servers on one folder would both bring its rooms back. The system lets go of the lock however a process ends.
fn lock_folder(folder: &Path) -> Result<File, StoreError> {
    let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join("server.lock")));
    let file = file.map_err(StoreError::new)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(StoreError::new("another server is using it")),
        // Some network file systems have no locks.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}
