//! Tests that play whole missions and games. None of them reads a clock, so they can run on a busy machine.

mod common;
mod conformance;
mod tuning;
