//! Masquerade: every player is one of a crowd of masked dancers, most of whom are crabs. Visit shrines unnoticed, and
//! unmask a rival.

mod bot;
mod dancer;
pub mod floor;
mod guest;
pub mod view;

use serde::{Deserialize, Serialize};

use self::{
    dancer::{BEAT, Dancer},
    guest::Guest,
    view::{Bare, Counts, Dancing, MasksView, Phase, STEER, UNMASK},
};
use crate::kit::{
    About, AwardKind, ControlKind, Deed, Dice, Input, Kind, Lags, Mission, Point, Ranking, Seat, Setup, Ticks, Vector,
    all_with, assets, most_of,
};

/// All stand still for this long at first, while each finds their number: in the mission, and in a practice.
const LINE_UP: [Ticks; 2] = [Ticks(45), Ticks(20)];
const DANCE: Ticks = Ticks::seconds(40);
/// All masks are off for this long at the end.
const UNVEILING: Ticks = Ticks(66);
/// What unmasking a player earns, and what losing a mask costs. Everyone starts with as much, so an early guess is not free.
pub const PRIZE: u32 = 3;
/// After a try at unmasking, so many visits earn another.
const VISITS_A_TRY: u8 = 3;
/// How near a dancer must be to be unmasked.
const ARMS_LENGTH: i32 = 340;
/// How long a dancer stands without a mask.
const BARE: Ticks = Ticks(54);
/// A bell rings so many ticks after a visit, so that it does not point at whoever has just stepped into the ring.
const BELL_DELAY: std::ops::RangeInclusive<i32> = 10..=30;

/// Unmasked this many players.
const SLEUTH: AwardKind = AwardKind::new("masks_sleuth", 13);
/// Visited the most shrines: this many.
const PILGRIM: AwardKind = AwardKind::new("masks_pilgrim", 29);
/// Took a crab for a player this often.
const CRAB_BOTHERER: AwardKind = AwardKind::new("masks_crab", 38);
/// Visited this many shrines, and never lost their mask.
const PHANTOM: AwardKind = AwardKind::new("masks_phantom", 46);

/// The rules and the state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Masks {
    /// In the order of their numbers, which says nothing of who steers them.
    dancers: Vec<Dancer>,
    /// In a seeded order.
    guests: Vec<Guest>,
    /// Each with the time until its mask is back on.
    bare: Vec<(Bare, Ticks)>,
    /// How often each shrine's bell has rung.
    bells: Vec<u32>,
    /// Shrines that have been visited, each with the time until it rings.
    ringing: Vec<(u8, Ticks)>,
    line_up: Ticks,
    left: Ticks,
    dice: Dice,
}

impl Masks {
    fn phase(&self) -> Phase {
        match self.left <= UNVEILING {
            true => Phase::Unveiled,
            false if self.line_up > Ticks::ZERO => Phase::LiningUp,
            false => Phase::Dancing,
        }
    }

    fn guest_behind(&self, dancer: u8) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.dancer == dancer)
    }

    fn is_bare(&self, dancer: u8) -> bool {
        self.bare.iter().any(|(bare, _)| bare.dancer == dancer)
    }

    fn crabs(&self) -> Vec<u8> {
        (0..self.dancers.len() as u8).filter(|&dancer| self.guest_behind(dancer).is_none()).collect()
    }

    fn dance(&mut self) {
        let shrines = floor::shrines(self.guests.len());
        let places = Vec::from_iter(self.dancers.iter().map(|dancer| dancer.at));
        for index in 0..self.dancers.len() {
            let (steered, is_bare) = (self.guest_behind(index as u8).map(|it| it.stick), self.is_bare(index as u8));
            let dancer = &mut self.dancers[index];
            let whim = dancer.whim(shrines, &mut self.dice);
            if self.left.0.is_multiple_of(BEAT.0) {
                dancer.turn(steered.unwrap_or(whim));
            }
            if !is_bare {
                dancer.walk(&places);
            }
        }
        let masked = Vec::from_iter((0..self.dancers.len() as u8).filter(|&dancer| !self.is_bare(dancer)));
        for guest in &mut self.guests {
            let at = self.dancers[usize::from(guest.dancer)].at;
            let place = |dancer: u8| self.dancers[usize::from(dancer)].at;
            let near = masked.iter().filter(|&&it| it != guest.dancer && at.is_within(ARMS_LENGTH, place(it)));
            guest.note_neighbour(near.copied().min_by_key(|&it| place(it).minus(at).length()));
            if let Some(shrine) = guest.visit(at, shrines) {
                self.ringing.push((shrine, Ticks(self.dice.within(BELL_DELAY).unsigned_abs())));
            }
        }
    }

    /// All tries of one tick are judged before any mask comes off, so two who reach for each other are both right.
    fn unmask(&mut self) {
        let mut bared = Vec::new();
        for index in 0..self.guests.len() {
            let Some(dancer) = self.guests[index].grab.take().filter(|&it| !self.is_bare(it)) else { continue };
            let found = self.guest_behind(dancer).map(|guest| guest.seat);
            let guest = &mut self.guests[index];
            guest.spend_try(found.is_some());
            bared.push(Bare { dancer, seat: found, has_blundered: false, score: None });
            if found.is_none() {
                bared.push(Bare { dancer: guest.dancer, seat: Some(guest.seat), has_blundered: true, score: None });
            }
        }
        let first_new = self.bare.len();
        for bare in bared {
            if !self.is_bare(bare.dancer) {
                self.bare.push((bare, BARE));
            }
        }
        for index in first_new..self.bare.len() {
            let Some(guest) = self.guests.iter().position(|it| Some(it.seat) == self.bare[index].0.seat) else {
                continue;
            };
            let mut crabs = self.crabs();
            self.dice.shuffle(&mut crabs);
            let dancer = crabs.iter().find(|&&dancer| !self.is_bare(dancer)).unwrap_or(&crabs[0]);
            self.guests[guest].lose_mask(*dancer);
        }
    }
}

/// Crabs always outnumber a player's rivals, so a blind guess loses more than it wins.
fn crabs_for(players: usize) -> usize {
    11 + players * 13 / 16
}

impl Mission for Masks {
    const ABOUT: About = About {
        id: "masks",
        kind: Kind::All,
        players: 2..=16,
        control: ControlKind::Stick,
        is_calm: false,
        assets: assets!(),
    };
    type View = MasksView;
    type Job = Dancing;
    type Bot = bot::MasksBot;

    fn new(setup: &Setup, mut dice: Dice) -> Self {
        let (players, shrines) = (setup.players.len(), floor::shrines(setup.players.len()));
        let count = players + crabs_for(players);
        let dancers = Vec::from_iter((0..count).map(|index| Dancer::new(floor::starting_place(index, count))));
        let mut numbers = Vec::from_iter(0..count as u8);
        dice.shuffle(&mut numbers);
        let seats = setup.shuffled(&mut dice);
        let guest = |(seat, dancer): (Seat, u8)| {
            // Everyone's first walk is about as long.
            let walk = |shrine: u8| shrines[usize::from(shrine)].minus(dancers[usize::from(dancer)].at).length();
            let goal = (0..shrines.len() as u8).min_by_key(|&shrine| (walk(shrine) - 1300).abs()).unwrap_or(0);
            let onward = if dice.chance(50) { 1 } else { shrines.len() as u8 - 1 };
            Guest::new(seat, setup.is_helped(seat), dancer, goal, onward)
        };
        let guests = seats.into_iter().zip(numbers).map(guest).collect();
        let (line_up, bells) = (LINE_UP[usize::from(setup.is_practice)], vec![0; shrines.len()]);
        let (left, (bare, ringing)) = (line_up + setup.options.timer(DANCE) + UNVEILING, Default::default());
        Self { dancers, guests, bare, bells, ringing, line_up, left, dice }
    }

    fn input(&mut self, seat: Seat, input: Input, lags: Lags) {
        match (self.guests.iter_mut().find(|guest| guest.seat == seat), input) {
            (Some(guest), Input::Stick(STEER, stick)) => guest.stick = stick,
            (Some(guest), Input::Press(UNMASK)) => guest.reach_out(lags.hindsight(seat, None)),
            _ => {}
        }
    }

    fn tick(&mut self) {
        if self.phase() == Phase::Dancing {
            self.bare.retain_mut(|(_, timer)| !timer.count_down());
            self.unmask();
            self.dance();
            for (shrine, _) in self.ringing.extract_if(.., |(_, timer)| timer.count_down()) {
                self.bells[usize::from(shrine)] += 1;
            }
        }
        self.line_up.count_down();
        self.left.count_down();
    }

    /// The clock runs out as the masks come off, and then stays at its last second.
    fn time_left(&self) -> Ticks {
        (self.left - UNVEILING).max(self.left.min(Ticks::ONE))
    }

    fn ranking(&self) -> Option<Ranking> {
        let scores = self.guests.iter().map(|guest| (guest.seat, guest.score));
        (self.left == Ticks::ZERO).then(|| Ranking::by_score(scores, "points"))
    }

    fn view(&self) -> MasksView {
        let unveil = |guest: &Guest| Bare {
            dancer: guest.dancer,
            seat: Some(guest.seat),
            has_blundered: false,
            score: Some(guest.score),
        };
        let bare = match self.phase() {
            Phase::Unveiled => self.guests.iter().map(unveil).collect(),
            _ => self.bare.iter().map(|&(bare, _)| bare).collect(),
        };
        let dancers = self.dancers.iter().map(|dancer| dancer.at).collect();
        MasksView { phase: self.phase(), dancers, bare, bells: self.bells.clone() }
    }

    fn job(&self, seat: Seat) -> Option<Dancing> {
        let guest = self.guests.iter().find(|guest| guest.seat == seat)?;
        let own = (guest.dancer, self.dancers[usize::from(guest.dancer)].at);
        let (goal, shrine) = (guest.goal, floor::shrines(self.guests.len())[usize::from(guest.goal)]);
        let (phase, guess, score, counts) = (self.phase(), guest.guess(), guest.score, guest.counts);
        Some(Dancing { phase, own, goal, shrine, guess, score, counts })
    }

    fn change_secrets(&mut self, viewer: Option<Seat>) {
        if self.phase() == Phase::Unveiled {
            return;
        }
        let (crabs, shrines) = (self.crabs(), self.bells.len() as u8);
        for (guest, crab) in self.guests.iter_mut().zip(crabs).filter(|(guest, _)| Some(guest.seat) != viewer) {
            (guest.dancer, guest.goal, guest.stick) = (crab, (guest.goal + 1) % shrines, Point(1, 1));
            (guest.score, guest.owed) = (guest.score + 1, guest.owed + 1);
        }
        self.ringing.push((0, Ticks::ONE));
    }

    fn deeds(&self) -> Vec<Deed> {
        let each = |figure: fn(&Counts) -> u32| self.guests.iter().map(move |it| (it.seat, figure(&it.counts)));
        let own = all_with(SLEUTH, 1, each(|counts| counts.catches))
            .chain(all_with(CRAB_BOTHERER, 1, each(|counts| counts.blunders)))
            .chain(all_with(PHANTOM, 3, each(|counts| if counts.masks_lost == 0 { counts.visits } else { 0 })));
        own.chain(most_of(PILGRIM, 3, each(|counts| counts.visits))).collect()
    }
}

#[cfg(test)]
mod tests;
