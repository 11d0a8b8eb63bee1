//! The poster of a tour: everyone on the beach at dawn, the first three on steps. The TV shows it, and phones save it.

use blob_protocol::screen::Placing;

use crate::art::{
    Pixmap,
    blob::{Blob, Mood},
    noise,
    palette::*,
    scatter,
    shore::Shore,
    theme::Daylight,
};

/// Its size, which is the TV's.
pub const WIDTH: i32 = 480;
/// See [`WIDTH`].
pub const HEIGHT: i32 = 270;
/// How many stand side by side below the steps.
const ROW: usize = 7;
/// The width for a name and a score, on a step and in a row.
const STEP_WIDTH: i32 = 104;
const PITCH: i32 = 61;

/// Where one player is, and where their words go.
pub struct Spot {
    /// Who, and how they did.
    pub placing: Placing,
    /// The middle and the top of their name.
    pub name_at: (i32, i32),
    /// The most that it may take.
    pub name_width: i32,
    /// The middle and the top of their place, which has their points under it.
    pub score_at: (i32, i32),
    /// Where their blob stands.
    feet: (i32, i32),
    /// The height of their step, if they have one.
    step: i32,
}

/// `placings` are best first.
pub fn spots(placings: &[Placing]) -> Vec<Spot> {
    let below = placings.len().saturating_sub(3);
    let (ground, rows): (i32, &[i32]) = match below.div_ceil(ROW) {
        0 => (214, &[]),
        1 => (168, &[230]),
        _ => (134, &[186, 232]),
    };
    let per_row = below.div_ceil(rows.len().max(1));
    let spot = |(index, &placing): (usize, &Placing)| match index.checked_sub(3) {
        None => {
            let half_steps = if placings.len() == 2 { [1, -1, 0] } else { [0, -2, 2] }[index];
            let x = (WIDTH + half_steps * (STEP_WIDTH + 4)) / 2;
            let step = (if below == 0 { 16 } else { 8 }) * (4 - i32::from(placing.place.min(3)));
            let feet = (x - 16, ground - step);
            Spot {
                placing,
                name_at: (x, ground + 1),
                name_width: STEP_WIDTH,
                score_at: (x + 30, feet.1 - 24),
                feet,
                step,
            }
        }
        Some(index) => {
            let (row, column) = (index / per_row, index % per_row);
            let x = (WIDTH + PITCH * (2 * column as i32 + 1 - per_row.min(below - row * per_row) as i32)) / 2;
            let (name_at, score_at) = ((x, rows[row] + 1), (x + 16, rows[row] - 21));
            Spot { placing, name_at, name_width: PITCH - 3, score_at, feet: (x - 14, rows[row]), step: 0 }
        }
    };
    placings.iter().enumerate().map(spot).collect()
}

/// All but the words.
pub fn picture(spots: &[Spot]) -> Pixmap {
    let waterline = spots.first().map_or(180, |first| first.name_at.1 - 30);
    let (shore, mut art) =
        (Shore::new(WIDTH, HEIGHT, waterline - 22, waterline, Daylight::Dawn), Pixmap::new(WIDTH, HEIGHT));
    shore.draw(&mut art, 1.0);
    shore.draw_palms(&mut art, 1.0);
    for (bit, &colour) in (0..90).zip([RED, YELLOW, SEA_2, WHITE, LEAF_1].iter().cycle()) {
        art.rect(scatter(bit, 4, WIDTH), scatter(bit, 5, waterline), 2 + i32::from(noise(bit, 6) < 0.5), 2, colour);
    }
    for &Spot { placing, name_at: (middle, _), feet: (x, ground), step, .. } in spots {
        let blob = Blob { crowned: placing.place == 1, ..Blob::new(placing.seat, Mood::Happy) };
        if step == 0 {
            blob.draw(&mut art, x, ground);
            continue;
        }
        let metal = [YELLOW, STEEL, ORANGE][usize::from(placing.place.min(3)) - 1];
        art.rect(middle - STEP_WIDTH / 2, ground - 1, STEP_WIDTH, step + 2, INK);
        art.shade(middle - STEP_WIDTH / 2 + 1, ground, STEP_WIDTH - 2, step, |_, y, _| match y - ground {
            0..3 => metal,
            row if row % 6 == 3 => WOOD_1,
            _ => WOOD_0,
        });
        art.stand(&blob.sprite().doubled(), x, ground + 1);
    }
    art.shade(0, 0, WIDTH, HEIGHT, |x, y, colour| match x.min(y).min(WIDTH - 1 - x).min(HEIGHT - 1 - y) {
        0..6 => WHITE,
        6 => INK,
        _ => colour,
    });
    art
}

#[cfg(test)]
mod tests {
    use blob_protocol::Seat;

    use super::*;

    #[test]
    fn at_any_size_no_two_names_meet_and_all_are_inside_the_frame() {
        for count in 2..=16 {
            let spots = spots(&Vec::from_iter(Seat::all(count).zip(1..).map(|(seat, place)| Placing {
                seat,
                place,
                points: 0,
            })));
            for (index, Spot { name_at: (x, y), name_width, .. }) in spots.iter().enumerate() {
                let is_clear = |other: &Spot| {
                    2 * (x - other.name_at.0).abs() >= name_width + other.name_width || (y - other.name_at.1).abs() > 22
                };
                assert!(
                    spots[..index].iter().all(is_clear) && (24..=WIDTH - 24).contains(&(x + name_width / 2)),
                    "{count}"
                );
            }
        }
    }
}
