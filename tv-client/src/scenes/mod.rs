//! The picture: one scene for each part of the game, on a grid of 480 by 270.

mod cabinet;
mod crowd;
mod finale;
mod giant;
mod hunt;
mod lineup;
mod lobby;
mod locks;
mod race;
mod shot;
mod sparks;
mod tags;

use blob_client_kit::{
    Millis,
    art::{Pixmap, dither, theme::Daylight},
    games,
    markup::Element,
    motion,
};
use blob_games::island::{Field, Show, Stage, TvView};

pub use self::shot::prop;
use self::{finale::Finale, hunt::Hunt, lineup::Lineup, lobby::Lobby, locks::Locks, race::Race, shot::Shot};
use crate::{Room, cheers::Cheers, cue::Cues};

pub const WIDTH: i32 = 480;
pub const HEIGHT: i32 = 270;
/// How long one scene takes to dissolve into the next.
const DISSOLVE: Millis = 400.0;

/// Whether a result has moved on from the mission's last moment to who survived.
pub fn shows_lineup(stage: &Stage) -> bool {
    matches!(stage, Stage::Recap { .. }) && !stage.has_just_finished()
}

/// A backdrop, with whatever it must remember to move smoothly.
trait Scene {
    fn draw(&mut self, view: Option<&TvView>, shot: &mut Shot);
}

#[derive(Clone, Copy, PartialEq)]
enum SceneId {
    Lobby,
    Race,
    Locks,
    Hunt,
    Lineup(Daylight),
    Finale,
}

impl SceneId {
    fn of(view: Option<&TvView>) -> Self {
        match view.map(|view| (&view.stage, &view.field)) {
            None | Some((_, Field::Beach { .. })) => Self::Lobby,
            Some((stage, _)) if shows_lineup(stage) => Self::Lineup(Daylight::of(stage)),
            Some((_, Field::Race(_))) => Self::Race,
            Some((_, Field::Locks(_))) => Self::Locks,
            Some((_, Field::Hunt(_))) => Self::Hunt,
            Some((_, Field::Podium)) => Self::Finale,
        }
    }

    fn build(self) -> Box<dyn Scene> {
        match self {
            Self::Lobby => Box::new(Lobby::new()),
            Self::Race => Box::new(Race::new()),
            Self::Locks => Box::new(Locks::new()),
            Self::Hunt => Box::new(Hunt::new()),
            Self::Lineup(daylight) => Box::new(Lineup::new(daylight)),
            Self::Finale => Box::new(Finale::new()),
        }
    }
}

/// Chooses the scene, and dissolves from each to the next.
#[derive(Default)]
pub struct Director {
    scene: Option<(SceneId, Box<dyn Scene>)>,
    picture: Pixmap,
    /// The last picture of the scene before, and when it was left.
    outgoing: Option<(Pixmap, Millis)>,
    last_frame: Millis,
}

impl Director {
    /// The picture at `now`, and the labels that go over it.
    pub fn shoot(&mut self, now: Millis, room: &Room, cues: &Cues, cheers: &Cheers) -> (&Pixmap, Vec<Element>) {
        // A contest's boards are cards, over an empty shore at night.
        let id = if games::is_contest(&room.state) {
            SceneId::Lineup(Daylight::Night)
        } else {
            SceneId::of(room.view.as_ref())
        };
        if self.scene.take_if(|(shown, _)| *shown != id).is_some() {
            self.outgoing = Some((std::mem::take(&mut self.picture), now));
        }
        let (_, scene) = self.scene.get_or_insert_with(|| {
            self.picture = Pixmap::new(WIDTH, HEIGHT);
            (id, id.build())
        });
        let elapsed = (now - std::mem::replace(&mut self.last_frame, now)) as f32 / 1000.0;
        let mut shot = Shot::new(&mut self.picture, room, cues, now, elapsed);
        let is_replay =
            room.view.as_ref().is_some_and(|view| matches!(view.stage, Stage::Finale { show: Show::Replay, .. }));
        if is_replay {
            shot.slow_down();
        }
        scene.draw(room.view.as_ref(), &mut shot);
        if is_replay {
            sparks::film(shot.picture, shot.seconds);
        }
        cheers.flying(now).for_each(|(cheer, part)| crowd::draw_cheer(shot.picture, cheer, part));
        let labels = shot.into_labels();
        self.outgoing.take_if(|(_, since)| now - *since >= DISSOLVE || motion::is_reduced());
        if let Some((old, since)) = &self.outgoing {
            let part = ((now - since) / DISSOLVE) as f32;
            let wiped = |x: i32, y: i32| dither(x / 2, y / 2, 2.0 * part - x as f32 / WIDTH as f32);
            self.picture.shade(0, 0, WIDTH, HEIGHT, |x, y, new| if wiped(x, y) { new } else { old.get(x, y) });
        }
        (&self.picture, labels)
    }
}

#[cfg(test)]
mod tests;
