//! What each place in a mission is worth.

use blob_protocol::PerSeat;

use crate::kit::Ranking;

const FOR_FIRST: u32 = 100;
const FOR_LAST: u32 = 10;

/// Each seat's place, from 1. Those who tie share the highest of their places.
pub fn places(ranking: &Ranking, seats: usize) -> PerSeat<Option<u8>> {
    let (mut places, mut ahead) = (PerSeat::new(seats), 0);
    for group in &ranking.groups {
        group.iter().for_each(|&seat| places[seat] = Some(ahead as u8 + 1));
        ahead += group.len();
    }
    places
}

/// Points fall evenly from first to last. Those who tie get the mean of their places' points, rounded.
pub fn for_ranking(ranking: &Ranking, seats: usize) -> PerSeat<u32> {
    // Counted in half places, because a tie's mean place can be one.
    let span = 2 * (ranking.order().len() as u32 - 1);
    let (mut points, mut ahead) = (PerSeat::new(seats), 0);
    for group in &ranking.groups {
        let behind_first = 2 * ahead + group.len() as u32 - 1;
        let worth = (FOR_FIRST * span - (FOR_FIRST - FOR_LAST) * behind_first + span / 2) / span;
        group.iter().for_each(|&seat| points[seat] = worth);
        ahead += group.len() as u32;
    }
    points
}
