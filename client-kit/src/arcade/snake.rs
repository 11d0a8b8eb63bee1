//! Snake in a garden: a mown lawn inside a hedge.

use blob_games::arcade::snake::{Cell, Medal, SIDE, View};

use super::{Keys, Moment, Scene, glyphs::sprite};
use crate::{
    art::{Pixmap, noise, palette::*, scatter},
    sound::{Note, Voice, hiss, run, tone},
};

const CELL: i32 = 8;
const HEDGE: i32 = 10;
const LAWN: i32 = CELL * SIDE as i32;
const SIZE: i32 = LAWN + 2 * HEDGE;

pub struct Garden;

impl Scene for Garden {
    type View = View;
    const KEYS: Keys = Keys::Arrows;

    fn backdrop() -> Pixmap {
        let mut art = Pixmap::from_fn(SIZE, SIZE, |_, _| LEAF_3);
        for leaf in 0..4 * SIZE / 4 {
            let (along, across) = (leaf / 4 * 4 + scatter(leaf, 1, 3), 1 + scatter(leaf, 2, 7));
            let (x, y) = [(along, across), (along, SIZE - 1 - across), (across, along), (SIZE - 1 - across, along)]
                [leaf as usize % 4];
            art.disc(x, y, 3, LEAF_3);
            art.disc(x, y - 1, 2, LEAF_2);
            art.rect(x - 1, y - 2, 2, 1, LEAF_1);
            if leaf % 7 == 0 {
                art.centre(
                    &sprite("blossom").recoloured(|petal| if petal == WHITE && leaf % 2 == 0 { PINK } else { petal }),
                    x,
                    y,
                );
            }
        }
        art.rect(HEDGE - 1, HEDGE - 1, LAWN + 2, LAWN + 2, LEAF_3);
        art.shade(HEDGE, HEDGE, LAWN, LAWN, |x, y, _| {
            let is_mown = ((x - HEDGE) / CELL + (y - HEDGE) / CELL) % 2 == 0;
            match noise(x, y / 2) {
                _ if x < HEDGE + 1 || y < HEDGE + 2 => LEAF_1,
                blade if blade < 0.015 => LEAF_1,
                _ if is_mown => LEAF_0,
                _ => LAWN_STRIPE,
            }
        });
        art
    }

    fn draw(onto: &mut Pixmap, view: &View, moment: &Moment<View>) {
        if let Some((x, y)) = view.apple.map(middle) {
            onto.shade_ellipse(x, y + 3, 3, 1, |_| LEAF_1);
            onto.centre(&sprite("apple"), x, y - i32::from(moment.seconds.fract() < 0.2));
        }
        let mut body = Pixmap::new(SIZE, SIZE);
        for (index, pair) in view.body.windows(2).enumerate().rev() {
            let ((x, y), (tail_x, tail_y)) = (middle(pair[0]), middle(pair[1]));
            for step in (0..=CELL).rev() {
                let girth = if index + 2 == view.body.len() { 2 - step / 5 } else { 2 };
                let colour = if step < 2 && index > 0 { YELLOW } else { VIOLET };
                body.disc(x + (tail_x - x) * step / CELL, y + (tail_y - y) * step / CELL, girth, colour);
            }
        }
        let ((x, y), [dx, dy]) = (middle(view.body[0]), view.looking.unwrap_or([0, 1]).map(i32::from));
        body.disc(x, y, 3, VIOLET);
        body.disc(x + dx, y + dy, 4, VIOLET);
        // Cell by cell, because a TV draws six of these boards in a frame.
        for (x, y) in view.body.iter().copied().map(middle) {
            onto.shade(x - 6, y - 6, 13, 13, |x, y, lawn| match (body.get(x, y), body.neighbours(x, y)) {
                (CLEAR, [CLEAR, CLEAR, CLEAR, CLEAR]) => lawn,
                (CLEAR, _) => INK,
                (VIOLET, [.., CLEAR, _]) => LILAC,
                (VIOLET, [.., CLEAR]) => PURPLE,
                (colour, _) => colour,
            });
        }
        for side in [-2, 2] {
            let (eye_x, eye_y) = (x + dx + side * dy, y + dy + side * dx);
            onto.disc(eye_x, eye_y, 1, if view.crashed { RED } else { WHITE });
            onto.rect(eye_x + dx.min(0), eye_y + dy.min(0), 1 + dx.abs(), 1 + dy.abs(), INK);
        }
        if (moment.seconds * 1.3).fract() < 0.25 || view.crashed {
            (6..9).for_each(|out| onto.set(x + dx * out, y + dy * out, RED));
        }
        if moment.age < 0.35 {
            for crumb in 0..12 {
                let [dx, dy] = [1, 2].map(|axis| ((2.0 * noise(crumb, axis) - 1.0) * (4.0 + 40.0 * moment.age)) as i32);
                let (x, y) = if view.crashed { (x, y) } else { moment.before.apple.map_or((x, y), middle) };
                onto.rect(x + dx, y + dy, 2, 2, [RED, WHITE, YELLOW][crumb as usize % 3]);
            }
        }
    }

    fn sounds(old: &View, new: &View) -> Vec<Note> {
        match () {
            () if new.crashed && !old.crashed => {
                [run(Voice::Flute, "e4 d#4 d4 . c#4", 0.12), vec![hiss(0.2, 0.15)]].concat()
            }
            () if new.medal != old.medal => run(Voice::Flute, "c5 e5 g5 c6", 0.08),
            () if new.body.len() > old.body.len() => vec![tone(Voice::Flute, "g4", "g5", 0.12, 0.25), hiss(0.05, 0.1)],
            () => Vec::new(),
        }
    }

    fn pose(view: &mut View) {
        let path = (6..=12).rev().map(|x| [x, 7]).chain((8..=12).map(|y| [6, y])).chain((7..=11).map(|x| [x, 12]));
        (view.body, view.looking, view.apple) = (path.collect(), Some([1, 0]), Some([15, 7]));
    }

    fn remark(view: &View, over: bool) -> Option<&'static str> {
        match view.medal {
            _ if !over => view.looking.is_none().then_some("snake.start"),
            Medal::Fail => Some("snake.fail"),
            Medal::Bronze => Some("snake.bronze"),
            Medal::Silver => Some("snake.silver"),
            Medal::Gold => Some("snake.gold"),
        }
    }
}

/// The picture of the medal that `score` earns, and the key of its name.
pub fn medal(score: u32) -> Option<(Pixmap, &'static str)> {
    let (metal, name) = match Medal::of(score) {
        Medal::Fail => return None,
        Medal::Bronze => ([SAND_2, WOOD_0, WOOD_1], "medal.bronze"),
        Medal::Silver => ([WHITE, STEEL, SLATE], "medal.silver"),
        Medal::Gold => ([LEMON, YELLOW, AMBER], "medal.gold"),
    };
    Some((sprite("medal").in_own_colours(metal), name))
}

fn middle(cell: Cell) -> (i32, i32) {
    cell.map(|along| HEDGE + CELL * i32::from(along) + CELL / 2).into()
}
