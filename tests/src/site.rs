//! A server inside the test's own process.

use std::ops::Deref;

use blob_island::{Config, Server};
use tokio::{sync::oneshot, task::JoinHandle};

use crate::Endpoint;

/// A running server, which stops when this is dropped.
pub struct Site {
    endpoint: Endpoint,
    stop: oneshot::Sender<()>,
    running: JoinHandle<std::io::Result<()>>,
    /// Its data folder.
    pub folder: tempfile::TempDir,
}

impl Site {
    /// A server on its defaults.
    pub async fn start() -> Self {
        Self::start_with(|_| {}).await
    }

    /// A server with some of its defaults changed.
    pub async fn start_with(change: impl FnOnce(&mut Config)) -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), change).await
    }

    /// The same on a data folder that may have been used before.
    pub async fn start_in(folder: tempfile::TempDir, change: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config::default();
        config.listen = ([127, 0, 0, 1], 0).into();
        config.data_dir = folder.path().into();
        config.test_controls = true;
        change(&mut config);
        let server = Server::bind(config).await.unwrap();
        let (address, (stop, stopped)) = (server.local_addr(), oneshot::channel());
        Self {
            endpoint: Endpoint { address },
            stop,
            running: tokio::spawn(server.run(async { drop(stopped.await) })),
            folder,
        }
    }

    /// Stops the server, and gives its data folder once it has.
    pub async fn stop(self) -> tempfile::TempDir {
        drop(self.stop);
        self.running.await.unwrap().unwrap();
        self.folder
    }
}

impl Deref for Site {
    type Target = Endpoint;

    fn deref(&self) -> &Endpoint {
        &self.endpoint
    }
}
