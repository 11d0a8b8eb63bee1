//! What Blowhole shows on the TV and on a phone.

use serde::{Deserialize, Serialize};

use super::{FIB, MARK, NEAR, TOP};
use crate::kit::{
    ChoiceOption, Control, Figure, Gesture, Job, Lesson, Meter, Motion, Phrase, Picture, Piece, Point, Screen, Seat,
    Signal, Tone, Value, View, is_default,
};

/// The id of the choice of what to tell the others. Its options are [`TALES`].
pub const TELL: &str = "tell";
/// A fib that is lower than the hint, the hint, and a fib that is higher.
pub const TALES: [&str; 3] = ["lower", "hint", "higher"];
/// The id of the hold that rides the spout.
pub const RIDE: &str = "ride";
/// The id of the button with which those who are off the spout frighten those who are on it.
pub const SHOUT: &str = "shout";
/// How it is played.
pub const GESTURE: Gesture = Gesture::new(Motion::Hold, "blowhole.spout", "");

/// The whale, as the TV shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlowholeView {
    /// From 1.
    pub round: u8,
    /// How far it has got.
    pub phase: Phase,
    /// Of the spout, where a mark is [`MARK`]. It stops where the whale sneezes.
    pub height: u32,
    /// The seal's hint.
    pub seal: u8,
    /// The players, as they stand.
    pub riders: Vec<RiderView>,
}

/// The parts of one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Each says what their hint is, truly or not.
    Telling,
    /// All take hold.
    Boarding,
    /// The spout rises.
    Riding,
    /// Spray hides the riders, while word can still come that one of them let go in time.
    Sneezing,
    /// All is shown.
    Landing,
}

/// Where a player is in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ride {
    /// On the whale's back.
    #[default]
    Waiting,
    /// On the spout or, in the landing, sneezed away.
    On,
    /// They let go at this mark.
    Off(u8),
}

/// One player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RiderView {
    /// Who.
    pub seat: Seat,
    /// Their points.
    pub score: u32,
    /// What they say that their hint is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub claim: Option<u8>,
    /// Where they are.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ride: Ride,
    /// In the landing, what their hint was.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hint: Option<u8>,
    /// Whether they are crying "Jump!".
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_shouting: bool,
}

/// What one player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Riding {
    /// How far the round has got.
    pub phase: Phase,
    /// Their hint.
    pub hint: u8,
    /// What they have said that it is.
    pub claim: Option<u8>,
    /// Where they are.
    pub ride: Ride,
    /// Whether the spout is low enough to get on.
    pub can_board: bool,
    /// Their points.
    pub score: u32,
    /// How often they have let go in time.
    pub landings: u32,
    /// How often they have been sneezed away.
    pub flights: u32,
}

impl BlowholeView {
    /// The last mark that the spout has reached.
    pub fn mark(&self) -> u8 {
        (self.height / MARK) as u8
    }

    /// Whether the sneeze has shown this hint to be the false one.
    pub fn has_disproved(&self, hint: u8) -> bool {
        self.phase == Phase::Landing && hint.abs_diff(self.mark()) > NEAR
    }
}

impl RiderView {
    /// Whether the landing has shown that they fibbed.
    pub fn has_fibbed(&self) -> bool {
        self.hint.is_some() && self.claim.is_some() && self.claim != self.hint
    }
}

impl View for BlowholeView {
    fn picture(&self) -> Option<Picture> {
        let piece = |(rider, index): (&RiderView, i32)| {
            let height = match rider.ride {
                Ride::Waiting => 0,
                Ride::On => self.height,
                Ride::Off(mark) => u32::from(mark) * MARK,
            };
            let across = (2 * index + 1) * 900 / self.riders.len() as i32 - 900;
            let at = Point(across, 800 - (1700 * height / (u32::from(TOP) * MARK)) as i32);
            let is_blown = self.phase == Phase::Landing && rider.ride == Ride::On;
            if is_blown { Piece::sprite("blowhole.spout", at) } else { Piece::blob(rider.seat, Figure::Running, at) }
        };
        Some(Picture::map(self.riders.iter().zip(0..).map(piece).collect()))
    }
}

impl Riding {
    /// Whether the spout has left without them, or they have let go.
    pub fn is_onlooker(&self) -> bool {
        self.phase != Phase::Telling && self.ride != Ride::On && !(self.ride == Ride::Waiting && self.can_board)
    }

    fn tell(&self, hint: u8) -> Control {
        let tales = [hint - FIB, hint, hint + FIB].into_iter().zip(TALES);
        let option = |(number, id): (u8, &'static str)| {
            ChoiceOption::new(
                id,
                Phrase::new(if number == hint { "blowhole.truth" } else { "blowhole.fib" }).with(number),
            )
        };
        let value = tales.clone().find(|&(number, _)| Some(number) == self.claim).map(|(_, id)| Value::Text(id.into()));
        Control { value, ..Control::choice(TELL, "blowhole.tell", tales.map(option).collect()) }
    }
}

impl Job for Riding {
    fn controls(&self) -> Vec<Control> {
        Vec::from_iter(match self.phase {
            Phase::Telling => Some(self.tell(self.hint)),
            Phase::Landing => None,
            _ if self.is_onlooker() => Some(Control::button(SHOUT, "blowhole.shout").showing("gasp")),
            _ => {
                let label = if self.ride == Ride::On && self.phase != Phase::Boarding {
                    "blowhole.up"
                } else {
                    "blowhole.hold"
                };
                Some(Control::hold(RIDE, label).showing("blowhole.spout"))
            }
        })
    }

    fn screen(&self) -> Screen {
        let prompt = match self.ride {
            Ride::Off(mark) => Phrase::new("blowhole.off").with(mark),
            Ride::On if self.phase == Phase::Landing => "blowhole.blown".into(),
            _ => Phrase::new("blowhole.hint").with(self.hint),
        };
        let learnt = matches!(self.ride, Ride::Off(_));
        Screen {
            prompt: Some(prompt),
            lesson: Some(Lesson { role: "blowhole.role".into(), other: None, gesture: GESTURE, learnt }),
            meters: vec![Meter::count("points", self.score, "bravo")],
            signals: vec![
                Signal::flash("blowhole.achoo", Tone::Bad, self.flights),
                Signal::flash("blowhole.safe", Tone::Good, self.landings),
            ],
            ..Screen::default()
        }
    }
}
