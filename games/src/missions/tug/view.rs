//! What Eel Tug shows on the TV and on a phone.

use serde::{Deserialize, Serialize};

use super::{FULL, PARTS};
use crate::kit::{
    Control, Figure, Gesture, Job, Motion, Picture, Piece, Point, Screen, Seat, Signal, Style, Team, Ticks, Tone, View,
};

/// The id of the button that pulls.
pub const PULL: &str = "pull";
/// The id of the button that shouts "Zap!", truly or not.
pub const ZAP: &str = "zap";
/// How it is played.
pub const GESTURE: Gesture = Gesture::new(Motion::Watch, "", "tug.drum");
/// A lead of this many perfect pulls is shown as half of all that a lead can be.
const HALF_WAY: i32 = 7;

/// The creek, as the TV shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TugView {
    /// The time since "go", which gives the beat.
    pub clock: Ticks,
    /// How far the eel has gone to the right.
    pub lead: i32,
    /// The players, as the teams line up.
    pub pullers: Vec<PullerView>,
    /// Who knows whether a shock is coming. Null in the last heaves.
    pub feeler: Option<Seat>,
    /// The other team, once the feeler has shouted.
    pub threatened: Option<Team>,
    /// The beat on which the shock lands, if there is one.
    pub strike_beat: u32,
    /// The beat that ends it.
    pub last_beat: u32,
    /// What came of the last turn in which anything happened.
    pub last_strike: Option<Strike>,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PullerView {
    /// Who.
    pub seat: Seat,
    /// The last beat that they pulled on.
    pub beat: u32,
    /// How hard. It is 0 for a miss.
    pub strength: u32,
    /// How often they have been shocked.
    pub shocks: u32,
}

/// The end of one turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    /// When.
    pub beat: u32,
    /// Who felt the eel.
    pub by: Seat,
    /// Whom it came to.
    pub target: Team,
    /// What it was.
    pub jolt: Jolt,
}

/// What a strike turns out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Jolt {
    /// The shout was true.
    Shock,
    /// The shout was false.
    Bluff,
    /// There was a shock and no shout, so it hit the feeler's own team.
    Backfire,
}

/// What one player may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pulling {
    /// Their team.
    pub team: Team,
    /// While they may shout, whether there really is a shock.
    pub feels_shock: Option<bool>,
    /// Whether the other team has shouted.
    pub is_threatened: bool,
    /// Pulls that were near enough to a beat.
    pub hits: u32,
    /// Pulls that were not.
    pub misses: u32,
    /// How often they have been shocked.
    pub shocks: u32,
}

impl TugView {
    /// The lead, between `-reach` and `reach`. Every pull shows, however far ahead a team is.
    pub fn lead_within(&self, reach: i32) -> i32 {
        let strength = self.lead / PARTS;
        reach * strength / (strength.abs() + HALF_WAY * FULL as i32)
    }
}

impl View for TugView {
    fn picture(&self) -> Option<Picture> {
        let lead = self.lead_within(300);
        let mut pieces = vec![Piece::sprite("tug.eel", Point(lead, 0))];
        for team in Team::BOTH {
            pieces.push(Piece::sprite(team.key(), Point(600 * team.side(), -800)));
            pieces.extend(team.among(&self.pullers).iter().zip(0..).map(|(puller, index)| {
                let at = Point(lead + team.side() * (400 + 300 * (index % 2)), 330 * (index / 2) - 250);
                Piece::blob(puller.seat, Figure::Running, at)
            }));
        }
        Some(Picture::map(pieces))
    }
}

impl Job for Pulling {
    /// Both are always listed, so that neither moves from under a thumb. The lamp lights for a bluff too, because a rival
    /// may see its glow.
    fn controls(&self) -> Vec<Control> {
        let (style, sprite, label) = match self.feels_shock {
            Some(true) => (Style::LampOn, "tug.bolt", "tug.zap"),
            Some(false) => (Style::LampOn, "tug.bluff", "tug.bluff"),
            None => (Style::LampOff, "tug.asleep", "tug.wait"),
        };
        vec![
            Control::button(ZAP, label).showing(sprite).styled(style),
            Control::button(PULL, "tug.pull").showing("tug.eel"),
        ]
    }

    fn screen(&self) -> Screen {
        let prompt = match self.feels_shock {
            Some(true) => "tug.charged",
            Some(false) => "tug.calm",
            None if self.is_threatened => "tug.threatened",
            None => "tug.prompt",
        };
        Screen {
            prompt: Some(prompt.into()),
            lesson: Some(self.team.lesson(GESTURE, self.hits >= 2)),
            meters: vec![self.team.badge()],
            signals: vec![
                // The same buzz with a shock or without, because a rival may hear it.
                Signal::buzz("tug.turn", 300, self.feels_shock.is_some()),
                Signal::flash("tug.shocked", Tone::Bad, self.shocks),
                Signal { flash_ms: 300, buzz_ms: 0, ..Signal::flash("tug.missed", Tone::Bad, self.misses) },
                Signal::buzz("tug.hit", 20, self.hits),
            ],
            ..Screen::default()
        }
    }
}
