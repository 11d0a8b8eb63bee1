//! What the locks show on the TV, on a solver's phone and on a guider's.

use serde::{Deserialize, Serialize};

use super::{LIVES, LOCKS};
use crate::kit::{
    Control, Gesture, Job, Layout, Lesson, Meter, Motion, Pane, Phrase, Picture, Piece, Point, Prank, Screen, Seat,
    Signal, Style, Tone, View,
};

/// The id of the stick that slides the lock.
pub const STEER: &str = "steer";
/// The id of the button that tries it.
pub const TAP: &str = "tap";
/// The id of the guider's "Now!", which flashes the solver's phone.
pub const NOW: &str = "now";
/// How a solver plays.
pub const SOLVING: Gesture = Gesture::new(Motion::Slide, "lock", "lock.open");
/// How a guider plays.
pub const GUIDING: Gesture = Gesture::new(Motion::Watch, "mark.no", "mark.yes");

/// Both cabinets, as the TV shows them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LocksView {
    /// First arrivals first.
    pub pairs: [PairView; 2],
}

/// One pair's cabinet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PairView {
    /// Who moves the lock.
    pub solver: Seat,
    /// Who holds the orb.
    pub guider: Seat,
    /// Where the present lock is, on the tilt's scale.
    pub position: i32,
    /// How many locks are open.
    pub opened: u8,
    /// Where each open lock was when it opened.
    pub opened_at: Vec<i32>,
    /// Lives left.
    pub lives: u8,
    /// A ghost's gust, in which the TV sways the lock about its `position`. A wrong tap only ends it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gust: Option<Prank>,
}

/// What the solver's phone shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Solving {
    /// The guider.
    pub partner: Seat,
    /// How many locks are open.
    pub opened: u8,
    /// Lives left.
    pub lives: u8,
    /// How often the guider has pressed "Now!".
    pub calls: u32,
    /// How often the two have swapped roles.
    pub swaps: u8,
}

/// What the guider's phone shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Guiding {
    /// The solver.
    pub partner: Seat,
    /// How many locks are open.
    pub opened: u8,
    /// Lives left.
    pub lives: u8,
    /// True while the lock is at the right spot.
    pub green: bool,
    /// How often the two have swapped roles.
    pub swaps: u8,
}

/// What one phone is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "job", rename_all = "snake_case")]
pub enum Role {
    /// Moving a lock.
    Solve(Solving),
    /// Watching the orb.
    Guide(Guiding),
}

impl View for LocksView {
    fn picture(&self) -> Option<Picture> {
        let cabinet = |pair: &PairView| {
            let lock = |drawer: u8| match pair.opened_at.get(usize::from(drawer)) {
                Some(&x) => Piece::sprite("lock.open", Point(x, 0)),
                None if drawer > pair.opened => Piece::sprite("lock.waiting", Point(0, 0)),
                None => Piece { sways: pair.gust.is_some(), ..Piece::sprite("lock", Point(pair.position, 0)) },
            };
            Pane {
                seats: vec![pair.solver, pair.guider],
                meter: Some(Meter::hearts(pair.lives, LIVES)),
                tracks: (0..LOCKS).map(|drawer| vec![lock(drawer)]).collect(),
            }
        };
        Some(Picture { layout: Layout::Shelves, panes: self.pairs.iter().map(cabinet).collect() })
    }
}

impl Job for Role {
    fn controls(&self) -> Vec<Control> {
        let Self::Guide(Guiding { green, .. }) = self else {
            let slide = Control::stick(STEER, "locks.slide").showing("lock").styled(Style::Sideways);
            return vec![slide, Control::button(TAP, "locks.try").showing("key")];
        };
        // The orb says it three ways: colour, a mark and words.
        let (style, orb, words) =
            if *green { (Style::LampOn, "orb.green", "locks.green") } else { (Style::LampOff, "orb.red", "locks.red") };
        vec![Control { caption: Some(words.into()), ..Control::button(NOW, "locks.now").showing(orb).styled(style) }]
    }

    fn screen(&self) -> Screen {
        let (Self::Solve(Solving { partner, opened, lives, swaps, .. })
        | Self::Guide(Guiding { partner, opened, lives, swaps, .. })) = *self;
        let (role, prompt, gesture, nudge) = match self {
            Self::Solve(job) => {
                ("locks.solver", "locks.solve", SOLVING, Signal::flash("locks.now", Tone::Call, job.calls))
            }
            Self::Guide(job) => ("locks.guider", "locks.guide", GUIDING, Signal::buzz("green", 80, job.green)),
        };
        let other = Some(Phrase::new("lesson.partner").naming(partner));
        Screen {
            prompt: Some(Phrase::new(prompt).naming(partner)),
            lesson: Some(Lesson { role: role.into(), other, gesture, learnt: opened > 0 }),
            meters: vec![
                Meter::hearts(lives, LIVES),
                Meter::bar("locks.opened", opened, LOCKS).drawn_as("lock.open", "lock.waiting"),
            ],
            signals: vec![
                Signal { flash_ms: 1000, buzz_ms: 250, ..Signal::flash("locks.swapped", Tone::Good, swaps) },
                Signal::flash("locks.open", Tone::Good, opened),
                Signal::flash("locks.jammed", Tone::Bad, LIVES - lives),
                nudge,
            ],
            ..Screen::default()
        }
    }
}
