//! Fire as a handheld: grey-green glass in a plastic shell, with every unlit segment faintly there.

use blob_games::arcade::fire::{BELL, BOUNCES, FALLEN, MARKS, NET, SAFE, SEGMENTS, SMOKE, View};

use super::{
    Keys, Moment, Scene,
    glyphs::{lettering, sprite},
};
use crate::{
    art::{Pixmap, palette::*},
    sound::{Note, Voice, run, tone},
};

const WIDTH: i32 = 200;
const HEIGHT: i32 = 150;
/// The middle of each jumper's segment.
#[rustfmt::skip]
const JUMPERS: [(i32, i32); 22] = [
    (33, 41), (44, 47), (35, 68), (48, 63), (52, 80), (57, 98), (62, 81), (66, 65), (71, 50), (80, 39), (89, 50),
    (94, 65), (97, 81), (101, 98), (107, 82), (113, 67), (123, 58), (133, 67), (140, 82), (145, 98), (155, 84), (170, 93),
];
const SMOKE_PUFFS: [(i32, i32); 4] = [(33, 24), (43, 20), (54, 23), (64, 19)];

pub struct Handheld;

/// A segment's shape and its middle.
fn segment(number: u8) -> (Pixmap, (i32, i32)) {
    let under_bounce = |position: u8, y| (JUMPERS[usize::from(BOUNCES[usize::from(position)])].0, y);
    match number {
        0..=SAFE => {
            let pose = if BOUNCES.contains(&number) || number == SAFE { 0 } else { number % 3 };
            (sprite(&format!("jumper.{pose}")), JUMPERS[usize::from(number)])
        }
        _ if number == BELL[0] => (sprite("bell"), (168, 52)),
        _ if number == BELL[1] => (sprite("bell"), (175, 49)),
        _ if number == BELL[2] => (sprite("ringer"), (163, 61)),
        NET..MARKS => (sprite("net"), under_bounce(number - NET, 104)),
        MARKS..SMOKE => (sprite("mark"), (157 + 10 * i32::from(number - MARKS), 35)),
        SMOKE..FALLEN => (sprite("smoke"), SMOKE_PUFFS[usize::from(number - SMOKE)]),
        FALLEN.. => (sprite("fallen"), under_bounce(number - FALLEN, 117)),
    }
}

impl Scene for Handheld {
    type View = View;
    const KEYS: Keys = Keys::Sideways;

    fn backdrop() -> Pixmap {
        let mut art =
            Pixmap::from_fn(WIDTH - 2, HEIGHT - 2, |x, y| match (x.min(WIDTH - 3 - x), y.min(HEIGHT - 3 - y)) {
                (across, down) if across + down < 4 => CLEAR,
                _ if y < 2 => CORAL,
                _ if y > HEIGHT - 7 || (y > 134 && y < 142 && x > 150 && x < 188 && x % 4 == 0) => CRIMSON,
                _ => RED,
            })
            .outlined(INK);
        for (inset, colour) in [(6, INK), (7, MIST), (8, STEEL), (11, INK), (12, LCD_GHOST), (13, LCD_GLASS)] {
            art.rect(inset, inset, WIDTH - 2 * inset, 138 - 2 * inset, colour);
        }
        art.draw(&lettering("FIRE", LEMON).doubled().outlined(CRIMSON), 12, 133);
        // The scenery is printed on the glass, in colour.
        art.shade(13, 30, 15, 82, |x, y, _| if y % 4 == 0 || (x + y / 4 * 3) % 6 == 0 { WOOD_1 } else { WOOD_0 });
        for top in [36, 63, 90] {
            art.rect(17, top, 9, 11, INK);
            art.stand(&sprite("flame"), 21, top + 11);
            art.rect(15, top + 11, 15, 1, WOOD_2);
        }
        art.stand(&sprite("flame"), 20, 30);
        art.rect(13, 112, WIDTH - 26, 1, LEAF_2);
        art.stand(&sprite("ambulance"), 174, 112);
        for (shape, (x, y)) in (0..SEGMENTS).map(segment) {
            art.centre(&shape.recoloured(|_| LCD_GHOST), x, y);
        }
        art
    }

    fn draw(onto: &mut Pixmap, view: &View, moment: &Moment<View>) {
        let mut lit = view.lit.clone();
        // Only the device knows its player's best, so the bell is rung here and not by the rules.
        if moment.beats_best {
            let is_swung = (moment.seconds * 2.0).fract() < 0.5;
            lit.iter_mut().filter(|number| **number == BELL[0] && is_swung).for_each(|number| *number = BELL[1]);
            lit.push(BELL[2]);
        }
        for (shape, (x, y)) in lit.into_iter().filter(|&number| number < SEGMENTS).map(segment) {
            onto.centre(&shape, x, y);
        }
        let score = lettering(&view.score.to_string(), LCD_INK);
        onto.draw(&score, 182 - score.width(), 18);
    }

    fn sounds(old: &View, new: &View) -> Vec<Note> {
        let jumpers = |view: &View| view.lit.iter().copied().filter(|&number| number <= SAFE).collect::<Vec<_>>();
        match () {
            () if new.misses > old.misses => run(Voice::Reed, "f4 . f4 . f4", 0.06),
            () if new.score > old.score => vec![tone(Voice::Reed, "c7", "c7", 0.07, 0.06)],
            () if jumpers(new) != jumpers(old) => vec![tone(Voice::Reed, "c6", "c6", 0.02, 0.035)],
            () => Vec::new(),
        }
    }

    fn pose(view: &mut View) {
        (view.lit, view.score) = (vec![1, 7, 13, 17, 23, 25, 27, 30, 31, 32], 42);
    }
}
