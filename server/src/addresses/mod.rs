//! The addresses at which phones, other nodes and other sites' pages reach this server.

pub mod adapters;
mod origin;
mod public_url;

pub(crate) use self::public_url::{Reach, lan_address};
pub use self::{
    origin::AllowedOrigin,
    public_url::{BadUrl, PublicUrl},
};
