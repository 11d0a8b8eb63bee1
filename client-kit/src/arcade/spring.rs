//! Harbinger of Spring as soft raised tiles in a pond.

use blob_games::arcade::spring::{BRIDGE, DIRT, GRASS, STONE, View, WATER};

use super::{Keys, Moment, Scene, glyphs::sprite};
use crate::{
    art::{
        Colour, Pixmap, noise,
        palette::*,
        scatter,
        shore::glints,
        theme::{Daylight, Theme},
    },
    sound::{Note, Voice, hiss, run, tone},
};

const WIDTH: i32 = 200;
const HEIGHT: i32 = 140;
const TILE: (i32, i32) = (21, 19);
const CORNER: (i32, i32) = (6, 11);
/// How far a tile stands out of the water.
const RISE: i32 = 5;
const HOP_SECONDS: f32 = 0.11;

pub struct Meadow;

impl Scene for Meadow {
    type View = View;
    const KEYS: Keys = Keys::Arrows;

    fn backdrop() -> Pixmap {
        let mut art = Pixmap::new(WIDTH, HEIGHT);
        art.gradient(0, HEIGHT, &[SKY_2, SKY_1, SKY_1]);
        art.shade(0, 0, WIDTH, HEIGHT, |x, y, water| {
            let (across, down) = (x.min(WIDTH - 1 - x), y.min(HEIGHT - 1 - y));
            match across.min(down).min(across + down - 5) {
                ..0 => CLEAR,
                0 => ROSE,
                1 => BLUSH,
                2 => WHITE,
                _ => water,
            }
        });
        art
    }

    fn draw(onto: &mut Pixmap, view: &View, moment: &Moment<View>) {
        glints(onto, (8, 6), (WIDTH - 20, HEIGHT - 12), moment.seconds, Theme::of(Daylight::Morning));
        for (row, y) in view.rows.iter().zip(0..) {
            for (tile, x) in row.bytes().zip(0..) {
                let (left, top) = corner([x, y]);
                let was = moment.before.rows[usize::from(y)].as_bytes()[usize::from(x)];
                match tile {
                    WATER if was == BRIDGE && moment.age < 0.4 => draw_ripple(onto, left, top, moment.age),
                    WATER => {}
                    BRIDGE => draw_bridge(onto, left, top),
                    _ => draw_land(onto, left, top, tile, view.won),
                }
            }
        }
        let part = (moment.age / HOP_SECONDS).min(1.0);
        let ((from_x, from_y), (x, y)) = (corner(moment.before.at), corner(view.at));
        let between = |from: i32, to: i32| to + ((from - to) as f32 * (1.0 - part)) as i32;
        let (x, ground) = (between(from_x, x) + TILE.0 / 2, between(from_y, y) + 13);
        let hop = if view.won { (moment.seconds * 2.0).fract() } else { part };
        onto.shade_ellipse(x, ground - 1, 6, 2, Colour::shaded);
        onto.stand(&sprite("sprite"), x, ground - (22.0 * hop * (1.0 - hop)) as i32);
        for petal in 0..if view.won { 40 } else { 0 } {
            let fall = (moment.seconds * (14.0 + 12.0 * noise(petal, 1))) as i32 + scatter(petal, 2, HEIGHT);
            onto.rect(
                (scatter(petal, 3, WIDTH) + fall / 2) % WIDTH,
                fall % HEIGHT,
                2,
                2,
                [BLUSH, PINK, WHITE][petal as usize % 3],
            );
        }
    }

    fn sounds(old: &View, new: &View) -> Vec<Note> {
        const SCALE: [&str; 8] = ["c5", "d5", "e5", "g5", "a5", "g5", "e5", "d5"];
        let pitch = SCALE[count(new, GRASS) % SCALE.len()];
        let mut notes = match () {
            () if new.steps <= old.steps => return Vec::new(),
            () if new.won => run(Voice::Flute, "c5 e5 g5 c6 . e6 g6", 0.1),
            () if count(new, DIRT) < count(old, DIRT) => vec![tone(Voice::Flute, pitch, pitch, 0.3, 0.18)],
            () => vec![tone(Voice::Flute, "g3", "e3", 0.08, 0.18)],
        };
        notes.extend((count(new, BRIDGE) < count(old, BRIDGE)).then(|| hiss(0.3, 0.06)));
        notes
    }

    fn remark(view: &View, over: bool) -> Option<&'static str> {
        let is_by_the_first_bridge = view.at == [3, 1] && view.rows[2].as_bytes()[3] == BRIDGE;
        match view.level {
            _ if view.won => Some(if view.steps == view.par { "spring.par" } else { "spring.solved" }),
            _ if over => None,
            _ if view.stuck => Some("spring.stuck"),
            1 if view.steps == 0 => Some("spring.hint.start"),
            1 if is_by_the_first_bridge => Some("spring.hint.bridge"),
            1 if count(view, DIRT) == 0 => Some("spring.hint.stone"),
            _ => None,
        }
    }
}

fn count(view: &View, tile: u8) -> usize {
    view.rows.iter().flat_map(|row| row.bytes()).filter(|&own| own == tile).count()
}

fn corner([x, y]: [u8; 2]) -> (i32, i32) {
    (CORNER.0 + TILE.0 * i32::from(x), CORNER.1 + TILE.1 * i32::from(y))
}

fn draw_land(onto: &mut Pixmap, left: i32, top: i32, tile: u8, in_bloom: bool) {
    let [light, face, fleck, side] = match tile {
        DIRT => [SAND_2, SAND_3, WOOD_0, WOOD_1],
        STONE => [WHITE, MIST, STEEL, SLATE],
        _ => [LEMON, LEAF_0, LEAF_1, LEAF_2],
    };
    let (width, face_height) = (TILE.0 - 1, TILE.1 - 2);
    onto.shade(left, top, width, face_height + RISE + 1, |x, y, old| {
        let (across, down) = ((x - left).min(left + width - 1 - x), y - top);
        match down {
            _ if across + down < 2 || across + face_height + RISE - down < 2 => old,
            0 => light,
            _ if down == face_height + RISE => SKY_3,
            _ if down > face_height + 1 => {
                if tile == GRASS {
                    WOOD_1
                } else {
                    side
                }
            }
            _ if down + (2 - across).max(0) >= face_height => side,
            _ if noise(x / 2, y) < 0.07 => fleck,
            _ => face,
        }
    });
    if tile == STONE {
        onto.centre(&sprite("stone"), left + width / 2, top + 8);
    }
    for flower in 0..if tile != GRASS { 0 } else { 1 + 2 * i32::from(in_bloom) } {
        let petals = [WHITE, PINK, VIOLET][scatter(left + flower, top, 3) as usize];
        let blossom = sprite("blossom").recoloured(|part| if part == WHITE { petals } else { AMBER });
        onto.draw(&blossom, left + 2 + scatter(left, top + flower, 13), top + 2 + scatter(top + flower, left, 10));
    }
}

fn draw_bridge(onto: &mut Pixmap, left: i32, top: i32) {
    onto.rect(left + 2, top + 4, TILE.0 - 3, TILE.1 - 1, SKY_0);
    for plank in 0..4 {
        let (x, y) = (left + 5 * plank, top + 2 + plank % 2);
        onto.rect(x, y, 4, 16, WOOD_2);
        onto.rect(x, y, 4, 14, AMBER);
        onto.rect(x + 3, y, 1, 14, WOOD_0);
    }
    for y in [top + 5, top + 13] {
        onto.rect(left - 1, y, TILE.0, 1, SAND_0);
    }
}

fn draw_ripple(onto: &mut Pixmap, left: i32, top: i32, age: f32) {
    let reach = 3 + (age * 20.0) as i32;
    for (shrink, colour) in [(0, WHITE), (1, SKY_2)] {
        onto.shade_ellipse(left + TILE.0 / 2, top + 12, reach - shrink, reach * 2 / 3 - shrink, |_| colour);
    }
}
