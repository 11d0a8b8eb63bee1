//! After a mission: the survivors cheer, and the others rise as ghosts in the rain.

use blob_client_kit::{art::blob::Mood, markup::div, text};
use blob_games::flow::Stage;

use crate::kit::{
    crowd,
    shot::{MARGIN, Shot, WIDTH},
    sparks,
};

/// The width given to each blob.
const PITCH: i32 = 68;
const GAP: i32 = 16;
const GROUND: i32 = 220;

pub fn draw(shot: &mut Shot, shows_places: bool) {
    let Some(Stage::Recap { outcome, .. }) = shot.stage else { return };
    crowd::draw_ghosts(shot, crowd::usual_haunts(shot.stage), &[]);
    let (safe, count) = (outcome.survivors.len() as i32, (outcome.survivors.len() + outcome.eliminated.len()) as i32);
    let pitch = if count > 4 { PITCH.min((WIDTH - 2 * MARGIN - GAP) / count) } else { PITCH * 3 / 2 };
    let left = (WIDTH - count * pitch - GAP) / 2;
    for (&seat, index) in outcome.survivors.iter().chain(&outcome.eliminated).zip(0..) {
        let is_safe = index < safe;
        let x = left + pitch * index + pitch / 2 + if is_safe { 0 } else { GAP };
        // Six tags need two rows.
        let ground = GROUND + if count > 4 { index % 2 * 23 - 11 } else { 8 };
        let mut tag = shot.tag(seat);
        if is_safe {
            shot.cheering(seat).draw_large(shot.picture, x, ground);
            if shows_places {
                tag = shot.tag_with_place(seat, index as usize + 1);
            }
        } else {
            crowd::draw_ghost(shot, seat, Mood::Sad, (x, ground - 2));
            sparks::rain(shot.picture, (x, ground - 54), shot.seconds);
        }
        shot.hang(tag, x, ground + 3, if count > 4 { (2 * pitch - 2).min(80) } else { pitch - 2 });
    }
    shot.hang(div("sign safe").child(text::get("recap.safe")), left + pitch * safe / 2, 112, 60);
    shot.hang(div("sign out").child(text::get("recap.out")), left + GAP + pitch * (safe + count) / 2, 112, 60);
}
