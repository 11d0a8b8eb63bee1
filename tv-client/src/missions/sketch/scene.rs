//! Two patches of wet sand seen from above, the wave that wipes them, and those who guess.

use blob_client_kit::{
    art::{
        Pixmap, blend,
        blob::{Blob, Mood},
        easel, icon,
        palette::*,
        ripple,
        shore::{glints, sand, strew},
        theme::{Daylight, Theme},
    },
    exhibits,
    markup::{div, name},
};
use blob_games::missions::sketch::view::{SketchView, Sketcher};

use super::{SURGE, WRONG};
use crate::kit::{
    crowd::{self, Spot},
    cue::Cue,
    shot::{HEIGHT, MARGIN, Shot, WIDTH},
    sparks,
};

const WATERLINE: i32 = 50;
/// The sea is at its darkest this far behind its edge.
const SHALLOWS: i32 = 60;
/// The left edge of each patch, and the row at which both end.
const PATCHES: [i32; 2] = [36, 300];
const FOOT: i32 = 204;
const FULL_SIDE: i32 = 144;
/// In a longer row, every other name goes over its blob.
const ROOMY_ROW: usize = 7;
const TAG_HEIGHT: i32 = 16;
/// No more guesses than this are called out at once.
const SHOUTS: usize = 3;

pub struct Strand {
    theme: &'static Theme,
    sand: Pixmap,
    /// Of the patches in the backdrop.
    side: i32,
}

impl Strand {
    pub fn new(daylight: Daylight) -> Self {
        let theme = Theme::torchlit(daylight);
        let mut sand = Pixmap::from_fn(WIDTH, HEIGHT, |x, y| sand(x, y, (y - WATERLINE) as f32, theme));
        strew(&mut sand, (0, FOOT + 6), (WIDTH, 60));
        Self { theme, sand, side: FULL_SIDE }
    }

    pub fn draw(&mut self, view: &SketchView, shot: &mut Shot) {
        let is_crowded = view.sketchers.len() - 2 > ROOMY_ROW;
        let foot = if is_crowded { FOOT - TAG_HEIGHT } else { FOOT };
        // A briefing's card takes the top of the picture.
        let side = (foot - (shot.ceiling() + 2).max(FOOT - FULL_SIDE)).max(1);
        let corners = PATCHES.map(|left| (left + FULL_SIDE / 2 - side / 2, foot - 2 - side));
        if std::mem::replace(&mut self.side, side) != side {
            shot.forget_backdrop();
        }
        shot.draw_backdrop(|shot| self.draw_beach(shot, corners));
        for ((pieces, corner), drawer) in view.patches.iter().zip(corners).zip(view.drawers) {
            for (lift, colour) in [(1, WHITE), (0, WOOD_2)] {
                pieces.iter().for_each(|&piece| {
                    exhibits::for_each_stroke(piece, |stroke| {
                        let at = |index: usize| {
                            let (x, y) = easel::pixel(stroke.points[index], side);
                            (corner.0 + x, corner.1 + y + lift)
                        };
                        for index in 0..stroke.points.len() {
                            easel::line(shot.picture, at(index.saturating_sub(1)), at(index), 1, colour);
                        }
                    });
                });
            }
            let x = if corner.0 < WIDTH / 2 { WIDTH / 2 - 30 } else { WIDTH / 2 + 30 };
            let (own, spot) = (&view.sketchers[drawer], Spot { x, ground: foot - 20, width: 56, scale: 1 });
            draw_sketcher(shot, own, spot, !view.is_revealed);
            shot.hang(shot.tag(own.seat), x, spot.ground + 1, spot.width);
        }
        let surge = SURGE - view.since_wave.abs();
        if surge > 0 && !view.is_revealed {
            self.draw_sea(shot, WATERLINE + (FOOT + 6 - WATERLINE) * surge * (2 * SURGE - surge) / (SURGE * SURGE));
        }
        let guessers = view.sketchers.iter().enumerate().filter(|(index, _)| !view.drawers.contains(index));
        for (place, ((_, guesser), spot)) in guessers.zip(crowd::row(view.sketchers.len() - 2, 235, 1)).enumerate() {
            draw_sketcher(shot, guesser, spot, false);
            let top = if is_crowded && place % 2 == 1 { foot + 1 } else { spot.ground + 1 };
            let width =
                if is_crowded { (2 * spot.width).min(2 * (spot.x.min(WIDTH - spot.x) - MARGIN)) } else { spot.width };
            shot.hang(shot.tag(guesser.seat), spot.x, top, width);
        }
        draw_words(view, shot);
    }

    /// The calm sea, and the sand with an empty patch at each of these top left `corners`.
    fn draw_beach(&self, shot: &mut Shot, corners: [(i32, i32); 2]) {
        shot.picture.clone_from(&self.sand);
        for (left, top) in corners {
            for (rim, colour) in [(2, SAND_2), (1, SAND_3), (0, SAND_0)] {
                shot.picture.rect(left - rim, top - rim, self.side + 2 * rim, self.side + 2 * rim, colour);
            }
        }
        self.draw_sea(shot, WATERLINE);
    }

    /// Down to about the row `reach`.
    fn draw_sea(&self, shot: &mut Shot, reach: i32) {
        let (seconds, theme) = (shot.seconds, self.theme);
        for x in 0..WIDTH {
            let edge = reach + (4.0 * ripple(x as f32 / 30.0 + seconds * 0.5, 1) + 2.0 * (seconds * 1.3).sin()) as i32;
            shot.picture.shade(x, 0, 1, edge, |x, y, _| match edge - y {
                ..4 => theme.foam,
                behind @ ..SHALLOWS => blend(theme.sea, 1.0 - behind as f32 / SHALLOWS as f32, x, y),
                _ => theme.sea[0],
            });
        }
        glints(shot.picture, (0, 0), (WIDTH, reach - 10), seconds, theme);
    }
}

fn draw_sketcher(shot: &mut Shot, own: &Sketcher, spot: Spot, is_drawing: bool) {
    let blob = match shot.progress(Cue::of(WRONG, own.seat), 0.5) {
        _ if own.earned.is_some() => shot.cheering(own.seat),
        Some(part) => Blob::new(own.seat, Mood::Dizzy).hopping(part, 3.0),
        None => shot.blob(own.seat, if is_drawing { Mood::Keen } else { Mood::Calm }),
    };
    spot.draw(shot.picture, blob);
    if is_drawing {
        shot.picture.stand(
            &icon("sketch.stick"),
            spot.x - 14 + (2.0 * (shot.seconds * 11.0).sin()) as i32,
            spot.ground,
        );
    }
    if own.earned.is_some() {
        sparks::stars(shot.picture, (spot.x, spot.top()), shot.seconds * 0.5);
    }
    if spot.width > 40 || own.score > 0 {
        crowd::draw_score(shot.picture, Spot { x: spot.x - 6, ..spot }, own.score);
    }
}

/// The word or its blanks, and under it the latest wrong guesses.
fn draw_words(view: &SketchView, shot: &mut Shot) {
    let (top, width) = (shot.ceiling() + 4, exhibits::width(&view.letters));
    let letters = div("sign letters").class_if(view.is_revealed, "revealed").with_key(&view.letters);
    shot.hang(
        letters.variable("--size", (7000 / width.max(1)).clamp(90, 200)).child(name(&view.letters)),
        WIDTH / 2,
        top,
        112,
    );
    let is_loud = |own: &&Sketcher| shot.progress(Cue::of(WRONG, own.seat), 2.5).is_some();
    let shouts = view.sketchers.iter().filter(is_loud).filter_map(|own| Some((own.seat, own.guess.as_deref()?)));
    let shouts = Vec::from_iter(shouts.take(if width > 150 || top > 70 { 1 } else { SHOUTS }));
    for (&(seat, guess), row) in shouts.iter().zip(0..) {
        shot.hang(shot.tag_saying(seat, name(guess)).class("shouted"), WIDTH / 2, 132 - 22 * row, 112);
    }
}
