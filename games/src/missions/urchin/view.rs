//! What Hot Urchin shows on the TV and on a phone.

use serde::{Deserialize, Serialize};

use super::{DUCK_COST, task::Task};
use crate::kit::{
    ChoiceOption, Control, Figure, Gesture, Job, Lesson, Meter, Motion, Phrase, Picture, Piece, Point, Screen, Seat,
    Signal, Ticks, Tone, Vector, View, is_default, on_ellipse,
};

/// The id of the holder's task.
pub const TASK: &str = "task";
/// The id of their choice of who gets it.
pub const PASS: &str = "pass";
/// The id of everyone else's button.
pub const DUCK: &str = "duck";
/// How it is played.
pub const GESTURE: Gesture = Gesture::new(Motion::Pick, "urchin", "");
/// The heat at which an urchin bursts. Each degree is half a second.
pub const HOTTEST: u32 = 20;
/// From this heat on, the holder is told to hurry.
const HOT: u32 = 15;

/// How near an urchin with this `fuse` is to bursting.
pub fn heat(fuse: Ticks) -> u32 {
    HOTTEST.saturating_sub(fuse.0.div_ceil(15))
}

/// The pool, as the TV shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UrchinView {
    /// The players, as they sit.
    pub divers: Vec<Diver>,
    /// The urchins that have yet to burst.
    pub urchins: Vec<Spiny>,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diver {
    /// Who.
    pub seat: Seat,
    /// Their score.
    pub pearls: u32,
    /// What they are doing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pose: Pose,
    /// How many urchins have burst on them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bursts: u32,
    /// How many they have ducked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dodges: u32,
}

/// What everyone can see a player doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pose {
    /// Nothing special.
    #[default]
    Ready,
    /// An urchin would bounce off them.
    Ducking,
    /// They have just answered wrongly.
    Fumbling,
    /// They are resting after a burst.
    Prickled,
}

/// One urchin. Its age is no secret, but how long it will live is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spiny {
    /// Who has it, or is about to.
    pub holder: Seat,
    /// Whom it is flying from. Null is the pool.
    pub from: Option<Seat>,
    /// Until it lands.
    pub flight: Ticks,
    /// The seconds for which it has been swelling.
    pub age: u32,
}

/// What one player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handling {
    /// Their score.
    pub pearls: u32,
    /// What their phone is for.
    pub doing: Doing,
    /// For a holder, how near it is to bursting, up to [`HOTTEST`].
    pub heat: Option<u32>,
    /// What has happened to them.
    pub counts: Counts,
}

/// What a phone is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doing {
    /// Finding pearls.
    Gathering {
        /// Whether a duck would work now.
        can_duck: bool,
    },
    /// Holding an urchin, with a task to do.
    Solving(Task),
    /// Choosing which of these gets it.
    Passing(Vec<Seat>),
}

/// How often each thing has happened to one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Counts {
    pub catches: u32,
    pub slips: u32,
    pub passes: u32,
    /// Their own throws that came back.
    pub bounces: u32,
    /// Others' throws that they ducked.
    pub dodges: u32,
    pub bursts: u32,
}

impl View for UrchinView {
    fn picture(&self) -> Option<Picture> {
        let place = |seat| {
            let index = self.divers.iter().position(|diver| diver.seat == seat).unwrap_or(0);
            on_ellipse(Point(780, 780), index, self.divers.len())
        };
        let blobs = self.divers.iter().map(|diver| Piece::blob(diver.seat, Figure::Running, place(diver.seat)));
        let urchins = self.urchins.iter().map(|urchin| Piece::sprite("urchin", place(urchin.holder).scaled(2, 3)));
        Some(Picture::map(blobs.chain(urchins).collect()))
    }
}

impl Job for Handling {
    fn controls(&self) -> Vec<Control> {
        vec![match &self.doing {
            Doing::Gathering { can_duck } => {
                let duck = Control::button(DUCK, Phrase::new("urchin.duck").with(DUCK_COST)).showing("urchin.helmet");
                Control { resting: !can_duck, ..duck }
            }
            Doing::Solving(task) => Control::choice(TASK, task.words(), task.options()),
            Doing::Passing(seats) => {
                Control::choice(PASS, "urchin.who", seats.iter().copied().map(ChoiceOption::player).collect())
            }
        }]
    }

    fn screen(&self) -> Screen {
        let Counts { catches, slips, passes, bounces, dodges, bursts } = self.counts;
        let (prompt, meter) = match self.heat {
            Some(heat) => {
                (if heat >= HOT { "urchin.hot" } else { "urchin.held" }, Meter::bar("urchin.heat", heat, HOTTEST))
            }
            None => ("urchin.prompt", Meter::count("urchin.pearls", self.pearls, "urchin.pearl")),
        };
        Screen {
            prompt: Some(prompt.into()),
            lesson: Some(Lesson { role: "urchin.role".into(), other: None, gesture: GESTURE, learnt: passes > 0 }),
            meters: vec![meter],
            signals: vec![
                Signal { flash_ms: 1200, buzz_ms: 500, ..Signal::flash("urchin.burst", Tone::Bad, bursts) },
                Signal { buzz_ms: 250, ..Signal::flash("urchin.catch", Tone::Call, catches) },
                Signal::flash("urchin.wrong", Tone::Bad, slips),
                Signal::flash("urchin.bounced", Tone::Bad, bounces),
                Signal::flash("urchin.dodged", Tone::Good, dodges),
            ],
            ..Screen::default()
        }
    }
}
