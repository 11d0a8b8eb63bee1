//! What Gull King shows on the TV and on a phone.

use serde::{Deserialize, Serialize};

use crate::kit::{
    Control, Figure, Gesture, Job, Lesson, Meter, Motion, Picture, Piece, Point, Screen, Seat, Signal, Ticks, Tone,
    View, is_default,
    walking::{self, on_map},
};

/// The id of the stick that walks or flies.
pub const STEER: &str = "steer";
/// The id of the button that opens an umbrella or, for the gull, drops a splat.
pub const ACT: &str = "act";
/// How the gatherers play, and how the gull does.
pub const GESTURES: [Gesture; 2] =
    [Gesture::new(Motion::Drag, "gull.shell", ""), Gesture::new(Motion::Sweep, "gull.head", "gull.splat")];
/// The sprite of a shell, and of a golden one.
pub const SHELLS: [&str; 2] = ["gull.shell", "gull.gold"];

/// The causeway, as the TV shows it. Places are from its middle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GullView {
    /// Half its width and half its depth.
    pub reach: Point,
    /// The leader, and the place that their gull is over.
    pub king: Beachcomber,
    /// The radius of a splat.
    pub spread: i32,
    /// Everyone else.
    pub gatherers: Vec<Beachcomber>,
    /// The shells that have washed up.
    pub shells: Vec<Point>,
    /// And the golden ones.
    pub gold: Vec<Point>,
    /// Where each splat lands, and how long ago it was dropped.
    pub splats: Vec<(Point, Ticks)>,
    /// Whether the golden wave is the next, or has come.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_last_wave: bool,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beachcomber {
    /// Who.
    pub seat: Seat,
    /// Where.
    pub at: Point,
    /// Their points.
    pub score: u32,
    /// What they are doing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stance: Stance,
}

/// What everyone can see a player doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    /// Nothing special.
    #[default]
    Ready,
    /// Picking up a shell or, for the gull, without a splat to drop.
    Busy,
    /// Under an umbrella.
    Sheltered,
    /// Just splatted.
    Flat,
    /// Up again, and not yet worth another splat.
    Messy,
}

/// What one player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beachcombing {
    /// Which side they are on.
    pub role: Role,
    /// Whether the button would work now.
    pub can_act: bool,
    /// Their points.
    pub score: u32,
}

/// What each side knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// The leader.
    King {
        /// The place that their gull is over.
        at: Point,
        /// Half the causeway's width and half its depth.
        reach: Point,
        /// Each heap that the next wave brings, and whether it has gold in it.
        coming: Vec<(Point, bool)>,
        /// How many they have splatted.
        hits: u32,
    },
    /// Anyone else.
    Gatherer {
        /// How many shells they have picked up.
        found: u32,
        /// How many splats their umbrella has kept off.
        blocks: u32,
        /// How many have hit them.
        splatted: u32,
    },
}

impl View for GullView {
    fn picture(&self) -> Option<Picture> {
        let piece = |sprite| move |&at: &Point| Piece::sprite(sprite, on_map(at, self.reach));
        let shells = self.shells.iter().map(piece(SHELLS[0])).chain(self.gold.iter().map(piece(SHELLS[1])));
        let blobs = self.gatherers.iter().map(|it| Piece::blob(it.seat, Figure::Running, on_map(it.at, self.reach)));
        Some(Picture::map(shells.chain(blobs).chain([piece("gull.head")(&self.king.at)]).collect()))
    }
}

impl Job for Beachcombing {
    fn controls(&self) -> Vec<Control> {
        let (stick, button) = match self.role {
            Role::King { .. } => (walking::stick(STEER, "gull.fly").showing("gull.head"), "gull.splat"),
            Role::Gatherer { .. } => (walking::stick(STEER, "gull.walk"), "gull.umbrella"),
        };
        vec![stick, Control { resting: !self.can_act, ..Control::button(ACT, button).showing(button) }]
    }

    fn screen(&self) -> Screen {
        let lesson = |role: &'static str, side: usize, learnt| {
            Some(Lesson { role: role.into(), other: None, gesture: GESTURES[side].clone(), learnt })
        };
        let screen = Screen { meters: vec![Meter::count("points", self.score, "bravo")], ..Screen::default() };
        match self.role {
            Role::King { at, reach, ref coming, hits } => {
                let heaps =
                    coming.iter().map(|&(at, gold)| Piece::sprite(SHELLS[usize::from(gold)], on_map(at, reach)));
                Screen {
                    prompt: Some("gull.prompt.king".into()),
                    lesson: lesson("gull.role.king", 1, hits > 0),
                    picture: Some(Picture::map(heaps.chain([Piece::sprite("gull.head", on_map(at, reach))]).collect())),
                    signals: vec![Signal::flash("gull.hit", Tone::Good, hits)],
                    ..screen
                }
            }
            Role::Gatherer { found, blocks, splatted } => Screen {
                prompt: Some("gull.prompt".into()),
                lesson: lesson("gull.role", 0, found > 0),
                signals: vec![
                    Signal::flash("gull.splatted", Tone::Bad, splatted),
                    Signal::flash("gull.blocked", Tone::Good, blocks),
                    Signal::buzz("gull.found", 25, found),
                ],
                ..screen
            },
        }
    }
}
