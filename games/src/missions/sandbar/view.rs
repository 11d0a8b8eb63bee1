//! What Sandbar Shove shows on the TV and on a phone. Ten units are one pixel of the TV's picture.

use serde::{Deserialize, Serialize};

use crate::kit::{
    Control, Figure, Gesture, Job, Lesson, Meter, Motion, Phrase, Picture, Piece, Point, Screen, Seat, Signal, Style,
    Tone, Value, View, is_default,
};

/// The id of the one control.
pub const FLING: &str = "fling";
/// How it is played.
pub const GESTURE: Gesture = Gesture::new(Motion::Drag, "sandbar.ring", "");

/// The sandbar, as the TV shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SandbarView {
    /// Which fling this is, from 1.
    pub round: u8,
    /// How far it has got.
    pub phase: Phase,
    /// Half the sandbar's first width and depth. A full fling goes that half width.
    pub reach: Point,
    /// The same of the sand that is dry now.
    pub shore: Point,
    /// And of the sand that will be dry after this fling.
    pub next_shore: Point,
    /// The players.
    pub shovers: Vec<Shover>,
}

/// The parts of one fling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// All aim in secret.
    Aiming,
    /// Their aims are shown.
    WindUp,
    /// They slide, and the tide comes in.
    Sliding,
    /// They have come to rest.
    Scored,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shover {
    /// Who.
    pub seat: Seat,
    /// Where, from the sandbar's middle.
    pub at: Point,
    /// Their points.
    pub score: u32,
    /// What this fling has given them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gained: u32,
    /// Whether they have aimed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_aimed: bool,
    /// In the wind-up, where.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aim: Option<Point>,
    /// Whether they have fallen in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_swimming: bool,
    /// How often they have been bumped in this fling.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bumps: u32,
}

/// What one player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aiming {
    /// False during a fling.
    pub is_aiming: bool,
    /// Their aim so far.
    pub aim: Option<Point>,
    /// Who is worth extra to them in the sea.
    pub rival: Seat,
    /// Their points.
    pub score: u32,
    /// How often they have fallen in.
    pub splashes: u32,
    /// How many they have shoved in.
    pub shoves: u32,
    /// Whether they have ever aimed.
    pub has_flung: bool,
}

impl View for SandbarView {
    fn picture(&self) -> Option<Picture> {
        let blob = |shover: &Shover| {
            let at = Point(shover.at.0 * 900 / self.shore.0, shover.at.1 * 900 / self.shore.1).clamped();
            if shover.is_swimming {
                Piece::sprite("sandbar.ring", at)
            } else {
                Piece::blob(shover.seat, Figure::Running, at)
            }
        };
        Some(Picture::map(self.shovers.iter().map(blob).collect()))
    }
}

impl Job for Aiming {
    fn controls(&self) -> Vec<Control> {
        let fling = Control::aim(FLING, "sandbar.aim").styled(Style::Springy);
        Vec::from_iter(self.is_aiming.then(|| Control { value: self.aim.map(Value::Point), ..fling }))
    }

    fn screen(&self) -> Screen {
        let other = Some(Phrase::new("lesson.rival").naming(self.rival));
        Screen {
            prompt: Some(Phrase::new("sandbar.prompt").naming(self.rival)),
            lesson: Some(Lesson { role: "sandbar.role".into(), other, gesture: GESTURE, learnt: self.has_flung }),
            meters: vec![Meter::count("points", self.score, "bravo")],
            signals: vec![
                Signal::flash("sandbar.shoved", Tone::Good, self.shoves),
                Signal::flash("sandbar.splash", Tone::Bad, self.splashes),
            ],
            ..Screen::default()
        }
    }
}
