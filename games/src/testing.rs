//! What the tests of the rules share.

use blob_protocol::Seat;

use crate::{
    factory::MissionType,
    flow::{Outcome, Round},
    kit::{Dice, Input, Lags, Mission, Setup},
};

pub const A: Seat = Seat::new(0);
pub const B: Seat = Seat::new(1);
pub const C: Seat = Seat::new(2);
pub const D: Seat = Seat::new(3);
pub const E: Seat = Seat::new(4);
pub const F: Seat = Seat::new(5);
pub const SIX: [Seat; 6] = [A, B, C, D, E, F];

/// `players` out of six seats, all but two of whom go on, or else one of two.
pub fn setup(players: &[Seat]) -> Setup {
    Setup { players: players.to_vec(), ..Setup::of(6, survivors(players.len())) }
}

/// A mission of the Tour for so many, of whom `helped` have a helping hand.
pub fn for_points<M: Mission>(players: usize, helped: &[Seat]) -> M {
    M::new(&Setup { helped: helped.to_vec(), ..Setup::of(players, players) }, Dice::new(1))
}

fn survivors(players: usize) -> usize {
    (players - 2).max(1)
}

pub fn wait(mission: &mut impl Mission, ticks: u32) {
    (0..ticks).for_each(|_| mission.tick());
}

/// Short ways to drive a mission.
pub trait Driven: Mission {
    /// An input with no lag.
    fn play(&mut self, seat: Seat, input: Input) {
        self.input(seat, input, Lags::NONE);
    }

    /// The ranking, cut as [`setup`] says.
    fn outcome(&self) -> Option<Outcome> {
        let ranking = self.ranking()?;
        Some(Round::new(MissionType::of::<Self>(), survivors(ranking.order().len())).cut(&ranking))
    }
}

impl<M: Mission> Driven for M {}
