//! Pearl Pot: the players stand before a pot, and it shows its total at the end.

use blob_client_kit::{art::blob::Mood, markup::div};
use blob_games::missions::pearls::view::{GESTURE, PotView};
use blob_protocol::screen::Gesture;

use crate::kit::{
    crowd,
    shot::{Shot, WIDTH, sprites},
    staging::{Scenery, Staging},
};

sprites!();

impl Staging for PotView {
    fn draw(&self, scenery: &mut Scenery, shot: &mut Shot) {
        scenery.draw_shore(shot);
        shot.picture.stand(&sprite("pot").doubled(), WIDTH / 2, 192);
        let total = self.total.map_or("?".into(), |total| total.to_string());
        shot.hang(div("sign safe").child(total), WIDTH / 2, 142, 40);
        let players = Vec::from_iter(self.guessed.iter().map(|&(seat, _)| seat));
        crowd::draw_row(shot, &players, |shot, seat| match self.guessed.contains(&(seat, true)) {
            true => shot.cheering(seat),
            false => shot.blob(seat, Mood::Keen),
        });
    }

    fn gestures(&self) -> Vec<(Gesture, bool)> {
        vec![(GESTURE, false)]
    }
}
