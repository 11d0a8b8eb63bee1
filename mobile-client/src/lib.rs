//! The phone's pages: the join form and the controller. A phone reports what fingers did, and nothing else.

mod controller;
mod feedback;
mod join;
mod pads;
mod screens;
mod secure;
mod sensor;
mod surface;
mod tilt;
mod uplink;

use blob_client_kit::{
    browser::{self, Backdrop, Page},
    situation::Situation,
};
use blob_games::island::PhoneView;
use wasm_bindgen::prelude::wasm_bindgen;

/// What a phone knows of its room.
type Room = Situation<PhoneView>;

/// Takes over the page.
#[wasm_bindgen]
pub fn run() {
    browser::recall_motion();
    match browser::window().location().pathname().as_deref() {
        Ok("/play") => controller::Controller::run(),
        Ok("/join") => join::JoinForm::run(),
        _ => Page::open(|_| Backdrop::default()).each_frame(Backdrop::draw_with_parade),
    }
}
