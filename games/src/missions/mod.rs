//! One folder a mission, with its rules, its views, its bot, its words, its sprites and its tests.
//!
//! A mission imports only the [`kit`](crate::kit). `docs/adding-a-game.md` builds one from nothing.

pub mod berries;
pub mod coconuts;
pub mod hunt;
pub mod locks;
pub mod pearls;
pub mod race;
#[cfg(feature = "examples")]
pub mod sampler;
pub mod sandbar;
pub mod urchin;
