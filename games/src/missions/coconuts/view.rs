//! What Coconut Rain shows on the TV and on a phone.

use serde::{Deserialize, Serialize};

use super::TALLEST;
use crate::kit::{
    Control, Figure, Gesture, Job, Lesson, Meter, Motion, Picture, Piece, Point, Screen, Seat, Signal, Ticks, Tone,
    View, is_default, walking,
};

/// The id of the stick that walks.
pub const STEER: &str = "steer";
/// The id of the button that charges ahead.
pub const BUMP: &str = "bump";
/// How it is played.
pub const GESTURE: Gesture = Gesture::new(Motion::Drag, "coconut", "");

/// The grove, as the TV shows it. Places are from its middle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoconutsView {
    /// Half its width and half its depth. The carts are at its two ends.
    pub reach: Point,
    /// The players.
    pub carriers: Vec<CarrierView>,
    /// Where each falling coconut will land, and in how long.
    pub falling: Vec<(Point, Ticks)>,
    /// Spilt coconuts, which anyone can pick up.
    pub lying: Vec<Point>,
    /// Whether they are coming twice as fast.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_pouring: bool,
    /// Whether the last has landed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_last_run: bool,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CarrierView {
    /// Who.
    pub seat: Seat,
    /// Where.
    pub at: Point,
    /// The coconuts on their head.
    pub stack: u8,
    /// What they have got to a cart.
    pub score: u32,
    /// What they are doing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gait: Gait,
}

/// How a player is moving.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    /// As they steer.
    #[default]
    Walking,
    /// Fast, and bumping whoever is in the way.
    Charging,
    /// Away from a bump.
    Reeling,
}

/// What one player's phone shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carrying {
    /// The coconuts on their head.
    pub stack: u8,
    /// What they have got to a cart.
    pub score: u32,
    /// Whether the button would work now.
    pub can_bump: bool,
    /// Whether the last coconut has landed.
    pub is_last_run: bool,
    /// How many they have caught.
    pub caught: u32,
    /// How many stacks they have unloaded.
    pub loads: u32,
    /// How often they have been bumped into spilling.
    pub spills: u32,
}

impl View for CoconutsView {
    fn picture(&self) -> Option<Picture> {
        let place = |at| walking::on_map(at, self.reach);
        let nuts =
            self.falling.iter().map(|(at, _)| at).chain(&self.lying).map(|&at| Piece::sprite("coconut", place(at)));
        let blobs = self.carriers.iter().map(|carrier| Piece::blob(carrier.seat, Figure::Running, place(carrier.at)));
        Some(Picture::map(blobs.chain(nuts).collect()))
    }
}

impl Job for Carrying {
    fn controls(&self) -> Vec<Control> {
        let bump =
            Control { resting: !self.can_bump, ..Control::button(BUMP, "coconuts.bump").showing("coconuts.bump") };
        vec![walking::stick(STEER, "coconuts.walk"), bump]
    }

    fn screen(&self) -> Screen {
        let must_unload = self.stack == TALLEST || self.is_last_run && self.stack > 0;
        Screen {
            prompt: Some(if must_unload { "coconuts.unload" } else { "coconuts.prompt" }.into()),
            lesson: Some(Lesson {
                role: "coconuts.role".into(),
                other: None,
                gesture: GESTURE,
                learnt: self.loads > 0,
            }),
            meters: vec![
                Meter::bar("coconuts.stack", self.stack, TALLEST).drawn_as("coconut", "coconut.none"),
                Meter::count("points", self.score, "bravo"),
            ],
            signals: vec![
                Signal::flash("coconuts.spilt", Tone::Bad, self.spills),
                Signal::flash("coconuts.carted", Tone::Good, self.loads),
                Signal::buzz("coconuts.caught", 25, self.caught),
            ],
            ..Screen::default()
        }
    }
}
