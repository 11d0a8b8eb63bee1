//! What tells two teams apart: an emblem and a name.

use blob_client_kit::{
    art::{Colour, Pixmap, icon, palette::*},
    markup::div,
    text,
};
use blob_games::kit::Team;

use super::{crowd::Spot, shot::Shot};

/// The cloth that a team's emblem is shown on, in the light and in the shade.
pub fn cloth(team: Team) -> [Colour; 2] {
    [[RED, CRIMSON], [COBALT, NIGHT_3]][team as usize]
}

/// A team's flag, which ripples as `seconds` pass.
pub fn flag(team: Team, seconds: f32) -> Pixmap {
    let (emblem, cloth) = (icon(team.key()), cloth(team));
    let flag = Pixmap::from_fn(21, 19, |x, y| {
        let fold = (x as f32 / 3.0 - seconds * 5.0).sin();
        let y = y - 1 - fold.round() as i32;
        match emblem.get(x - 3, y - 1) {
            _ if !(0..17).contains(&y) => CLEAR,
            CLEAR => cloth[usize::from(fold > 0.5)],
            colour => colour,
        }
    });
    flag.outlined(INK)
}

/// A small flag on a pole, behind a member of `team`.
pub fn draw_pennant(shot: &mut Shot, team: Team, spot: Spot) {
    let (x, top) = (spot.x + 4 + 7 * spot.scale, spot.top() + 14 * spot.scale - 14);
    shot.picture.rect(x, top, 2, spot.ground - top - 2, INK);
    shot.picture.draw(&flag(team, shot.seconds), x, top);
}

/// A team's name on a sign.
pub fn hang_name(shot: &mut Shot, team: Team, x: i32, top: i32) {
    shot.hang(div("caption").child(text::get(team.key())), x, top, 80);
}
