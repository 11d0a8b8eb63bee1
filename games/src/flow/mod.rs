//! The eleven states through which a game of missions passes: the lobby, a briefing, a mission and a result three times,
//! and the ending.
//!
//! `manager.rs` is the flow manager, with every transition. It knows missions only through the
//! [factory](crate::factory), and asks a [`Schedule`] who plays which. [`Party`] adds the bots, and is what a room hosts.

mod beach;
mod bot;
mod briefing;
mod finale;
mod logbook;
mod manager;
mod party;
mod phone;
mod schedule;
mod settings;
mod stage;
mod state;
mod view;

pub use self::{
    beach::Walker,
    bot::SeatBot,
    briefing::READY,
    finale::{SLOW_MOTION, Show},
    party::Party,
    phone::PhoneView,
    schedule::{Outcome, Round, Schedule},
    settings::Settings,
    stage::Stage,
    state::State,
    view::{FastForward, Field, Job, PRANK, TvView},
};
