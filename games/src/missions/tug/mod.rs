//! Eel Tug: two teams pull on the drum's beat. One puller at a time feels whether the eel is about to shock, and shouts
//! to send the shock to the other team. The shout may be a bluff, so they must choose whether to let go.

mod bot;
mod puller;
pub mod view;

use serde::{Deserialize, Serialize};

use self::{
    puller::Puller,
    view::{Jolt, PULL, Pulling, Strike, TugView, ZAP},
};
use crate::kit::{
    About, AwardKind, ControlKind, Deed, Dice, Input, Kind, Lags, Mission, Ranking, Seat, Setup, Team, Ticks, all_with,
    assets, most_of,
};

/// The ticks from one beat to the next. Beat `n` falls when the clock shows `n` times this.
pub const BEAT: u32 = 21;
/// The first beat that is pulled on.
pub const FIRST_BEAT: u32 = 2;
/// The strength of a perfect pull.
pub const FULL: u32 = 10;
/// How many times someone feels the eel. The teams take turns.
const TURNS: u32 = 8;
/// From one turn's strike to the next.
const TURN: Ticks = Ticks(7 * BEAT);
/// A shout must come this long before its strike, so that the other team has time to choose.
const NOTICE: Ticks = Ticks(2 * BEAT);
/// The truth comes out this long after a strike's beat, when it is too late to pull.
const SUSPENSE: Ticks = Ticks(7);
/// So many beats follow the last strike, and count double.
pub const LAST_HEAVES: u32 = 4;
/// After the last beat, for pulls that are still on their way.
const SETTLING: Ticks = Ticks(24);
/// How often in a hundred the eel has a shock.
const CHARGED: u32 = 50;
/// The strength that is lost by pulling on a shock, and by each of a team whose own shock was not sent away.
const SHOCKED: i32 = 2 * FULL as i32;
const BACKFIRED: i32 = 3 * FULL as i32;
/// A pull through a bluff counts this many times. A bluff is then worth trying only if most of them are believed.
const CALLED_BLUFF: i32 = 4;
/// A team pulls with the mean of its members' strengths, in this many parts. Every size of team divides it.
pub const PARTS: i32 = 840;

/// Shocked the most rivals: this many.
const EEL_CHARMER: AwardKind = AwardKind::new("eel_charmer", 16);
/// Pulled through this many bluffs.
const NERVES_OF_EEL: AwardKind = AwardKind::new("nerves_of_eel", 24);
/// Was shocked the most: this often.
const LIVE_WIRE: AwardKind = AwardKind::new("live_wire", 32);
/// Pulled dead on the beat this often.
const HEAVE_HO: AwardKind = AwardKind::new("heave_ho", 62);

/// The rules and the state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tug {
    /// As the teams line up.
    pullers: Vec<Puller>,
    /// How far the eel has gone to the right, in [`PARTS`] of a strength.
    lead: i32,
    clock: Ticks,
    beats_a_turn: u32,
    /// From 0.
    turn: u32,
    first_to_feel: Team,
    /// The secret: whether this turn has a shock.
    is_charged: bool,
    has_shouted: bool,
    last_strike: Option<Strike>,
    dice: Dice,
}

impl Tug {
    /// The beat on which a turn's shock lands.
    fn strike_beat(&self, turn: u32) -> u32 {
        FIRST_BEAT - 1 + (turn + 1) * self.beats_a_turn
    }

    fn last_beat(&self) -> u32 {
        self.strike_beat(TURNS - 1) + LAST_HEAVES
    }

    /// Who feels the eel in this turn.
    fn feeler(&self) -> Option<&Puller> {
        let team = if self.turn.is_multiple_of(2) { self.first_to_feel } else { self.first_to_feel.rival() };
        let members = team.among(&self.pullers);
        (self.turn < TURNS).then(|| &members[self.turn as usize / 2 % members.len()])
    }

    fn can_shout(&self, seat: Seat) -> bool {
        let is_in_time = self.clock + NOTICE < Ticks(self.strike_beat(self.turn) * BEAT);
        is_in_time && !self.has_shouted && self.feeler().is_some_and(|feeler| feeler.seat == seat)
    }

    /// Whether a shout is on its way to `team`.
    fn threatens(&self, team: Team) -> bool {
        self.has_shouted && self.feeler().is_some_and(|feeler| feeler.team != team)
    }

    fn pull(&mut self, index: usize, seen_at: Ticks) {
        let beat = (seen_at.0 + BEAT / 2) / BEAT;
        let is_played = (FIRST_BEAT..=self.last_beat()).contains(&beat);
        if !is_played || !self.pullers[index].pull(beat, seen_at.0.abs_diff(beat * BEAT)) {
            return;
        }
        // A pull on a strike waits for the truth, or it would give that away.
        if beat != self.strike_beat(self.turn) || !self.threatens(self.pullers[index].team) {
            self.settle(index);
        }
    }

    /// Moves the eel by the last pull of the puller at `index`.
    fn settle(&mut self, index: usize) {
        let Puller { team, beat, strength, .. } = self.pullers[index];
        let strike = self.last_strike.filter(|strike| strike.beat == beat && strike.target == team && strength > 0);
        let worth = match strike {
            Some(Strike { jolt: Jolt::Shock, by, .. }) => {
                self.pullers[index].shocks += 1;
                self.pullers.iter_mut().filter(|it| it.seat == by).for_each(|it| it.rivals_shocked += 1);
                -SHOCKED
            }
            Some(Strike { jolt: Jolt::Bluff, .. }) => {
                self.pullers[index].bluffs_called += 1;
                CALLED_BLUFF * strength as i32
            }
            _ if beat > self.strike_beat(TURNS - 1) => 2 * strength as i32,
            _ => strength as i32,
        };
        self.lead += team.side() * worth * PARTS / team.among(&self.pullers).len() as i32;
    }

    fn strike(&mut self, by: Seat, team: Team) {
        let beat = self.strike_beat(self.turn);
        if self.has_shouted {
            let (jolt, target) = (if self.is_charged { Jolt::Shock } else { Jolt::Bluff }, team.rival());
            self.last_strike = Some(Strike { beat, by, target, jolt });
            for index in 0..self.pullers.len() {
                if (self.pullers[index].team, self.pullers[index].beat) == (target, beat) {
                    self.settle(index);
                }
            }
        } else if self.is_charged {
            self.last_strike = Some(Strike { beat, by, target: team, jolt: Jolt::Backfire });
            self.pullers.iter_mut().filter(|puller| puller.team == team).for_each(|puller| puller.shocks += 1);
            self.lead -= team.side() * BACKFIRED * PARTS;
        }
        (self.turn, self.has_shouted, self.is_charged) = (self.turn + 1, false, self.dice.chance(CHARGED));
    }
}

impl Mission for Tug {
    const ABOUT: About = About {
        id: "tug",
        kind: Kind::Teams,
        players: 2..=16,
        control: ControlKind::Button,
        is_calm: false,
        assets: assets!(),
    };
    type View = TugView;
    type Job = Pulling;
    type Bot = bot::TugBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let puller = |(seat, team)| Puller::new(seat, team, setup.is_helped(seat));
        Self {
            pullers: Team::line_up(setup, &mut dice).into_iter().map(puller).collect(),
            lead: 0,
            clock: Ticks::ZERO,
            beats_a_turn: setup.options.timer(TURN).0 / BEAT,
            turn: 0,
            first_to_feel: Team::BOTH[dice.below(2) as usize],
            // A practice shows a shock at once.
            is_charged: setup.is_practice || dice.chance(CHARGED),
            has_shouted: false,
            last_strike: None,
            dice,
        }
    }

    fn input(&mut self, seat: Seat, input: Input, lags: Lags) {
        match (self.pullers.iter().position(|puller| puller.seat == seat), input) {
            (Some(index), Input::Press(PULL)) => self.pull(index, self.clock - lags.hindsight(seat, None)),
            (_, Input::Press(ZAP)) => self.has_shouted |= self.can_shout(seat),
            _ => {}
        }
    }

    fn tick(&mut self) {
        self.clock.advance();
        let is_due = self.clock == Ticks(self.strike_beat(self.turn) * BEAT) + SUSPENSE;
        if let Some(&Puller { seat, team, .. }) = self.feeler().filter(|_| is_due) {
            self.strike(seat, team);
        }
    }

    fn time_left(&self) -> Ticks {
        Ticks(self.last_beat() * BEAT) + SETTLING - self.clock
    }

    fn ranking(&self) -> Option<Ranking> {
        let line_up = || Vec::from_iter(self.pullers.iter().map(|puller| puller.seat));
        let reason = if self.lead == 0 { "level" } else { "pulled" };
        (self.time_left() == Ticks::ZERO).then(|| Team::ranking(Team::ahead_by(self.lead), &line_up(), reason))
    }

    fn view(&self) -> TugView {
        TugView {
            clock: self.clock,
            lead: self.lead,
            pullers: self.pullers.iter().map(Puller::view).collect(),
            feeler: self.feeler().map(|feeler| feeler.seat),
            threatened: Team::BOTH.into_iter().find(|&team| self.threatens(team)),
            strike_beat: self.strike_beat(self.turn),
            last_beat: self.last_beat(),
            last_strike: self.last_strike,
        }
    }

    fn job(&self, seat: Seat) -> Option<Pulling> {
        let &Puller { team, hits, misses, shocks, .. } = self.pullers.iter().find(|puller| puller.seat == seat)?;
        let feels_shock = self.can_shout(seat).then_some(self.is_charged);
        Some(Pulling { team, feels_shock, is_threatened: self.threatens(team), hits, misses, shocks })
    }

    fn change_secrets(&mut self, viewer: Option<Seat>) {
        self.is_charged ^= self.feeler().is_none_or(|feeler| Some(feeler.seat) != viewer);
        self.dice.fork();
    }

    fn deeds(&self) -> Vec<Deed> {
        let each = |figure: fn(&Puller) -> u32| self.pullers.iter().map(move |puller| (puller.seat, figure(puller)));
        let bests =
            [most_of(EEL_CHARMER, 2, each(|it| it.rivals_shocked)), most_of(LIVE_WIRE, 2, each(|it| it.shocks))];
        let own = all_with(NERVES_OF_EEL, 2, each(|it| it.bluffs_called)).chain(all_with(
            HEAVE_HO,
            2,
            each(|it| it.perfect_pulls),
        ));
        bests.into_iter().flatten().chain(own).collect()
    }
}

#[cfg(test)]
mod tests;
