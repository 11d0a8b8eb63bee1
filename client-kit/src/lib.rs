//! What the TV, phone and arcade clients share.
//!
//! Whatever decides something is plain Rust, tested natively. Only [`browser`] touches the page.

pub mod arcade;
pub mod art;
pub mod awards;
pub mod browser;
pub mod clicks;
pub mod fingers;
pub mod games;
pub mod hosting;
pub mod link;
pub mod markup;
pub mod motion;
pub mod preferences;
pub mod sidelines;
pub mod situation;
pub mod sound;
pub mod text;

/// A moment, in milliseconds since the page loaded.
pub type Millis = f64;
