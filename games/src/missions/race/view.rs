//! What the race shows on the TV and on a runner's phone.

use serde::{Deserialize, Serialize};

use crate::kit::{
    Control, Figure, Gesture, Headline, Job, Layout, Lean, Lesson, Meter, Motion, Pane, PerSeat, Phrase, Picture,
    Piece, Point, Screen, Seat, Signal, Style, Tone, View,
};

/// The id of the left foot's button.
pub const LEFT: &str = "left";
/// The id of the right foot's.
pub const RIGHT: &str = "right";
/// The id of the control that runs at a middling pace for as long as it is down. A step lets go of it.
pub const HOLD: &str = "hold";
/// How the race is played.
pub const GESTURE: Gesture = Gesture::new(Motion::Alternate, "footprint", "");
/// The practice steps after which a runner has the idea.
const ENOUGH_STEPS: u32 = 8;

/// The race, as the TV shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RaceView {
    /// The seats that run, in seat order.
    pub runners: Vec<Seat>,
    /// How far each seat has run.
    pub steps: PerSeat<u32>,
    /// How often each seat has used the same foot twice.
    pub stumbles: PerSeat<u32>,
    /// Steps from the line to the boats.
    pub distance: u32,
    /// Places in the boats.
    pub berths: u8,
    /// Who is in the boats, first arrival first.
    pub aboard: Vec<Seat>,
}

impl View for RaceView {
    fn picture(&self) -> Option<Picture> {
        let lane = |&seat: &Seat| {
            let figure = if self.aboard.contains(&seat) { Figure::Cheering } else { Figure::Running };
            let x = 2 * Lean::MAX * self.steps[seat] as i32 / self.distance as i32 - Lean::MAX;
            Pane { seats: vec![seat], meter: None, tracks: vec![vec![Piece::blob(seat, figure, Point(x, 0))]] }
        };
        Some(Picture { layout: Layout::Lanes, panes: self.runners.iter().map(lane).collect() })
    }
}

/// The race, as a runner's phone shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "job", rename = "run")]
pub struct Running {
    /// Who runs.
    pub runner: Seat,
    /// How far this runner has come.
    pub steps: u32,
    /// Steps from the line to the boats.
    pub distance: u32,
    /// This runner's place in the boats, from 1, once aboard.
    pub berth: Option<u8>,
    /// Places in the boats.
    pub berths: u8,
}

impl Job for Running {
    fn controls(&self) -> Vec<Control> {
        let stumble = Signal { flash_ms: 300, buzz_ms: 20, ..Signal::flash("race.stumble", Tone::Bad, 0_u32) };
        let foot =
            |id, label, sprite| Control { twice: Some(stumble.clone()), ..Control::button(id, label).showing(sprite) };
        vec![
            foot(LEFT, "race.left", "foot.left"),
            foot(RIGHT, "race.right", "foot.right"),
            Control::hold(HOLD, "race.hold").showing("feet").styled(Style::Alternative),
        ]
    }

    fn screen(&self) -> Screen {
        let aboard = |berth| Headline {
            detail: Some(Phrase::new("race.aboard.more").with(berth).with(self.berths)),
            ..Headline::new(self.runner, Figure::Cheering, "race.aboard")
        };
        let learnt = self.steps >= ENOUGH_STEPS;
        Screen {
            prompt: Some("race.prompt".into()),
            lesson: Some(Lesson { role: "race.role".into(), other: None, gesture: GESTURE, learnt }),
            meters: vec![Meter::bar("race.progress", self.steps, self.distance)],
            signals: vec![Signal::buzz("aboard", 300, self.berth.is_some())],
            headline: self.berth.map(aboard),
            ..Screen::default()
        }
    }

    fn is_finished(&self) -> bool {
        self.berth.is_some()
    }
}
