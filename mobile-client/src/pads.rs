//! Turns fingers on pads into inputs.

use blob_games::island::{Foot, Input, Lean, Point};

use blob_client_kit::{
    browser::Keep,
    fingers::{Bounds, Change, Finger},
};

/// The share of a steering pad that spans the whole scale. The rest lets a thumb reach the ends.
const STEERING_SPAN: f64 = 0.84;

/// What a pad does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    Foot(Foot),
    Hold,
    Steer,
    Tap,
    Now,
}

impl Pad {
    pub const ALL: [Pad; 6] =
        [Self::Foot(Foot::Left), Self::Foot(Foot::Right), Self::Hold, Self::Steer, Self::Tap, Self::Now];

    /// The id of its element.
    pub fn id(self) -> &'static str {
        match self {
            Self::Foot(Foot::Left) => "pad-left",
            Self::Foot(Foot::Right) => "pad-right",
            Self::Hold => "pad-hold",
            Self::Steer => "pad-steer",
            Self::Tap => "pad-tap",
            Self::Now => "pad-now",
        }
    }

    /// What a press on it sends. The others report how they are held.
    pub fn input(self) -> Option<Input> {
        match self {
            Self::Foot(foot) => Some(Input::Step { foot }),
            Self::Tap => Some(Input::Tap),
            Self::Now => Some(Input::Now),
            Self::Hold | Self::Steer => None,
        }
    }
}

fn aim(pad: Bounds, finger: Finger) -> Point {
    let lean = |at: f64, start: f64, size: f64| {
        let share = (2.0 * (at - start) / size - 1.0) / STEERING_SPAN;
        Lean::clamped((share * f64::from(Lean::MAX)).round() as i32).get()
    };
    Point(lean(finger.x, pad.left, pad.width), lean(finger.y, pad.top, pad.height))
}

/// The aim that a page leaves to the one that a reload puts in its place.
pub struct KeptAim;

impl KeptAim {
    const KEY: &str = "blob-island.aim";

    pub fn get() -> Option<Point> {
        blob_protocol::terse::read(&Keep::Tab.get(Self::KEY)?)
    }

    pub fn set(aim: Option<Point>) {
        Keep::Tab.set(Self::KEY, &serde_json::to_string(&aim).unwrap_or_default());
    }
}

/// Which finger is on which pad, and where the phone steers.
#[derive(Default)]
pub struct Pads {
    held: Vec<(f64, Pad)>,
    /// Stays where the finger or the tilt left it.
    pub aim: Option<Point>,
}

impl Pads {
    pub fn aiming_at(aim: Option<Point>) -> Self {
        Self { held: Vec::new(), aim }
    }

    /// Returns the pad that was pressed, if any. A finger keeps its pad wherever it slides.
    pub fn apply(&mut self, change: Change, areas: &[(Pad, Bounds)]) -> Option<Pad> {
        let (finger, pressed) = match change {
            Change::Lifted(id) => {
                self.held.retain(|&(held, _)| held != id);
                return None;
            }
            Change::Held(finger) => (finger, None),
            Change::Pressed(finger) => {
                let pad = finger.nearest(areas)?;
                self.held.push((finger.id, pad));
                (finger, Some(pad))
            }
        };
        // The first finger steers, so that a palm on the pad does not.
        let is_steering = self.held.iter().find(|&&(_, pad)| pad == Pad::Steer).is_some_and(|&(id, _)| id == finger.id);
        if is_steering && let Some(&(_, pad)) = areas.iter().find(|(pad, _)| *pad == Pad::Steer) {
            self.aim = Some(aim(pad, finger));
        }
        pressed
    }

    pub fn is_held(&self, pad: Pad) -> bool {
        self.held.iter().any(|&(_, held)| held == pad)
    }

    pub fn is_any_held(&self) -> bool {
        !self.held.is_empty()
    }

    /// Lets the aim go back to the middle, as the game's does, unless a finger is holding it somewhere.
    pub fn start_afresh(&mut self) {
        self.aim = self.aim.filter(|_| self.is_held(Pad::Steer));
    }
}

#[cfg(test)]
mod tests {
    use super::{Change::*, *};

    const AREAS: [(Pad, Bounds); 2] = [
        (Pad::Steer, Bounds { left: 0.0, top: 100.0, width: 200.0, height: 200.0 }),
        (Pad::Tap, Bounds { left: 0.0, top: 320.0, width: 200.0, height: 100.0 }),
    ];

    fn finger(id: u8, x: f64, y: f64) -> Finger {
        Finger { id: id.into(), x, y }
    }

    #[test]
    fn a_press_in_a_gap_goes_to_the_nearest_pad() {
        let pressed = [0.0, 305.0, 315.0, 999.0].map(|y| Pads::default().apply(Pressed(finger(0, 50.0, y)), &AREAS));
        assert_eq!(pressed, [Pad::Steer, Pad::Steer, Pad::Tap, Pad::Tap].map(Some));
    }

    #[test]
    fn steering_sets_a_position_that_reaches_both_ends_and_stays_when_the_finger_lifts() {
        let mut pads = Pads::default();
        pads.apply(Pressed(finger(0, 100.0, 200.0)), &AREAS);
        assert_eq!(pads.aim, Some(Point(0, 0)));
        pads.apply(Held(finger(0, 142.0, 116.0)), &AREAS);
        assert_eq!(pads.aim, Some(Point(500, -1000)));
        assert_eq!(pads.apply(Held(finger(0, -50.0, 400.0)), &AREAS), None, "sliding onto another pad is no press");
        pads.apply(Lifted(0.0), &AREAS);
        assert_eq!((pads.aim, pads.is_held(Pad::Steer)), (Some(Point(-1000, 1000)), false));
    }

    #[test]
    fn other_fingers_do_not_disturb_the_one_that_steers() {
        let mut pads = Pads::default();
        pads.apply(Pressed(finger(0, 100.0, 200.0)), &AREAS);
        pads.apply(Pressed(finger(1, 10.0, 110.0)), &AREAS);
        assert_eq!(pads.apply(Pressed(finger(2, 10.0, 350.0)), &AREAS), Some(Pad::Tap));
        pads.start_afresh();
        assert_eq!(pads.aim, Some(Point(0, 0)));
    }
}
