//! One player's drumming: how far they are through the pattern, and how it has gone.

use serde::{Deserialize, Serialize};

use super::view::{Drummer, Mark};
use crate::kit::Seat;

/// A helping hand keeps this share of the pattern in view, in hundredths and from its end.
const IN_VIEW: usize = 66;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    is_helped: bool,
    /// How many of this round's beats they have played.
    pub played: usize,
    /// A bit for each of those that was wrong, from the lowest.
    slips: u8,
    /// Whether they have this round's bonus.
    pub is_quick: bool,
    /// Every hit that has made a sound.
    hits: u32,
    /// The last of those, unless it would give the pattern away.
    drum: Option<u8>,
    pub right: u32,
    pub wrong: u32,
    pub bonuses: u32,
    pub flawless: u32,
    pub jammed: u32,
}

impl Player {
    pub fn new(seat: Seat, is_helped: bool) -> Self {
        let (played, slips, is_quick, hits, drum, right, wrong, bonuses, flawless, jammed) = Default::default();
        Self { seat, is_helped, played, slips, is_quick, hits, drum, right, wrong, bonuses, flawless, jammed }
    }

    pub fn score(&self) -> u32 {
        self.right + self.bonuses
    }

    pub fn begin_round(&mut self) {
        (self.played, self.slips, self.is_quick) = Default::default();
    }

    /// Right or wrong, they go on to the next beat.
    pub fn repeat(&mut self, is_right: bool, length: usize) {
        self.slips |= u8::from(!is_right) << self.played;
        self.played += 1;
        *(if is_right { &mut self.right } else { &mut self.wrong }) += 1;
        self.flawless += u32::from(self.is_flawless(length));
        self.sound(None);
    }

    pub fn jam(&mut self, drum: u8) {
        self.jammed += 1;
        self.sound(Some(drum));
    }

    pub fn sound(&mut self, drum: Option<u8>) {
        (self.hits, self.drum) = (self.hits + 1, drum);
    }

    pub fn take_bonus_if_flawless(&mut self, length: usize) {
        if self.is_flawless(length) && !self.is_quick {
            (self.is_quick, self.bonuses) = (true, self.bonuses + 1);
        }
    }

    fn is_flawless(&self, length: usize) -> bool {
        self.played == length && self.slips == 0
    }

    /// The pattern as their phone shows it.
    pub fn marks(&self, pattern: &[u8], is_repeating: bool) -> Vec<Mark> {
        let hidden = pattern.len() - if self.is_helped { pattern.len() * IN_VIEW / 100 } else { 0 };
        let mark = |(index, &drum): (usize, &u8)| match index {
            _ if !is_repeating || self.played == 0 || index >= hidden.max(self.played) => Mark::Drum(drum),
            _ if index >= self.played => Mark::Hidden,
            _ if self.slips >> index & 1 == 1 => Mark::Wrong,
            _ => Mark::Right,
        };
        pattern.iter().enumerate().map(mark).collect()
    }

    pub fn drummer(&self) -> Drummer {
        let Self { seat, slips, is_quick, hits, drum, .. } = *self;
        Drummer { seat, score: self.score(), played: self.played as u8, slips, is_quick, hits, drum }
    }
}
