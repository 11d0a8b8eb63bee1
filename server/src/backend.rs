//! The store that a server runs on: its own SQLite file, or a PostgreSQL database that it shares.

use std::{
    fs::File,
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
};

use crate::{
    Config,
    hub::Cluster,
    store::{Postgres, RoomStore, Sqlite, Store, StoreError, blocking},
};

pub struct Backend {
    pub scores: Arc<dyn Store>,
    pub rooms: Arc<dyn RoomStore>,
    /// Daily seeds come from it, and so do the proofs that nodes give each other.
    pub secret: Vec<u8>,
    shared: Option<Arc<Postgres>>,
    _folder_lock: Option<File>,
}

impl Backend {
    pub async fn open(config: &Config) -> Result<Self, StoreError> {
        let Some(url) = &config.database_url else {
            let (lock, store) = (Sqlite::lock_folder(&config.data_dir)?, Arc::new(Sqlite::open(&config.data_dir)?));
            let (secret, scores) = (store.secret()?, store.clone());
            return Ok(Self { scores, rooms: store, secret, shared: None, _folder_lock: Some(lock) });
        };
        let store = Arc::new(Postgres::open(url).await?);
        let (scores, rooms, asked) = (store.clone(), store.clone(), store.clone());
        let secret = blocking(move || asked.secret()).await?;
        Ok(Self { scores, rooms, secret, shared: Some(store), _folder_lock: None })
    }

    /// Unless it is told otherwise, a node expects the others to reach it where the database does.
    pub async fn join_cluster(&self, config: &Config, listening: SocketAddr) -> Result<Option<Cluster>, StoreError> {
        let Some(db) = &self.shared else { return Ok(None) };
        let address = match &config.advertise {
            Some(address) => address.clone(),
            None if listening.ip().is_unspecified() => {
                let ip = db.own_address().await?.unwrap_or(Ipv4Addr::LOCALHOST.into());
                SocketAddr::new(ip, listening.port()).to_string()
            }
            None => listening.to_string(),
        };
        Cluster::join(Arc::clone(db), address).await.map(Some)
    }
}
