//! Sandbar Shove: all aim a fling in secret and launch at once, five times, on a sandbar that the tide is covering.

mod bot;
mod physics;
pub mod view;

use serde::{Deserialize, Serialize};

pub use self::physics::{RADIUS, is_on};
use self::{
    physics::Body,
    view::{Aiming, FLING, Phase, SandbarView, Shover},
};
use crate::kit::{
    About, AwardKind, ControlKind, Deed, Dice, Input, Kind, Lags, Lean, Mission, Point, Ranking, Seat, Setup, Ticks,
    TurnClock, Vector, assets, most_of, on_ellipse,
};

/// How many flings there are.
pub const ROUNDS: u8 = 5;
/// How much of the sandbar's first size each fling's tide takes, in hundredths.
const TIDE: i32 = 10;
const LEAST_AIMING: Ticks = Ticks::seconds(5);
const MOST_AIMING: Ticks = Ticks::seconds(9);
/// A fling shows everyone's arrows, then slides, then rests for a moment.
const WIND_UP: Ticks = Ticks(12);
const SLIDE: Ticks = Ticks(48);
const FLING_TIME: Ticks = Ticks(72);
const FOR_STAYING_DRY: u32 = 3;
const FOR_A_SHOVE: u32 = 1;
const FOR_A_RIVAL: u32 = 2;

/// Shoved this many into the sea with one fling, at least two.
const SKITTLES: AwardKind = AwardKind::new("skittles", 8);
/// Shoved the most into the sea: this many.
const BOUNCER: AwardKind = AwardKind::new("bouncer", 24);
/// Fell in the most: this often.
const MERMAID: AwardKind = AwardKind::new("mermaid", 32);
/// Stayed dry through this many flings, which was all of them.
const BONE_DRY: AwardKind = AwardKind::new("bone_dry", 42);

/// The rules and the state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sandbar {
    /// In a seeded order.
    players: Vec<Player>,
    /// Half the sandbar's width and half its depth, before any tide.
    reach: Point,
    /// How many flings are over.
    round: u8,
    turn: TurnClock,
    /// How far the present fling has got. `None` while all aim.
    fling: Option<Ticks>,
    dice: Dice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Player {
    body: Body,
    /// The secrets.
    aim: Option<Point>,
    rival: Seat,
    score: u32,
    gained: u32,
    splashes: u32,
    shoves: u32,
    best_fling: u32,
    has_flung: bool,
}

impl Sandbar {
    /// The sandbar after so many flings' tides, in hundredths of a fling.
    fn shore(&self, hundredths: i32) -> Point {
        self.reach.scaled(10_000 - TIDE * hundredths, 10_000)
    }

    fn present_shore(&self) -> Point {
        let slid = self.fling.map_or(Ticks::ZERO, |fling| (fling - WIND_UP).min(SLIDE));
        self.shore(100 * i32::from(self.round) + (100 * slid.0 / SLIDE.0) as i32)
    }

    fn next_shore(&self) -> Point {
        self.shore(100 * (i32::from(self.round) + 1))
    }

    /// Each is the rival of exactly one other.
    fn deal_rivals(&mut self) {
        let mut order = Vec::from_iter(0..self.players.len());
        self.dice.shuffle(&mut order);
        for (&index, &next) in order.iter().zip(order.iter().cycle().skip(1)) {
            self.players[index].rival = self.players[next].body.seat;
        }
    }

    fn slide(&mut self, is_launch: bool) {
        let (shore, mut bodies) = (self.present_shore(), Vec::from_iter(self.players.iter().map(|it| it.body)));
        if is_launch {
            for (body, player) in bodies.iter_mut().zip(&self.players) {
                // A full fling goes half the sandbar's first width.
                body.launch(player.aim.unwrap_or_default().at_most(Lean::MAX).scaled(self.reach.0, Lean::MAX));
            }
        }
        physics::slide(&mut bodies, shore);
        for (player, body) in self.players.iter_mut().zip(bodies) {
            player.splashes += u32::from(body.is_swimming && !player.body.is_swimming);
            player.body = body;
        }
    }

    /// Only those who have stayed dry score.
    fn score_fling(&mut self) {
        let swimmers = Vec::from_iter(self.players.iter().map(|player| player.body).filter(|body| body.is_swimming));
        for player in &mut self.players {
            let shoves = swimmers.iter().filter(|swimmer| swimmer.pusher == Some(player.body.seat)).count() as u32;
            let has_sunk_rival = swimmers.iter().any(|swimmer| swimmer.seat == player.rival);
            let earned = FOR_STAYING_DRY + FOR_A_SHOVE * shoves + FOR_A_RIVAL * u32::from(has_sunk_rival);
            player.gained = if player.body.is_swimming { 0 } else { earned };
            player.score += player.gained;
            (player.shoves, player.best_fling) = (player.shoves + shoves, player.best_fling.max(shoves));
        }
    }

    /// Whoever fell in comes back, to the emptiest of a few places.
    fn begin_round(&mut self) {
        let Point(across, down) = self.present_shore().scaled(2, 3);
        for index in 0..self.players.len() {
            if self.players[index].body.is_swimming {
                let places =
                    [(); 12].map(|()| Point(self.dice.within(-across..=across), self.dice.within(-down..=down)));
                let ashore = || self.players.iter().map(|player| player.body).filter(|body| !body.is_swimming);
                let room = |place: &Point| ashore().map(|body| body.at.minus(*place).length()).min();
                self.players[index].body.at = places.into_iter().max_by_key(room).unwrap_or_default();
            }
            let player = &mut self.players[index];
            (player.body, player.aim, player.gained) = (player.body.at_rest(), None, 0);
        }
        self.deal_rivals();
    }
}

impl Mission for Sandbar {
    const ABOUT: About = About {
        id: "sandbar",
        kind: Kind::All,
        players: 2..=16,
        control: ControlKind::Aim,
        is_calm: true,
        assets: assets!(),
    };
    type View = SandbarView;
    type Job = Aiming;
    type Bot = bot::SandbarBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let count = setup.players.len();
        let reach = Point(860 + 65 * count as i32, 400 + 22 * count as i32);
        let player = |(index, seat)| {
            // A crowd stands in two rings.
            let ring = if count > 8 && index % 2 == 1 { 42 } else { 72 };
            let body = Body::new(seat, on_ellipse(reach.scaled(ring, 100), index, count), setup.is_helped(seat));
            let (aim, score, gained, splashes, shoves, best_fling, has_flung) = Default::default();
            Player { body, aim, rival: seat, score, gained, splashes, shoves, best_fling, has_flung }
        };
        let players = setup.shuffled(&mut dice).into_iter().enumerate().map(player).collect();
        let turn = TurnClock::new(setup, LEAST_AIMING, MOST_AIMING);
        let mut game = Self { players, reach, round: 0, turn, fling: None, dice };
        game.deal_rivals();
        game
    }

    fn input(&mut self, seat: Seat, input: Input, _: Lags) {
        let player = self.players.iter_mut().find(|player| player.body.seat == seat);
        if let (Some(player), Input::Aim(FLING, aim), None) = (player, input, self.fling) {
            (player.aim, player.has_flung) = (Some(aim), true);
        }
    }

    fn tick(&mut self) {
        let Some(fling) = self.fling.map(|fling| fling + Ticks::ONE) else {
            let have_all_aimed = self.players.iter().all(|player| player.aim.is_some());
            self.fling = self.turn.tick(have_all_aimed).then_some(Ticks::ZERO);
            return;
        };
        self.fling = Some(fling);
        if fling > WIND_UP && fling <= WIND_UP + SLIDE {
            self.slide(fling == WIND_UP + Ticks::ONE);
        }
        if fling == WIND_UP + SLIDE {
            self.score_fling();
        }
        if fling == FLING_TIME && self.round + 1 < ROUNDS {
            (self.round, self.fling) = (self.round + 1, None);
            self.begin_round();
        }
    }

    fn time_left(&self) -> Ticks {
        self.fling.map_or(self.turn.left, |fling| FLING_TIME - fling)
    }

    fn ranking(&self) -> Option<Ranking> {
        let scores = self.players.iter().map(|player| (player.body.seat, player.score));
        (self.fling >= Some(FLING_TIME)).then(|| Ranking::by_score(scores, "points"))
    }

    fn view(&self) -> SandbarView {
        let phase = match self.fling {
            None => Phase::Aiming,
            Some(fling) if fling <= WIND_UP => Phase::WindUp,
            Some(fling) if fling < WIND_UP + SLIDE => Phase::Sliding,
            Some(_) => Phase::Scored,
        };
        let shover = |player: &Player| Shover {
            seat: player.body.seat,
            at: player.body.at,
            score: player.score,
            gained: player.gained,
            has_aimed: player.aim.is_some(),
            aim: player.aim.filter(|_| phase == Phase::WindUp),
            is_swimming: player.body.is_swimming,
            bumps: player.body.bumps,
        };
        let (shore, next_shore, shovers) =
            (self.present_shore(), self.next_shore(), self.players.iter().map(shover).collect());
        SandbarView { round: self.round + 1, phase, reach: self.reach, shore, next_shore, shovers }
    }

    fn job(&self, seat: Seat) -> Option<Aiming> {
        let Player { aim, rival, score, splashes, shoves, has_flung, .. } =
            *self.players.iter().find(|player| player.body.seat == seat)?;
        Some(Aiming { is_aiming: self.fling.is_none(), aim, rival, score, splashes, shoves, has_flung })
    }

    fn change_secrets(&mut self, viewer: Option<Seat>) {
        for player in self.players.iter_mut().filter(|player| Some(player.body.seat) != viewer) {
            player.rival = player.body.seat;
            if self.fling.is_none() {
                player.aim = player.aim.map(|aim| aim.plus(Point(1, 1)));
            }
        }
    }

    fn deeds(&self) -> Vec<Deed> {
        let each =
            |figure: fn(&Player) -> u32| self.players.iter().map(move |player| (player.body.seat, figure(player)));
        let bests = [most_of(BOUNCER, 1, each(|player| player.shoves)), most_of(MERMAID, 2, each(|it| it.splashes))];
        let skittles =
            each(|player| player.best_fling).filter(|&(_, most)| most >= 2).map(|(seat, most)| SKITTLES.to(seat, most));
        let dry = each(|player| player.splashes).filter(|&(_, splashes)| splashes == 0);
        bests
            .into_iter()
            .flatten()
            .chain(skittles)
            .chain(dry.map(|(seat, _)| BONE_DRY.to(seat, ROUNDS.into())))
            .collect()
    }
}

#[cfg(test)]
mod tests;
