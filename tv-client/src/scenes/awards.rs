//! The awards: each blob in turn comes up on a stage, while the others watch from the sand.

use blob_client_kit::{
    art::{
        Colour, Pixmap,
        blob::{Blob, Mood},
        dither,
        palette::*,
        shore::Shore,
        theme::Daylight,
    },
    markup::{div, el, fitted},
    motion,
    order::sort_by_key,
    text,
};
use blob_games::flow::{AWARDS, Stage};

use crate::kit::{
    nature,
    shot::{HEIGHT, MARGIN, Shot, WIDTH, prop},
    sparks,
    staging::Scenery,
};

/// The row of the stage's boards.
const BOARDS: i32 = 122;
/// So many come up together, at most, that there are no more turns than this.
const MOST_TURNS: usize = 4;

struct Theatre {
    shore: Shore,
    stage: Pixmap,
}

pub fn draw(scenery: &mut Scenery, shot: &mut Shot) {
    let theatre =
        scenery.get_or_build(|| Theatre { shore: Shore::new(WIDTH, HEIGHT, 96, 126, Daylight::Dawn), stage: stage() });
    theatre.shore.draw(shot.picture, shot.seconds);
    shot.picture.draw(&theatre.stage, 0, 0);
    nature::bunting(shot.picture, (30, 36), (WIDTH - 30, 36), shot.seconds);
    let Some(Stage::Finale { places, awards, .. }) = shot.stage else { return };
    let mut players = Vec::from_iter(places.iter().filter_map(|(seat, place)| Some(((*place)?, seat))));
    // The winner's comes last.
    sort_by_key(&mut players, |&it| std::cmp::Reverse(it));
    let turns = Vec::from_iter(players.chunks(players.len().div_ceil(MOST_TURNS).max(1)));
    let length = AWARDS.whole_seconds() as f32 / turns.len().max(1) as f32;
    let Some(&called) = turns.get((shot.age / length) as usize % turns.len().max(1)) else { return };
    let since = if motion::is_reduced() { length } else { shot.age % length };
    let pitch = (WIDTH - 2 * MARGIN) / called.len().max(2) as i32;
    for (&(_, seat), index) in called.iter().zip(0..) {
        let x = (WIDTH + pitch * (2 * index + 1 - called.len() as i32)) / 2;
        shot.picture.shade(x - 44, 0, 88, BOARDS + 3, |px, y, old| {
            if (px - x).abs() < 8 + y * 3 / 10 && dither(px, y, 0.4) { LEMON } else { old }
        });
        let blob = shot.cheering(seat);
        Blob { lift: blob.lift + (40.0 * (1.0 - 4.0 * since).max(0.0)) as i32, ..blob }.draw_large(
            shot.picture,
            x,
            BOARDS + 2,
        );
        shot.picture.centre(&prop("rosette").doubled(), x + 28, BOARDS - 14 - 2 * blob.lift);
        if since < 1.2 {
            sparks::burst(shot.picture, (x, BOARDS - 34), since / 1.2, 60.0, &[LEMON, WHITE, PINK, SEA_3]);
        }
        let (title, deed) = awards[seat].words();
        let card = div("card award")
            .with_key(&seat.index().to_string())
            .child(shot.tag(seat))
            .child(el("h2", "").child(fitted(text::get(&title.key))))
            .child(el("p", "").child(text::compose(&deed.key, &[], &[], &deed.numbers)));
        shot.hang(card, x, BOARDS + 8, pitch - 6);
    }
    let pitch = ((WIDTH - 2 * MARGIN) / players.len() as i32).min(72);
    for (player @ &(_, seat), index) in players.iter().zip(0..).filter(|(player, _)| !called.contains(player)) {
        let (x, is_named) = ((WIDTH + pitch * (2 * index + 1 - players.len() as i32)) / 2, pitch >= 54);
        let (ground, has_had_theirs) = (if is_named { 234 } else { 250 + index % 2 * 8 }, player > &called[0]);
        shot.blob(seat, if has_had_theirs { Mood::Happy } else { Mood::Calm }).draw(shot.picture, x, ground);
        if has_had_theirs {
            shot.picture.stand(&prop("rosette"), x + 11, ground + 1);
        }
        if is_named {
            shot.hang(shot.tag(seat), x, ground + 1, pitch - 2);
        }
    }
}

/// A raft on trestles, between curtains made of sails.
fn stage() -> Pixmap {
    let mut art = Pixmap::new(WIDTH, HEIGHT);
    art.shade(14, BOARDS - 6, WIDTH - 28, 30, |x, y, _| match y - BOARDS {
        -6 | 23 | 5 => INK,
        ..5 if x % 22 == 0 => WOOD_0,
        ..5 => SAND_2,
        _ if x % 11 == 0 => WOOD_2,
        _ => [WOOD_0, WOOD_1][usize::from(x % 11 > 6)],
    });
    art.shade(0, 0, WIDTH, BOARDS + 4, |x, y, old| {
        let (from_side, hem) = (x.min(WIDTH - 1 - x), 26 + 7 - (x % 40 - 20).pow(2) / 56);
        let (edge, fold) = (
            26 + (90 - y).pow(2) / 190,
            if y < hem { x / 4 } else { from_side * 40 / (26 + (90 - y).pow(2) / 190) / 3 },
        );
        let cloth: Colour = [CORAL, RED, RED, CRIMSON][fold as usize % 4];
        match () {
            () if y == hem || y > hem && from_side == edge => INK,
            () if y + 2 >= hem && y < hem || (88..92).contains(&y) && from_side < edge => YELLOW,
            () if y < hem || from_side < edge => cloth,
            () => old,
        }
    });
    art
}
