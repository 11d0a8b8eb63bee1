//! What the race shows on the TV and on a runner's phone.

use serde::{Deserialize, Serialize};

use super::TAKE_OFF;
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
/// The id of the button that leaps a hurdle.
pub const JUMP: &str = "jump";
/// The same for someone who holds.
pub const HELD_JUMP: &str = "leap";
/// The id of the button with which those aboard pull in the hindmost runner.
pub const HAUL: &str = "haul";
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
    /// The hurdles of a race for points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub course: Option<CourseView>,
}

/// The hurdles, and how each runner is getting on with them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CourseView {
    /// The step at which each stands.
    pub hurdles: Vec<u32>,
    /// What each seat is doing.
    pub gaits: PerSeat<Gait>,
    /// The hurdles that each seat has knocked down, as bits from the lowest.
    pub knocked: PerSeat<u16>,
    /// How many each seat has leapt perfectly.
    pub perfect: PerSeat<u8>,
    /// Whom those aboard are pulling in.
    pub roped: Option<Seat>,
}

/// What a runner is doing. Only one who is running can take a step or leap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    /// On their feet.
    #[default]
    Run,
    /// In the air, over a hurdle.
    Leap,
    /// In the air, over nothing.
    Hop,
    /// Finding their feet after a leap from too far.
    Sway,
    /// Face down.
    Fall,
}

/// What a runner's phone knows of the hurdles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hurdling {
    /// Steps to the next one.
    pub gap: Option<u32>,
    /// What this runner is doing.
    pub gait: Gait,
    /// How many they have leapt.
    pub cleared: u8,
    /// How many of those perfectly.
    pub perfect: u8,
    /// How many they have run into.
    pub falls: u32,
    /// Once they are aboard, whom they can pull in.
    pub hindmost: Option<Seat>,
}

impl Hurdling {
    /// Whether a leap would clear a hurdle now.
    pub fn can_leap(self) -> bool {
        self.gait == Gait::Run && self.gap.is_some_and(|gap| gap <= TAKE_OFF)
    }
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
    /// The hurdles of a race for points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hurdling: Option<Hurdling>,
}

impl Job for Running {
    fn controls(&self) -> Vec<Control> {
        if self.hurdling.is_some() && self.berth.is_some() {
            return vec![Control::button(HAUL, "race.haul").showing("rope")];
        }
        let stumble = Signal { flash_ms: 300, buzz_ms: 20, ..Signal::flash("race.stumble", Tone::Bad, 0_u32) };
        let foot =
            |id, label, sprite| Control { twice: Some(stumble.clone()), ..Control::button(id, label).showing(sprite) };
        let mut controls = vec![
            foot(LEFT, "race.left", "foot.left"),
            foot(RIGHT, "race.right", "foot.right"),
            Control::hold(HOLD, "race.hold").showing("feet").styled(Style::Alternative),
        ];
        if let Some(hurdling) = self.hurdling {
            let (style, label) =
                if hurdling.can_leap() { (Style::LampOn, "race.jump.now") } else { (Style::LampOff, "race.jump") };
            let jump = |id| Control::button(id, label).showing("hurdle");
            controls.extend([jump(JUMP).styled(style), jump(HELD_JUMP).styled(Style::Alternative)]);
        }
        controls
    }

    fn screen(&self) -> Screen {
        let aboard = |berth| Headline {
            detail: Some(Phrase::new("race.aboard.more").with(berth).with(self.berths)),
            ..Headline::new(self.runner, Figure::Cheering, "race.aboard")
        };
        let learnt = self.hurdling.map_or(self.steps >= ENOUGH_STEPS, |hurdling| hurdling.cleared > 0);
        let prompt = match (self.hurdling, self.berth) {
            (Some(Hurdling { hindmost: Some(seat), .. }), Some(_)) => Phrase::new("race.haul.prompt").naming(seat),
            (Some(_), _) => "race.hurdles".into(),
            (None, _) => "race.prompt".into(),
        };
        let news = self.hurdling.into_iter().flat_map(|hurdling| {
            [
                Signal::flash("race.fall", Tone::Bad, hurdling.falls),
                Signal::flash("race.perfect", Tone::Good, hurdling.perfect),
                Signal::buzz("hurdle", 60, hurdling.can_leap()),
            ]
        });
        Screen {
            prompt: Some(prompt),
            lesson: Some(Lesson { role: "race.role".into(), other: None, gesture: GESTURE, learnt }),
            meters: vec![Meter::bar("race.progress", self.steps, self.distance)],
            signals: [Signal::buzz("aboard", 300, self.berth.is_some())].into_iter().chain(news).collect(),
            headline: self.berth.map(aboard),
            ..Screen::default()
        }
    }

    fn is_finished(&self) -> bool {
        self.berth.is_some() && self.hurdling.is_none()
    }
}
