//! Sunset: two cabinets, and a pair of blobs at each.

use std::f32::consts::PI;

use blob_client_kit::{
    art::{
        Colour, Pixmap,
        blob::{Blob, Mood},
        icon,
        palette::*,
        shore::Shore,
        theme::Daylight,
    },
    markup::div,
    text,
};
use blob_games::{
    flow::Stage,
    kit::{Lean, PRANK},
    missions::locks::{
        LIVES, LOCKS,
        view::{LocksView, PairView},
    },
};

use super::{JAMMED, UNLOCKED, cabinet, sprite};
use crate::kit::{
    crowd::{self, Haunts},
    cue::Cue,
    glide::Glide,
    shot::{HEIGHT, Shot, WIDTH},
    sparks,
    staging::Staging,
};

/// In the briefing, the only clear place for the ghosts is between the cabinets.
const BETWEEN_CABINETS: Haunts = &[(240, 120, 60), (240, 168, 60)];
const MIDDLES: [i32; 2] = [124, WIDTH - 124];
const CABINET_TOP: i32 = 88;
const GROUND: i32 = 222;
/// How far a gust seems to blow a lock, on the tilt's scale.
const GUST: f32 = 170.0;

pub struct Locks {
    shore: Shore,
    cabinet: Pixmap,
    positions: [Glide; 2],
}

impl Locks {
    pub fn new() -> Self {
        let shore = Shore::new(WIDTH, HEIGHT, 138, 172, Daylight::Sunset);
        Self { shore, cabinet: cabinet::shut(), positions: Default::default() }
    }

    /// Returns where the present lock is.
    fn draw_cabinet(&mut self, shot: &mut Shot, index: usize, pair: &PairView) -> i32 {
        let jammed = shot.progress(Cue::of(JAMMED, pair.solver), 0.8);
        let (middle, top) = (MIDDLES[index] + sparks::shake(jammed), CABINET_TOP);
        let left = middle - cabinet::WIDTH / 2;
        let place = |drawer, position| {
            let (x, y) = cabinet::lock_place(drawer, position);
            (left + x, top + y)
        };
        shot.picture.shade_ellipse(middle, top + cabinet::HEIGHT, cabinet::WIDTH / 2 + 6, 6, Colour::shaded);
        shot.picture.draw(&self.cabinet, left, top);
        let heart_place = |life: u8| (middle - 30 + 15 * i32::from(life), top + 11);
        for life in 0..LIVES {
            let (x, y) = heart_place(life);
            shot.picture.centre(&icon(if life < pair.lives { "heart" } else { "heart.lost" }), x, y);
        }
        let position = self.positions[index].follow(pair.position as f32, shot.elapsed, 0.045);
        let blown = pair.gust.map_or(0.0, |gust| gust.left.0 as f32 / PRANK.0 as f32);
        let sway = if pair.gust.is_some() { GUST * (blown * PI).sin() * (blown * 7.0 * PI).sin() } else { 0.0 };
        let position = (position + sway).clamp(-Lean::MAX as f32, Lean::MAX as f32);
        for drawer in 0..LOCKS {
            let (lock, (x, y)) = match pair.opened_at.get(usize::from(drawer)) {
                Some(&opened_at) => {
                    cabinet::draw_open(shot.picture, (left, top), drawer);
                    (icon("lock.open"), place(drawer, opened_at as f32))
                }
                None if drawer == pair.opened => (icon("lock").outlined(WHITE), place(drawer, position)),
                None => (icon("lock.waiting"), place(drawer, 0.0)),
            };
            shot.picture.centre(&lock, x, y);
        }
        if let (Some(part), Some(&at)) = (shot.progress(Cue::of(UNLOCKED, pair.solver), 0.8), pair.opened_at.last()) {
            sparks::burst(shot.picture, place(pair.opened - 1, at as f32), part, 44.0, &[LEMON, WHITE, LEAF_0]);
        }
        if let Some(part) = jammed {
            sparks::heartbreak(shot.picture, heart_place(pair.lives), part);
        }
        if pair.gust.is_some() {
            sparks::wind(shot.picture, (left, top + cabinet::CREST), (cabinet::WIDTH, 80), shot.seconds);
        }
        place(0, position).0
    }

    pub fn draw(&mut self, locks: &LocksView, shot: &mut Shot) {
        self.shore.draw(shot.picture, shot.seconds);
        self.shore.draw_palms(shot.picture, shot.seconds);
        let is_briefing = matches!(shot.stage, Some(Stage::Briefing { .. }));
        let haunts = if is_briefing { BETWEEN_CABINETS } else { crowd::usual_haunts(shot.stage) };
        crowd::draw_ghosts(shot, haunts, &locks.pranksters());
        for (index, pair) in locks.pairs.iter().enumerate() {
            let lock_x = self.draw_cabinet(shot, index, pair);
            let roles =
                [(pair.solver, -50, "locks.solver", icon("key")), (pair.guider, 50, "locks.guider", sprite("orb"))];
            for (seat, offset, role, tool) in roles {
                let x = MIDDLES[index] + offset;
                let blob = match shot.has_survived(seat) {
                    Some(true) => shot.cheering(seat),
                    Some(false) => shot.blob(seat, Mood::Sad),
                    _ if shot.progress(Cue::of(UNLOCKED, pair.solver), 1.1).is_some() => shot.cheering(seat),
                    _ if shot.progress(Cue::of(JAMMED, pair.solver), 0.9).is_some() => shot.blob(seat, Mood::Dizzy),
                    _ => Blob { gaze: ((lock_x - x) / 20).clamp(-2, 2), ..shot.blob(seat, Mood::Keen) },
                };
                blob.draw(shot.picture, x, GROUND);
                shot.picture.stand(&tool, x - offset.signum() * 25, GROUND - 1);
                shot.hang(
                    div("stack").child(shot.tag(seat)).child(div("caption").child(text::get(role))),
                    x,
                    GROUND + 1,
                    98,
                );
            }
        }
    }
}
