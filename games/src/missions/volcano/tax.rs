//! What the volcano makes of a gift. The rules and the bots reckon it alike.

/// The volcano has a fireball for each so many players, or part of that.
const PLAYERS_A_FIREBALL: usize = 4;

/// The fires that one player gets. Each burns half of the pearls that they still have.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub is_stingy: bool,
    pub is_eruption: bool,
}

impl Verdict {
    /// For the one who has `paid` that, which is one of everyone's `gifts`.
    ///
    /// The smallest gift is always stingy. So is the next smallest, if there are fireballs enough for all who gave it.
    pub fn on(paid: u32, gifts: &[u32], demand: u32) -> Self {
        let as_stingy = gifts.iter().filter(|&&gift| gift <= paid).count();
        let is_stingy = gifts.iter().all(|&gift| gift >= paid) || as_stingy <= gifts.len().div_ceil(PLAYERS_A_FIREBALL);
        Self { is_stingy, is_eruption: gifts.iter().sum::<u32>() < demand }
    }

    /// How many of the pearls that were `kept` are not burnt. An odd one is spared.
    pub fn spares(self, kept: u32) -> u32 {
        kept.div_ceil(1 << (u32::from(self.is_stingy) + u32::from(self.is_eruption)))
    }
}
