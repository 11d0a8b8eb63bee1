//! Wallnumber in neon: its 800 by 600 field, at four of its pixels to one of ours.

use blob_games::arcade::wallnumber::{LANES, TOP_SPEED, View, WALL};

use super::{Keys, Moment, Scene, glyphs::lettering};
use crate::{
    art::{Colour, Pixmap, dither, noise, palette::*},
    sound::{Note, Voice, hiss, run, tone},
    text,
};

const WIDTH: i32 = 200;
const SCOREBOARD: i32 = 50;
const LANE: i32 = 10;
/// The middle of each readout.
const READOUTS: [i32; 3] = [43, 101, 158];
/// Each lane's tube and its glow.
const TUBES: [(Colour, Colour); 5] =
    [(SEA_3, SEA_0), (PINK, MAGENTA), (YELLOW, WOOD_1), (LEAF_0, LEAF_3), (LILAC, PURPLE)];

pub struct Neon;

impl Scene for Neon {
    type View = View;
    const KEYS: Keys = Keys::Digits;

    fn backdrop() -> Pixmap {
        let mut art = Pixmap::from_fn(WIDTH, SCOREBOARD + LANE * LANES as i32, |x, y| match (y - SCOREBOARD) % LANE {
            9 if x % 2 == 0 => NIGHT_2,
            _ => NIGHT_0,
        });
        art.gradient(0, SCOREBOARD, &[NIGHT_0, NIGHT_1, PLUM]);
        for (inset, colour) in [(1, PURPLE), (2, PINK), (3, PURPLE)] {
            let (right, bottom) = (WIDTH - 1 - inset, SCOREBOARD - 2 - inset);
            art.shade(inset, inset, right - inset + 1, bottom - inset + 1, |x, y, old| {
                if (x == inset || x == right) != (y == inset || y == bottom) { colour } else { old }
            });
        }
        art
    }

    fn draw(onto: &mut Pixmap, view: &View, moment: &Moment<View>) {
        for (label, x) in ["wallnumber.score", "wallnumber.speed", "wallnumber.lane"].into_iter().zip(READOUTS) {
            onto.centre(&lettering(text::get(label), LILAC), x, 10);
        }
        let readouts = [view.score.to_string(), view.speed.to_string(), format!("{}/{LANES}", view.lane)];
        for ((text, x), (tube, glow)) in readouts.iter().zip(READOUTS).zip([TUBES[0], TUBES[2], TUBES[1]]) {
            onto.centre(&lettering(text, tube).doubled().outlined(glow), x, 23);
        }
        for notch in 0..TOP_SPEED {
            let lit = [SEA_2, LEAF_1, YELLOW, ORANGE, RED][notch as usize / 10];
            onto.rect(9 + 3 * notch as i32, 36, 2, 6, if notch < view.speed { lit } else { NIGHT_1 });
        }
        let clock = format!("{}:{:02}", view.seconds_left / 60, view.seconds_left % 60);
        onto.centre(&lettering(&clock, if view.seconds_left <= 30 { RED } else { VIOLET }), 177, 38);

        let closed = view.bonuses.len();
        for lane in 0..LANES {
            let (top, (tube, glow)) = (SCOREBOARD + LANE * lane as i32, TUBES[lane % TUBES.len()]);
            let Some(open) = lane.checked_sub(closed) else {
                let is_slamming = lane >= moment.before.bonuses.len() && moment.age < 0.15;
                draw_closed(
                    onto,
                    top,
                    lane as u32 + 1,
                    view.bonuses[lane],
                    if is_slamming { (WHITE, tube) } else { (tube, glow) },
                );
                continue;
            };
            let (digit, x) = (view.digits[open].to_string(), on_screen(view.places[open]));
            if open > 0 {
                bricks(onto, on_screen(WALL), top, glow, NIGHT_0);
                onto.draw(&lettering(&digit, if open == 1 { STEEL } else { SLATE }), x - 7, top + 1);
                continue;
            }
            let is_fresh = moment.age < 0.2;
            let was_mistyped = is_fresh && view.wall < moment.before.wall;
            onto.rect(0, top, WIDTH, LANE - 1, if was_mistyped { CRIMSON } else { NIGHT_1 });
            let trail = 6 + view.speed as i32;
            onto.shade(x - 8 - trail, top + 2, trail, 5, |px, py, old| {
                if dither(px, py, 1.0 - (x - 8 - px) as f32 / trail as f32) { glow } else { old }
            });
            bricks(onto, on_screen(view.wall), top, tube, glow);
            onto.draw(&lettering(&digit, WHITE).outlined(glow), x - 8, top);
            if is_fresh && view.typed > moment.before.typed {
                let (x, reach) = (on_screen(moment.before.places[0]) - 4, moment.age * 70.0);
                (0..14).for_each(|spark| {
                    let [dx, dy] = [1, 2].map(|axis| ((2.0 * noise(spark, axis) - 1.0) * reach) as i32);
                    onto.set(x + dx, top + 4 + dy, tube);
                });
            }
        }
    }

    fn sounds(old: &View, new: &View) -> Vec<Note> {
        const SCALE: [&str; 10] = ["a3", "c4", "d4", "e4", "g4", "a4", "c5", "d5", "e5", "g5"];
        if new.digits.is_empty() && !old.digits.is_empty() {
            run(Voice::Buzz, "a4 e4 c4 a3 . a2", 0.11)
        } else if new.bonuses.len() > old.bonuses.len() {
            vec![tone(Voice::Buzz, "a3", "a1", 0.4, 0.14), hiss(0.25, 0.12)]
        } else if new.typed > old.typed {
            let pitch = SCALE[(new.speed as usize - 1) / 5];
            vec![tone(Voice::Buzz, pitch, pitch, 0.1, 0.07)]
        } else {
            (new.wall < old.wall).then(|| tone(Voice::Buzz, "d#2", "d2", 0.16, 0.14)).into_iter().collect()
        }
    }

    fn pose(view: &mut View) {
        view.digits.truncate(7);
        view.places = vec![520, 330, 190, 90, 44, 12, 0];
        (view.bonuses, view.lane, view.speed, view.wall, view.score) = (vec![12, 48, 93], 4, 27, 660, 1290);
    }
}

/// A digit's right edge, or a wall's left one.
fn on_screen(x: i32) -> i32 {
    9 + x * (WIDTH - 10 - 9) / WALL
}

fn bricks(onto: &mut Pixmap, left: i32, top: i32, brick: Colour, mortar: Colour) {
    onto.shade(left, top, WIDTH - left, LANE - 1, |x, y, _| {
        if y - top == 4 || (x - left + (y - top) / 5 * 4) % 8 == 7 { mortar } else { brick }
    });
}

fn draw_closed(onto: &mut Pixmap, top: i32, lane: u32, bonus: u32, (tube, glow): (Colour, Colour)) {
    bricks(onto, 0, top, glow, NIGHT_0);
    onto.rect(55, top, 90, LANE - 1, NIGHT_0);
    onto.centre(&lettering(&format!("{} x {lane} = {bonus}", bonus / lane), tube), WIDTH / 2, top + 4);
}
