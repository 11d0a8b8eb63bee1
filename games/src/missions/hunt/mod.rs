//! Hunt in the Darkness: find the target on the other blob with a flashlight, and shoot it.

mod bot;
pub mod view;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use self::view::{Firefly, HuntView, HunterView, Hunting, STEER, TAP};
use crate::kit::{
    About, AwardKind, CLOSING_TIME, ControlKind, Deed, Dice, Input, Kind, Lags, Mission, Options, PerSeat, Point,
    Pranks, Ranking, Seat, Setup, Ticks, assets,
};

/// Hits that a hunter can take, the last one included.
pub const LIVES: u8 = 3;
/// When lives, then the earlier hit, decide it.
pub const TIME_LIMIT: Ticks = Ticks::seconds(90);
/// When the beams start to grow.
pub const BEAMS_GROW: Ticks = Ticks::seconds(45);
/// A hunt for points begins with this much gone from its clock, and so lasts a minute.
const HEAD_START: Ticks = Ticks::seconds(30);
/// How much wider a helping hand makes a beam.
const HELPED_RADIUS: i32 = 30;
/// What a miss costs.
pub const RELOAD: Ticks = Ticks::seconds(1);
/// A beam's radius at first, on the tilt's scale.
pub const FIRST_RADIUS: i32 = 150;
/// A beam's radius when time runs out.
const LAST_RADIUS: i32 = 450;
/// How far outside the beam a new target is, at least.
const TARGET_CLEARANCE: i32 = 320;
/// The middle of the ellipse in which targets hide. The TV draws the opponent's body around that ellipse.
pub const BODY_CENTRE: Point = Point(0, 200);
/// Half the ellipse's width, and half its height.
pub const BODY_REACH: Point = Point(800, 600);

/// Landed this many hits, at least two, and never missed.
const SHARPSHOOTER: AwardKind = AwardKind::new("sharpshooter", 5);
/// Landed this many hits.
const HUNTER: AwardKind = AwardKind::new("hunter", 55);

/// The hunt's rules and state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hunt {
    hunters: [Hunter; 2],
    /// A seeded draw, the last resort for a tie.
    draw_favours_first: bool,
    pranks: Pranks,
    /// Where each ghost's firefly has landed.
    perches: PerSeat<Option<Point>>,
    perch_dice: Dice,
    clock: Ticks,
    options: Options,
    #[serde(default)]
    is_for_points: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Hunter {
    seat: Seat,
    beam: Point,
    /// The secret: where on the opponent this hunter must shoot.
    target: Point,
    /// The last tick whose view showed this target.
    last_lit: Option<Ticks>,
    hits: u8,
    first_hit: Option<Ticks>,
    misses: u32,
    reload: Ticks,
    #[serde(default)]
    is_helped: bool,
    dice: Dice,
}

/// A place on the body, each equally likely.
fn place_on_body(dice: &mut Dice) -> Point {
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
    fn new(seat: Seat, is_helped: bool, dice: Dice) -> Self {
        let (beam, target, last_lit, first_hit) = Default::default();
        let mut hunter =
            Self { seat, beam, target, last_lit, hits: 0, first_hit, misses: 0, reload: Ticks::ZERO, is_helped, dice };
        hunter.hide_target(hunter.widened(FIRST_RADIUS));
        hunter
    }

    /// This hunter's radius, when the `usual` one is that.
    fn widened(&self, usual: i32) -> i32 {
        if self.is_helped { (usual + HELPED_RADIUS).min(LAST_RADIUS) } else { usual }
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

    /// The same when the `usual` radius is that.
    fn seen_target(&self, usual: i32) -> Option<Point> {
        self.lit_target(self.widened(usual))
    }

    /// Higher is better.
    fn standing(&self) -> (u8, Reverse<Option<Ticks>>) {
        (self.hits, Reverse(self.first_hit))
    }
}

impl Hunt {
    fn radius(&self) -> i32 {
        // Longer timers leave the beams at their widest for longer, rather than narrow for longer.
        let (grown_for, growing_time) = (self.clock.min(TIME_LIMIT) - BEAMS_GROW, TIME_LIMIT - BEAMS_GROW);
        FIRST_RADIUS + (LAST_RADIUS - FIRST_RADIUS) * grown_for.0 as i32 / growing_time.0 as i32
    }

    /// A shot hits if the target is lit, or was less than `hindsight` ago.
    fn shoot(&mut self, side: usize, hindsight: Ticks) {
        let radius = self.hunters[side].widened(self.radius());
        let (firefly, hunter) = (self.firefly(side), &mut self.hunters[side]);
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
    const ABOUT: About = About {
        id: "hunt",
        kind: Kind::Duel,
        players: 2..=2,
        control: ControlKind::Stick,
        is_calm: false,
        assets: assets!(),
    };
    type View = HuntView;
    type Job = Hunting;
    type Bot = bot::HuntBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        Self {
            hunters: [0, 1]
                .map(|side| setup.players[side])
                .map(|seat| Hunter::new(seat, setup.is_helped(seat), dice.fork())),
            draw_favours_first: dice.chance(50),
            pranks: Pranks::new(setup.options, &mut dice),
            perches: PerSeat::new(setup.seats),
            perch_dice: dice,
            clock: if setup.is_for_points() { HEAD_START } else { Ticks::ZERO },
            is_for_points: setup.is_for_points(),
            options: setup.options,
        }
    }

    fn input(&mut self, seat: Seat, input: Input, lags: Lags) {
        match (self.side_of(seat), input) {
            (Some(side), Input::Stick(STEER, at)) => self.hunters[side].beam = at,
            (Some(side), Input::Press(TAP)) => self.shoot(side, lags.hindsight(seat, None)),
            _ => {}
        }
    }

    fn tick(&mut self) {
        self.clock.advance();
        let is_match_point = self.hunters.iter().any(|hunter| hunter.hits + 1 >= LIVES);
        self.pranks.tick(is_match_point || self.time_left() <= CLOSING_TIME);
        let radius = self.radius();
        for (side, hunter) in self.hunters.iter_mut().enumerate() {
            hunter.last_lit = hunter.seen_target(radius).map(|_| self.clock).or(hunter.last_lit);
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

    fn ranking(&self) -> Option<Ranking> {
        let [first, second] = &self.hunters;
        if first.hits < LIVES && second.hits < LIVES && self.time_left() > Ticks::ZERO {
            return None;
        }
        let first_wins = (first.standing(), self.draw_favours_first) > (second.standing(), false);
        let (winner, loser) = if first_wins { (first, second) } else { (second, first) };
        let apart = |reason| Ranking { groups: vec![vec![winner.seat], vec![loser.seat]], reason };
        Some(if winner.hits > loser.hits {
            apart(if winner.hits == LIVES { "out_of_lives" } else { "more_lives" })
        } else if winner.first_hit != loser.first_hit {
            apart("earlier_hit")
        } else {
            Ranking { groups: vec![vec![winner.seat, loser.seat]], reason: "draw" }
        })
    }

    fn view(&self) -> HuntView {
        let radius = self.radius();
        let hunters = [0, 1].map(|side| (side, self.duels()[side])).map(|(side, (hunter, opponent))| HunterView {
            seat: hunter.seat,
            lives: LIVES - opponent.hits,
            beam: hunter.beam,
            target: hunter.seen_target(radius),
            wider: hunter.widened(radius) - radius,
            misses: hunter.misses,
            reload: hunter.reload,
            firefly: self.firefly(side),
        });
        HuntView { hunters, radius }
    }

    fn job(&self, seat: Seat) -> Option<Hunting> {
        let (hunter, opponent) = self.duels().into_iter().find(|(hunter, _)| hunter.seat == seat)?;
        Some(Hunting {
            opponent: opponent.seat,
            lives: LIVES - opponent.hits,
            opponent_lives: LIVES - hunter.hits,
            reloading: hunter.reload > Ticks::ZERO,
        })
    }

    /// Nobody may know where a target is until it is lit.
    fn change_secrets(&mut self, _: Option<Seat>) {
        let radius = self.radius();
        for hunter in self.hunters.iter_mut().filter(|hunter| hunter.seen_target(radius).is_none()) {
            hunter.target = Point(hunter.beam.0 + hunter.widened(radius) + 1, hunter.beam.1);
        }
        self.draw_favours_first ^= true;
    }

    fn pranks(&self) -> Option<&Pranks> {
        Some(&self.pranks)
    }

    fn play_prank(&mut self, ghost: Seat) {
        self.pranks.play(ghost);
    }

    fn record(&self, seat: Seat) -> Option<(&'static str, Ticks)> {
        let has_won = self.hunters.iter().any(|hunter| hunter.seat == seat && hunter.hits == LIVES);
        (has_won && !self.is_for_points).then_some(("hunt", self.clock))
    }

    fn deeds(&self) -> Vec<Deed> {
        let deed = |hunter: &Hunter| {
            let kind = if hunter.hits >= 2 && hunter.misses == 0 { SHARPSHOOTER } else { HUNTER };
            kind.to(hunter.seat, hunter.hits.into())
        };
        self.hunters.iter().filter(|hunter| hunter.hits > 0).map(deed).collect()
    }
}

#[cfg(test)]
mod tests;
