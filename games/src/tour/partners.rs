//! The order in which players line up for a mission, which decides who is with whom.

use blob_protocol::Seat;
use serde::{Deserialize, Serialize};

use crate::kit::{Dice, Kind, pairs};

/// So many shuffles are tried, in search of one that repeats no partnership.
const TRIES: usize = 40;

/// Who have been partners in this tour, earliest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Partners(Vec<Vec<Seat>>);

impl Partners {
    /// `by_points` is everyone, the leader first.
    pub fn line_up(&self, kind: Kind, mut by_points: Vec<Seat>, dice: &mut Dice) -> Vec<Seat> {
        let leader = by_points[0];
        let mut shuffled = || {
            dice.shuffle(&mut by_points);
            by_points.clone()
        };
        match kind {
            Kind::All | Kind::Teams | Kind::Duel => shuffled(),
            Kind::OneAgainstAll => {
                [leader].into_iter().chain(shuffled().into_iter().filter(|&it| it != leader)).collect()
            }
            Kind::Pairs => (0..TRIES).map(|_| shuffled()).min_by_key(|order| self.staleness(order)).unwrap_or_default(),
        }
    }

    pub fn note(&mut self, kind: Kind, players: &[Seat]) {
        if kind == Kind::Pairs {
            self.0.extend(pairs(players).map(<[_]>::to_vec));
        }
    }

    /// How much `order` repeats. A recent partnership counts for more.
    fn staleness(&self, order: &[Seat]) -> usize {
        let have_met = |pair: &[Seat], before: &[Seat]| pair.iter().filter(|seat| before.contains(seat)).count() > 1;
        let repeats =
            |pair| self.0.iter().zip(1..).filter(move |(before, _)| have_met(pair, before)).map(|(_, age)| age);
        pairs(order).flat_map(repeats).sum::<usize>()
    }
}
