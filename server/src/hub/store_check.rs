//! Looks whether the store is still in its place, so that even an idle server notices when it is not.

use std::{sync::Arc, time::Duration};

use tokio::{sync::watch, time::sleep};

use crate::store::{RoomStore, blocking};

const EVERY: Duration = Duration::from_secs(1);

pub struct StoreCheck {
    store: Arc<dyn RoomStore>,
    failure: watch::Sender<Option<String>>,
}

impl StoreCheck {
    pub fn new(store: Arc<dyn RoomStore>) -> Self {
        Self { store, failure: watch::Sender::default() }
    }

    /// Never returns.
    pub async fn run(&self) {
        loop {
            sleep(EVERY).await;
            self.check().await;
        }
    }

    pub async fn check(&self) {
        let store = Arc::clone(&self.store);
        let failure = blocking(move || store.check()).await.err().map(|error| error.to_string());
        if let (None, Some(error)) = (self.failure.send_replace(failure.clone()), failure) {
            tracing::error!(%error, "nothing can be saved");
        }
    }

    /// What the last check found wrong.
    pub fn failure(&self) -> Option<String> {
        self.failure.borrow().clone()
    }
}
