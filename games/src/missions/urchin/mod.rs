//! Hot Urchin: everyone gathers pearls, and a swelling urchin goes round. Whoever holds it when it bursts loses some.

mod bot;
pub mod task;
pub mod view;

use serde::{Deserialize, Serialize};

use self::{
    task::Task,
    view::{DUCK, Diver, Doing, Handling, PASS, Pose, Spiny, TASK, UrchinView},
};
use crate::kit::{
    About, AwardKind, ControlKind, Deed, Dice, Input, Kind, Lags, Mission, Ranking, Seat, Setup, Ticks, assets, most_of,
};

const TIME_LIMIT: Ticks = Ticks::seconds(45);
/// There is an urchin for each so many players, or part of that.
const PLAYERS_AN_URCHIN: usize = 4;
/// Ticks in someone's hands until an urchin bursts. It does not swell in the air.
const FUSE: std::ops::RangeInclusive<i32> = 180..=360;
/// Whoever catches it has at least this long.
const LEAST_FUSE: Ticks = Ticks(20);
/// How long a throw takes, and how long a new urchin takes to come out of the pool.
pub const THROW: Ticks = Ticks(12);
/// See [`THROW`].
pub const SURFACING: Ticks = Ticks(36);
/// A holder chooses among so many.
const MOST_CHOICES: usize = 6;
const PEARLS_AT_GO: u32 = 10;
/// Someone whose hands are free finds a pearl this often.
const PEARL_EVERY: Ticks = Ticks::seconds(1);
const PEARLS_FOR_A_TASK: u32 = 2;
/// The pearls that a burst costs.
pub const BURST_COST: u32 = 8;
/// A helping hand takes this many off that.
const BURST_PADDING: u32 = 2;
/// The pearls that a duck costs.
pub const DUCK_COST: u32 = 2;
/// How long a duck lasts, and how long after it began the next can.
const DUCKING: Ticks = Ticks(45);
const DUCK_EVERY: Ticks = Ticks::seconds(4);
/// A wrong answer wastes this long.
const FUMBLE: Ticks = Ticks(18);
/// After a burst, nobody can choose its victim for this long.
const REST: Ticks = Ticks::seconds(4);
/// A pass with this little fuse left is a close shave.
const CLOSE_SHAVE: Ticks = Ticks::seconds(1);

/// Passed the most urchins with under a second to spare: this many.
const CLOSE_SHAVER: AwardKind = AwardKind::new("close_shave", 12);
/// Ducked the most throws: this many.
const ARTFUL: AwardKind = AwardKind::new("artful", 22);
/// Had the most burst in their hands: this many.
const PINCUSHION: AwardKind = AwardKind::new("pincushion", 26);
/// Passed this many on.
const HOT_HANDS: AwardKind = AwardKind::new("hot_hands", 62);

/// The rules and the state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Urchin {
    /// In a seeded order.
    players: Vec<Player>,
    urchins: Vec<Live>,
    left: Ticks,
    dice: Dice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Player {
    seat: Seat,
    /// Their tasks have two answers in place of four, an urchin swells half as fast in their hands, and it hurts less.
    is_helped: bool,
    pearls: u32,
    searched: Ticks,
    rest: Ticks,
    /// Counts down from [`DUCK_EVERY`].
    duck: Ticks,
    fumble: Ticks,
    counts: view::Counts,
    close_shaves: u32,
}

/// One urchin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Live {
    /// Who has it, or is about to.
    holder: Seat,
    /// Who last threw it to someone else. Nobody may pass it back to them.
    giver: Option<Seat>,
    /// Where its present flight began. `None` is the pool.
    from: Option<Seat>,
    flight: Ticks,
    age: Ticks,
    /// The secret.
    fuse: Ticks,
    task: Task,
    /// Once the task is done, who can be given it.
    choices: Vec<Seat>,
    /// Whom the holder has chosen in this tick.
    chosen: Option<Seat>,
}

impl Player {
    fn is_ducking(&self) -> bool {
        self.duck > DUCK_EVERY - DUCKING
    }
}

impl Urchin {
    fn player(&mut self, seat: Seat) -> &mut Player {
        self.players.iter_mut().find(|player| player.seat == seat).expect("a player of this mission")
    }

    fn holds(&self, seat: Seat) -> bool {
        self.urchins.iter().any(|urchin| urchin.holder == seat)
    }

    /// Those with free hands, shuffled. The resting and the `giver` are left out, unless there is nobody else.
    fn takers(&mut self, giver: Option<Seat>) -> Vec<Seat> {
        let excuse = |player: &Player| (player.rest > Ticks::ZERO, Some(player.seat) == giver);
        let free = || self.players.iter().filter(|player| !self.holds(player.seat));
        let least = free().map(excuse).min();
        let mut takers = Vec::from_iter(free().filter(|&player| Some(excuse(player)) == least).map(|it| it.seat));
        self.dice.shuffle(&mut takers);
        takers
    }

    /// A new urchin makes for whoever has had the fewest.
    fn surface(&mut self) {
        let takers = self.takers(None);
        let catches = |seat| self.players.iter().find(|player| player.seat == seat).map(|it| it.counts.catches);
        let holder = takers.into_iter().min_by_key(|&seat| catches(seat)).expect("more players than urchins");
        let (fuse, task) = (Ticks(self.dice.within(FUSE).unsigned_abs()), self.task_for(holder));
        let (giver, from, age, choices, chosen) = Default::default();
        self.urchins.push(Live { holder, giver, from, flight: SURFACING, age, fuse, task, choices, chosen });
    }

    fn task_for(&mut self, seat: Seat) -> Task {
        let answers = if self.player(seat).is_helped { 2 } else { 4 };
        Task::new(answers, &mut self.dice)
    }

    fn answer(&mut self, index: usize, answer: usize) {
        let (holder, giver) = (self.urchins[index].holder, self.urchins[index].giver);
        let is_right = answer == self.urchins[index].task.answer();
        let player = self.player(holder);
        if player.fumble > Ticks::ZERO {
            return;
        }
        if !is_right {
            (player.fumble, player.counts.slips) = (FUMBLE, player.counts.slips + 1);
            return;
        }
        player.pearls += PEARLS_FOR_A_TASK;
        let mut choices = self.takers(giver);
        choices.truncate(MOST_CHOICES);
        self.urchins[index].choices = choices;
    }

    /// It bounces back off someone who is ducking, or who has got another since they were offered.
    fn throw(&mut self, index: usize, target: Seat) {
        let Live { holder, fuse, .. } = self.urchins[index];
        let is_ducking = self.player(target).is_ducking();
        self.player(target).counts.dodges += u32::from(is_ducking);
        if is_ducking || self.holds(target) {
            self.player(holder).counts.bounces += 1;
            (self.urchins[index].from, self.urchins[index].flight) = (Some(target), THROW);
            return;
        }
        let (task, thrower) = (self.task_for(target), self.player(holder));
        thrower.counts.passes += 1;
        thrower.close_shaves += u32::from(fuse <= CLOSE_SHAVE);
        let (urchin, giver) = (&mut self.urchins[index], Some(holder));
        let (fuse, choices) = (fuse.max(LEAST_FUSE), Vec::new());
        *urchin = Live { holder: target, giver, from: giver, flight: THROW, fuse, task, choices, ..*urchin };
    }

    /// Returns whether it has burst.
    fn swell(&mut self, index: usize) -> bool {
        let Live { holder, flight, .. } = self.urchins[index];
        if flight > Ticks::ZERO {
            let is_caught = self.urchins[index].flight.count_down() && self.urchins[index].choices.is_empty();
            self.player(holder).counts.catches += u32::from(is_caught);
            return false;
        }
        let is_spared = self.player(holder).is_helped && self.left.0 % 2 == 1;
        let urchin = &mut self.urchins[index];
        urchin.age.advance();
        !is_spared && urchin.fuse.count_down()
    }

    fn burst(&mut self, holder: Seat) {
        let victim = self.player(holder);
        let cost = BURST_COST - if victim.is_helped { BURST_PADDING } else { 0 };
        (victim.pearls, victim.rest) = (victim.pearls.saturating_sub(cost), REST);
        victim.counts.bursts += 1;
    }
}

impl Mission for Urchin {
    const ABOUT: About = About {
        id: "urchin",
        kind: Kind::All,
        players: 2..=16,
        control: ControlKind::Choice,
        is_calm: false,
        assets: assets!(),
    };
    type View = UrchinView;
    type Job = Handling;
    type Bot = bot::UrchinBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let player = |seat| {
            let (searched, rest, duck, fumble, counts, close_shaves) = Default::default();
            let (is_helped, pearls) = (setup.is_helped(seat), PEARLS_AT_GO);
            Player { seat, is_helped, pearls, searched, rest, duck, fumble, counts, close_shaves }
        };
        let players = setup.shuffled(&mut dice).into_iter().map(player).collect();
        let mut game = Self { players, urchins: Vec::new(), left: setup.options.timer(TIME_LIMIT), dice };
        // A practice has as many as it can, so that everyone soon holds one.
        let count = setup.players.len();
        (0..if setup.is_practice { count / 2 } else { count.div_ceil(PLAYERS_AN_URCHIN) }).for_each(|_| game.surface());
        game
    }

    fn input(&mut self, seat: Seat, input: Input, _: Lags) {
        match (self.urchins.iter().position(|urchin| urchin.holder == seat), input) {
            (Some(index), Input::Choice(TASK, answer)) => self.answer(index, answer),
            (Some(index), Input::Choice(PASS, choice)) if self.urchins[index].flight == Ticks::ZERO => {
                self.urchins[index].chosen = self.urchins[index].choices.get(choice).copied();
            }
            (None, Input::Press(DUCK)) if self.player(seat).duck == Ticks::ZERO => {
                let player = self.player(seat);
                (player.duck, player.pearls) = (DUCK_EVERY, player.pearls.saturating_sub(DUCK_COST));
            }
            _ => {}
        }
    }

    fn tick(&mut self) {
        let is_last_tick = self.left.count_down();
        for index in 0..self.urchins.len() {
            self.urchins[index].chosen.take().into_iter().for_each(|target| self.throw(index, target));
        }
        for index in (0..self.urchins.len()).rev() {
            // At the end they all go off, and one that is in the air hurts nobody.
            if self.swell(index) || is_last_tick && self.urchins[index].flight == Ticks::ZERO {
                let holder = self.urchins.remove(index).holder;
                self.burst(holder);
                if !is_last_tick {
                    self.surface();
                }
            }
        }
        for player in &mut self.players {
            for timer in [&mut player.rest, &mut player.duck, &mut player.fumble] {
                timer.count_down();
            }
            let is_holding = self.urchins.iter().any(|it| it.holder == player.seat && it.flight == Ticks::ZERO);
            if !is_holding && !player.is_ducking() {
                player.searched.advance();
                player.pearls += u32::from(player.searched.0.is_multiple_of(PEARL_EVERY.0));
            }
        }
    }

    fn time_left(&self) -> Ticks {
        self.left
    }

    fn ranking(&self) -> Option<Ranking> {
        let scores = self.players.iter().map(|player| (player.seat, player.pearls));
        (self.left == Ticks::ZERO).then(|| Ranking::by_score(scores, "pearls"))
    }

    fn view(&self) -> UrchinView {
        let diver = |player: &Player| {
            let pose = match player {
                _ if player.is_ducking() => Pose::Ducking,
                Player { rest: Ticks(1..), .. } => Pose::Prickled,
                Player { fumble: Ticks(1..), .. } => Pose::Fumbling,
                _ => Pose::Ready,
            };
            Diver {
                seat: player.seat,
                pearls: player.pearls,
                pose,
                bursts: player.counts.bursts,
                dodges: player.counts.dodges,
            }
        };
        let spiny =
            |&Live { holder, from, flight, age, .. }: &Live| Spiny { holder, from, flight, age: age.whole_seconds() };
        UrchinView {
            divers: self.players.iter().map(diver).collect(),
            urchins: self.urchins.iter().map(spiny).collect(),
        }
    }

    fn job(&self, seat: Seat) -> Option<Handling> {
        let player = self.players.iter().find(|player| player.seat == seat)?;
        let held = self.urchins.iter().find(|urchin| urchin.holder == seat);
        let doing = match held {
            Some(Live { choices, .. }) if !choices.is_empty() => Doing::Passing(choices.clone()),
            Some(Live { flight: Ticks::ZERO, task, .. }) => Doing::Solving(task.clone()),
            _ => Doing::Gathering { can_duck: held.is_none() && player.duck == Ticks::ZERO },
        };
        let heat = held.filter(|_| !matches!(doing, Doing::Gathering { .. })).map(|urchin| view::heat(urchin.fuse));
        Some(Handling { pearls: player.pearls, doing, heat, counts: player.counts })
    }

    fn change_secrets(&mut self, viewer: Option<Seat>) {
        for urchin in self.urchins.iter_mut().filter(|urchin| Some(urchin.holder) != viewer) {
            urchin.fuse = urchin.fuse + Ticks::seconds(2);
            urchin.task.answers.reverse();
            urchin.choices.reverse();
        }
    }

    fn deeds(&self) -> Vec<Deed> {
        let each = |figure: fn(&Player) -> u32| self.players.iter().map(move |player| (player.seat, figure(player)));
        let bests = [
            most_of(CLOSE_SHAVER, 1, each(|player| player.close_shaves)),
            most_of(ARTFUL, 1, each(|player| player.counts.dodges)),
            most_of(PINCUSHION, 2, each(|player| player.counts.bursts)),
        ];
        let passes = each(|player| player.counts.passes).filter(|&(_, passes)| passes > 0);
        bests.into_iter().flatten().chain(passes.map(|(seat, passes)| HOT_HANDS.to(seat, passes))).collect()
    }
}

#[cfg(test)]
mod tests;
