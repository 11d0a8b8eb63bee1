//! Writes rooms' snapshots to the store in batches, so that no room waits for it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use jiff::Timestamp;
use tokio::{
    sync::{Notify, watch},
    time::{sleep, timeout},
};

use crate::{
    metrics::Metrics,
    room::Snapshot,
    store::{Change, Grant, RoomStore, Saved, blocking},
    typed::RoomCode,
};

/// How long a batch gathers snapshots, unless someone is waiting for one.
const GATHERING: Duration = Duration::from_millis(200);
/// How long to leave a failing store alone.
const RETRY: Duration = Duration::from_secs(1);

pub struct Keeper {
    store: Arc<dyn RoomStore>,
    metrics: Arc<Metrics>,
    queue: Mutex<Queue>,
    posted: Notify,
    awaited: Notify,
    /// Keeps batches in order.
    writing: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Queue {
    /// Only each room's newest.
    changes: HashMap<RoomCode, Change>,
    receipts: Vec<(watch::Sender<u64>, u64)>,
    /// While the store is failing, play goes on without waiting for it.
    is_failing: bool,
}

impl Keeper {
    pub fn new(store: Arc<dyn RoomStore>, metrics: Arc<Metrics>) -> Self {
        let (queue, posted, awaited, writing) = Default::default();
        Self { store, metrics, queue, posted, awaited, writing }
    }

    /// Any receipt goes to `receipts`.
    pub fn keep(
        &self,
        code: RoomCode,
        grant: Grant,
        Snapshot { text, receipt }: Snapshot,
        receipts: &watch::Sender<u64>,
    ) {
        let mut queue = self.lock();
        queue.changes.insert(code, Change { code, grant, saved: Some(Saved { snapshot: text, at: Timestamp::now() }) });
        match receipt {
            Some(receipt) if queue.is_failing => drop(receipts.send_replace(receipt)),
            Some(receipt) => {
                queue.receipts.push((receipts.clone(), receipt));
                self.awaited.notify_one();
            }
            None => {}
        }
        self.posted.notify_one();
    }

    pub fn forget(&self, code: RoomCode, grant: Grant) {
        self.lock().changes.insert(code, Change { code, grant, saved: None });
        self.posted.notify_one();
    }

    pub fn has_waiting(&self, code: RoomCode) -> bool {
        self.lock().changes.contains_key(&code)
    }

    /// Never returns.
    pub async fn run(&self) {
        loop {
            self.posted.notified().await;
            let _ = timeout(GATHERING, self.awaited.notified()).await;
            self.flush().await;
        }
    }

    /// Tries until all that is waiting has been written.
    pub async fn flush(&self) {
        let _turn = self.writing.lock().await;
        loop {
            let (changes, mut receipts) = {
                let queue = &mut *self.lock();
                (
                    Arc::new(Vec::from_iter(std::mem::take(&mut queue.changes).into_values())),
                    std::mem::take(&mut queue.receipts),
                )
            };
            if changes.is_empty() {
                return;
            }
            let (store, batch) = (Arc::clone(&self.store), Arc::clone(&changes));
            let failure =
                self.metrics.time_store("save_rooms", blocking(move || store.write_rooms(&batch))).await.err();
            {
                let queue = &mut *self.lock();
                if let Some(error) = &failure {
                    if !queue.is_failing {
                        tracing::error!(%error, "cannot save rooms; trying again until it works");
                    }
                    receipts.append(&mut queue.receipts);
                    for change in changes.iter() {
                        queue.changes.entry(change.code).or_insert_with(|| change.clone());
                    }
                }
                queue.is_failing = failure.is_some();
                for (room, receipt) in receipts {
                    room.send_replace(receipt);
                }
            }
            if failure.is_none() {
                return;
            }
            sleep(RETRY).await;
        }
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
