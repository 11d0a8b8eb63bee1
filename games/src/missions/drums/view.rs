//! What Moon Drums shows on the TV and on a phone.

use serde::{Deserialize, Serialize};

use crate::kit::{
    Control, Figure, Gesture, Job, Layout, Lesson, Meter, Motion, Pane, Picture, Piece, Point, Screen, Seat, Signal,
    Ticks, Tone, View, is_default,
};

/// The ids of the four buttons. A drum is known by its place here.
pub const DRUMS: [&str; 4] = ["star", "fish", "leaf", "heart"];
/// Each drum's sprite, which is also the key of its name.
pub const SIGNS: [&str; 4] = ["drums.star", "drums.fish", "drums.leaf", "drums.heart"];
/// How it is played.
pub const GESTURE: Gesture = Gesture::new(Motion::Pick, "drums.drum", "");

/// The temple, as the TV shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrumsView {
    /// From 1.
    pub round: u8,
    /// How far it has got.
    pub phase: Phase,
    /// How long it has been in that phase.
    pub clock: Ticks,
    /// Each beat's drum. Null while it is being repeated.
    pub pattern: Vec<Option<u8>>,
    /// The beats that are being added to it.
    pub new_beats: Vec<NewBeat>,
    /// The players, as they stand.
    pub drummers: Vec<Drummer>,
}

/// The parts of one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Phones show the pattern, and the drums are silent.
    Hush,
    /// Each repeats it at their own pace.
    Repeating,
    /// The TV plays it, and those who trail add to it.
    Adding,
    /// After the last round, the TV plays it and everyone joins in.
    Encore,
}

/// A beat that is being added.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewBeat {
    /// Who chooses it.
    pub by: Seat,
    /// Their choice so far.
    pub drum: Option<u8>,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drummer {
    /// Who.
    pub seat: Seat,
    /// Their points.
    pub score: u32,
    /// How many of this round's beats they have played.
    pub played: u8,
    /// A bit for each of those that was wrong, from the lowest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slips: u8,
    /// Whether they have this round's bonus.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_quick: bool,
    /// How often they have hit a drum.
    pub hits: u32,
    /// Which they hit last, unless that would give the pattern away.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drum: Option<u8>,
}

/// What one player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drumming {
    /// What a hit of theirs does now.
    pub task: Task,
    /// One for each beat.
    pub marks: Vec<Mark>,
    /// Their points.
    pub score: u32,
    /// How often they have slipped.
    pub slips: u32,
    /// How many patterns they have repeated without a slip.
    pub flawless: u32,
}

/// What a hit does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Nothing.
    Wait,
    /// It is judged as the pattern's next beat.
    Repeat,
    /// It makes the pattern longer.
    Add,
    /// It makes a noise, which may put the others off.
    Jam,
}

/// What a phone shows of one beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Its drum.
    Drum(u8),
    /// It must be remembered, or is not chosen yet.
    Hidden,
    /// It has been played well.
    Right,
    /// It has been played on another drum.
    Wrong,
}

impl NewBeat {
    pub(super) fn mark(&self) -> Mark {
        self.drum.map_or(Mark::Hidden, Mark::Drum)
    }
}

/// A row of beats. A short one is kept together in the middle.
fn row(marks: &[Mark]) -> Vec<Piece> {
    let piece = |(mark, index): (&Mark, i32)| {
        let sprite = match *mark {
            Mark::Drum(drum) => SIGNS[usize::from(drum)],
            Mark::Hidden => "drums.hidden",
            Mark::Right => "tick",
            Mark::Wrong => "drums.cross",
        };
        Piece::sprite(sprite, Point((2 * index + 1 - marks.len() as i32) * 140, 0))
    };
    marks.iter().zip(0..).map(piece).collect()
}

impl View for DrumsView {
    fn picture(&self) -> Option<Picture> {
        let marks = Vec::from_iter(self.pattern.iter().map(|drum| drum.map_or(Mark::Hidden, Mark::Drum)));
        let blob = |(drummer, index): (&Drummer, i32)| {
            let along = 1800 * i32::from(drummer.played) / marks.len() as i32 - 900;
            Piece::blob(drummer.seat, Figure::Running, Point(along, 1200 * index / self.drummers.len() as i32 - 300))
        };
        let beats = row(&marks).into_iter().map(|beat| Piece { at: Point(beat.at.0, -800), ..beat });
        let pieces = beats.chain(self.drummers.iter().zip(0..).map(blob)).collect();
        Some(Picture::map(pieces))
    }
}

impl Job for Drumming {
    fn controls(&self) -> Vec<Control> {
        let drum = |(id, sign)| Control { resting: self.task == Task::Wait, ..Control::button(id, sign).showing(sign) };
        DRUMS.into_iter().zip(SIGNS).map(drum).collect()
    }

    fn screen(&self) -> Screen {
        let prompt = match self.task {
            Task::Wait => "drums.wait",
            Task::Repeat => "drums.repeat",
            Task::Add => "drums.add",
            Task::Jam => "drums.jam",
        };
        let pane = Pane { tracks: vec![row(&self.marks)], ..Pane::default() };
        Screen {
            prompt: Some(prompt.into()),
            lesson: Some(Lesson {
                role: "drums.role".into(),
                other: None,
                gesture: GESTURE,
                learnt: self.flawless > 0,
            }),
            meters: vec![Meter::count("points", self.score, "drums.drum")],
            picture: Some(Picture { layout: Layout::Shelves, panes: vec![pane] }),
            signals: vec![
                Signal::flash("drums.your_beat", Tone::Call, self.task == Task::Add),
                Signal::flash("drums.flawless", Tone::Good, self.flawless),
                Signal::buzz("drums.slip", 200, self.slips),
                Signal::buzz("drums.go", 60, self.task == Task::Repeat),
            ],
            ..Screen::default()
        }
    }
}
