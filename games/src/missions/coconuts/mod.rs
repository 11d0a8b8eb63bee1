//! Coconut Rain: catch coconuts on your head and carry them to a cart. A tall stack is slow and worth more, and a bump
//! spills it. Ten units are one pixel of the TV's picture.

mod bot;
mod carrier;
pub mod view;

use serde::{Deserialize, Serialize};

pub use self::carrier::{TALLEST, worth};
use self::{
    carrier::Carrier,
    view::{BUMP, Carrying, CoconutsView, STEER},
};
use crate::kit::{
    About, AwardKind, ControlKind, Deed, Dice, Input, Kind, Lags, Mission, Point, Ranking, Seat, Setup, Ticks, Vector,
    assets, most_of, on_ellipse, walking,
};

const TIME_LIMIT: Ticks = Ticks::seconds(48);
/// No coconut lands in so much of the end, which is for getting to a cart.
const LAST_RUN: Ticks = Ticks::seconds(4);
/// For this long before that, they come twice as fast.
const DOWNPOUR: Ticks = Ticks::seconds(8);
/// How long a coconut's shadow shows before it lands.
pub const FALL: Ticks = Ticks(54);
/// A coconut falls for each so much of this, of which every player adds 2 a tick, and the trees 3.
const RAIN_A_COCONUT: u32 = 100;
/// A spilt coconut lies for this long, and rolls out of reach for the first part of that.
const LYING: Ticks = Ticks::seconds(4);
const ROLLING: Ticks = Ticks(12);
/// How near a cart unloads a stack.
pub const CART_REACH: i32 = 300;
/// Blobs that are nearer than this push each other apart, and a charging one bumps.
const BUMP_REACH: i32 = 230;

/// Got a full stack of this many to a cart.
const TOWER: AwardKind = AwardKind::new("tower", 14);
/// Spilt the most stacks: this many.
const WRECKER: AwardKind = AwardKind::new("wrecker", 23);
/// Was bumped out of the most coconuts: this many.
const BUTTERFINGERS: AwardKind = AwardKind::new("butterfingers", 33);
/// Caught this many.
const HARD_HEAD: AwardKind = AwardKind::new("hard_head", 64);

/// The rules and the state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coconuts {
    /// In a seeded order, which settles who gets a coconut that two are equally near.
    carriers: Vec<Carrier>,
    /// Half the grove's width and half its depth. The carts are at its two ends.
    reach: Point,
    /// Each with the time until it lands.
    falling: Vec<(Point, Ticks)>,
    /// Each with the time until it is gone.
    lying: Vec<(Point, Ticks)>,
    rain: u32,
    left: Ticks,
    dice: Dice,
}

impl Coconuts {
    fn walk(&mut self) {
        let before = Vec::from_iter(self.carriers.iter().map(|carrier| carrier.at));
        for carrier in &mut self.carriers {
            carrier.walk(walking::jostle(carrier.at, &before, BUMP_REACH * 3 / 4), self.reach);
        }
    }

    /// All charges of one tick land together, so two who charge at each other both spill.
    fn bump(&mut self) {
        let is_hit = |by: &Carrier, victim: &Carrier| {
            by.seat != victim.seat
                && by.is_charging()
                && victim.can_be_bumped()
                && by.at.is_within(BUMP_REACH, victim.at)
        };
        let attacker = |victim| self.carriers.iter().position(|by| is_hit(by, victim));
        let hits =
            Vec::from_iter(self.carriers.iter().enumerate().filter_map(|(index, it)| Some((index, attacker(it)?))));
        for (victim, by) in hits {
            let (from, at) = (self.carriers[by].at, self.carriers[victim].at);
            let spilt = self.carriers[victim].take_bump(at.minus(from));
            self.carriers[by].stacks_spilt += u32::from(spilt > 0);
            let turn = self.dice.below(12) as usize;
            for nut in 0..usize::from(spilt) {
                let rolled = on_ellipse(Point(380, 260), turn + 12 * nut / usize::from(spilt), 12);
                self.lying.push((walking::keep_inside(at.plus(rolled), self.reach), LYING));
            }
        }
    }

    /// The nearest who can reach a coconut gets it. Returns whether anyone has.
    fn catch(carriers: &mut [Carrier], at: Point) -> bool {
        let catchers = carriers.iter_mut().filter(|carrier| carrier.can_catch(at));
        catchers.min_by_key(|carrier| carrier.at.minus(at).length()).map(Carrier::catch).is_some()
    }

    fn shake_trees(&mut self) {
        let rate = 2 * self.carriers.len() as u32 + 3;
        self.rain += match self.left {
            left if left <= LAST_RUN + FALL => 0,
            left if left <= LAST_RUN + DOWNPOUR => 2 * rate,
            _ => rate,
        };
        if self.rain >= RAIN_A_COCONUT {
            self.rain -= RAIN_A_COCONUT;
            let Point(across, down) = self.reach.minus(Point(CART_REACH + 100, 40));
            self.falling.push((Point(self.dice.within(-across..=across), self.dice.within(-down..=down)), FALL));
        }
    }
}

impl Mission for Coconuts {
    const ABOUT: About = About {
        id: "coconuts",
        kind: Kind::All,
        players: 2..=16,
        control: ControlKind::Stick,
        is_calm: false,
        assets: assets!(),
    };
    type View = CoconutsView;
    type Job = Carrying;
    type Bot = bot::CoconutsBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let count = setup.players.len();
        let reach = Point(1280 + 45 * count as i32, 440 + 8 * count as i32);
        let carrier = |(index, seat): (usize, Seat)| {
            Carrier::new(seat, walking::starting_place(index, count, reach), setup.is_helped(seat))
        };
        let carriers = setup.shuffled(&mut dice).into_iter().enumerate().map(carrier).collect();
        let (falling, lying) = Default::default();
        Self { carriers, reach, falling, lying, rain: RAIN_A_COCONUT / 2, left: setup.options.timer(TIME_LIMIT), dice }
    }

    fn input(&mut self, seat: Seat, input: Input, _: Lags) {
        match (self.carriers.iter_mut().find(|carrier| carrier.seat == seat), input) {
            (Some(carrier), Input::Stick(STEER, stick)) => carrier.steer(stick),
            (Some(carrier), Input::Press(BUMP)) => carrier.charge(),
            _ => {}
        }
    }

    fn tick(&mut self) {
        self.left.count_down();
        self.walk();
        self.bump();
        let carriers = &mut self.carriers;
        self.falling.retain_mut(|(at, timer)| {
            let has_landed = timer.count_down();
            if has_landed {
                Self::catch(carriers, *at);
            }
            !has_landed
        });
        self.lying
            .retain_mut(|(at, timer)| !(timer.count_down() || *timer <= LYING - ROLLING && Self::catch(carriers, *at)));
        let is_at_cart = |at: Point| Point(at.0.abs(), at.1).is_within(CART_REACH, Point(self.reach.0, 0));
        carriers.iter_mut().filter(|carrier| is_at_cart(carrier.at)).for_each(Carrier::unload);
        self.shake_trees();
    }

    fn time_left(&self) -> Ticks {
        self.left
    }

    fn ranking(&self) -> Option<Ranking> {
        let scores = self.carriers.iter().map(|carrier| (carrier.seat, carrier.score));
        (self.left == Ticks::ZERO).then(|| Ranking::by_score(scores, "carted"))
    }

    fn view(&self) -> CoconutsView {
        CoconutsView {
            reach: self.reach,
            carriers: self.carriers.iter().map(Carrier::view).collect(),
            falling: self.falling.clone(),
            lying: self.lying.iter().map(|&(at, _)| at).collect(),
            is_pouring: self.left > LAST_RUN && self.left <= LAST_RUN + DOWNPOUR,
            is_last_run: self.left <= LAST_RUN,
        }
    }

    fn job(&self, seat: Seat) -> Option<Carrying> {
        self.carriers.iter().find(|carrier| carrier.seat == seat).map(|carrier| carrier.job(self.left <= LAST_RUN))
    }

    /// Only where the next coconuts will fall is secret.
    fn change_secrets(&mut self, _: Option<Seat>) {
        self.dice.fork();
    }

    fn deeds(&self) -> Vec<Deed> {
        let each =
            |figure: fn(&Carrier) -> u32| self.carriers.iter().map(move |carrier| (carrier.seat, figure(carrier)));
        let bests = [most_of(WRECKER, 2, each(|it| it.stacks_spilt)), most_of(BUTTERFINGERS, 3, each(|it| it.lost))];
        let towers = each(|it| it.best_load.into()).filter(|&(_, load)| load == u32::from(TALLEST));
        let catches = each(|carrier| carrier.caught).filter(|&(_, caught)| caught > 0);
        let own = towers
            .map(|(seat, load)| TOWER.to(seat, load))
            .chain(catches.map(|(seat, count)| HARD_HEAD.to(seat, count)));
        bests.into_iter().flatten().chain(own).collect()
    }
}

#[cfg(test)]
mod tests;
