//! One of those who gather shells, with their umbrella.

use serde::{Deserialize, Serialize};

use super::{
    FIRST_POINTS,
    view::{ACT, Beachcomber, Beachcombing, Role, STEER, Stance},
};
use crate::kit::{Input, Point, Seat, Ticks, Vector, walking};

/// How far a blob walks in a tick, and how far in a splat that is still sticky.
pub const WALKING: i32 = 28;
const WADING: i32 = 15;
/// What a shell is worth, and a golden one.
pub const SHELL_WORTH: [u32; 2] = [10, 20];
/// What being splatted costs.
pub const SPLAT_COST: u32 = 10;
/// How near a shell must be, without a helping hand and with one.
const PICKING_REACH: [i32; 2] = [130, 190];
/// Picking up a shell keeps a blob still for this long, which is the gull's chance.
const STOOPING: Ticks = Ticks(12);
/// An umbrella stays open for this long, and can be opened again this long after it was.
const OPEN: Ticks = Ticks(20);
const OPENS_EVERY: Ticks = Ticks::seconds(4);
/// Someone who is splatted lies flat for this long, and cannot be splatted again until this long after it.
const FLAT: Ticks = Ticks(18);
const MESSY: Ticks = Ticks(66);
/// A splat waits no longer than this for someone whose picture is late, or the gull could never lead them.
const MOST_LAG: Ticks = Ticks(9);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gatherer {
    pub seat: Seat,
    pub at: Point,
    /// They then reach farther, and their umbrella opens by itself.
    is_helped: bool,
    stick: Point,
    /// How old what they see is, by the time that their answer comes.
    pub lag: Ticks,
    stoop: Ticks,
    /// Counts down from [`OPENS_EVERY`].
    umbrella: Ticks,
    /// Counts down from [`MESSY`].
    mess: Ticks,
    pub score: u32,
    pub found: u32,
    pub blocks: u32,
    pub splatted: u32,
}

impl Gatherer {
    pub fn new(seat: Seat, at: Point, is_helped: bool) -> Self {
        let (stick, lag, stoop, umbrella, mess, found, blocks, splatted) = Default::default();
        Self { seat, at, is_helped, stick, lag, stoop, umbrella, mess, score: FIRST_POINTS, found, blocks, splatted }
    }

    pub fn input(&mut self, input: Input, hindsight: Ticks) {
        self.lag = hindsight.min(MOST_LAG);
        match input {
            Input::Stick(STEER, stick) => self.stick = stick,
            Input::Press(ACT) => self.open_umbrella(),
            _ => {}
        }
    }

    fn open_umbrella(&mut self) {
        if self.can_open() {
            self.umbrella = OPENS_EVERY;
        }
    }

    fn can_open(&self) -> bool {
        self.umbrella == Ticks::ZERO && self.stance() != Stance::Flat
    }

    fn is_free(&self) -> bool {
        self.stoop == Ticks::ZERO && matches!(self.stance(), Stance::Ready | Stance::Messy)
    }

    /// Advances by one tick.
    pub fn walk(&mut self, is_stuck: bool, jostle: Point, reach: Point) {
        let stick = if self.is_free() { self.stick } else { Point(0, 0) };
        let stride = walking::stride(stick, if is_stuck { WADING } else { WALKING });
        self.at = walking::keep_inside(self.at.plus(stride).plus(jostle), reach);
        for timer in [&mut self.stoop, &mut self.umbrella, &mut self.mess] {
            timer.count_down();
        }
    }

    /// Returns whether it counts as a hit. One who has nothing left does not, so picking on them earns nothing.
    pub fn take_splat(&mut self) -> bool {
        if self.mess > Ticks::ZERO || self.score == 0 {
            return false;
        }
        if self.is_helped {
            self.open_umbrella();
        }
        if self.stance() == Stance::Sheltered {
            self.blocks += 1;
            return false;
        }
        (self.mess, self.score, self.splatted) = (MESSY, self.score.saturating_sub(SPLAT_COST), self.splatted + 1);
        true
    }

    pub fn can_pick(&self, shell: Point) -> bool {
        self.is_free() && self.at.is_within(PICKING_REACH[usize::from(self.is_helped)], shell)
    }

    pub fn pick(&mut self, is_gold: bool) {
        (self.stoop, self.score, self.found) =
            (STOOPING, self.score + SHELL_WORTH[usize::from(is_gold)], self.found + 1);
    }

    fn stance(&self) -> Stance {
        match self.mess {
            mess if mess > MESSY - FLAT => Stance::Flat,
            _ if self.umbrella > OPENS_EVERY - OPEN => Stance::Sheltered,
            mess if mess > Ticks::ZERO => Stance::Messy,
            _ if self.stoop > Ticks::ZERO => Stance::Busy,
            _ => Stance::Ready,
        }
    }

    pub fn view(&self) -> Beachcomber {
        Beachcomber { seat: self.seat, at: self.at, score: self.score, stance: self.stance() }
    }

    pub fn job(&self) -> Beachcombing {
        let Self { score, found, blocks, splatted, .. } = *self;
        Beachcombing { role: Role::Gatherer { found, blocks, splatted }, can_act: self.can_open(), score }
    }
}
