//! The TV page. It draws what the server says, and decides nothing about the game.

mod address;
mod app;
mod cards;
mod contest;
mod cue;
mod glide;
mod leaders;
mod remote;
mod scenes;
mod sound;

use blob_client_kit::{messages::Messages, situation::Situation};
use blob_games::island::TvView;
use wasm_bindgen::prelude::wasm_bindgen;

/// What the TV knows of its room.
type Room = Situation<TvView>;

const TEXT: Messages = Messages(include_str!("../messages/en.txt"));

/// Takes over the page.
#[wasm_bindgen]
pub fn run() {
    app::App::run();
}

#[cfg(test)]
mod tests;
