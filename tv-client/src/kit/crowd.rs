//! What any scene may show of the guests: the ghosts overhead, a row of players, and everyone's cheers.

use blob_client_kit::{
    art::{
        Colour, Pixmap,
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
    shot::{HEIGHT, MARGIN, Shot, WIDTH, prop, shows_lineup},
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
    // In a game for points, those who are not in a mission are waiting for the next, unless this is its decider.
    let is_haunted = shot.scoreboard.is_none_or(|board| board.decider);
    let ghosts = shot
        .room
        .seats
        .iter()
        .map(|info| info.seat)
        .filter(|seat| is_haunted && !alive.contains(seat) && !has_just_lost(seat));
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

/// Where one of a party stands still, with room for a tag under it.
#[derive(Clone, Copy)]
pub struct Spot {
    pub x: i32,
    pub ground: i32,
    /// The most that a tag may take.
    pub width: i32,
    /// 2 in a party that is small enough to be drawn large, and otherwise 1.
    pub scale: i32,
}

impl Spot {
    /// Draws `blob` here.
    pub fn draw(self, onto: &mut Pixmap, blob: Blob) {
        if self.scale == 2 { blob.draw_large(onto, self.x, self.ground) } else { blob.draw(onto, self.x, self.ground) }
    }

    /// The row of the top of its hat.
    pub fn top(self) -> i32 {
        self.ground - 30 * self.scale
    }
}

/// Spots for `count` players, side by side in the `front` row. More than eight fill the `back` row first.
pub fn spots(count: usize, back: i32, front: i32) -> Vec<Spot> {
    let behind = if count > 8 { count.div_ceil(2) } else { 0 };
    let scale = if count <= 5 { 2 } else { 1 };
    [row(behind, back, scale), row(count - behind, front, scale)].concat()
}

/// Spots for `count` players in one row.
pub fn row(count: usize, ground: i32, scale: i32) -> Vec<Spot> {
    let count = count as i32;
    let pitch = ((WIDTH - 2 * MARGIN) / count.max(1)).min(60 * scale);
    let spot = |index| Spot { x: (WIDTH + pitch * (2 * index + 1 - count)) / 2, ground, width: pitch - 2, scale };
    (0..count).map(spot).collect()
}

/// A number in outlined figures, which may have a sign before it.
pub fn figures(number: &str, colour: Colour) -> Pixmap {
    let mut art = Pixmap::new(6 * number.len() as i32 - 1, 7);
    for (figure, index) in number.chars().zip(0..) {
        art.draw(&prop(&format!("numeral.{figure}")).recoloured(|_| colour), 6 * index, 0);
    }
    art.outlined(INK)
}

/// A player's score, beside their blob.
pub fn draw_score(onto: &mut Pixmap, spot: Spot, score: u32) {
    let figures = figures(&score.to_string(), WHITE);
    let figures = figures.at_scale(spot.scale);
    onto.draw(&figures, spot.x + 12 * spot.scale, spot.ground - figures.height() - 1);
}

/// What a player has just won or lost, rising from their head. `part` runs from 0 to 1.
pub fn draw_gain(onto: &mut Pixmap, (x, y): (i32, i32), gain: i32, part: f32) {
    let figures = figures(&format!("{gain:+}"), if gain < 0 { CORAL } else { LEMON });
    let rise = if motion::is_reduced() { 6 } else { (10.0 * part.min(1.0).sqrt()) as i32 };
    onto.stand(&figures.doubled(), x, y - rise);
}
