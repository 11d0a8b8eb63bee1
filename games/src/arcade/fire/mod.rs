//! Fire, after the 1980 LCD handheld: bounce the jumpers to the ambulance. Each moving thing is a segment's number.

use blob_protocol::Move;
use serde::{Deserialize, Serialize};

use crate::arcade::rules::Rules;
use crate::kit::{Dice, Ticks};

/// Segments on the display.
pub const SEGMENTS: u8 = 38;
/// Where the net must be under a jumper: left, middle and right.
pub const BOUNCES: [u8; 3] = [5, 13, 19];
/// A jumper who is safe in the ambulance.
pub const SAFE: u8 = 21;
/// The net's left position. The middle and the right follow.
pub const NET: u8 = 22;
/// The bell at rest, the bell swung, and its ringer.
pub const BELL: [u8; 3] = [25, 26, 34];
/// The first miss mark.
pub const MARKS: u8 = 27;
/// The first of four puffs of smoke.
pub const SMOKE: u8 = 30;
/// A fallen jumper under the net's left position.
pub const FALLEN: u8 = 35;
/// Misses that end the run.
pub const MISSES: u8 = 3;

const TOP_WINDOW: u8 = 0;
const LOW_WINDOW: u8 = 2;
/// The time between steps at first, and at the fastest.
const SLOWEST_BEAT: u32 = 15;
const FASTEST_BEAT: u32 = 5;
/// Catches for each tick off the beat, and for each further jumper in the air.
const CATCHES_PER_SPEED_UP: u32 = 14;
const CATCHES_PER_JUMPER: u32 = 6;
const MOST_JUMPERS: u32 = 7;
/// Below this score there is always a spare beat between catches.
const GENTLE_UNTIL: u32 = 60;
/// How often in a hundred beats a jumper who may jump does.
const JUMP_CHANCE: u32 = 45;
/// How long everything but the smoke and the net stops for a miss.
const MOURNING: Ticks = Ticks(40);
const PUFF: u32 = 12;

/// What the screen shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The segments that are on, in order.
    pub lit: Vec<u8>,
    /// Jumpers dropped.
    pub misses: u8,
    /// Catches.
    pub score: u32,
}

/// A game of Fire.
pub struct Fire {
    dice: Dice,
    jumpers: Vec<Jumper>,
    /// 0, 1 or 2.
    net: u8,
    until_beat: Ticks,
    /// Under which net position somebody lies, and for how much longer.
    fallen: Option<(u8, Ticks)>,
    misses: u8,
    score: u32,
    clock: Ticks,
}

#[derive(Clone, Copy)]
struct Jumper {
    segment: u8,
    caught: bool,
}

impl Jumper {
    /// The net position that this jumper is waiting for.
    fn needs(self) -> Option<u8> {
        BOUNCES.into_iter().zip(0..).find_map(|(bounce, net)| (bounce == self.segment && !self.caught).then_some(net))
    }

    /// Each bounce that is still to come, as beats from now and the net's position.
    fn bounces(self) -> impl Iterator<Item = (u8, u8)> {
        // The top window's path skips segment 2.
        let along = if self.segment < LOW_WINDOW { self.segment + 1 } else { self.segment };
        BOUNCES.into_iter().zip(0..).filter_map(move |(bounce, net)| Some((bounce.checked_sub(along)?, net)))
    }
}

impl Fire {
    /// A catch counts at any moment of the beat that a jumper spends at the net's height.
    fn catch(&mut self) {
        for jumper in self.jumpers.iter_mut().filter(|jumper| jumper.needs() == Some(self.net)) {
            jumper.caught = true;
            self.score += 1;
        }
    }

    fn beat(&mut self) {
        if let Some((index, net)) =
            self.jumpers.iter().enumerate().find_map(|(index, jumper)| Some((index, jumper.needs()?)))
        {
            self.jumpers.remove(index);
            self.misses += 1;
            self.fallen = Some((net, MOURNING));
            return;
        }
        self.jumpers.retain(|jumper| jumper.segment < SAFE);
        for jumper in &mut self.jumpers {
            *jumper = Jumper { segment: if jumper.segment == 1 { 3 } else { jumper.segment + 1 }, caught: false };
        }
        self.catch();
        let newcomer = Jumper { segment: if self.dice.chance(50) { TOP_WINDOW } else { LOW_WINDOW }, caught: false };
        let has_room = (self.jumpers.len() as u32) < (1 + self.score / CATCHES_PER_JUMPER).min(MOST_JUMPERS);
        if self.jumpers.is_empty() || has_room && self.dice.chance(JUMP_CHANCE) && self.can_catch_as_well(newcomer) {
            self.jumpers.push(newcomer);
        }
    }

    /// Between any two bounces there must be a beat for each place that the net has to move.
    fn can_catch_as_well(&self, newcomer: Jumper) -> bool {
        let least_gap = if self.score < GENTLE_UNTIL { 2 } else { 1 };
        self.jumpers.iter().flat_map(|jumper| jumper.bounces()).all(|(beat, net)| {
            newcomer
                .bounces()
                .all(|(own_beat, own_net)| beat.abs_diff(own_beat) >= net.abs_diff(own_net).max(least_gap))
        })
    }
}

impl Rules for Fire {
    const ID: &'static str = "fire";
    type View = View;

    fn new(dice: Dice, _: u8) -> Self {
        let (jumpers, until_beat) = (Vec::new(), Ticks(SLOWEST_BEAT));
        Self { dice, jumpers, net: 1, until_beat, fallen: None, misses: 0, score: 0, clock: Ticks::ZERO }
    }

    fn apply(&mut self, key: Move) {
        match key {
            Move::Left => self.net = self.net.saturating_sub(1),
            Move::Right => self.net = (self.net + 1).min(2),
            _ => {}
        }
        self.catch();
    }

    fn tick(&mut self, nth: Ticks) {
        self.clock = nth;
        self.fallen.take_if(|(_, left)| left.count_down());
        if self.fallen.is_none() && self.until_beat.count_down() {
            self.until_beat = Ticks(SLOWEST_BEAT.saturating_sub(self.score / CATCHES_PER_SPEED_UP).max(FASTEST_BEAT));
            self.beat();
        }
    }

    fn is_over(&self) -> bool {
        self.misses == MISSES
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn view(&self) -> View {
        let mut lit = vec![NET + self.net, BELL[0]];
        lit.extend(self.jumpers.iter().map(|jumper| jumper.segment));
        lit.extend(MARKS..MARKS + self.misses);
        lit.extend(SMOKE..=SMOKE + (self.clock.0 / PUFF % 4) as u8);
        lit.extend(self.fallen.map(|(net, _)| FALLEN + net));
        lit.sort();
        View { lit, misses: self.misses, score: self.score }
    }
}

#[cfg(test)]
mod tests;
