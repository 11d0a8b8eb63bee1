//! What the TV and the phone clients share.
//!
//! Whatever decides something is plain Rust, tested natively. Only [`browser`] touches the page.

pub mod art;
pub mod browser;
pub mod link;
pub mod markup;
pub mod messages;
pub mod situation;

/// A moment, in milliseconds since the page loaded.
pub type Millis = f64;
