//! Mission 3, Hunt in the Darkness: find the target on the other blob with a flashlight, and shoot it.

use std::cmp::Reverse;

use blob_protocol::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

use super::{
    Award, AwardKind, Field, Input, Job, Options, Outcome, Point, Prank, Ration, Reason,
    mission::Mission,
    pranks::{CLOSING_TIME, Pranks},
};
use crate::{Dice, Lags, Ticks};

/// Hits that a hunter can take, the last one included.
pub const LIVES: u8 = 3;
/// When lives, then the earlier hit, decide it.
pub const TIME_LIMIT: Ticks = Ticks::seconds(90);
/// When the beams start to grow.
pub const BEAMS_GROW: Ticks = Ticks::seconds(45);
/// What a miss costs.
pub const RELOAD: Ticks = Ticks::seconds(1);
/// A beam's radius at first, on the tilt's scale.
pub const FIRST_RADIUS: i32 = 150;
/// A beam's radius when time runs out.
pub(super) const LAST_RADIUS: i32 = 450;
/// How far outside the beam a new target is, at least.
const TARGET_CLEARANCE: i32 = 320;
/// The middle of the ellipse in which targets hide. The TV draws the opponent's body around that ellipse.
pub const BODY_CENTRE: Point = Point(0, 200);
/// Half the ellipse's width, and half its height.
pub const BODY_REACH: Point = Point(800, 600);

/// Both halves of the TV.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HuntView {
    /// The left half's hunter, then the right half's.
    pub hunters: [HunterView; 2],
    /// The radius of both beams.
    pub radius: i32,
}

/// One hunter's half of the TV.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HunterView {
    /// Who holds the flashlight.
    pub seat: Seat,
    /// This hunter's own lives.
    pub lives: u8,
    /// The middle of the beam.
    pub beam: Point,
    /// What this hunter shoots at; null unless it is in the beam.
    pub target: Option<Point>,
    /// How often this hunter has missed.
    pub misses: u32,
    /// Ticks until this hunter can shoot again.
    pub reload: Ticks,
    /// A ghost's decoy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub firefly: Option<Firefly>,
}

/// In the beam it looks like a target. Shooting it only scares it off, and costs no reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Firefly {
    /// Where it is, which has nothing to do with the real target.
    pub at: Point,
    /// Whose it is, and for how long.
    pub prank: Prank,
}

/// What a hunter's phone shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hunting {
    /// The other hunter.
    pub opponent: Seat,
    /// This hunter's lives.
    pub lives: u8,
    /// The other's lives.
    pub opponent_lives: u8,
    /// True while a tap would do nothing.
    pub reloading: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Hunt {
    pub hunters: [Hunter; 2],
    /// A seeded draw, the last resort for a tie.
    draw_favours_first: bool,
    pranks: Pranks,
    /// Where each ghost's firefly has landed.
    perches: PerSeat<Option<Point>>,
    perch_dice: Dice,
    clock: Ticks,
    options: Options,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Hunter {
    seat: Seat,
    beam: Point,
    /// The secret: where on the opponent this hunter must shoot.
    pub target: Point,
    /// The last tick whose view showed this target.
    last_lit: Option<Ticks>,
    hits: u8,
    first_hit: Option<Ticks>,
    misses: u32,
    reload: Ticks,
    dice: Dice,
}

/// A place on the body, each equally likely.
pub(super) fn place_on_body(dice: &mut Dice) -> Point {
    loop {
        let (x, y) = (dice.within(-1000..=1000), dice.within(-1000..=1000));
        if Point(x, y).is_within(1000, Point(0, 0)) {
            return Point(BODY_CENTRE.0 + x * BODY_REACH.0 / 1000, BODY_CENTRE.1 + y * BODY_REACH.1 / 1000);
        }
    }
}

// Some of the body is always clear of the widest beam, so the search for a hiding place ends.
const _: () = assert!(LAST_RADIUS + TARGET_CLEARANCE < BODY_REACH.0);

impl Hunter {
    fn new(seat: Seat, dice: Dice) -> Self {
        let (beam, target, last_lit, first_hit) = Default::default();
        let mut hunter =
            Self { seat, beam, target, last_lit, hits: 0, first_hit, misses: 0, reload: Ticks::ZERO, dice };
        hunter.hide_target(FIRST_RADIUS);
        hunter
    }

    fn hide_target(&mut self, radius: i32) {
        self.last_lit = None;
        self.target = loop {
            let place = place_on_body(&mut self.dice);
            if !place.is_within(radius + TARGET_CLEARANCE, self.beam) {
                break place;
            }
        };
    }

    fn shoot(&mut self, is_on_target: bool, radius: i32, now: Ticks) {
        if self.reload > Ticks::ZERO || self.hits == LIVES {
            return;
        }
        if is_on_target {
            self.hits += 1;
            self.first_hit.get_or_insert(now);
            self.hide_target(radius);
        } else {
            self.misses += 1;
            self.reload = RELOAD;
        }
    }

    fn lit_target(&self, radius: i32) -> Option<Point> {
        Some(self.target).filter(|target| target.is_within(radius, self.beam))
    }

    /// Higher is better.
    fn standing(&self) -> (u8, Reverse<Option<Ticks>>) {
        (self.hits, Reverse(self.first_hit))
    }
}

impl Hunt {
    pub fn new(seats: [Seat; 2], options: Options, mut dice: Dice) -> Self {
        let hunters = seats.map(|seat| Hunter::new(seat, dice.fork()));
        let (draw_favours_first, pranks) = (dice.chance(50), Pranks::new(options, &mut dice));
        Self {
            hunters,
            draw_favours_first,
            pranks,
            perches: PerSeat::default(),
            perch_dice: dice,
            clock: Ticks::ZERO,
            options,
        }
    }

    pub fn radius(&self) -> i32 {
        // Longer timers leave the beams at their widest for longer, rather than narrow for longer.
        let (grown_for, growing_time) = (self.clock.min(TIME_LIMIT) - BEAMS_GROW, TIME_LIMIT - BEAMS_GROW);
        FIRST_RADIUS + (LAST_RADIUS - FIRST_RADIUS) * grown_for.0 as i32 / growing_time.0 as i32
    }

    /// A shot hits if the target is lit, or was less than `hindsight` ago.
    fn shoot(&mut self, side: usize, hindsight: Ticks) {
        let (radius, firefly, hunter) = (self.radius(), self.firefly(side), &mut self.hunters[side]);
        let was_lit = hunter.last_lit.is_some_and(|lit| self.clock - lit < hindsight);
        let is_on_target = was_lit || hunter.lit_target(radius).is_some();
        if !is_on_target && firefly.is_some_and(|decoy| decoy.at.is_within(radius, hunter.beam)) {
            self.pranks.dispel(side);
        } else {
            hunter.shoot(is_on_target, radius, self.clock);
        }
    }

    fn side_of(&self, seat: Seat) -> Option<usize> {
        self.hunters.iter().position(|hunter| hunter.seat == seat)
    }

    fn firefly(&self, side: usize) -> Option<Firefly> {
        let prank = self.pranks.on(side)?;
        Some(Firefly { at: self.perches[prank.by]?, prank })
    }

    /// Each hunter with the opponent.
    fn duels(&self) -> [(&Hunter, &Hunter); 2] {
        let [first, second] = &self.hunters;
        [(first, second), (second, first)]
    }
}

impl Mission for Hunt {
    fn input(&mut self, seat: Seat, input: Input) {
        match (self.side_of(seat), input) {
            (Some(side), Input::Tilt { x, y }) => self.hunters[side].beam = Point(x.get(), y.get()),
            (Some(side), Input::Tap) => self.shoot(side, Ticks::ZERO),
            (None, Input::Prank) => self.pranks.play(seat),
            _ => {}
        }
    }

    fn late_tap(&mut self, seat: Seat, lags: &Lags) {
        if let Some(side) = self.side_of(seat) {
            self.shoot(side, lags.hindsight(seat, lags.tv));
        }
    }

    fn tick(&mut self) {
        self.clock.advance();
        let is_match_point = self.hunters.iter().any(|hunter| hunter.hits + 1 >= LIVES);
        self.pranks.tick(is_match_point || self.time_left() <= CLOSING_TIME);
        let radius = self.radius();
        for (side, hunter) in self.hunters.iter_mut().enumerate() {
            hunter.last_lit = hunter.lit_target(radius).map(|_| self.clock).or(hunter.last_lit);
            hunter.reload.count_down();
            if let Some(prank) = self.pranks.on(side) {
                // Just inside the beam, or it would go unnoticed.
                let landing = || hunter.beam.towards(place_on_body(&mut self.perch_dice), FIRST_RADIUS * 2 / 3);
                self.perches[prank.by].get_or_insert_with(landing);
            }
        }
    }

    fn time_left(&self) -> Ticks {
        self.options.timer(TIME_LIMIT) - self.clock
    }

    fn wrap_up(&self) -> Option<Outcome> {
        let [first, second] = &self.hunters;
        if first.hits < LIVES && second.hits < LIVES && self.time_left() > Ticks::ZERO {
            return None;
        }
        let first_wins = (first.standing(), self.draw_favours_first) > (second.standing(), false);
        let (winner, loser) = if first_wins { (first, second) } else { (second, first) };
        let reason = if winner.hits > loser.hits {
            if winner.hits == LIVES { Reason::OutOfLives } else { Reason::MoreLives }
        } else if winner.first_hit != loser.first_hit {
            Reason::EarlierHit
        } else {
            Reason::Draw
        };
        let drawn = if reason == Reason::Draw { vec![winner.seat, loser.seat] } else { Vec::new() };
        Some(Outcome { survivors: vec![winner.seat], eliminated: vec![loser.seat], reason, drawn })
    }

    fn field(&self) -> Field {
        let radius = self.radius();
        let hunters = [0, 1].map(|side| (side, self.duels()[side])).map(|(side, (hunter, opponent))| HunterView {
            seat: hunter.seat,
            lives: LIVES - opponent.hits,
            beam: hunter.beam,
            target: hunter.lit_target(radius),
            misses: hunter.misses,
            reload: hunter.reload,
            firefly: self.firefly(side),
        });
        Field::Hunt(HuntView { hunters, radius })
    }

    fn job(&self, seat: Seat) -> Option<Job> {
        let (hunter, opponent) = self.duels().into_iter().find(|(hunter, _)| hunter.seat == seat)?;
        Some(Job::Hunt(Hunting {
            opponent: opponent.seat,
            lives: LIVES - opponent.hits,
            opponent_lives: LIVES - hunter.hits,
            reloading: hunter.reload > Ticks::ZERO,
        }))
    }

    fn ration(&self, ghost: Seat) -> Ration {
        self.pranks.ration(ghost)
    }

    fn time(&self, seat: Seat) -> Option<Ticks> {
        self.hunters.iter().any(|hunter| hunter.seat == seat && hunter.hits == LIVES).then_some(self.clock)
    }

    fn deeds(&self) -> Vec<(Seat, Award)> {
        let deed = |hunter: &Hunter| {
            let kind = if hunter.hits >= 2 && hunter.misses == 0 { AwardKind::Sharpshooter } else { AwardKind::Hunter };
            kind.to(hunter.seat, hunter.hits.into())
        };
        self.hunters.iter().filter(|hunter| hunter.hits > 0).map(deed).collect()
    }
}
