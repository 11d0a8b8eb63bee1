//! Moon Drums: phones show a pattern, which hides at the first hit. All repeat it, and those who trail make it longer.

mod bot;
mod player;
pub mod view;

use serde::{Deserialize, Serialize};

use self::{
    player::Player,
    view::{DRUMS, Drumming, DrumsView, NewBeat, Phase, Task},
};
use crate::kit::{
    About, AwardKind, ControlKind, Deed, Dice, Input, Kind, Lags, Mission, Ranking, Seat, Setup, Ticks, TurnClock,
    assets, most_of,
};

/// The pattern's length in beats, round by round.
pub const LENGTHS: [usize; 4] = [3, 4, 6, 8];
/// In a party of up to so many, the one who is last adds every new beat.
const SMALL_PARTY: usize = 3;
/// There is a bonus point for each so many players, or part of that.
const PLAYERS_A_BONUS: usize = 4;
/// Hits do nothing for this long before a round, so that nobody's free drumming becomes a slip.
const HUSH: Ticks = Ticks(36);
/// The most time to repeat a pattern: the first, and the second for each beat.
const REPEATING: [Ticks; 2] = [Ticks::seconds(5), Ticks(21)];
const ADDING: [Ticks; 2] = [Ticks::seconds(3), Ticks::seconds(5)];
const ENCORE: Ticks = Ticks::seconds(4);

/// Played this many beats, which was all of them, without a slip.
const MOON_MEMORY: AwardKind = AwardKind::new("moon_memory", 19);
/// Won the most bonuses: this many.
const QUICK_STICKS: AwardKind = AwardKind::new("quick_sticks", 25);
/// Slipped the most: this often.
const FREE_JAZZ: AwardKind = AwardKind::new("free_jazz", 35);
/// Drummed the most for fun: this many hits.
const RACKET: AwardKind = AwardKind::new("racket", 41);

/// The rules and the state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drums {
    /// In a seeded order.
    players: Vec<Player>,
    /// Each beat's drum. It is kept from the TV while it is being repeated.
    pattern: Vec<u8>,
    /// The beats that are being added to it.
    new_beats: Vec<NewBeat>,
    /// From 0.
    round: usize,
    phase: Phase,
    /// How long this phase has lasted.
    clock: Ticks,
    /// One for each round.
    repeating: Vec<TurnClock>,
    adding: TurnClock,
    dice: Dice,
}

impl Drums {
    fn begin(&mut self, phase: Phase) {
        (self.phase, self.clock) = (phase, Ticks::ZERO);
    }

    /// The moon chooses whichever beats nobody has, and never the drum before.
    fn begin_round(&mut self) {
        let mut chosen = std::mem::take(&mut self.new_beats).into_iter();
        while self.pattern.len() < LENGTHS[self.round] {
            let others = Vec::from_iter((0..DRUMS.len() as u8).filter(|drum| self.pattern.last() != Some(drum)));
            self.pattern.extend(chosen.next().and_then(|beat| beat.drum).or_else(|| self.dice.pick(&others)));
        }
        self.players.iter_mut().for_each(Player::begin_round);
        self.begin(Phase::Hush);
    }

    fn end_round(&mut self) {
        let Some(length) = LENGTHS.get(self.round + 1) else { return self.begin(Phase::Encore) };
        let mut trailing = Vec::from_iter(self.players.iter().map(|player| (player.score(), player.seat)));
        self.dice.shuffle(&mut trailing);
        trailing.sort_by_key(|&(score, _)| score);
        let by = |index| trailing[if trailing.len() <= SMALL_PARTY { 0 } else { index }].1;
        self.new_beats = (0..length - self.pattern.len()).map(|index| NewBeat { by: by(index), drum: None }).collect();
        self.begin(Phase::Adding);
    }

    /// All who finish in the tick that takes the last bonus get one.
    fn give_bonuses(&mut self) {
        let given = self.players.iter().filter(|player| player.is_quick).count();
        if given < self.players.len().div_ceil(PLAYERS_A_BONUS) {
            self.players.iter_mut().for_each(|player| player.take_bonus_if_flawless(self.pattern.len()));
        }
    }

    /// Once a player's beats are all chosen, another hit pushes out the oldest.
    fn add_beat(&mut self, seat: Seat, drum: u8) {
        let own = || self.new_beats.iter().filter(|beat| beat.by == seat);
        let drums = Vec::from_iter(own().filter_map(|beat| beat.drum).chain([drum]));
        let latest = &drums[drums.len().saturating_sub(own().count())..];
        for (beat, &drum) in self.new_beats.iter_mut().filter(|beat| beat.by == seat).zip(latest) {
            beat.drum = Some(drum);
        }
    }

    fn task(&self, player: &Player) -> Task {
        match self.phase {
            Phase::Hush => Task::Wait,
            Phase::Repeating if player.played < self.pattern.len() => Task::Repeat,
            Phase::Adding if self.new_beats.iter().any(|beat| beat.by == player.seat) => Task::Add,
            _ => Task::Jam,
        }
    }
}

impl Mission for Drums {
    const ABOUT: About = About {
        id: "drums",
        kind: Kind::All,
        players: 2..=16,
        control: ControlKind::Button,
        is_calm: true,
        assets: assets!(),
    };
    type View = DrumsView;
    type Job = Drumming;
    type Bot = bot::DrumsBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let players = setup.shuffled(&mut dice).into_iter().map(|seat| Player::new(seat, setup.is_helped(seat)));
        let turn =
            |beats: usize| TurnClock::new(setup, Ticks::ZERO, REPEATING[0] + Ticks(REPEATING[1].0 * beats as u32));
        let (repeating, adding) = (LENGTHS.map(turn).to_vec(), TurnClock::new(setup, ADDING[0], ADDING[1]));
        let (players, (pattern, new_beats, round, clock)) = (players.collect(), Default::default());
        let mut game = Self { players, pattern, new_beats, round, phase: Phase::Hush, clock, repeating, adding, dice };
        game.begin_round();
        // Nobody has been drumming yet.
        game.begin(Phase::Repeating);
        game
    }

    fn input(&mut self, seat: Seat, input: Input, _: Lags) {
        let drum = DRUMS.iter().position(|&id| input == Input::Press(id));
        let Some((index, drum)) = self.players.iter().position(|player| player.seat == seat).zip(drum) else { return };
        let (task, player, drum) = (self.task(&self.players[index]), &mut self.players[index], drum as u8);
        match task {
            Task::Wait => {}
            Task::Repeat => player.repeat(self.pattern[player.played] == drum, self.pattern.len()),
            Task::Jam => player.jam(drum),
            Task::Add => {
                player.sound(Some(drum));
                self.add_beat(seat, drum);
            }
        }
    }

    fn tick(&mut self) {
        self.clock.advance();
        match self.phase {
            Phase::Hush if self.clock == HUSH => self.begin(Phase::Repeating),
            Phase::Repeating => {
                self.give_bonuses();
                let have_played = self.players.iter().all(|player| player.played == self.pattern.len());
                if self.repeating[self.round].tick(have_played) {
                    self.end_round();
                }
            }
            Phase::Adding if self.adding.tick(self.new_beats.iter().all(|beat| beat.drum.is_some())) => {
                self.round += 1;
                self.begin_round();
            }
            _ => {}
        }
    }

    fn time_left(&self) -> Ticks {
        match self.phase {
            Phase::Hush | Phase::Repeating => self.repeating[self.round].left,
            Phase::Adding => self.adding.left,
            Phase::Encore => ENCORE - self.clock,
        }
    }

    fn ranking(&self) -> Option<Ranking> {
        let scores = self.players.iter().map(|player| (player.seat, player.score()));
        (self.phase == Phase::Encore && self.clock >= ENCORE).then(|| Ranking::by_score(scores, "beats"))
    }

    fn view(&self) -> DrumsView {
        let is_shown = matches!(self.phase, Phase::Adding | Phase::Encore);
        DrumsView {
            round: self.round as u8 + 1,
            phase: self.phase,
            clock: self.clock,
            pattern: self.pattern.iter().map(|&drum| is_shown.then_some(drum)).collect(),
            new_beats: self.new_beats.clone(),
            drummers: self.players.iter().map(Player::drummer).collect(),
        }
    }

    fn job(&self, seat: Seat) -> Option<Drumming> {
        let player = self.players.iter().find(|player| player.seat == seat)?;
        let mut marks = player.marks(&self.pattern, self.phase == Phase::Repeating);
        marks.extend(self.new_beats.iter().map(NewBeat::mark));
        let (task, slips, flawless) = (self.task(player), player.wrong, player.flawless);
        Some(Drumming { task, marks, score: player.score(), slips, flawless })
    }

    fn change_secrets(&mut self, viewer: Option<Seat>) {
        if viewer.is_none() && matches!(self.phase, Phase::Hush | Phase::Repeating) {
            self.pattern.iter_mut().for_each(|drum| *drum ^= 1);
        }
    }

    fn deeds(&self) -> Vec<Deed> {
        let each = |figure: fn(&Player) -> u32| self.players.iter().map(move |player| (player.seat, figure(player)));
        let bests = [
            most_of(QUICK_STICKS, 2, each(|player| player.bonuses)),
            most_of(FREE_JAZZ, 3, each(|player| player.wrong)),
            most_of(RACKET, 10, each(|player| player.jammed)),
        ];
        let perfect = each(|player| player.right).filter(|&(_, right)| right as usize == LENGTHS.iter().sum::<usize>());
        perfect.map(|(seat, right)| MOON_MEMORY.to(seat, right)).chain(bests.into_iter().flatten()).collect()
    }
}

#[cfg(test)]
mod tests;
