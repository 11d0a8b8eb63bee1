//! The players on a bare shore, so that a mission can be played before its scene has been drawn.

use blob_client_kit::art::blob::Mood;
use blob_games::flow::Stage;

use crate::kit::{
    crowd,
    shot::Shot,
    staging::{Scenery, Staging},
};

pub struct Plain;

impl Staging for Plain {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.draw_shore(shot);
        let players = match shot.stage {
            Some(Stage::Recap { outcome, .. }) => [&outcome.survivors[..], &outcome.eliminated].concat(),
            _ => shot.alive.to_vec(),
        };
        crowd::draw_row(shot, &players, |shot, seat| shot.blob(seat, Mood::Keen));
    }
}
