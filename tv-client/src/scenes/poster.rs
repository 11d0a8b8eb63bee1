//! A tour's poster, as phones will save it.

use blob_client_kit::{markup::div, poster, text};
use blob_games::flow::placings;

use crate::kit::{shot::Shot, sparks, staging::Scenery};

pub fn draw(scenery: &mut Scenery, shot: &mut Shot) {
    let Some((stage, board)) = shot.stage.zip(shot.scoreboard) else { return };
    let spots = poster::spots(&placings(stage, board));
    shot.picture.draw(scenery.get_or_build(|| poster::picture(&spots)), 0, 0);
    sparks::gulls(shot.picture, 60, shot.seconds);
    for spot in spots {
        let ((x, y), placing) = (spot.score_at, spot.placing);
        let score = div("score outlined")
            .child(div("").child(text::place(placing.place.into())))
            .child(placing.points.to_string());
        shot.hang(score, x, y, 28);
        shot.hang(shot.tag(placing.seat), spot.name_at.0, spot.name_at.1, spot.name_width);
    }
}
