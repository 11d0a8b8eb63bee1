//! What a room needs to know of whatever is being played in it.

use blob_games::{LastView, Phase, Verdict, Viewer};
use blob_protocol::{Payload, Seat};

/// A party game or a contest. The methods mean what [`Game`](blob_games::Game)'s do.
pub trait Hosted {
    /// The `game` of a `room` message.
    fn id(&self) -> String;
    fn seats(&self) -> usize;
    fn state(&self) -> &'static str;
    fn phase(&self) -> Phase;
    fn contenders(&self) -> Vec<Seat>;
    fn verdicts(&self) -> Vec<Verdict>;
    fn view(&self, viewer: Viewer) -> Payload;
    fn has_new_view(&self, seat: Option<Seat>, last: &mut LastView) -> bool;
}
