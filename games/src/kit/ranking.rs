//! How a mission ended.

use blob_protocol::Seat;

/// Every player's place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    /// Best first. Those in one group are partners, or have tied. Ties are in the order of a seeded draw, which decides
    /// if only some of them can go on.
    pub groups: Vec<Vec<Seat>>,
    /// The rule that decided it. The TV shows the words `MISSION.reason.REASON`.
    pub reason: &'static str,
}

impl Ranking {
    /// Ranks the players by `standing`, where lower is better. `draw` is all of them, shuffled.
    pub fn by<T: Ord>(draw: &[Seat], standing: impl Fn(Seat) -> T, reason: &'static str) -> Self {
        let mut order = draw.to_vec();
        order.sort_by_key(|&seat| standing(seat));
        Self { groups: order.chunk_by(|&a, &b| standing(a) == standing(b)).map(<[_]>::to_vec).collect(), reason }
    }

    /// Ranks the players by their scores, where higher is better. They come shuffled, as for [`by`](Self::by).
    pub fn by_score(scores: impl Iterator<Item = (Seat, u32)>, reason: &'static str) -> Self {
        let (draw, scores): (Vec<Seat>, Vec<u32>) = scores.unzip();
        let score = |seat| draw.iter().zip(&scores).find_map(|(&own, &score)| (own == seat).then_some(score));
        Self::by(&draw, |seat| std::cmp::Reverse(score(seat)), reason)
    }

    /// Every player, best first.
    pub fn order(&self) -> Vec<Seat> {
        self.groups.concat()
    }
}
