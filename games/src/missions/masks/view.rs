//! What Masquerade shows on the TV and on a phone.

use serde::{Deserialize, Serialize};

use super::floor::{self, REACH};
use crate::kit::{
    Control, Figure, Gesture, Job, Lesson, Meter, Motion, Phrase, Picture, Piece, Point, Screen, Seat, Signal, Tone,
    View, is_default,
    walking::{self, on_map},
};

/// The id of the stick that walks.
pub const STEER: &str = "steer";
/// The id of the button that unmasks the nearest dancer.
pub const UNMASK: &str = "unmask";
/// How it is played.
pub const GESTURE: Gesture = Gesture::new(Motion::Drag, "masks.mask", "");
/// Each shrine's sprite, which is also the key of the words that send a player to it.
pub const SHRINES: [&str; 5] = ["masks.moon", "masks.sun", "masks.fish", "masks.heart", "masks.leaf"];

/// The ball, as the TV shows it. Until a mask is off, nothing here says who is behind it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MasksView {
    /// How far it has got.
    pub phase: Phase,
    /// Where each dancer is. The first wears the number 1.
    pub dancers: Vec<Point>,
    /// Those whose masks are off. At the end that is every player, and the rest are crabs.
    pub bare: Vec<Bare>,
    /// How often each shrine's bell has rung.
    pub bells: Vec<u32>,
}

/// The parts of the ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// All stand still, and each finds their number.
    LiningUp,
    /// They walk.
    Dancing,
    /// Every mask is off.
    Unveiled,
}

/// A dancer without a mask.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bare {
    /// Which, from 0.
    pub dancer: u8,
    /// Who was behind it, and has since slipped into another. Null is crabs.
    pub seat: Option<Seat>,
    /// Whether they lost it by unmasking crabs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_blundered: bool,
    /// At the end, their points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub score: Option<u32>,
}

/// What one player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dancing {
    /// How far the ball has got.
    pub phase: Phase,
    /// Which dancer they are, from 0, and where.
    pub own: (u8, Point),
    /// The shrine that they must visit next.
    pub goal: u8,
    /// Where that is.
    pub shrine: Point,
    /// Whether they can unmask someone.
    pub guess: Guess,
    /// Their points.
    pub score: u32,
    /// What they have done.
    pub counts: Counts,
}

/// Whether a player can unmask someone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Guess {
    /// They have a try, and this dancer is the nearest within their reach.
    Ready(Option<u8>),
    /// They get another try after so many visits.
    After(u8),
}

/// How often each thing has happened to one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Counts {
    pub visits: u32,
    /// Players whom they unmasked.
    pub catches: u32,
    /// Crabs whom they unmasked.
    pub blunders: u32,
    /// To a rival, or by a blunder.
    pub masks_lost: u32,
}

impl MasksView {
    /// Where the shrines are.
    pub fn shrines(&self) -> &'static [Point] {
        // Three players have three shrines, and five have five.
        floor::shrines(self.bells.len())
    }
}

impl View for MasksView {
    fn picture(&self) -> Option<Picture> {
        let shrines = self.shrines().iter().zip(SHRINES).map(|(&at, sprite)| Piece::sprite(sprite, on_map(at, REACH)));
        let dancer = |(&at, index): (&Point, u8)| {
            let seat = self.bare.iter().find(|bare| bare.dancer == index).and_then(|bare| bare.seat);
            let at = on_map(at, REACH);
            seat.map_or(Piece::sprite("masks.mask", at), |seat| Piece::blob(seat, Figure::Running, at))
        };
        Some(Picture::map(shrines.chain(self.dancers.iter().zip(0..).map(dancer)).collect()))
    }
}

impl Job for Dancing {
    fn controls(&self) -> Vec<Control> {
        let label = match self.guess {
            Guess::Ready(Some(dancer)) => Phrase::new("masks.unmask").with(dancer + 1),
            Guess::Ready(None) => "masks.nobody".into(),
            Guess::After(visits) => Phrase::new("masks.owed").with(visits),
        };
        let unmask =
            Control { resting: !matches!(self.guess, Guess::Ready(Some(_))), ..Control::button(UNMASK, label) };
        match self.phase {
            Phase::Unveiled => Vec::new(),
            _ => vec![walking::stick(STEER, "masks.walk").showing("masks.mask"), unmask],
        }
    }

    fn screen(&self) -> Screen {
        let (Counts { visits, catches, blunders, masks_lost }, goal) = (self.counts, SHRINES[usize::from(self.goal)]);
        let (dancer, at) = self.own;
        let prompt = match self.phase {
            Phase::LiningUp => Phrase::new("masks.find").with(dancer + 1),
            Phase::Dancing => Phrase::new(goal).with(dancer + 1),
            Phase::Unveiled => "masks.over".into(),
        };
        let pieces = (self.phase != Phase::Unveiled).then(|| {
            vec![Piece::sprite(goal, on_map(self.shrine, REACH)), Piece::sprite("masks.mask", on_map(at, REACH))]
        });
        Screen {
            prompt: Some(prompt),
            lesson: Some(Lesson { role: "masks.role".into(), other: None, gesture: GESTURE, learnt: visits > 0 }),
            meters: vec![Meter::count("points", self.score, "bravo")],
            picture: pieces.map(Picture::map),
            // A visit has no buzz, which the player beside would hear.
            signals: vec![
                Signal::flash("masks.blunder", Tone::Bad, blunders),
                Signal::flash("masks.caught", Tone::Bad, masks_lost - blunders),
                Signal::flash("masks.catch", Tone::Good, catches),
                Signal { buzz_ms: 0, ..Signal::flash("masks.visit", Tone::Good, visits) },
            ],
            ..Screen::default()
        }
    }
}
