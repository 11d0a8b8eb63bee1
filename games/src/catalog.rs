//! Every game that a room can host.

use blob_protocol::Payload;

use crate::{
    Game, Haste, Hosted,
    arcade::{Cartridge, fire::Fire, snake::Snake, spring::Spring, wallnumber::Wallnumber},
    island::Island,
};

/// The party game, which a new room hosts.
pub const ISLAND: Listing = Listing::of::<Island>("island");

/// The games that are played on the server. The conformance tests run over this list and the next.
pub const GAMES: &[Listing] = &[ISLAND];

/// The games that are played on a device and replayed on the server.
pub const ARCADE: &[Cartridge] =
    &[Cartridge::of::<Wallnumber>(), Cartridge::of::<Snake>(), Cartridge::of::<Fire>(), Cartridge::of::<Spring>()];

/// How to make one kind of game.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    id: &'static str,
    open: fn(u64) -> Box<dyn Hosted>,
    restore: fn(&Payload) -> serde_json::Result<Box<dyn Hosted>>,
    haste: fn(&Payload) -> Haste,
}

impl Listing {
    /// Lists the game `G` under `id`.
    pub const fn of<G: Game>(id: &'static str) -> Self {
        Self {
            id,
            open: |seed| Box::new(G::new(seed)),
            restore: |saved| Ok(Box::new(saved.decode::<G>()?)),
            haste: G::haste,
        }
    }

    /// The game's name in messages and logs.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// A new game.
    pub fn open(&self, seed: u64) -> Box<dyn Hosted> {
        (self.open)(seed)
    }

    /// See [`Game::haste`].
    pub fn haste(&self, input: &Payload) -> Haste {
        (self.haste)(input)
    }

    /// The game exactly as it was at [`Hosted::save`].
    pub fn restore(&self, saved: &Payload) -> serde_json::Result<Box<dyn Hosted>> {
        (self.restore)(saved)
    }
}
