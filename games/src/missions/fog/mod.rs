//! Wrong Map: one steers a boat through fog, and only a guide's phone has the reefs and the treasure. The helm changes
//! hands after each leg, and for the second half of the voyage the map is upside down.
//!
//! Several boats race each other. One pair or trio alone is ranked by what each did at the helm and as a guide.

mod boat;
mod bot;
pub mod view;

use serde::{Deserialize, Serialize};

use self::{
    boat::{Boat, Sailor},
    view::{Chart, FogView, LEFT, RIGHT, STEER, Sailing},
};
use crate::kit::{
    About, AwardKind, ControlKind, Deed, Dice, Input, Kind, Lags, Mission, Options, Point, Ranking, Seat, Setup, Ticks,
    assets, most_of, pairs,
};

/// How many lanes a channel has.
pub const LANES: u8 = 5;
/// The legs of a voyage and the rows of reefs in each. A trio alone needs a multiple of three legs.
const VOYAGE: (u8, u8) = (4, 4);
const TRIOS_VOYAGE: (u8, u8) = (6, 3);
const PRACTICE_ROWS: u8 = 2;
/// The time to a leg's first row, which allows for changing roles.
const SETTING_OUT: Ticks = Ticks(105);
/// The time between rows, with the map upright and upside down.
const BETWEEN_ROWS: [Ticks; 2] = [Ticks(66), Ticks(57)];
/// The time after a leg's last row.
const ARRIVING: Ticks = Ticks(24);
/// A map moves on once in so many ticks, which is as often as a phone needs.
const MAP_STEP: u32 = 3;

/// Steered past this many rows, which was all of theirs, and hit no reef.
const OLD_SALT: AwardKind = AwardKind::new("old_salt", 18);
/// Hit the most reefs: this many.
const REEF_MAGNET: AwardKind = AwardKind::new("reef_magnet", 32);
/// Guided a boat to this many chests.
const MAP_READER: AwardKind = AwardKind::new("map_reader", 54);

/// The rules and the state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fog {
    boats: Vec<Boat>,
    legs: u8,
    rows: u8,
    /// Both from 0. The `row` is the next, and equals `rows` when the last has been passed.
    leg: u8,
    row: u8,
    /// Until that row, or else the end of the leg.
    ahead: Ticks,
    options: Options,
    dice: Dice,
}

impl Fog {
    fn is_upside_down(&self, leg: u8) -> bool {
        leg >= self.legs / 2
    }

    /// How long it takes to reach a row from the one before.
    fn stretch(&self, leg: u8, row: u8) -> Ticks {
        match row {
            0 => self.options.timer(SETTING_OUT),
            _ if row == self.rows => ARRIVING,
            _ => self.options.timer(BETWEEN_ROWS[usize::from(self.is_upside_down(leg))]),
        }
    }

    /// How much of the present stretch is left, in thousandths.
    fn distance(&self, ahead: Ticks) -> i32 {
        (1000 * ahead.0 / self.stretch(self.leg, self.row).0) as i32
    }

    fn is_alone(&self) -> bool {
        self.boats.len() == 1
    }

    fn sailors(&self) -> impl Iterator<Item = (&Boat, &Sailor)> {
        self.boats.iter().flat_map(|boat| boat.crew.iter().map(move |sailor| (boat, sailor)))
    }

    fn score(&self, boat: &Boat, sailor: &Sailor) -> u32 {
        if self.is_alone() { sailor.score } else { boat.score }
    }
}

impl Mission for Fog {
    const ABOUT: About = About {
        id: "fog",
        kind: Kind::Pairs,
        players: 2..=16,
        control: ControlKind::Stick,
        is_calm: false,
        assets: assets!(),
    };
    type View = FogView;
    type Job = Sailing;
    type Bot = bot::FogBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let (legs, rows) = if setup.players.len() == 3 { TRIOS_VOYAGE } else { VOYAGE };
        let rows = if setup.is_practice { PRACTICE_ROWS } else { rows };
        let boats = pairs(&setup.players).map(|crew| Boat::new(crew, setup, rows, &mut dice)).collect();
        let ahead = setup.options.timer(SETTING_OUT);
        Self { boats, legs, rows, leg: 0, row: 0, ahead, options: setup.options, dice }
    }

    fn input(&mut self, seat: Seat, input: Input, lags: Lags) {
        let Some(boat) = self.boats.iter_mut().find(|boat| boat.crew.iter().any(|it| it.seat == seat)) else { return };
        match input {
            Input::Stick(STEER, Point(x, _)) if boat.crew[0].seat == seat => boat.steer(x),
            Input::Press(way @ (LEFT | RIGHT)) if boat.guide(self.row).seat == seat => {
                boat.call(way == RIGHT, self.row, lags.hindsight(seat, Some(seat)));
            }
            _ => {}
        }
    }

    fn tick(&mut self) {
        self.boats.iter_mut().for_each(|boat| boat.sail(self.row));
        if !self.ahead.count_down() {
            return;
        }
        if self.row < self.rows {
            self.boats.iter_mut().for_each(|boat| boat.pass(self.row));
            self.row += 1;
        } else if self.leg + 1 < self.legs {
            self.boats.iter_mut().for_each(|boat| boat.change_hands(self.rows, &mut self.dice));
            (self.leg, self.row) = (self.leg + 1, 0);
        } else {
            return;
        }
        self.ahead = self.stretch(self.leg, self.row);
    }

    fn time_left(&self) -> Ticks {
        let stretches = (self.leg..self.legs).flat_map(|leg| (0..=self.rows).map(move |row| (leg, row)));
        stretches.skip(usize::from(self.row) + 1).fold(self.ahead, |left, (leg, row)| left + self.stretch(leg, row))
    }

    fn ranking(&self) -> Option<Ranking> {
        let scores = self.sailors().map(|(boat, sailor)| (sailor.seat, self.score(boat, sailor)));
        (self.ahead == Ticks::ZERO)
            .then(|| Ranking::by_score(scores, if self.is_alone() { "turns" } else { "treasure" }))
    }

    fn view(&self) -> FogView {
        FogView {
            boats: self.boats.iter().map(|boat| boat.view(self.row, self.is_alone())).collect(),
            leg: self.leg,
            row: self.row,
            rows: self.rows,
            distance: self.distance(self.ahead),
            is_upside_down: self.is_upside_down(self.leg),
            is_last_leg: self.leg + 1 == self.legs,
        }
    }

    fn job(&self, seat: Seat) -> Option<Sailing> {
        let (boat, sailor) = self.sailors().find(|(_, sailor)| sailor.seat == seat)?;
        let is_at_helm = boat.crew[0].seat == seat;
        let chart = || Chart {
            rows: (0..).zip(&boat.rows).map(|(index, &row)| (boat.guide(index).seat == seat).then_some(row)).collect(),
            row: self.row,
            distance: self.distance(Ticks(self.ahead.0 / MAP_STEP * MAP_STEP)),
            lane: boat.lane(),
            pointer: boat.pointer(),
            is_upside_down: self.is_upside_down(self.leg),
            is_scored: self.is_alone(),
        };
        Some(Sailing {
            partner: if is_at_helm { boat.guide(self.row).seat } else { boat.crew[0].seat },
            chart: (!is_at_helm).then(chart),
            leg: self.leg,
            score: self.score(boat, sailor),
            chests: boat.crew.iter().map(|sailor| sailor.chests_guided).sum(),
            crashes: boat.crew.iter().map(|sailor| sailor.crashes).sum(),
        })
    }

    /// A row is known only to its own guide until it has been passed.
    fn change_secrets(&mut self, viewer: Option<Seat>) {
        for boat in &mut self.boats {
            for index in self.row..self.rows {
                if Some(boat.guide(index).seat) != viewer {
                    let row = &mut boat.rows[usize::from(index)];
                    (row.chest, row.gap) = ((row.chest + 1) % LANES, (row.gap + 1) % LANES);
                }
            }
            boat.notice.advance();
        }
    }

    fn deeds(&self) -> Vec<Deed> {
        let mut deeds = Vec::from_iter(most_of(REEF_MAGNET, 2, self.sailors().map(|(_, it)| (it.seat, it.crashes))));
        for (_, &Sailor { seat, rows_steered, crashes, chests_guided, .. }) in self.sailors() {
            deeds.extend((crashes == 0).then(|| OLD_SALT.to(seat, rows_steered)));
            deeds.extend((chests_guided >= 2).then(|| MAP_READER.to(seat, chests_guided)));
        }
        deeds
    }
}

#[cfg(test)]
mod tests;
