//! What people type, tidied once at the edge. Past here, a code or a name is known to be good.

mod code;
mod invisible;
mod likeness;
mod name;
mod word_filter;

pub use self::{
    code::RoomCode,
    name::{Name, title},
};
