//! What Wrong Map shows on the TV, at the helm and on a guide's phone.

use serde::{Deserialize, Serialize};

use super::LANES;
use crate::kit::{
    Control, Figure, Gesture, Job, Layout, Lean, Lesson, Meter, Motion, Pane, Phrase, Picture, Piece, Point, Screen,
    Seat, Signal, Style, Tone, Vector, View,
};

/// The id of the stick that picks a lane.
pub const STEER: &str = "steer";
/// The id of the guide's button that calls for one lane more to the left of the TV.
pub const LEFT: &str = "left";
/// The same to the right.
pub const RIGHT: &str = "right";
/// How the helm plays.
pub const STEERING: Gesture = Gesture::new(Motion::Drag, "fog.wheel", "");
/// How a guide plays.
pub const GUIDING: Gesture = Gesture::new(Motion::Pick, "fog.chest", "");
/// A lane's width, on the tilt's scale.
pub const LANE: i32 = 2 * Lean::MAX / LANES as i32;
/// On a map, where a leg begins and the distance between its rows.
const MAP_START: i32 = 880;
const MAP_PITCH: i32 = 425;

/// The channels, as the TV shows them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FogView {
    /// One for each pair.
    pub boats: Vec<BoatView>,
    /// From 0.
    pub leg: u8,
    /// How many of this leg's rows have been passed.
    pub row: u8,
    /// How many it has.
    pub rows: u8,
    /// How much is left of the way to the next row or to the leg's end, in thousandths.
    pub distance: i32,
    /// Whether the maps are.
    pub is_upside_down: bool,
    /// Whether the voyage ends with this leg.
    pub is_last_leg: bool,
}

/// One boat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoatView {
    /// The helm, and then whoever guides. Two guides take the rows in turn.
    pub crew: Vec<Seat>,
    /// The boat's score or, if it is alone, that of each of its crew.
    pub scores: Vec<u32>,
    /// Where it is across its channel, on the tilt's scale.
    pub x: i32,
    /// The lane that its guide has called for.
    pub called: Option<u8>,
    /// The row that it has just passed, and what it met there.
    pub astern: Option<(Row, Find)>,
}

/// A row across a channel. Every lane but these two has a reef.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// The lane with the treasure, from 0 on the left.
    pub chest: u8,
    /// The lane of open water beside it.
    pub gap: u8,
}

/// What is in one lane of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Find {
    Reef,
    Gap,
    Chest,
}

/// What one player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sailing {
    /// Whom they guide, or are guided by.
    pub partner: Seat,
    /// Null at the helm.
    pub chart: Option<Chart>,
    /// From 0.
    pub leg: u8,
    /// The score that ranks them.
    pub score: u32,
    /// How many chests their boat has picked up.
    pub chests: u32,
    /// How many reefs it has hit.
    pub crashes: u32,
}

/// A guide's map of one leg.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    /// Null for a row that is the other guide's.
    pub rows: Vec<Option<Row>>,
    /// How many have been passed.
    pub row: u8,
    /// How much is left of the way to the next, in thousandths.
    pub distance: i32,
    /// The boat's lane.
    pub lane: u8,
    /// The lane that has been called for, or else the boat's.
    pub pointer: u8,
    /// Whether it is drawn so.
    pub is_upside_down: bool,
    /// Whether calls earn points of their own.
    pub is_scored: bool,
}

/// The lane that holds `x`.
pub fn lane_at(x: i32) -> u8 {
    (((x + Lean::MAX) / LANE) as u8).min(LANES - 1)
}

/// Where a lane's middle is, on the tilt's scale.
pub fn middle_of(lane: u8) -> i32 {
    i32::from(lane) * LANE + LANE / 2 - Lean::MAX
}

impl Row {
    /// What a boat in `lane` meets.
    pub fn find(self, lane: u8) -> Find {
        match lane {
            _ if lane == self.chest => Find::Chest,
            _ if lane == self.gap => Find::Gap,
            _ => Find::Reef,
        }
    }
}

impl Chart {
    /// The next row, if it is this guide's.
    pub fn next_row(&self) -> Option<Row> {
        *self.rows.get(usize::from(self.row))?
    }

    fn picture(&self) -> Picture {
        let way = if self.is_upside_down { -1 } else { 1 };
        let piece = |sprite, lane, y| Piece::sprite(sprite, Point(middle_of(lane), y).scaled(way, 1));
        let level_of = |row: i32| MAP_START - MAP_PITCH * (row + 1);
        let next = level_of(i32::from(self.row).min(self.rows.len() as i32 - 1));
        let to_go = if usize::from(self.row) < self.rows.len() { MAP_PITCH * self.distance / 1000 } else { 0 };
        // These two come first, so that they keep their places in the list and glide.
        let boat = piece(if self.is_upside_down { "fog.boat.down" } else { "fog.boat" }, self.lane, next + to_go);
        let mut pieces = vec![piece("fog.pointer", self.pointer, next), boat];
        for (row, index) in self.rows.iter().zip(0..) {
            pieces.extend((0..LANES).map(|lane| {
                let sprite = match row.map(|row| row.find(lane)) {
                    _ if index < i32::from(self.row) => "",
                    Some(Find::Reef) => "fog.reef",
                    Some(Find::Chest) => "fog.chest",
                    Some(Find::Gap) => "",
                    None => "fog.torn",
                };
                piece(sprite, lane, level_of(index))
            }));
        }
        Picture::map(pieces)
    }
}

impl View for FogView {
    fn picture(&self) -> Option<Picture> {
        let lane = |boat: &BoatView| Pane {
            seats: vec![boat.crew[0]],
            meter: None,
            tracks: vec![vec![Piece::blob(boat.crew[0], Figure::Running, Point(boat.x, 0))]],
        };
        Some(Picture { layout: Layout::Shelves, panes: self.boats.iter().map(lane).collect() })
    }
}

impl Job for Sailing {
    fn controls(&self) -> Vec<Control> {
        let Some(chart) = &self.chart else {
            return vec![Control::stick(STEER, "fog.steer").showing("fog.wheel").styled(Style::Sideways)];
        };
        let call = |(id, key)| Control { resting: chart.next_row().is_none(), ..Control::button(id, key).showing(key) };
        [(LEFT, "fog.left"), (RIGHT, "fog.right")].map(call).into()
    }

    fn screen(&self) -> Screen {
        let prompt = match &self.chart {
            None => "fog.listen",
            Some(chart) if chart.is_upside_down => "fog.flipped",
            Some(chart) if chart.is_scored => "fog.call",
            Some(chart) if chart.rows.contains(&None) => "fog.torn",
            Some(_) => "fog.shout",
        };
        let (role, gesture, turn) = match self.chart {
            None => ("fog.helm", STEERING, "fog.you_steer"),
            Some(_) => ("fog.guide", GUIDING, "fog.you_guide"),
        };
        let other = Some(Phrase::new("lesson.partner").naming(self.partner));
        Screen {
            prompt: Some(Phrase::new(prompt).naming(self.partner)),
            lesson: Some(Lesson { role: role.into(), other, gesture, learnt: self.chests > 0 }),
            meters: vec![Meter::count("points", self.score, "fog.chest")],
            picture: self.chart.as_ref().map(Chart::picture),
            signals: vec![
                Signal { flash_ms: 900, buzz_ms: 250, ..Signal::flash(turn, Tone::Good, self.leg) },
                Signal::buzz("fog.crash", 250, self.crashes),
                Signal::buzz("fog.found", 40, self.chests),
            ],
            ..Screen::default()
        }
    }
}
