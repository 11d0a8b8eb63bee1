//! What people type, tidied once at the edge. Past here, a code or a name is known to be good.

mod code;
mod invisible;
mod likeness;
mod name;
mod tidy;
mod word_filter;

#[cfg(test)]
pub use self::word_filter::is_rude;
pub use self::{
    code::RoomCode,
    name::{Name, title},
    tidy::{Unfit, tidy},
};
