//! Noon: lanes of sand, and two boats in a turquoise sea.

use blob_client_kit::art::{
    Colour, Pixmap, blend,
    blob::{Blob, Mood, Pose},
    noise,
    palette::*,
    plants::{Palm, bush},
    ripple, scatter,
    shore::{glints, sand, strew, surf},
    sky::Sky,
    theme::{Daylight, Theme},
};
use blob_games::{flow::Stage, missions::race::view::RaceView};
use blob_protocol::{PerSeat, Seat};

use super::{ABOARD, STEP, STUMBLE, sprite};
use crate::kit::{
    cue::Cue,
    glide::Glide,
    shot::{HEIGHT, Shot, WIDTH},
    sparks,
};

const HORIZON: i32 = 62;
/// Where the jungle meets the sand.
const TREELINE: i32 = 102;
/// The top of the first lane, and the height of all of them.
const TRACK_TOP: i32 = 114;
const TRACK: i32 = 144;
const START: i32 = 112;
const FINISH: i32 = 350;
/// The middle of each boat's keel.
const BOATS: [(i32, i32); 2] = [(420, 168), (428, 232)];
const LEAP_SECONDS: f32 = 0.55;

pub struct Race {
    sky: Sky,
    sea: Pixmap,
    beach: Pixmap,
    palms: Vec<(i32, Palm)>,
    jungle: Pixmap,
    places: PerSeat<Glide>,
    /// How far each runner is through its hop.
    strides: PerSeat<f32>,
}

impl Race {
    pub fn new(race: &RaceView) -> Self {
        let theme = Theme::of(Daylight::Noon);
        let sea = Pixmap::from_fn(WIDTH, HEIGHT - HORIZON, |x, y| {
            let (out, far) = ((x - shoreline(y + HORIZON)) as f32 / 150.0, 1.0 - y as f32 / 45.0);
            blend(&[SEA_3, SEA_2, SEA_2, SEA_1], out.max(far) + 0.06 * ripple(y as f32 / 7.0, 1), x, y)
        });
        let palms = [(14, 62, 9), (70, 44, -7), (150, 52, 10), (218, 38, -6), (290, 48, 12)];
        let mut jungle = Pixmap::new(WIDTH, TREELINE + 6);
        for seed in 0..34 {
            let (row, x) = (seed / 17, seed % 17 * 19 + scatter(seed, 1, 9));
            let mut plant = bush(38 + scatter(seed, 2, 14) - 12 * row - x / 30, seed, theme);
            if row == 0 {
                plant = plant.recoloured(Colour::shaded);
            } else if seed % 3 == 0 {
                plant.centre(&sprite("hibiscus"), plant.width() / 3 + scatter(seed, 3, 8), plant.height() / 2);
            }
            jungle.stand(&plant, x, TREELINE - 4 + 7 * row);
        }
        Self {
            sky: Sky::new(WIDTH, HORIZON, Daylight::Noon),
            sea,
            beach: beach(race.runners.len() as i32),
            palms: palms.into_iter().map(|(x, height, lean)| (x, Palm::new(height, lean, theme))).collect(),
            jungle,
            places: PerSeat::new(race.steps.0.len()),
            strides: PerSeat::new(race.steps.0.len()),
        }
    }

    fn draw_backdrop(&self, shot: &mut Shot) {
        let (theme, seconds, flag) = (Theme::of(Daylight::Noon), shot.seconds, sprite(&shot.flapping("flag", 4.0)));
        let picture = &mut *shot.picture;
        self.sky.draw(picture, seconds);
        picture.draw(&self.sea, 0, HORIZON);
        glints(picture, (0, HORIZON + 1), (WIDTH, HEIGHT - HORIZON), seconds, theme);
        picture.draw(&self.beach, 0, 0);
        for y in TREELINE - 12..HEIGHT {
            let edge = shoreline(y);
            surf(y * 2, seconds, theme, |inland, colour| picture.set(edge - inland, y, colour));
        }
        sparks::gulls(picture, 40, seconds);
        for (x, palm) in &self.palms {
            palm.draw(picture, *x, TREELINE - 6, seconds);
        }
        picture.draw(&self.jungle, 0, 0);
        for ground in [TRACK_TOP, HEIGHT - 6] {
            picture.stand(&flag, FINISH + 8, ground);
        }
    }

    fn draw_runner(&mut self, shot: &mut Shot, seat: Seat, race: &RaceView) {
        let (goal, ground) = (on_track(race.steps[seat], race.distance), lane(race, seat));
        let x = self.places[seat].follow(goal, shot.elapsed, 0.11).round() as i32;
        let stride = &mut self.strides[seat];
        if *stride > 0.0 || shot.progress(Cue::of(STEP, seat), 0.12).is_some() {
            *stride = if *stride >= 1.0 { 0.0 } else { *stride + shot.elapsed * 4.5 };
        }
        let stumbling = shot.progress(Cue::of(STUMBLE, seat), 0.35).is_some();
        let blob = match shot.stage {
            _ if shot.has_survived(seat) == Some(true) => shot.cheering(seat),
            Some(Stage::Recap { .. }) => shot.blob(seat, Mood::Sad),
            Some(Stage::Finale { .. }) if race.aboard.len() == usize::from(race.berths) => shot.blob(seat, Mood::Sad),
            _ if stumbling => Blob { pose: Pose::Flat, ..Blob::new(seat, Mood::Dizzy) },
            _ if *stride > 0.0 => Blob { gaze: 2, ..Blob::new(seat, Mood::Keen).hopping(stride.min(0.99), 5.0) },
            Some(Stage::Countdown { .. }) => Blob { gaze: 2, pose: Pose::Squash, ..Blob::new(seat, Mood::Keen) },
            _ => Blob { gaze: 2, ..shot.blob(seat, Mood::Calm) },
        };
        for (_, age) in shot.recent().filter(|&(cue, age)| cue == Cue::of(STEP, seat) && age < 0.35) {
            sparks::dust(shot.picture, (x - 11, ground - 1), age / 0.35);
        }
        blob.draw(shot.picture, x, ground);
        if stumbling {
            sparks::stars(shot.picture, (x, ground - 22), shot.seconds);
        }
        shot.trail(shot.tag(seat), x - 17, ground - 12);
    }

    pub fn draw(&mut self, race: &RaceView, shot: &mut Shot) {
        self.draw_backdrop(shot);
        for &seat in &race.runners {
            if let Some(place) = race.aboard.iter().position(|&aboard| aboard == seat) {
                shot.trail(shot.tag_with_place(seat, place + 1), FINISH - 4, lane(race, seat) - 12);
            } else {
                self.draw_runner(shot, seat, race);
            }
        }
        for (index, (x, keel)) in BOATS.into_iter().enumerate() {
            let crew = race.aboard.chunks(usize::from(race.berths.div_ceil(2)).max(1)).nth(index);
            draw_boat(shot, race, (x, keel), crew.unwrap_or_default());
        }
    }
}

fn draw_boat(shot: &mut Shot, race: &RaceView, (x, keel): (i32, i32), crew: &[Seat]) {
    let keel = keel + (1.5 * (shot.seconds * 2.0 + x as f32).sin()).round() as i32;
    shot.picture.shade_ellipse(x - 3, keel - 1, 40, 4, Colour::shaded);
    shot.picture.shade_ellipse(x, keel - 12, 35, 5, |_| INK);
    shot.picture.shade_ellipse(x, keel - 12, 34, 4, |_| SAND_2);
    shot.picture.shade_ellipse(x, keel - 11, 32, 3, |_| WOOD_2);
    let spacing = 30 / (i32::from(race.berths.div_ceil(2)) - 1).max(1);
    for (&seat, berth) in crew.iter().zip((0..).map(|place| x + 14 - spacing * place)) {
        let deck = keel - 8;
        if let Some(part) = shot.progress(Cue::of(ABOARD, seat), LEAP_SECONDS) {
            let between = |from: i32, to: i32| from + ((to - from) as f32 * part) as i32;
            let leaping = Blob { pose: Pose::Stretch, ..Blob::new(seat, Mood::Happy) }.sprite();
            let arc = (130.0 * part * (1.0 - part)) as i32;
            shot.picture.stand(&leaping, between(FINISH, berth), between(lane(race, seat), deck) - arc);
        } else {
            let blob = shot.cheering(seat);
            shot.picture.stand(&blob.sprite(), berth, deck - blob.lift / 2);
        }
    }
    shot.picture.stand(&sprite("boat"), x, keel);
    for dash in 0..9 {
        let drift = (2.0 * (shot.seconds * 2.5 + dash as f32).sin()) as i32;
        shot.picture.rect(x - 36 + 8 * dash + drift, keel - 1 + dash % 2, 5, 1, WHITE);
    }
    for &seat in crew {
        let landed = shot.progress(Cue::of(ABOARD, seat), 2.0 * LEAP_SECONDS).map(|part| 2.0 * part - 1.0);
        if let Some(part) = landed.filter(|&part| part > 0.0) {
            sparks::burst(shot.picture, (x, keel - 4), part, 46.0, &[WHITE, SKY_3]);
        }
    }
}

/// The row on which `seat` runs.
fn lane(race: &RaceView, seat: Seat) -> i32 {
    let index = race.runners.iter().take_while(|&&runner| runner != seat).count() as i32;
    TRACK_TOP + TRACK * (3 * index + 2) / (3 * race.runners.len() as i32)
}

fn on_track(steps: u32, distance: u32) -> f32 {
    START as f32 + (FINISH - START - 8) as f32 * steps as f32 / distance as f32
}

/// The column at which the sand ends, in row `y`.
fn shoreline(y: i32) -> i32 {
    let headland = (118 - y).max(0).pow(2) / 14;
    376 + (5.0 * ripple(y as f32 / 38.0, 2)) as i32 - headland
}

/// The sand, with its lanes scratched in and its two lines.
fn beach(lanes: i32) -> Pixmap {
    let theme = Theme::of(Daylight::Noon);
    let mut art = Pixmap::from_fn(WIDTH, HEIGHT, |x, y| {
        let inland = (shoreline(y) - x).min((y - TREELINE + 4).abs() * 3 / 2);
        if y < TREELINE - 12 || x > shoreline(y) { CLEAR } else { sand(x, y, inland as f32, theme) }
    });
    strew(&mut art, (0, TREELINE + 8), (FINISH - 14, HEIGHT - TREELINE - 14));
    let (top, height) = (TRACK_TOP, TRACK);
    for y in (0..=lanes).map(|lane| top + height * lane / lanes) {
        for x in (START + 22..FINISH).step_by(9) {
            art.rect(x, y + i32::from(noise(x, y) < 0.2), 5, 1, SAND_2);
        }
    }
    art.shade(START + 16, top, 2, height, |x, y, _| if (y + x) / 4 % 2 == 0 { WHITE } else { RED });
    art.shade(
        FINISH,
        top,
        8,
        height + 4,
        |x, y, _| if ((x - FINISH) / 4 + (y - top) / 4) % 2 == 0 { WHITE } else { IRON },
    );
    art
}
