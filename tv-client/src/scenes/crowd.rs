//! Those who are not playing: the ghosts overhead, and everyone's cheers.

use blob_client_kit::{
    art::{Pixmap, blob::Mood, dither, palette::*, scatter},
    motion, sidelines,
};
use blob_games::island::{MissionId, Stage, TvView};
use blob_protocol::{Cheered, Seat};

use super::{HEIGHT, WIDTH, shot::Shot, shows_lineup, sparks};
use crate::cue::{self, Cue};

/// The part of its flight after which a cheer fades.
const FADING: f32 = 0.8;

/// Where each ghost's hem is, and how wide its tag may be, to be clear of the cards and of the action.
fn haunts(stage: &Stage) -> &'static [(i32, i32, i32)] {
    match stage {
        Stage::Briefing { mission: MissionId::Locks, .. } => &[(240, 120, 60), (240, 168, 60)],
        Stage::Briefing { .. } => &[(213, 118, 52), (267, 118, 52), (48, 118, 48), (WIDTH - 48, 118, 48)],
        _ if shows_lineup(stage) => &[(52, 138, 56), (WIDTH - 52, 138, 56), (112, 138, 56), (WIDTH - 112, 138, 56)],
        _ => &[(208, 86, 62), (272, 86, 62), (56, 86, 62), (WIDTH - 56, 86, 62)],
    }
}

/// Those who went out before this mission.
pub fn draw_ghosts(shot: &mut Shot, view: &TvView) {
    let has_just_lost =
        |seat: &Seat| matches!(&view.stage, Stage::Recap { outcome, .. } if outcome.eliminated.contains(seat));
    let ghosts = Seat::ALL.into_iter().filter(|seat| !view.alive.contains(seat) && !has_just_lost(seat));
    for (seat, &(x, hem, width)) in ghosts.zip(haunts(&view.stage)) {
        let is_pranking = cue::pranksters(&view.field).any(|ghost| ghost == seat);
        draw_ghost(shot, seat, if is_pranking { Mood::Keen } else { Mood::Happy }, (x, hem));
        if let Some(part) = shot.progress(Cue::Prank(seat), 0.8) {
            sparks::burst(shot.picture, (x, hem - 16), part, 30.0, &[WHITE, LILAC, SEA_3]);
        }
        shot.hang(shot.tag(seat).class("ghost"), x, hem, width);
    }
}

pub fn draw_ghost(shot: &mut Shot, seat: Seat, mood: Mood, (x, hem): (i32, i32)) {
    let bob = 2.0 * (shot.seconds * 2.2 + seat.index() as f32 * 1.3).sin();
    let ghost = shot.blob(seat, mood).ghost(shot.seconds);
    shot.picture.stand(&ghost, x, hem - 2 + bob.round() as i32);
}

/// A few of the cheer's picture rising along one edge, where they hide nothing. `part` runs from 0 to 1.
pub fn draw_cheer(onto: &mut Pixmap, cheer: &Cheered, part: f32) {
    let (number, art) = (cheer.number as i32, sidelines::emote(cheer.emote).0);
    let part = if motion::is_reduced() { 0.5 } else { part };
    for (copy, art) in (0..).zip([&art.doubled(), &art, &art]) {
        let inset = 14 + scatter(number, copy, 10) + (4.0 * (part * 9.0 + copy as f32 * 2.0).sin()) as i32;
        let x = if number % 2 == 0 { inset } else { WIDTH - inset };
        let y = HEIGHT + 26 * copy - (part * (210 + scatter(number, 7, 60)) as f32) as i32;
        if part < FADING {
            onto.centre(art, x, y);
        } else {
            let faded = |x, y| if dither(x, y, (1.0 - part) / (1.0 - FADING)) { art.get(x, y) } else { CLEAR };
            onto.centre(&Pixmap::from_fn(art.width(), art.height(), faded), x, y);
        }
    }
}
