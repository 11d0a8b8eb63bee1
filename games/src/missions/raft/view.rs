//! What Leaky Raft shows on the TV and on a phone.

use serde::{Deserialize, Serialize};

use super::{BUCKET, HEAVIEST};
use crate::kit::{
    Control, Figure, Gesture, Job, Layout, Meter, Motion, Pane, Picture, Piece, Point, Screen, Seat, Signal, Style,
    Team, Ticks, Tone, View,
};

/// The id of the stick that says where on the raft to stand.
pub const WALK: &str = "walk";
/// How it is played.
pub const GESTURE: Gesture = Gesture::new(Motion::Drag, "raft.weight", "");

/// The pool under the waterfall, as the TV shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaftView {
    /// The players, as the teams line up.
    pub sailors: Vec<SailorView>,
    /// Each team's raft.
    pub hulls: [Hull; 2],
    /// What is on the left end of both rafts, and on the right.
    pub cargo: [Option<Cargo>; 2],
    /// What comes next, and on which end.
    pub falling: (Cargo, usize),
    /// Until it lands.
    pub lands_in: Ticks,
    /// The load that the wind gives. It is positive to the right.
    pub wind: i32,
    /// Whether water is coming in twice as fast.
    pub is_flooding: bool,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SailorView {
    /// Who.
    pub seat: Seat,
    /// Where along their raft, on the tilt's scale.
    pub at: i32,
}

/// One raft.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hull {
    /// How far its right end is down, as a load.
    pub tilt: i32,
    /// What it has taken in. See [`BUCKET`].
    pub water: u32,
}

/// What comes over the waterfall, lightest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Cargo {
    Barrel,
    Pig,
    Walrus,
}

/// What one player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Balancing {
    /// Their team.
    pub team: Team,
    /// From 1 to [`HEAVIEST`].
    pub weight: i32,
    /// How often they have become lighter, and heavier.
    pub changes: [u32; 2],
    /// Whether they have stood on the high side.
    pub has_balanced: bool,
}

/// How much the cargo on the right end outweighs that on the left.
pub fn cargo_load(cargo: [Option<Cargo>; 2]) -> i32 {
    let [left, right] = cargo.map(|cargo| cargo.map_or(0, |cargo| [600, 1000, 1400][cargo as usize]));
    right - left
}

/// What lands takes the place of what was on its end, and flings off what is on the other unless that is heavier.
pub fn cargo_after(mut cargo: [Option<Cargo>; 2], (landing, end): (Cargo, usize)) -> [Option<Cargo>; 2] {
    cargo[end] = Some(landing);
    cargo[1 - end].take_if(|other| *other as u8 <= landing as u8);
    cargo
}

impl RaftView {
    /// The team that has taken in less water.
    pub fn drier(&self) -> Option<Team> {
        Team::ahead_by(self.hulls[0].water as i32 - self.hulls[1].water as i32)
    }
}

impl View for RaftView {
    fn picture(&self) -> Option<Picture> {
        let pane = |team: Team| {
            let Hull { tilt, water } = self.hulls[team as usize];
            let on_deck = |x: i32, y| Point(x * 4 / 5, y + x * tilt / 5000);
            let logs = (-2..=2).map(|log| Piece::sprite("raft.logs", on_deck(400 * log, 500)));
            let blobs =
                team.among(&self.sailors).iter().map(|it| Piece::blob(it.seat, Figure::Running, on_deck(it.at, 150)));
            let pieces = logs.chain(blobs).chain([Piece::sprite(team.key(), Point(0, -700))]).collect();
            let meter = Some(Meter::count("raft.water", water / BUCKET, "raft.bucket"));
            Pane { seats: Vec::new(), meter, tracks: vec![pieces] }
        };
        Some(Picture { layout: Layout::Night, panes: Team::BOTH.map(pane).into() })
    }
}

impl Job for Balancing {
    fn controls(&self) -> Vec<Control> {
        let knob = match self.weight {
            ..=2 => "raft.feather",
            3..=4 => "",
            _ => "raft.anvil",
        };
        vec![Control::stick(WALK, "raft.walk").showing(knob).styled(Style::Sideways)]
    }

    fn screen(&self) -> Screen {
        let prompt = match self.weight {
            ..=2 => "raft.light",
            3..=4 => "raft.prompt",
            _ => "raft.heavy",
        };
        let weight = Meter::bar("raft.weight", self.weight.unsigned_abs(), HEAVIEST.unsigned_abs());
        Screen {
            prompt: Some(prompt.into()),
            lesson: Some(self.team.lesson(GESTURE, self.has_balanced)),
            meters: vec![self.team.badge(), weight.drawn_as("raft.weight", "raft.weight.none")],
            signals: vec![
                Signal::flash("raft.lighter", Tone::Good, self.changes[0]),
                Signal::flash("raft.heavier", Tone::Bad, self.changes[1]),
            ],
            ..Screen::default()
        }
    }
}
