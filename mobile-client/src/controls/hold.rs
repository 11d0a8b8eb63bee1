//! `hold`: `true` for as long as a finger or its key is down. It is drawn as a button is.

use blob_protocol::screen::Key;

/// The holds that have been clicked down. A screen reader cannot keep a finger on one, so each click switches it.
#[derive(Default)]
pub struct Latched(Vec<Key>);

impl Latched {
    pub fn switch(&mut self, id: &Key) {
        if self.0.extract_if(.., |own| own == id).count() == 0 {
            self.0.push(id.clone());
        }
    }

    pub fn has(&self, id: &Key) -> bool {
        self.0.contains(id)
    }
}
