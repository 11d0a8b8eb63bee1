//! What the locks show on the TV, on a solver's phone and on a guider's.

use serde::{Deserialize, Serialize};

use super::{LIVES, LOCKS};
use crate::kit::{
    Control, Gesture, Job, Layout, Lesson, Meter, Motion, Pane, Phrase, Picture, Piece, Point, Prank, Screen, Seat,
    Signal, Style, Ticks, Tone, View, is_default,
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

/// The cabinets, as the TV shows them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LocksView {
    /// In a knockout there are two, first arrivals first.
    pub pairs: Vec<PairView>,
    /// Whether it is for points. There are then no lives, and no end of locks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub endless: bool,
    /// Each player's score, when one pair or trio is alone and takes turns.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scores: Vec<(Seat, u32)>,
    /// What is left of their present turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn_left: Option<Ticks>,
}

/// One pair's cabinet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PairView {
    /// Who moves the lock.
    pub solver: Seat,
    /// Who holds the orb.
    pub guider: Seat,
    /// A trio's second guider.
    #[serde(default, skip_serializing_if = "is_default")]
    pub third: Option<Seat>,
    /// Wrong taps, in a game for points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub misses: u32,
    /// Where the present lock is, on the tilt's scale.
    pub position: i32,
    /// How many locks are open.
    pub opened: u8,
    /// Where each open lock was when it opened. In a game for points, only the last.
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
    /// What a game for points has in place of lives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tally: Option<Tally>,
}

impl Solving {
    /// Falls by one with each wrong tap, whether or not there are lives.
    pub fn tries_left(&self) -> u8 {
        self.tally.map_or(self.lives, |tally| u8::MAX.saturating_sub(tally.misses as u8))
    }
}

/// How a pair is doing in a game for points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tally {
    /// Wrong taps.
    pub misses: u32,
    /// This player's own score, when the pair is alone and takes turns.
    pub score: Option<u32>,
}

impl PairView {
    /// The solver, and then whoever guides.
    pub fn members(&self) -> Vec<Seat> {
        [self.solver, self.guider].into_iter().chain(self.third).collect()
    }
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
    /// What a game for points has in place of lives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tally: Option<Tally>,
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
            if self.endless {
                let tracks = vec![vec![Piece::sprite("lock", Point(pair.position, 0))]];
                return Pane { seats: pair.members(), meter: None, tracks };
            }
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
        let (Self::Solve(Solving { partner, opened, lives, swaps, tally, .. })
        | Self::Guide(Guiding { partner, opened, lives, swaps, tally, .. })) = *self;
        let (role, prompt, gesture, nudge) = match self {
            Self::Solve(job) => {
                ("locks.solver", "locks.solve", SOLVING, Signal::flash("locks.now", Tone::Call, job.calls))
            }
            Self::Guide(job) => ("locks.guider", "locks.guide", GUIDING, Signal::buzz("green", 80, job.green)),
        };
        let other = Some(Phrase::new("lesson.partner").naming(partner));
        let lesson = Some(Lesson { role: role.into(), other, gesture, learnt: opened > 0 });
        let swapped = |id, count| Signal { flash_ms: 1000, buzz_ms: 250, ..Signal::flash(id, Tone::Good, count) };
        if let Some(Tally { misses, score }) = tally {
            let prompt = if score.is_some() && matches!(self, Self::Guide(_)) { "locks.call" } else { prompt };
            let count = score.map_or(Meter::count("locks.count", opened, "lock.open"), |score| {
                Meter::count("points", score, "bravo")
            });
            let jammed = Signal::flash("locks.jammed", Tone::Bad, misses);
            let signals = vec![swapped("locks.swapped", opened), swapped("locks.next_turn", swaps), jammed, nudge];
            let prompt = Some(Phrase::new(prompt).naming(partner));
            return Screen { prompt, lesson, meters: vec![count], signals, ..Screen::default() };
        }
        Screen {
            prompt: Some(Phrase::new(prompt).naming(partner)),
            lesson,
            meters: vec![
                Meter::hearts(lives, LIVES),
                Meter::bar("locks.opened", opened, LOCKS).drawn_as("lock.open", "lock.waiting"),
            ],
            signals: vec![
                swapped("locks.swapped", swaps),
                Signal::flash("locks.open", Tone::Good, opened),
                Signal::flash("locks.jammed", Tone::Bad, LIVES - lives),
                nudge,
            ],
            ..Screen::default()
        }
    }
}
