//! The cheers that are floating up the screen.

use blob_client_kit::Millis;
use blob_protocol::Cheered;

/// How long a cheer is shown.
const FLIGHT: Millis = 2500.0;
/// More at once would only hide each other.
const MOST_FLYING: usize = 16;

#[derive(Default)]
pub struct Cheers {
    flying: Vec<(Millis, Cheered)>,
    last_number: u32,
}

impl Cheers {
    /// Takes a view's cheers, and returns the newest if it had not been seen.
    pub fn follow(&mut self, now: Millis, cheers: &[Cheered]) -> Option<&Cheered> {
        self.flying.retain(|(at, _)| now - at < FLIGHT);
        let seen = std::mem::replace(&mut self.last_number, cheers.last()?.number);
        self.flying.extend(cheers.iter().filter(|cheer| cheer.number > seen).map(|cheer| (now, cheer.clone())));
        self.flying.drain(..self.flying.len().saturating_sub(MOST_FLYING));
        self.flying.last().map(|(_, cheer)| cheer).filter(|cheer| cheer.number > seen)
    }

    /// Each cheer with how far it has come, from 0 to 1, oldest first.
    pub fn flying(&self, now: Millis) -> impl Iterator<Item = (&Cheered, f32)> {
        self.flying.iter().map(move |(at, cheer)| (cheer, ((now - at) / FLIGHT) as f32)).filter(|&(_, part)| part < 1.0)
    }
}

#[cfg(test)]
mod tests {
    use blob_protocol::Emote;

    use super::*;

    #[test]
    fn a_cheer_flies_once_however_many_views_hold_it() {
        let (mut cheers, sent) =
            (Cheers::default(), [1, 2].map(|number| Cheered { number, name: "Gus".into(), emote: Emote::Love }));
        let heard = [&sent[..1], &sent[..1], &[], &sent].map(|view| cheers.follow(0.0, view).is_some());
        assert_eq!(heard, [true, false, false, true]);
        assert_eq!([100.0, 2600.0].map(|now| cheers.flying(now).count()), [2, 0]);
    }
}
