//! The TV page. It draws what the server says, and decides nothing about the game.

mod address;
mod app;
mod cards;
mod cheers;
mod contest;
mod cue;
mod fullscreen;
mod glide;
mod leaders;
mod own_rooms;
mod remote;
mod scenes;
mod sound;

use blob_client_kit::situation::Situation;
use blob_games::island::TvView;
use wasm_bindgen::prelude::wasm_bindgen;

/// What the TV knows of its room.
type Room = Situation<TvView>;

/// Takes over the page.
#[wasm_bindgen]
pub fn run() {
    blob_client_kit::browser::recall_motion();
    app::App::run();
}

#[cfg(test)]
mod tests;
