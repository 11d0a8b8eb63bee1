//! What the hunt shows on the TV and on a hunter's phone.

use serde::{Deserialize, Serialize};

use super::LIVES;
use crate::kit::{
    Control, Figure, Gesture, Job, Layout, Lesson, Meter, Motion, Pane, Phrase, Picture, Piece, Point, Prank, Screen,
    Seat, Signal, Ticks, Tone, View, is_default,
};

/// The id of the stick that moves the beam.
pub const STEER: &str = "steer";
/// The id of the button that shoots.
pub const TAP: &str = "tap";
/// How the hunt is played.
pub const GESTURE: Gesture = Gesture::new(Motion::Sweep, "", "target");

/// Both halves of the TV.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HuntView {
    /// The left half's hunter, then the right half's.
    pub hunters: [HunterView; 2],
    /// The radius of both beams.
    pub radius: i32,
}

/// One hunter's half of the TV.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HunterView {
    /// Who holds the flashlight.
    pub seat: Seat,
    /// This hunter's own lives.
    pub lives: u8,
    /// The middle of the beam.
    pub beam: Point,
    /// What this hunter shoots at; null unless it is in the beam.
    pub target: Option<Point>,
    /// How much a helping hand adds to this beam's radius.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wider: i32,
    /// How often this hunter has missed.
    pub misses: u32,
    /// Ticks until this hunter can shoot again.
    pub reload: Ticks,
    /// A ghost's decoy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub firefly: Option<Firefly>,
}

/// In the beam it looks like a target. Shooting it only scares it off, and costs no reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Firefly {
    /// Where it is, which has nothing to do with the real target.
    pub at: Point,
    /// Whose it is, and for how long.
    pub prank: Prank,
}

/// What a hunter's phone shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "job", rename = "hunt")]
pub struct Hunting {
    /// The other hunter.
    pub opponent: Seat,
    /// This hunter's lives.
    pub lives: u8,
    /// The other's lives.
    pub opponent_lives: u8,
    /// True while a tap would do nothing.
    pub reloading: bool,
}

impl View for HuntView {
    fn picture(&self) -> Option<Picture> {
        let half = |(hunter, quarry): (&HunterView, &HunterView)| {
            let radius = self.radius + hunter.wider;
            let decoy = hunter.firefly.map(|firefly| firefly.at).filter(|at| at.is_within(radius, hunter.beam));
            let mut pieces = vec![
                Piece::blob(quarry.seat, Figure::Shadow, Point(0, 0)),
                Piece { at: hunter.beam, glow: radius, ..Piece::default() },
            ];
            pieces.extend(hunter.target.into_iter().chain(decoy).map(|at| Piece::sprite("target", at)));
            Pane { seats: vec![hunter.seat], meter: Some(Meter::hearts(hunter.lives, LIVES)), tracks: vec![pieces] }
        };
        let panes = self.hunters.iter().zip(self.hunters.iter().rev()).map(half).collect();
        Some(Picture { layout: Layout::Night, panes })
    }
}

impl Job for Hunting {
    fn controls(&self) -> Vec<Control> {
        let shoot =
            Control::button(TAP, if self.reloading { "hunt.reloading" } else { "hunt.shoot" }).showing("target");
        vec![Control::stick(STEER, "hunt.aim").showing("beam"), Control { resting: self.reloading, ..shoot }]
    }

    fn screen(&self) -> Screen {
        let (naming, hits) = (|key| Phrase::new(key).naming(self.opponent), LIVES - self.opponent_lives);
        let other = Some(naming("lesson.rival"));
        Screen {
            prompt: Some(naming("hunt.prompt")),
            lesson: Some(Lesson { role: "hunt.role".into(), other, gesture: GESTURE, learnt: hits > 0 }),
            meters: vec![
                Meter::hearts(self.lives, LIVES).of("hunt.you"),
                Meter::hearts(self.opponent_lives, LIVES).of(naming("name")),
            ],
            signals: vec![
                Signal::flash("hunt.hit", Tone::Good, hits),
                Signal::flash("hunt.hurt", Tone::Bad, LIVES - self.lives),
            ],
            ..Screen::default()
        }
    }
}
