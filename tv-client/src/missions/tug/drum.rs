//! The octopus and its drum, and the shells that slide to it from each team's side.

use blob_client_kit::art::{icon, palette::*};
use blob_games::{
    kit::Team,
    missions::tug::{BEAT, FIRST_BEAT, LAST_HEAVES, view::TugView},
};

use super::sprite;
use crate::kit::{
    nature,
    shot::{Shot, WIDTH},
    teams,
};

/// The middle of the drum's skin.
const DRUM: (i32, i32) = (WIDTH / 2, 114);
/// The distance from one shell to the next, and from the drum to each end of the chute.
const PITCH: f32 = 52.0;
const CHUTE: i32 = 186;

/// `beats` is the time since "go".
pub fn draw(view: &TugView, shot: &mut Shot, beats: f32) {
    let ((x, y), part) = (DRUM, beats.fract());
    let is_struck = part < 0.2 && beats < (view.last_beat + 1) as f32;
    for post in [-CHUTE + 6, -70, -10, 10, 70, CHUTE - 6] {
        shot.picture.rect(x + post - 2, y, 5, 34, INK);
        shot.picture.rect(x + post - 1, y, 3, 33, WOOD_1);
    }
    for (inset, colour) in [(0, INK), (1, SAND_2), (3, NIGHT_1)] {
        shot.picture.rect(x - CHUTE, y - 11 + inset, 2 * CHUTE, 22 - 2 * inset, colour);
    }
    let lift = (22.0 * part * (1.0 - part * part) * 2.6) as i32;
    shot.picture.stand(&sprite("octopus").doubled(), x, y - 10 - lift / 6);
    for (radius, colour) in [(18, INK), (17, RED), (14, INK), (13, if is_struck { YELLOW } else { SAND_0 })] {
        shot.picture.disc(x, y, radius + 2 * i32::from(is_struck), colour);
    }
    for team in Team::BOTH {
        let side = team.side();
        let (shoulder, hand) = ((x + 17 * side, y - 22), (x + side * (13 + lift), y - 12 - lift));
        for (row, colour) in (-2..).zip([INK, PINK, ROSE, ROSE, INK]) {
            nature::line(shot.picture, (shoulder.0, shoulder.1 + row), (hand.0, hand.1 + row), 3, colour);
        }
        shot.picture.disc(hand.0, hand.1, 5, INK);
        shot.picture.disc(hand.0, hand.1, 4, WHITE);
        let next = (view.clock.0 / BEAT + 1).max(FIRST_BEAT);
        for beat in next..(next + 4).min(view.last_beat + 1) {
            let art = match beat + LAST_HEAVES > view.last_beat {
                _ if beat == view.strike_beat && view.threatened == Some(team) => icon("tug.bolt").doubled(),
                true => sprite("shell").doubled(),
                false => sprite("shell"),
            };
            let out = ((beat as f32 - beats) * PITCH) as i32;
            if out < CHUTE {
                shot.picture.centre(&art, x + side * out, y);
            }
        }
        shot.picture.centre(&teams::flag(team, shot.seconds).doubled(), x + side * (CHUTE + 6), y - 4);
        teams::hang_name(shot, team, x + side * 130, y + 12);
    }
}
