//! The small pictures on a phone: a private map, a mission in miniature, and a briefing's gesture.

use serde::{Deserialize, Serialize};

use super::{feedback::Meter, is_default, words::Key};
use crate::{ids::Seat, point::Point};

/// Sprites and blobs at places on the tilt's scale. Each glides to its place in the next view.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Picture {
    /// How the panes are arranged, and what is behind them.
    pub layout: Layout,
    /// One for each player or team, or one in all.
    pub panes: Vec<Pane>,
}

/// How a picture's panes are arranged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// Square panes of sand.
    #[default]
    Map,
    /// Lanes of sand that end in a finishing line.
    Lanes,
    /// Wooden boxes, with a rail for each track.
    Shelves,
    /// Square panes under a night sky.
    Night,
}

/// One part of a picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Pane {
    /// Whose names are on it.
    #[serde(skip_serializing_if = "is_default")]
    pub seats: Vec<Seat>,
    /// Their lives, or the like.
    #[serde(skip_serializing_if = "is_default")]
    pub meter: Option<Meter>,
    /// Each is a space on the tilt's scale, with its pieces from back to front.
    pub tracks: Vec<Vec<Piece>>,
}

/// One thing in a picture: a sprite, a blob or a pool of light.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Piece {
    /// Where its middle is.
    pub at: Point,
    /// Its sprite.
    #[serde(skip_serializing_if = "is_default")]
    pub sprite: Key,
    /// Whose blob it is, and how that is drawn.
    #[serde(skip_serializing_if = "is_default")]
    pub blob: Option<(Seat, Figure)>,
    /// The radius of its light.
    #[serde(skip_serializing_if = "is_default")]
    pub glow: i32,
    /// Whether it sways from side to side.
    #[serde(skip_serializing_if = "is_default")]
    pub sways: bool,
}

/// How a blob is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    /// Hopping as it moves.
    Running,
    /// Jumping for joy.
    Cheering,
    /// The same in a crown.
    Crowned,
    /// As a ghost that is content.
    Ghost,
    /// As a ghost that has just lost.
    SadGhost,
    /// As a dark shape that fills its track.
    Shadow,
}

impl Picture {
    /// One square of sand with these `pieces` on it.
    pub fn map(pieces: Vec<Piece>) -> Self {
        Self { layout: Layout::Map, panes: vec![Pane { tracks: vec![pieces], ..Pane::default() }] }
    }
}

impl Piece {
    /// A sprite at a place.
    pub fn sprite(sprite: &'static str, at: Point) -> Self {
        Self { at, sprite: sprite.into(), ..Self::default() }
    }

    /// A player's blob at a place.
    pub fn blob(seat: Seat, figure: Figure, at: Point) -> Self {
        Self { at, blob: Some((seat, figure)), ..Self::default() }
    }
}

/// A small phone that shows what to do with a real one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Gesture {
    /// What its finger does.
    pub motion: Motion,
    /// The sprite on its screen at first.
    #[serde(skip_serializing_if = "is_default")]
    pub before: Key,
    /// The sprite once it has worked.
    #[serde(skip_serializing_if = "is_default")]
    pub after: Key,
}

/// What the finger of a gesture does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    /// Picks one of three.
    #[default]
    Pick,
    /// Taps left, right, left, right.
    Alternate,
    /// Stays down.
    Hold,
    /// Slides the sprite along a rail, then presses a button.
    Slide,
    /// Sweeps a light until it finds the sprite, then presses a button.
    Sweep,
    /// Waits for a lamp to light, then presses.
    Watch,
    /// Drags the sprite, and lets go.
    Drag,
}

impl Gesture {
    /// `motion`, with the sprites that it shows. Either may be empty.
    pub const fn new(motion: Motion, before: &'static str, after: &'static str) -> Self {
        Self { motion, before: Key::Borrowed(before), after: Key::Borrowed(after) }
    }
}
