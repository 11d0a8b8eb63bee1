//! One boat, with its crew, its own reefs and what its guide has called.

use serde::{Deserialize, Serialize};

use super::{
    LANES,
    view::{BoatView, Find, Row, lane_at, middle_of},
};
use crate::kit::{Dice, Seat, Setup, Ticks};

/// How far a boat moves sideways in a tick, on the tilt's scale.
const SPEED: i32 = 80;
/// A chest is at most this many lanes from the one before, and never in the same.
const FARTHEST: u8 = 3;
/// What a reef, the gap and a chest are worth, without a helping hand and with one.
const WORTH: [[u32; 3]; 2] = [[0, 1, 3], [1, 2, 3]];
/// A chest holds one more for each so many ticks that the boat has been in its lane, without a helping hand and with one.
const HEAD_START: [u32; 2] = [14, 7];
const MOST_FOR_A_HEAD_START: u32 = 3;
/// In a boat alone, a guide earns a point for each so many ticks that their call was right before the row, without a
/// helping hand and with one. Making the helm miss by calling late or falsely costs the guide more than the helm.
const NOTICE_A_POINT: [u32; 2] = [4, 3];
const MOST_FOR_A_CALL: u32 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Boat {
    /// The first is at the helm.
    pub crew: Vec<Sailor>,
    /// The secret: this leg's reefs.
    pub rows: Vec<Row>,
    pub score: u32,
    /// For how long the guide has been pointing at the next chest.
    pub notice: Ticks,
    /// For how long it has been in the next chest's lane.
    on_course: Ticks,
    x: i32,
    /// The lane that the helm is making for.
    course: u8,
    /// The lane that the guide has called for.
    called: Option<u8>,
    /// What was in its lane in the last row.
    found: Option<Find>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sailor {
    pub seat: Seat,
    is_helped: bool,
    /// What counts in a boat alone.
    pub score: u32,
    pub rows_steered: u32,
    pub crashes: u32,
    pub chests_guided: u32,
}

impl Boat {
    pub fn new(seats: &[Seat], setup: &Setup, rows: u8, dice: &mut Dice) -> Self {
        let sailor = |&seat: &Seat| Sailor {
            seat,
            is_helped: setup.is_helped(seat),
            score: 0,
            rows_steered: 0,
            crashes: 0,
            chests_guided: 0,
        };
        let mut crew = Vec::from_iter(seats.iter().map(sailor));
        dice.shuffle(&mut crew);
        let (score, notice, on_course, x, called, found) = Default::default();
        Self { crew, rows: lay_reefs(rows, dice), score, notice, on_course, x, course: LANES / 2, called, found }
    }

    /// The next of the crew takes the helm, in the middle lane, which is where their phone's stick starts.
    pub fn change_hands(&mut self, rows: u8, dice: &mut Dice) {
        self.crew.rotate_left(1);
        (self.rows, self.course, self.called, self.found) = (lay_reefs(rows, dice), LANES / 2, None, None);
    }

    /// A trio's map is torn in two: its guides have every other row, so that two heads are no better than one.
    fn guide_index(&self, row: u8) -> usize {
        1 + usize::from(row) % (self.crew.len() - 1)
    }

    pub fn guide(&self, row: u8) -> &Sailor {
        &self.crew[self.guide_index(row)]
    }

    pub fn lane(&self) -> u8 {
        lane_at(self.x)
    }

    /// Where the guide is pointing. Saying nothing means straight on.
    pub fn pointer(&self) -> u8 {
        self.called.unwrap_or(self.lane())
    }

    fn points_at_chest(&self, row: u8) -> bool {
        self.rows.get(usize::from(row)).is_some_and(|row| row.chest == self.pointer())
    }

    pub fn steer(&mut self, x: i32) {
        self.course = lane_at(x);
    }

    /// Moves the pointer by one lane. The guide did that so long `ago`.
    pub fn call(&mut self, is_right: bool, row: u8, ago: Ticks) {
        if usize::from(row) < self.rows.len() {
            let lane = if is_right { (self.pointer() + 1).min(LANES - 1) } else { self.pointer().saturating_sub(1) };
            let has_moved = lane != self.pointer();
            self.called = Some(lane);
            if has_moved {
                self.notice = if self.points_at_chest(row) { ago } else { Ticks::ZERO };
            }
        }
    }

    pub fn sail(&mut self, row: u8) {
        self.x += (middle_of(self.course) - self.x).clamp(-SPEED, SPEED);
        if self.points_at_chest(row) {
            self.notice.advance();
        }
        match self.rows.get(usize::from(row)) {
            Some(row) if row.chest == self.lane() => self.on_course.advance(),
            _ => self.on_course = Ticks::ZERO,
        }
    }

    pub fn pass(&mut self, row: u8) {
        let (find, guide) = (self.rows[usize::from(row)].find(self.lane()), self.guide_index(row));
        let early = std::mem::take(&mut self.on_course).0;
        let worth = |is_helped: bool| {
            let help = usize::from(is_helped);
            WORTH[help][find as usize] + (early / HEAD_START[help]).min(MOST_FOR_A_HEAD_START)
        };
        self.score += worth(self.crew[0].is_helped || self.crew[guide].is_helped);
        let helm = &mut self.crew[0];
        helm.score += worth(helm.is_helped);
        helm.rows_steered += 1;
        helm.crashes += u32::from(find == Find::Reef);
        let guide = &mut self.crew[guide];
        guide.score += (self.notice.0 / NOTICE_A_POINT[usize::from(guide.is_helped)]).min(MOST_FOR_A_CALL);
        guide.chests_guided += u32::from(find == Find::Chest);
        (self.found, self.called, self.notice) = (Some(find), None, Ticks::ZERO);
    }

    pub fn view(&self, row: u8, is_alone: bool) -> BoatView {
        BoatView {
            crew: self.crew.iter().map(|sailor| sailor.seat).collect(),
            scores: if is_alone { self.crew.iter().map(|sailor| sailor.score).collect() } else { vec![self.score] },
            x: self.x,
            called: self.called,
            astern: self.found.map(|find| (self.rows[usize::from(row) - 1], find)),
        }
    }
}

fn lay_reefs(rows: u8, dice: &mut Dice) -> Vec<Row> {
    let mut near = |lane: u8, most: u8| {
        let lanes = Vec::from_iter((0..LANES).filter(|other| (1..=most).contains(&other.abs_diff(lane))));
        dice.pick(&lanes).unwrap_or(lane)
    };
    let mut chest = LANES / 2;
    let row = |_| {
        chest = near(chest, FARTHEST);
        Row { chest, gap: near(chest, 1) }
    };
    (0..rows).map(row).collect()
}
