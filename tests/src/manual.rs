//! The manual's example, compiled as a test.

#![doc = include_str!("../../docs/adding-a-game.md")]
