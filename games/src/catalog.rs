//! Every party game that a room can host. The arcade's games have their own list, in `arcade/catalog.rs`.

use blob_protocol::Payload;

use crate::{
    flow::{Party, Schedule},
    game::Game,
    knockout::Knockout,
};

/// One line a game. A new room hosts the first, and a host can choose any.
pub const GAMES: &[GameType] = &[GameType::party::<Knockout>("island")];

/// The games that only a developer's build has. A lobby offers them last.
pub const EXAMPLES: &[GameType] = &[
    #[cfg(feature = "examples")]
    GameType::party::<crate::tryout::Tryout>("tryout"),
];

/// How to make one kind of game.
#[derive(Clone, Copy, Debug)]
pub struct GameType {
    /// The game's name in messages, logs and saved rooms.
    pub id: &'static str,
    /// The version of what [`Game::save`] writes.
    pub saved_version: u32,
    open: fn(u64) -> Box<dyn Game>,
    restore: fn(u32, &Payload) -> serde_json::Result<Box<dyn Game>>,
}

impl GameType {
    /// A game of missions, which are played in the order that `S` gives.
    pub const fn party<S: Schedule>(id: &'static str) -> Self {
        Self {
            id,
            saved_version: S::SAVED_VERSION,
            open: |seed| Box::new(Party::<S>::new(seed)),
            restore: |version, saved| Ok(Box::new(Party::<S>::restore(version, saved)?)),
        }
    }

    /// The game with this id.
    pub fn find(id: &str) -> Option<Self> {
        GAMES.iter().chain(EXAMPLES).find(|game| game.id == id).copied()
    }

    /// A new game, with nobody in it yet.
    pub fn open(&self, seed: u64) -> Box<dyn Game> {
        (self.open)(seed)
    }

    /// The game exactly as it was when a release with this `saved_version` saved it.
    pub fn restore(&self, saved_version: u32, saved: &Payload) -> serde_json::Result<Box<dyn Game>> {
        (self.restore)(saved_version, saved)
    }
}
