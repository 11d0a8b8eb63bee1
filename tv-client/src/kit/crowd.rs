//! What any scene may show of the guests: the ghosts overhead, a row of players, and everyone's cheers.

use blob_client_kit::{
    art::{
        Pixmap,
        blob::{Blob, Mood},
        dither,
        palette::*,
        scatter,
    },
    motion, sidelines,
};
use blob_games::flow::Stage;
use blob_protocol::{Cheered, Seat};

use super::{
    cue::Cue,
    shot::{HEIGHT, MARGIN, Shot, WIDTH, shows_lineup},
    sparks,
};

/// The part of its flight after which a cheer fades.
const FADING: f32 = 0.8;

/// Where each ghost's hem is, and how wide its tag may be.
pub type Haunts = &'static [(i32, i32, i32)];

/// Places that are clear of the cards and of most scenes' action.
pub fn usual_haunts(stage: Option<&Stage>) -> Haunts {
    match stage {
        Some(Stage::Briefing { .. }) => &[(213, 118, 52), (267, 118, 52), (48, 118, 48), (WIDTH - 48, 118, 48)],
        _ if stage.is_some_and(shows_lineup) => {
            &[(52, 138, 56), (WIDTH - 52, 138, 56), (112, 138, 56), (WIDTH - 112, 138, 56)]
        }
        _ => &[(208, 86, 62), (272, 86, 62), (56, 86, 62), (WIDTH - 56, 86, 62)],
    }
}

/// Those who went out before this mission.
pub fn draw_ghosts(shot: &mut Shot, haunts: Haunts, pranksters: &[Seat]) {
    let (alive, stage) = (shot.alive, shot.stage);
    let has_just_lost =
        |seat: &Seat| matches!(stage, Some(Stage::Recap { outcome, .. }) if outcome.eliminated.contains(seat));
    let ghosts = Seat::all(shot.room.seat_count).filter(|seat| !alive.contains(seat) && !has_just_lost(seat));
    for (seat, &(x, hem, width)) in ghosts.zip(haunts) {
        let is_pranking = pranksters.contains(&seat);
        draw_ghost(shot, seat, if is_pranking { Mood::Keen } else { Mood::Happy }, (x, hem));
        if let Some(part) = shot.progress(Cue::Prank(seat), 0.8) {
            sparks::burst(shot.picture, (x, hem - 16), part, 30.0, &[WHITE, LILAC, SEA_3]);
        }
        shot.hang(shot.tag(seat).class("ghost"), x, hem, width);
    }
}

/// Stands `seats` side by side on the sand, with their tags. More than eight make two rows.
pub fn draw_row(shot: &mut Shot, seats: &[Seat], blob: impl Fn(&Shot, Seat) -> Blob) {
    let rows = if seats.len() > 8 { &[200, 236][..] } else { &[230] };
    for (row, &ground) in seats.chunks(seats.len().div_ceil(rows.len()).max(1)).zip(rows) {
        let pitch = ((WIDTH - 2 * MARGIN) / row.len() as i32).min(96);
        for (&seat, index) in row.iter().zip(0..) {
            let x = (WIDTH + pitch * (2 * index + 1 - row.len() as i32)) / 2;
            blob(shot, seat).draw(shot.picture, x, ground);
            shot.hang(shot.tag(seat), x, ground + 1, pitch - 2);
        }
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
