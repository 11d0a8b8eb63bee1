//! What Pearl Pot shows on the TV and on a phone.

use serde::{Deserialize, Serialize};

use crate::kit::{Control, Gesture, Job, Lesson, Meter, Motion, Phrase, Screen, Seat, Value, View};

/// The id of the one control.
pub const GUESS: &str = "guess";
/// The most that one player puts in.
pub const MOST_PEARLS: i32 = 5;
/// How it is played.
pub const GESTURE: Gesture = Gesture::new(Motion::Pick, "pearl", "");

/// What everyone may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PotView {
    /// Each player, and whether they have guessed.
    pub guessed: Vec<(Seat, bool)>,
    /// What is in the pot, once the mission is over.
    pub total: Option<i32>,
}

impl View for PotView {}

/// What one player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guessing {
    /// How many pearls they have put in.
    pub own: i32,
    /// Their guess so far.
    pub guess: Option<i32>,
    /// How many play.
    pub players: i32,
}

impl Job for Guessing {
    fn controls(&self) -> Vec<Control> {
        let control = Control::number(GUESS, "pearls.guess", 0, self.players * MOST_PEARLS);
        vec![Control { value: self.guess.map(|guess| Value::Number(guess.into())), ..control }]
    }

    fn screen(&self) -> Screen {
        let (own, learnt) = (self.own.unsigned_abs(), self.guess.is_some());
        Screen {
            prompt: Some(Phrase::new("pearls.prompt").with(own)),
            lesson: Some(Lesson { role: "pearls.role".into(), other: None, gesture: GESTURE, learnt }),
            meters: vec![Meter::bar("pearls.own", own, own).drawn_as("pearl", "pearl")],
            ..Screen::default()
        }
    }
}
