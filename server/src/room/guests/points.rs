//! What one guest has won this evening, and who holds each house record.

use std::{cmp::Reverse, collections::BTreeMap};

use blob_games::{Feat, Ticks};
use blob_protocol::{Record, Seat};
use serde::{Deserialize, Serialize};

use crate::text::Name;

/// The one record for which more is better.
const WINS: &str = "wins";
/// The points for each place. Any lower place earns one.
const PRIZES: [u32; 6] = [10, 7, 5, 4, 3, 2];
/// So many can share a house record.
const MOST_HOLDERS: usize = 6;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Points {
    #[serde(rename = "points")]
    pub total: u32,
    /// The part of the total that came from the present game, or the last.
    pub gained: u32,
    /// Their pick to win the coming round.
    pub backed: Option<Seat>,
    /// What their last pick paid.
    pub payout: Option<u32>,
    wins: u32,
    best_times: BTreeMap<String, Ticks>,
    /// Whether the last game paid nothing because a bot played most of it.
    #[serde(default)]
    pub bot_played: bool,
}

impl Points {
    pub fn is_empty(&self) -> bool {
        self.total == 0 && self.best_times.is_empty()
    }

    pub fn begin_game(&mut self) {
        (self.gained, self.backed, self.payout, self.bot_played) = (0, None, None, false);
    }

    /// A right pick pays two against long odds, and otherwise one. So picks never lift anyone above a better place in
    /// the same game of Blob Island.
    pub fn settle_pick(&mut self, winners: &[Seat], contenders: usize) {
        let prize = if contenders > 4 { 2 } else { 1 };
        self.payout = self.backed.take().map(|backed| if winners.contains(&backed) { prize } else { 0 });
        self.earn(self.payout.unwrap_or(0));
    }

    pub fn earn_place(&mut self, place: Option<u8>, bot_played: bool) {
        self.earn(place.map_or(0, |place| PRIZES.get(usize::from(place) - 1).copied().unwrap_or(1)));
        self.bot_played = bot_played;
        self.wins += u32::from(place == Some(1));
    }

    pub fn note_feat(&mut self, feat: &Feat) {
        let best = self.best_times.entry(feat.kind.to_string()).or_insert(feat.time);
        *best = feat.time.min(*best);
    }

    /// What could be house records.
    pub fn personal_bests(&self, name: &Name) -> Vec<Record> {
        let record = |kind: &str, value| Record { kind: kind.into(), name: name.as_str().into(), value };
        let wins = (self.wins > 0).then(|| record(WINS, self.wins));
        self.best_times.iter().map(|(kind, time)| record(kind, time.0)).chain(wins).collect()
    }

    fn earn(&mut self, points: u32) {
        self.total += points;
        self.gained += points;
    }
}

/// The best of each kind among `all`. A record that several share has an entry for each.
pub fn best_of_each_kind(mut all: Vec<Record>) -> Vec<Record> {
    let merit = |record: &Record| if record.kind == WINS { u32::MAX - record.value } else { record.value };
    all.sort_by_key(|record| (Reverse(record.kind.clone()), merit(record)));
    // A house that is opened twice in one evening brings tonight's records with it.
    let all =
        Vec::from_iter(all.iter().enumerate().filter(|&(at, it)| !all[..at].contains(it)).map(|(_, it)| it.clone()));
    let kinds = all.chunk_by(|a, b| a.kind == b.kind);
    kinds.flat_map(|kind| kind.iter().take_while(|it| it.value == kind[0].value).take(MOST_HOLDERS)).cloned().collect()
}
