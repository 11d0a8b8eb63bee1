//! What the browser keeps of a run until the server has its score, so that neither a reload nor a closed tab loses it.

use blob_client_kit::browser::Keep;
use blob_protocol::Moves;
use serde::{Deserialize, Serialize};

use crate::live::Live;

/// Where a tab keeps the moves that the server may not have yet.
const UNSENT: &str = "blob-island.unsent";

/// A browser keeps one for each `slot`: a board's id, or `contest`.
#[derive(Clone, Serialize, Deserialize)]
pub struct KeptRun {
    pub unsent: Moves,
    pub is_over: bool,
    /// Whose it is.
    pub name: String,
}

impl KeptRun {
    pub fn of(live: &Live, name: &str) -> Self {
        Self { unsent: live.unsent(), is_over: live.play.is_over(), name: name.to_owned() }
    }

    pub fn load(slot: &str) -> Option<Self> {
        serde_json::from_str(&Keep::Device.get(&key(slot))?).ok()
    }

    pub fn forget(slot: &str) {
        Keep::Device.set(&key(slot), "");
    }
}

/// Stores a run as it is played.
#[derive(Default)]
pub struct RunWriter {
    /// The run, its number of moves, and whether it was over or paused, when the browser's copy was last written.
    written: (String, usize, bool, bool),
}

impl RunWriter {
    /// The tab's copy follows every tick. The browser's goes to disk, so it is written only when something happens.
    pub fn write(&mut self, slot: &str, live: &Live, name: &str) {
        let kept = KeptRun::of(live, name);
        Keep::Tab.set(UNSENT, &serde_json::to_string(&kept.unsent).unwrap_or_default());
        let progress = (live.id.clone(), live.play.moves().len(), kept.is_over, live.is_paused());
        if self.written != progress {
            Keep::Device.set(&key(slot), &serde_json::to_string(&kept).unwrap_or_default());
            self.written = progress;
        }
    }
}

/// The furthest that this tab or this browser has played the run `id`.
pub fn unsent_moves(slot: &str, id: &str) -> Option<Moves> {
    let in_tab = Keep::Tab.get(UNSENT).and_then(|text| serde_json::from_str::<Moves>(&text).ok());
    let copies = in_tab.into_iter().chain(KeptRun::load(slot).map(|kept| kept.unsent));
    copies.filter(|copy| copy.run == id).max_by_key(|copy| (copy.tick, copy.from as usize + copy.moves.len()))
}

fn key(slot: &str) -> String {
    format!("{UNSENT}.{slot}")
}
