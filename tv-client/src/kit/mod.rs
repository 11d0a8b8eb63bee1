//! All that a mission's scene may use, besides its own view and the client kit's art.

pub mod crowd;
pub mod cue;
pub mod glide;
pub mod nature;
pub mod shot;
pub mod sparks;
pub mod speech;
pub mod staging;
mod tags;
pub mod teams;
pub mod tune;
pub mod walkers;
