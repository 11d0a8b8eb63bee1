//! Those who walk about a floor: where each is between views, and who is in front of whom.

use blob_client_kit::{
    art::blob::{Blob, Mood},
    order::sort_by_key,
};
use blob_protocol::Seat;

use super::{crowd::Spot, glide::Glide, shot::Shot};

/// One walker's place in the picture, from frame to frame.
#[derive(Clone, Copy, Default)]
pub struct Track([Glide; 2]);

/// Where a walker is in one frame.
#[derive(Clone, Copy)]
pub struct Pace {
    pub spot: Spot,
    /// Pixels by which they look to the right.
    pub gaze: i32,
    pub is_moving: bool,
}

impl Track {
    /// Moves on by one frame, towards this place.
    pub fn follow(&mut self, shot: &Shot, (x, ground): (i32, i32)) -> Pace {
        let (goal_x, goal_y, [across, down]) = (x as f32, ground as f32, &mut self.0);
        let (x, y) = (across.follow(goal_x, shot.elapsed, 0.06), down.follow(goal_y, shot.elapsed, 0.06));
        Pace {
            spot: Spot { x: x.round() as i32, ground: y.round() as i32, width: 0, scale: 1 },
            gaze: ((goal_x - x) as i32).clamp(-2, 2),
            is_moving: (goal_x - x).abs() + (goal_y - y).abs() > 0.5,
        }
    }
}

impl Pace {
    /// A seat's blob, hopping along or at rest.
    pub fn blob(self, shot: &Shot, seat: Seat, mood: Mood) -> Blob {
        match self.is_moving {
            true => Blob { gaze: self.gaze, ..Blob::new(seat, mood).hopping(shot.seconds * 5.0, 3.0) },
            false => shot.blob(seat, mood),
        }
    }
}

/// The indexes of `paces`, from the back of the floor to its front.
pub fn back_to_front(paces: &[Pace]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..paces.len());
    sort_by_key(&mut order, |&index| paces[index].spot.ground);
    order
}
