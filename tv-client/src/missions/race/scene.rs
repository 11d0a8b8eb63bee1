//! The runners, their hurdles and the boats. The camera follows the leader, and keeps stragglers at its edge.

use blob_client_kit::art::{
    Colour,
    blob::{self, Blob, Mood, Pose},
    icon,
    palette::*,
};
use blob_games::{
    flow::Stage,
    missions::race::{
        TAKE_OFF,
        view::{CourseView, Gait, RaceView},
    },
};
use blob_protocol::{PerSeat, Seat, screen::Daylight};

use super::{
    ABOARD, FALL, PERFECT, STEP, STUMBLE,
    beach::{Beach, TRACK, TRACK_TOP},
    sprite,
};
use crate::kit::{
    crowd::Spot,
    cue::Cue,
    glide::Glide,
    nature,
    shot::{MARGIN, Shot},
    sparks,
};

/// Where in the picture the hindmost runner is at least, where the leader is at most, and where the finish comes to rest.
const REAR: i32 = 122;
const FRONT: i32 = 320;
const FINISH: i32 = 346;
/// The camera trails by no more than this, so the leader stays in view when a TV comes back to a race that has moved on.
const CAMERA_SLACK: i32 = 70;
/// More runners than this have their names in a column, and every other lane set forward by so much.
const FEW: usize = 8;
const STAGGER: i32 = 26;
const NAME_COLUMN: i32 = 78;
const LEAP_SECONDS: f32 = 0.55;

pub struct Race {
    beach: Beach,
    camera: Glide,
    runners: PerSeat<Runner>,
}

#[derive(Default)]
struct Runner {
    steps: Glide,
    lift: Glide,
    /// How far it is through its hop.
    stride: f32,
}

/// One runner's lane.
#[derive(Clone, Copy)]
struct Lane {
    ground: i32,
    /// Where the starting line would be drawn for this runner.
    origin: i32,
    /// Pixels a step.
    pace: i32,
    scale: i32,
}

impl Race {
    pub fn new(race: &RaceView, daylight: Daylight) -> Self {
        let beach = Beach::new(daylight, race.runners.len() as i32);
        Self { beach, camera: Glide::default(), runners: PerSeat::new(race.steps.0.len()) }
    }

    pub fn draw(&mut self, race: &RaceView, shot: &mut Shot) {
        let (count, is_crowd) = (race.runners.len() as i32, race.runners.len() > FEW);
        let (scale, pace) = if count <= 3 { (2, 16) } else { (1, 10) };
        let (length, leader) =
            (pace * race.distance as i32, pace * race.steps.0.iter().copied().max().unwrap_or(0) as i32);
        let goal = (REAR + leader - FRONT).clamp(0, REAR + length - FINISH);
        let scroll = self.camera.follow(goal as f32, shot.elapsed, 0.3).round() as i32;
        let scroll = scroll.clamp(goal - CAMERA_SLACK, goal + CAMERA_SLACK);
        let finish = REAR + length - scroll;
        self.beach.draw(shot, scroll, REAR + 16 * scale - scroll, finish);
        for (&seat, index) in race.runners.iter().zip(0..) {
            let steps = self.runners[seat].steps.follow(race.steps[seat] as f32, shot.elapsed, 0.11);
            let along = (steps * pace as f32).round() as i32;
            // The stagger closes up towards the finish, which is one line for all.
            let stagger = if is_crowd && index % 2 == 1 { STAGGER.min((length - along) / 4) } else { 0 };
            let ground = TRACK_TOP + TRACK * (4 * index + 3) / (4 * count);
            let lane = Lane { ground, origin: (REAR - scroll).max(REAR - along) + stagger, pace, scale };
            let (x, place) = (lane.origin + along, race.aboard.iter().position(|&aboard| aboard == seat));
            let tag = place.map_or_else(|| shot.tag(seat), |place| shot.tag_with_place(seat, place + 1));
            if is_crowd {
                let from = MARGIN + NAME_COLUMN;
                shot.picture.rect(from, ground - 3, x.min(finish) - from, 2, blob::colours(seat)[1]);
                shot.trail(tag.class("thin"), MARGIN + NAME_COLUMN, ground - 4);
            } else {
                shot.trail(tag, x.min(finish + 12) - 17 * scale, ground - 10 * scale);
            }
            race.course.iter().for_each(|course| draw_hurdles(shot, course, seat, lane));
            if place.is_none() {
                self.draw_runner(shot, race, seat, Spot { x, ground, width: 0, scale });
            }
            if race.course.as_ref().is_some_and(|course| course.roped == Some(seat)) {
                for (row, colour) in [(0, SAND_0), (1, WOOD_1)] {
                    nature::line(
                        shot.picture,
                        (x + 8, ground - 8 + row),
                        (finish + 46, TRACK_TOP + 30 + row),
                        8,
                        colour,
                    );
                }
            }
        }
        let boats = usize::from(race.berths).div_ceil(4).max(2);
        for boat in 0..boats {
            let crew =
                race.aboard.chunks(usize::from(race.berths).div_ceil(boats).max(1)).nth(boat).unwrap_or_default();
            let keel = TRACK_TOP + 18 + TRACK * (2 * boat as i32 + 1) / (2 * boats as i32) - 8;
            draw_boat(shot, race, (finish + 76 + 6 * (boat as i32 % 2), keel), finish, crew);
        }
    }

    fn draw_runner(&mut self, shot: &mut Shot, race: &RaceView, seat: Seat, spot: Spot) {
        let (runner, gait) = (&mut self.runners[seat], race.course.as_ref().map_or(Gait::Run, |it| it.gaits[seat]));
        if runner.stride > 0.0 || shot.progress(Cue::of(STEP, seat), 0.12).is_some() {
            runner.stride = if runner.stride >= 1.0 { 0.0 } else { runner.stride + shot.elapsed * 4.5 };
        }
        let height = [(Gait::Leap, 15.0), (Gait::Hop, 7.0)].iter().find(|(own, _)| *own == gait).map_or(0.0, |it| it.1);
        let lift = runner.lift.follow(height, shot.elapsed, 0.07).round() as i32;
        let is_down = gait == Gait::Fall || shot.progress(Cue::of(STUMBLE, seat), 0.35).is_some();
        let keen = Blob { gaze: 2, ..Blob::new(seat, Mood::Keen) };
        let blob = match shot.stage {
            _ if shot.has_survived(seat) == Some(true) => shot.cheering(seat),
            Some(Stage::Recap { .. }) => shot.blob(seat, Mood::Sad),
            Some(Stage::Finale { .. }) if race.aboard.len() == usize::from(race.berths) => shot.blob(seat, Mood::Sad),
            _ if is_down => Blob { pose: Pose::Flat, ..Blob::new(seat, Mood::Dizzy) },
            _ if lift > 1 => Blob { pose: Pose::Stretch, lift, mood: Mood::Happy, ..keen },
            _ if gait == Gait::Sway => {
                Blob { pose: Pose::Squash, gaze: (3.0 * (shot.seconds * 24.0).sin()) as i32, mood: Mood::Blink, ..keen }
            }
            _ if runner.stride > 0.0 => keen.hopping(runner.stride.min(0.99), 5.0),
            Some(Stage::Countdown { .. }) => Blob { pose: Pose::Squash, ..keen },
            _ => Blob { gaze: 2, ..shot.blob(seat, Mood::Calm) },
        };
        for (_, age) in shot.recent().filter(|&(cue, age)| cue == Cue::of(STEP, seat) && age < 0.35 && lift == 0) {
            sparks::dust(shot.picture, (spot.x - 11 * spot.scale, spot.ground - 1), age / 0.35);
        }
        spot.draw(shot.picture, blob);
        if is_down {
            sparks::stars(shot.picture, (spot.x, spot.ground - 22 * spot.scale), shot.seconds);
        }
        for (event, colours) in [(PERFECT, [LEMON, WHITE]), (FALL, [SAND_3, SAND_0])] {
            shot.progress(Cue::of(event, seat), 0.6)
                .inspect(|&part| sparks::burst(shot.picture, (spot.x, spot.ground - 8), part, 24.0, &colours));
        }
    }
}

/// Each has a patch before it: pale where a leap will do, and yellow where it is perfect.
fn draw_hurdles(shot: &mut Shot, course: &CourseView, seat: Seat, Lane { ground, origin, pace, scale }: Lane) {
    for (&step, index) in course.hurdles.iter().zip(0..) {
        let x = origin + pace * step as i32;
        if !(REAR - 24..600).contains(&x) {
            continue;
        }
        let patch = |steps: i32| (x - steps * pace - pace / 2, ground - 2 - 2 * scale, steps * pace);
        for ((left, top, width), colour) in [(patch(TAKE_OFF as i32), WHITE), (patch(2), YELLOW)] {
            shot.picture.rect(left, top, width, 3 * scale + 1, colour);
            shot.picture.rect(left, top + 3 * scale + 1, width, 1, AMBER);
        }
        let hurdle = if course.knocked[seat] & 1 << index == 0 { icon("hurdle") } else { sprite("hurdle.down") };
        shot.picture.stand(&hurdle.at_scale(scale), x + 3 * scale, ground + 1);
    }
}

fn draw_boat(shot: &mut Shot, race: &RaceView, (x, keel): (i32, i32), finish: i32, crew: &[Seat]) {
    let keel = keel + (1.5 * (shot.seconds * 2.0 + keel as f32).sin()).round() as i32;
    shot.picture.shade_ellipse(x - 3, keel - 1, 40, 4, Colour::shaded);
    shot.picture.shade_ellipse(x, keel - 12, 35, 5, |_| INK);
    shot.picture.shade_ellipse(x, keel - 12, 34, 4, |_| SAND_2);
    shot.picture.shade_ellipse(x, keel - 11, 32, 3, |_| WOOD_2);
    let spacing = if race.berths > 4 { 15 } else { 30 };
    for (&seat, berth) in crew.iter().zip((0..).map(|place| x + 30 - spacing / 2 - spacing * place)) {
        let deck = keel - 8;
        if let Some(part) = shot.progress(Cue::of(ABOARD, seat), LEAP_SECONDS) {
            let lane = race.runners.iter().take_while(|&&runner| runner != seat).count() as i32;
            let ground = TRACK_TOP + TRACK * (lane + 1) / race.runners.len() as i32;
            let between = |from: i32, to: i32| from + ((to - from) as f32 * part) as i32;
            let leaping = Blob { pose: Pose::Stretch, ..Blob::new(seat, Mood::Happy) }.sprite();
            let arc = (130.0 * part * (1.0 - part)) as i32;
            shot.picture.stand(&leaping, between(finish, berth), between(ground, deck) - arc);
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
