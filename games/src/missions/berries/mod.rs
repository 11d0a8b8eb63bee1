//! Bad Berries: some bushes are poisonous, and each phone knows the truth about one. Talk, lie, and pick.

mod bot;
pub mod view;

use serde::{Deserialize, Serialize};

use self::view::{BerriesView, Forager, Foraging, PICK, Phase, TELL};
use crate::kit::{
    About, AwardKind, ControlKind, Deed, Dice, Input, Kind, Lags, Mission, Ranking, Seat, Setup, Ticks, TurnClock,
    all_with, assets, most_of,
};

/// How many times the bushes grow again.
pub const ROUNDS: u8 = 3;
/// A party of up to so many has three bushes in place of five, and is paid for poisoning.
const SMALL_PARTY: usize = 4;
/// A good bush has this many berries for each four players, or part of that.
const BERRIES: u32 = 12;
/// In a small party, what each poisoned rival is worth to someone who is not poisoned.
const FOR_POISONING: u32 = 6;
/// A helping hand is a strong stomach, which gets this many from a bad bush.
const STRONG_STOMACH: u32 = 2;
const TELLING: [Ticks; 2] = [Ticks::seconds(4), Ticks::seconds(6)];
const PICKING: [Ticks; 2] = [Ticks::seconds(7), Ticks::seconds(10)];
const EATING: Ticks = Ticks(108);

/// Had this many eat from a bad bush that they had called good.
const POISONER: AwardKind = AwardKind::new("poisoner", 9);
/// Had a good bush to themselves this often.
const GLUTTON: AwardKind = AwardKind::new("glutton", 27);
/// Was poisoned the most: this often.
const GREEN_FACE: AwardKind = AwardKind::new("green_face", 31);
/// Told the truth this often, which was every time.
const HONEST: AwardKind = AwardKind::new("honest", 48);
/// Told this many lies.
const FIBBER: AwardKind = AwardKind::new("fibber", 52);

/// The rules and the state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Berries {
    /// In a seeded order.
    players: Vec<Player>,
    /// The secret: whether each bush is good.
    bushes: Vec<bool>,
    /// From 1.
    round: u8,
    phase: Phase,
    telling: TurnClock,
    picking: TurnClock,
    eating: Ticks,
    dice: Dice,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tally {
    truths: u32,
    lies: u32,
    fooled: u32,
    poisonings: u32,
    feasts: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Player {
    seat: Seat,
    is_helped: bool,
    /// The bush that they know the truth about.
    knows: u8,
    /// Whether they have called it good.
    claim: Option<bool>,
    pick: Option<u8>,
    berries: u32,
    gained: u32,
    tally: Tally,
}

impl Berries {
    fn is_small(&self) -> bool {
        self.players.len() <= SMALL_PARTY
    }

    /// The bushes are dealt round the players, so that as many as can be are known to someone.
    fn grow(&mut self) {
        let (count, poisonous) = match self.is_small() {
            true => (3, if self.dice.chance(67) { 2 } else { 1 }),
            false => (5, if self.dice.chance(50) { 3 } else { 2 }),
        };
        self.bushes = (0..count).map(|bush| bush >= poisonous).collect();
        self.dice.shuffle(&mut self.bushes);
        let first = self.dice.below(count) as usize;
        let mut clues = Vec::from_iter((0..count as u8).cycle().skip(first).take(self.players.len()));
        self.dice.shuffle(&mut clues);
        for (player, knows) in self.players.iter_mut().zip(clues) {
            (player.knows, player.claim, player.pick, player.gained) = (knows, None, None, 0);
        }
        (self.round, self.phase, self.eating) = (self.round + 1, Phase::Telling, EATING);
    }

    fn eat(&mut self) {
        let picks = Vec::from_iter(self.players.iter().filter_map(|player| player.pick));
        let (is_small, bushes) = (self.is_small(), &self.bushes);
        let eaters = |bush| picks.iter().filter(|&&pick| pick == bush).count() as u32;
        let poisoned = picks.iter().filter(|&&pick| !bushes[usize::from(pick)]).count() as u32;
        let crop = BERRIES * self.players.len().div_ceil(4) as u32;
        for player in &mut self.players {
            let (tally, truth) = (&mut player.tally, bushes[usize::from(player.knows)]);
            player.gained = match player.pick {
                Some(bush) if bushes[usize::from(bush)] => {
                    tally.feasts += u32::from(eaters(bush) == 1);
                    crop / eaters(bush) + if is_small { FOR_POISONING * poisoned } else { 0 }
                }
                Some(_) => {
                    tally.poisonings += 1;
                    if player.is_helped { STRONG_STOMACH } else { 0 }
                }
                None => 0,
            };
            player.berries += player.gained;
            tally.truths += u32::from(player.claim == Some(truth));
            tally.lies += u32::from(player.claim == Some(!truth));
            if player.claim == Some(true) && !truth {
                tally.fooled += eaters(player.knows) - u32::from(player.pick == Some(player.knows));
            }
        }
        self.phase = Phase::Eating;
    }
}

impl Mission for Berries {
    const ABOUT: About = About {
        id: "berries",
        kind: Kind::All,
        players: 2..=16,
        control: ControlKind::Choice,
        is_calm: true,
        assets: assets!(),
    };
    type View = BerriesView;
    type Job = Foraging;
    type Bot = bot::BerriesBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let player = |seat| {
            let (knows, claim, pick, berries, gained, tally) = Default::default();
            Player { seat, is_helped: setup.is_helped(seat), knows, claim, pick, berries, gained, tally }
        };
        let players = setup.shuffled(&mut dice).into_iter().map(player).collect();
        let [telling, picking] = [TELLING, PICKING].map(|[least, most]| TurnClock::new(setup, least, most));
        let (bushes, phase) = (Vec::new(), Phase::Telling);
        let mut game = Self { players, bushes, round: 0, phase, telling, picking, eating: EATING, dice };
        game.grow();
        game
    }

    fn input(&mut self, seat: Seat, input: Input, _: Lags) {
        let Some(player) = self.players.iter_mut().find(|player| player.seat == seat) else { return };
        match (self.phase, input) {
            (Phase::Telling, Input::Choice(TELL, option)) => player.claim = Some(option == 0),
            (Phase::Picking, Input::Choice(PICK, bush)) => player.pick = Some(bush as u8),
            _ => {}
        }
    }

    fn tick(&mut self) {
        let all = |has_answered: fn(&Player) -> bool| self.players.iter().all(has_answered);
        let (have_told, have_picked) = (all(|player| player.claim.is_some()), all(|player| player.pick.is_some()));
        match self.phase {
            Phase::Telling if self.telling.tick(have_told) => self.phase = Phase::Picking,
            Phase::Picking if self.picking.tick(have_picked) => self.eat(),
            Phase::Eating if self.eating.count_down() && self.round < ROUNDS => self.grow(),
            _ => {}
        }
    }

    fn time_left(&self) -> Ticks {
        match self.phase {
            Phase::Telling => self.telling.left,
            Phase::Picking => self.picking.left,
            Phase::Eating => self.eating,
        }
    }

    fn ranking(&self) -> Option<Ranking> {
        let scores = self.players.iter().map(|player| (player.seat, player.berries));
        (self.eating == Ticks::ZERO).then(|| Ranking::by_score(scores, "most"))
    }

    fn view(&self) -> BerriesView {
        let is_eating = self.phase == Phase::Eating;
        let forager = |player: &Player| Forager {
            seat: player.seat,
            berries: player.berries,
            gained: player.gained,
            claim: player.claim.map(|is_good| (player.knows, is_good)),
            has_picked: player.pick.is_some(),
            pick: player.pick.filter(|_| is_eating),
            lies: player.tally.lies,
        };
        let bushes = self.bushes.iter().map(|&is_good| is_eating.then_some(is_good)).collect();
        BerriesView {
            round: self.round,
            phase: self.phase,
            bushes,
            foragers: self.players.iter().map(forager).collect(),
        }
    }

    fn job(&self, seat: Seat) -> Option<Foraging> {
        let Player { knows, claim, pick, berries, ref tally, .. } = *self.players.iter().find(|it| it.seat == seat)?;
        let (phase, bushes, is_good) = (self.phase, self.bushes.len() as u8, self.bushes[usize::from(knows)]);
        Some(Foraging { phase, bushes, knows, is_good, claim, pick, berries, poisonings: tally.poisonings })
    }

    fn change_secrets(&mut self, viewer: Option<Seat>) {
        if self.phase == Phase::Eating {
            return;
        }
        let known = self.players.iter().find(|player| Some(player.seat) == viewer).map(|player| player.knows);
        (0..).zip(&mut self.bushes).filter(|(bush, _)| Some(*bush) != known).for_each(|(_, is_good)| *is_good ^= true);
        for player in self.players.iter_mut().filter(|player| Some(player.seat) != viewer) {
            player.pick = player.pick.map(|bush| (bush + 1) % 3);
            player.knows = if player.claim.is_none() { (player.knows + 1) % 3 } else { player.knows };
        }
    }

    fn deeds(&self) -> Vec<Deed> {
        let each =
            |figure: fn(&Tally) -> u32| self.players.iter().map(move |player| (player.seat, figure(&player.tally)));
        let own = all_with(POISONER, 1, each(|tally| tally.fooled))
            .chain(all_with(GLUTTON, 2, each(|tally| tally.feasts)))
            .chain(all_with(HONEST, ROUNDS.into(), each(|tally| tally.truths)))
            .chain(all_with(FIBBER, 1, each(|tally| tally.lies)));
        own.chain(most_of(GREEN_FACE, 2, each(|tally| tally.poisonings))).collect()
    }
}

#[cfg(test)]
mod tests;
