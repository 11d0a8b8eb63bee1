//! An award for everyone, from what they did.

use blob_protocol::{PerSeat, Seat};
use serde::{Deserialize, Serialize};

use crate::Ticks;

/// Something true of one player's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Award {
    /// What they did.
    pub kind: AwardKind,
    /// How much of it, in the unit that the kind gives.
    pub figure: u32,
}

/// What an award is for, the most remarkable first. A "most" or a "first" is never shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum AwardKind {
    /// Landed this many hits, at least two, and never missed.
    Sharpshooter,
    /// Opened this many locks, at least two, with no wrong tap.
    Safecracker,
    /// Was first aboard, after this many ticks.
    FirstAboard,
    /// Missed the boats by this many steps, at most twelve.
    SoClose,
    /// Gained the most places in the second half of the race: this many.
    Comeback,
    /// Guided this many locks open.
    Lighthouse,
    /// Was the first to run this many steps.
    QuickStart,
    /// Ran the most steps in any three seconds: this many.
    Sprinter,
    /// Stumbled the most: this often, at least three times.
    Tumbler,
    /// Opened this many locks.
    Locksmith,
    /// Landed this many hits.
    Hunter,
    /// Ran this many steps, at least half the way, and never stumbled.
    SureFooted,
    /// Played this many pranks.
    Poltergeist,
    /// Ran this many steps.
    Beachcomber,
    /// Took no step in the race.
    Sunbather,
    /// Had a bot stand in for this many ticks.
    StuntDouble,
}

impl AwardKind {
    /// This award with its figure, for `seat`.
    pub(super) fn to(self, seat: Seat, figure: u32) -> (Seat, Award) {
        (seat, Award { kind: self, figure })
    }
}

/// The seat with the highest `figure` and that figure, unless two share it.
pub(super) fn sole_best<T: Ord>(figure: impl Fn(Seat) -> T) -> Option<(Seat, T)> {
    let best = Seat::ALL.into_iter().max_by_key(|&seat| figure(seat))?;
    Seat::ALL.into_iter().all(|seat| seat == best || figure(seat) < figure(best)).then(|| (best, figure(best)))
}

/// Gives each seat the best of what it has `earned`, and the same kind twice only to a seat with nothing else.
pub(super) fn hand_out(earned: &[(Seat, Award)], covered: PerSeat<Ticks>) -> PerSeat<Award> {
    let own = |seat| earned.iter().filter(move |(earner, _)| *earner == seat).map(|(_, award)| *award);
    let mut awards = PerSeat::from_fn(|seat| Award { kind: AwardKind::StuntDouble, figure: covered[seat].0 });
    let (mut seats, mut given) = (Seat::ALL, Vec::new());
    seats.sort_by_key(|&seat| own(seat).count());
    for seat in seats {
        if let Some(best) = own(seat).min_by_key(|award| (given.contains(&award.kind), award.kind)) {
            given.push(best.kind);
            awards[seat] = best;
        }
    }
    awards
}
