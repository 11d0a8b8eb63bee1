//! How far behind the server each device is, so that a hit on what a player saw can be honoured.

use blob_protocol::{PerSeat, Seat};

use crate::Ticks;

/// A view waits for its tick, and a screen glides to it: 100 ms.
const DRAWING: Ticks = Ticks(3);
/// No tap is judged by anything older than this, however slow its connection claims to be: 600 ms.
pub const MOST_HINDSIGHT: Ticks = Ticks(18);

/// How long a message takes to or from each device, as lately measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Lags {
    pub tv: Ticks,
    pub phones: PerSeat<Ticks>,
}

impl Lags {
    /// The age, on arrival, of what `seat` saw when they acted, if it took `shown_after` to reach their eyes.
    pub fn hindsight(&self, seat: Seat, shown_after: Ticks) -> Ticks {
        (shown_after + DRAWING + self.phones[seat]).min(MOST_HINDSIGHT)
    }
}
