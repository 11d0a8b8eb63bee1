//! Who wears which blob. A guest keeps theirs all evening, and no two of the first twenty seats have the same.

use blob_protocol::{BLOBS, ErrorCode, Refusal, Seat};
use serde::{Deserialize, Serialize};

use super::guest::Guest;

/// Every blob once. The first ones are in the seats, so a seat that is left to a bot goes on looking the same.
#[derive(Serialize, Deserialize)]
pub struct Wardrobe(Vec<u8>);

impl Default for Wardrobe {
    fn default() -> Self {
        Self((0..BLOBS).collect())
    }
}

impl Wardrobe {
    pub fn blob_in(&self, seat: Seat) -> u8 {
        self.0[seat.index() % self.0.len()]
    }

    /// Gives a blob to each guest who has none, and puts each player's in their seat.
    pub fn dress(&mut self, guests: &mut [Guest]) {
        for index in 0..guests.len() {
            let (seat, own) = (hook_of(&guests[index]), guests[index].blob);
            // In a crowd, someone from the audience may have the same as a player. The player keeps it.
            let is_in_another_seat = |blob| {
                let wearer = |other: &Guest| {
                    other.blob == Some(blob) && hook_of(other).is_some_and(|it| self.blob_in(it) == blob)
                };
                guests.iter().any(|other| other.seat != seat && wearer(other))
            };
            let blob = own.filter(|&blob| seat.is_none() || !is_in_another_seat(blob)).unwrap_or_else(|| {
                let usual = self.0[seat.map_or(index, Seat::index) % self.0.len()];
                let is_free = |&blob: &u8| guests.iter().all(|guest| guest.blob != Some(blob));
                [usual].into_iter().chain(self.0.iter().rev().copied()).find(is_free).unwrap_or(usual)
            });
            guests[index].blob = Some(blob);
            if let Some((seat, hook)) = seat.zip(self.0.iter().position(|&hung| hung == blob)) {
                self.0.swap(seat.index(), hook);
            }
        }
    }
}

/// A guest's seat, if it is one of those that have a blob to themselves.
fn hook_of(guest: &Guest) -> Option<Seat> {
    guest.seat.filter(|seat| seat.index() < BLOBS.into())
}

/// The blobs that cannot be picked. Once there are too many guests for each to have their own, only the players' count.
pub fn worn(guests: &[Guest]) -> Vec<u8> {
    let counts = |guest: &&Guest| hook_of(guest).is_some() || guests.len() < usize::from(BLOBS);
    guests.iter().filter(counts).filter_map(|guest| guest.blob).collect()
}

/// Carries out `wear` for the guest at `index`.
pub fn wear(guests: &mut [Guest], index: usize, blob: u8) -> Result<(), Refusal> {
    if blob >= BLOBS {
        return Err(Refusal::new(ErrorCode::BadMessage, format!("A `blob` is from 0 to {}.", BLOBS - 1)));
    }
    if guests[index].blob != Some(blob) && worn(guests).contains(&blob) {
        return Err(Refusal::not_now("Someone else has that blob.").because("worn"));
    }
    guests[index].blob = Some(blob);
    Ok(())
}
