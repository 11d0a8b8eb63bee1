//! The pattern on the altar, and the players at their drums.

use blob_client_kit::art::{
    Pixmap,
    blob::{Blob, Mood, Pose},
    dither, icon,
    palette::*,
    scatter,
};
use blob_games::missions::drums::view::{Drummer, DrumsView, Phase, SIGNS};

use super::{
    BEAT_TICKS, BOOM, PLAYBACK, QUICK, SLIP, TAP, playback,
    temple::{ALTAR, DRUMS, Face, Temple},
};
use crate::kit::{
    crowd::{self, Spot},
    cue::Cue,
    shot::{Shot, WIDTH},
    sparks, speech,
};

/// The seconds that a drum is seen to sound, and that a slip is winced at.
const RINGING: f32 = 0.18;
const WINCE: f32 = 0.5;
/// From one beat on the altar to the next, in pixels.
const PITCH: i32 = 44;
/// The ticks of the encore after which the winner is crowned.
const CROWNING: u32 = 64;

pub fn draw(temple: &Temple, view: &DrumsView, shot: &mut Shot) {
    let (mut struck, mut face) = ([false; 4], if playback(view).is_some() { Face::Singing } else { Face::Listening });
    for (cue, age) in shot.recent() {
        match cue {
            Cue::Mission(it) if matches!(it.what, BOOM | PLAYBACK) && age < RINGING => {
                struck[it.at.0 as usize % 4] = true
            }
            Cue::Mission(it) if it.what == SLIP && age < WINCE => face = Face::Wincing,
            _ => {}
        }
    }
    let is_encore = view.phase == Phase::Encore;
    temple.draw(shot, if is_encore { Face::Dancing } else { face }, struck);
    let spots = crowd::spots(view.drummers.len(), 190, 235);
    for (drummer, &spot) in view.drummers.iter().zip(&spots) {
        if view.new_beats.iter().any(|beat| beat.by == drummer.seat) {
            shot.picture.shade(spot.x - 16 * spot.scale, 0, 32 * spot.scale, spot.ground, |x, y, old| {
                if dither(x, y, (y - ALTAR.1 + 30) as f32 / 200.0) { LEMON } else { old }
            });
            shot.picture.shade_ellipse(spot.x, spot.ground - 1, 20 * spot.scale, 4 * spot.scale, |_| LEMON);
        }
    }
    draw_pattern(shot.picture, view);
    for (drummer, &spot) in view.drummers.iter().zip(&spots) {
        draw_drummer(shot, view, drummer, spot);
    }
    // Every beat of the encore is a firework of its drum's colour.
    for ago in (0..4).filter(|_| is_encore) {
        let Some(beat) = (view.clock.0 / BEAT_TICKS).checked_sub(ago) else { break };
        let drum = view.pattern[beat as usize % view.pattern.len()].unwrap_or(0);
        let ((x, paint), age) = (DRUMS[usize::from(drum)], view.clock.0 - beat * BEAT_TICKS);
        let at = (x - 30 + scatter(beat as i32, 1, 60), 34 + scatter(beat as i32, 2, 30));
        for reach in [24.0, 52.0] {
            sparks::burst(shot.picture, at, age as f32 / (4 * BEAT_TICKS) as f32, reach, &[paint[0], paint[1], WHITE]);
        }
    }
}

/// A beat that is being added shows who chooses it.
fn draw_pattern(onto: &mut Pixmap, view: &DrumsView) {
    let count = view.pattern.len() + view.new_beats.len();
    for index in 0..count {
        let new_beat = index.checked_sub(view.pattern.len()).map(|index| view.new_beats[index]);
        let drum = new_beat.map_or_else(|| view.pattern[index], |beat| beat.drum);
        let is_lit = playback(view).is_some_and(|(beat, _)| beat == index);
        let x = (WIDTH + PITCH * (2 * index as i32 + 1 - count as i32)) / 2;
        let y = ALTAR.0 + if is_lit { 16 } else { 21 };
        onto.disc(x, y, 20, INK);
        onto.disc(x, y, 19, if is_lit || new_beat.is_some() { YELLOW } else { STEEL });
        onto.disc(x, y, 16, if is_lit { WHITE } else { NIGHT_1 });
        match (drum, new_beat) {
            (Some(drum), _) => onto.centre(&icon(SIGNS[usize::from(drum)]).doubled(), x, y),
            (None, Some(beat)) => onto.stand(&Blob::new(beat.by, Mood::Keen).sprite(), x, y + 13),
            (None, None) => onto.centre(&icon("drums.hidden").doubled(), x, y),
        }
    }
}

fn draw_drummer(shot: &mut Shot, view: &DrumsView, drummer: &Drummer, spot: Spot) {
    let (seat, length) = (drummer.seat, view.pattern.len() as i32);
    let is_hit = |(cue, age)| matches!(cue, Cue::Mission(it) if it.seat == seat && matches!(it.what, TAP | BOOM) && age < RINGING);
    let (is_hitting, slip) = (shot.recent().any(is_hit), shot.progress(Cue::of(SLIP, seat), WINCE));
    let is_over = view.phase == Phase::Encore && view.clock.0 >= CROWNING;
    let blob = match i32::from(drummer.played) == length {
        _ if is_over && view.drummers.iter().all(|it| it.score <= drummer.score) => {
            Blob { crowned: true, ..shot.cheering(seat) }
        }
        _ if slip.is_some() => Blob::new(seat, Mood::Dizzy),
        _ if is_hitting => Blob { pose: Pose::Squash, ..Blob::new(seat, Mood::Happy) },
        true if drummer.slips == 0 => shot.cheering(seat),
        true => shot.blob(seat, Mood::Calm),
        false => shot.blob(seat, Mood::Keen),
    };
    Spot { x: spot.x + sparks::shake(slip), ..spot }.draw(shot.picture, blob);
    let (drum, own) = (icon("drums.drum").at_scale(spot.scale), spot.x - 13 * spot.scale);
    shot.picture.stand(&if is_hitting { drum.outlined(WHITE) } else { drum }, own, spot.ground + 1);
    // A lamp for each beat, four to a row.
    let mut lamps = Pixmap::new(4 * length.min(4) + 1, 4 * ((length + 3) / 4) + 1);
    for beat in 0..length {
        let colour = match beat < drummer.played.into() {
            true => [LEAF_0, RED][usize::from(drummer.slips >> beat & 1)],
            false => SLATE,
        };
        lamps.rect(beat % 4 * 4, beat / 4 * 4, 5, 5, INK);
        lamps.rect(beat % 4 * 4 + 1, beat / 4 * 4 + 1, 3, 3, colour);
    }
    speech::draw_beside(shot.picture, spot, if drummer.is_quick { YELLOW } else { WHITE }, &[lamps]);
    if let Some(part) = shot.progress(Cue::of(QUICK, seat), 1.2) {
        sparks::burst(shot.picture, (spot.x, spot.top()), part, 30.0, &[LEMON, WHITE]);
        crowd::draw_gain(shot.picture, (spot.x - 6, spot.top() + 16), 1, part);
    }
    crowd::draw_score(shot.picture, spot, drummer.score);
    shot.hang(shot.tag(seat), spot.x, spot.ground + 1, spot.width);
}
