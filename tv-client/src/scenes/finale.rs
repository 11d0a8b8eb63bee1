//! Dawn: the ship comes in, and the winner is crowned.

use blob_client_kit::art::{
    Colour, Pixmap,
    blob::{Blob, Mood},
    palette::*,
    ripple,
    shore::Shore,
    theme::Daylight,
};
use blob_games::island::{Stage, TvView};
use blob_protocol::Seat;

use super::{
    HEIGHT, Scene, WIDTH,
    shot::{Shot, prop},
    sparks,
};

const HORIZON: i32 = 148;
/// Where the runners-up stand, best first.
const PLACES: [(i32, i32); 5] = [(156, 218), (324, 218), (80, 238), (400, 238), (240, 241)];
const PODIUM_GROUND: i32 = 208;

pub struct Finale {
    shore: Shore,
    podium: Pixmap,
}

impl Finale {
    pub fn new() -> Self {
        Self { shore: Shore::new(WIDTH, HEIGHT, HORIZON, 180, Daylight::Dawn), podium: treasure_chest() }
    }
}

impl Scene for Finale {
    fn draw(&mut self, view: Option<&TvView>, shot: &mut Shot) {
        self.shore.draw(shot.picture, shot.seconds);
        let ship_x = 356 + (10.0 * (shot.seconds * 0.2).sin()) as i32;
        for puff in 0..4 {
            sparks::dust(shot.picture, (ship_x + 6, HORIZON - 10), (shot.seconds * 0.4 + puff as f32 / 4.0).fract());
        }
        shot.picture.stand(&prop("ship").mirrored(), ship_x, HORIZON + 8);
        sparks::gulls(shot.picture, 96, shot.seconds);
        self.shore.draw_palms(shot.picture, shot.seconds);
        let Some(TvView { stage: Stage::Finale { winner, places }, .. }) = view else { return };

        shot.picture.shade_ellipse(WIDTH / 2, PODIUM_GROUND - 1, 44, 5, Colour::shaded);
        shot.picture.stand(&self.podium, WIDTH / 2, PODIUM_GROUND);
        let champion = Blob { crowned: true, ..shot.cheering(*winner) };
        let lid = PODIUM_GROUND - self.podium.height() + 3;
        shot.picture.stand(&champion.sprite().doubled(), WIDTH / 2, lid - 2 * champion.lift);

        let mut others: Vec<Seat> = Seat::ALL.into_iter().filter(|seat| seat != winner).collect();
        others.sort_by_key(|&seat| places[seat]);
        for (seat, (x, ground)) in others.into_iter().zip(PLACES) {
            let blob = if places[seat] == 2 { shot.blob(seat, Mood::Sad) } else { shot.blob(seat, Mood::Happy) };
            Blob { gaze: (WIDTH / 2 - x).clamp(-2, 2), ..blob }.draw(shot.picture, x, ground);
            shot.hang(shot.tag_with_place(seat, places[seat].into()), x, ground + 1, 112);
        }
        sparks::confetti(shot.picture, shot.seconds);
    }
}

fn treasure_chest() -> Pixmap {
    let (width, height) = (72, 32);
    let mut art = Pixmap::from_fn(width, height, |x, y| match (x.min(width - 1 - x), y) {
        (edge, _) if edge + y < 3 => CLEAR,
        (_, 11) => INK,
        (0..=3 | 17..=20, 0 | 12) => LEMON,
        (0..=3 | 17..=20, _) | (_, 10 | 12 | 30..) => [YELLOW, AMBER][usize::from(x % 17 == 3 || y == 31)],
        (_, 0) => SAND_3,
        (_, 5 | 18 | 24) => WOOD_2,
        _ if ripple(x as f32 / 6.0, y) > 0.4 => WOOD_1,
        _ => WOOD_0,
    });
    art.disc(width / 2, 14, 6, INK);
    art.disc(width / 2, 14, 5, YELLOW);
    art.disc(width / 2, 13, 1, INK);
    art.rect(width / 2, 14, 1, 4, INK);
    art.outlined(INK)
}
