//! Fetches a leaderboard as this device's player, and shows its rows as links to their replays.

use blob_client_kit::{
    arcade,
    browser::{Request, player_key},
    markup::{Element, el, link},
    text,
};
use blob_protocol::{Entry, Leaderboard, Secret};
use js_sys::Function;

pub struct Board {
    request: Request,
    pub key: Option<Secret>,
    /// A board's id, then `?` and any parameters.
    address: String,
    is_appending: bool,
    pub known: Option<Leaderboard>,
    failure: Option<&'static str>,
}

impl Board {
    /// `on_answer` must call [`take_answer`](Self::take_answer).
    pub fn new(on_answer: &Function) -> Self {
        let (address, is_appending, known, failure) = Default::default();
        Self { request: Request::new(on_answer), key: player_key(), address, is_appending, known, failure }
    }

    pub fn fetch(&mut self, board: &str, parameters: &str) {
        (self.address, self.is_appending) = (format!("/api/leaderboards/{board}?{parameters}"), false);
        self.request.get(&self.address, self.key.as_ref());
    }

    pub fn fetch_more(&mut self) {
        if let Some(cursor) = self.known.as_ref().and_then(|known| known.next.as_ref()) {
            self.is_appending = true;
            self.request.get(&format!("{}&cursor={cursor}", self.address), self.key.as_ref());
        }
    }

    pub fn take_answer(&mut self) {
        match self
            .request
            .answer()
            .and_then(|text| serde_json::from_str::<Leaderboard>(&text).map_err(|_| text::get("failed")))
        {
            Ok(mut page) => {
                let earlier = self.known.take().filter(|_| self.is_appending).unwrap_or_default();
                page.entries.splice(..0, earlier.entries);
                (self.known, self.failure) = (Some(page), None);
            }
            Err(why) => self.failure = Some(why),
        }
    }

    /// This player's own row.
    pub fn own(&self) -> Option<&Entry> {
        let you = self.known.as_ref()?.you.as_ref()?;
        you.entries.iter().find(|entry| entry.rank == you.rank)
    }

    /// The rows, and then this player's neighbourhood if that lies below them.
    pub fn show(&self, with_links: bool) -> Vec<Element> {
        let own = self.own().map(|own| own.run.as_str());
        let rows = |entries: &[Entry]| {
            arcade::rows(entries, |entry| {
                let row = if with_links { link(&format!("/scores?run={}", entry.run), "") } else { el("div", "") };
                row.class_if(own == Some(&entry.run), "own")
            })
        };
        let mut parts = Vec::new();
        if let Some(known) = &self.known {
            parts.push(rows(&known.entries));
            let shown = known.entries.len() as u64;
            if let Some(you) = known.you.as_ref().filter(|you| you.rank > shown) {
                let below = you.entries.partition_point(|entry| entry.rank <= shown);
                parts.extend([el("h3", "").child(text::get("scores.you")), rows(&you.entries[below..])]);
            }
        }
        let status = self.failure.or(self.known.is_none().then(|| text::get("loading")));
        parts.extend(status.map(|status| el("p", "").child(status)));
        parts
    }
}
