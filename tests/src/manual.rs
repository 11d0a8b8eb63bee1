//! The manual's example of an arcade game, compiled as a test.

#![doc = include_str!("../../docs/adding-an-arcade-game.md")]
