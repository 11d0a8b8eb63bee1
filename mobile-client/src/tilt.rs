//! From the browser's orientation angles to a position.
//!
//! The raw angles jump as a phone passes upright, so steering uses the direction of "up" as the phone feels it, and
//! compares that with a neutral pose.

use blob_client_kit::{Millis, motion};
use blob_protocol::{Lean, Point};
use serde::{Deserialize, Serialize};

/// The lean that reaches the end of the scale, in degrees.
const FULL_SIDEWAYS: f32 = 30.0;
const FULL_FORWARDS: f32 = 24.0;
/// How long the smoothing takes to close two thirds of a jump.
const SMOOTHING: Millis = 55.0;
/// Smaller moves on the tilt's scale are the hand trembling.
const TREMBLE: i32 = 6;
/// With less of "up" than this along an edge, the phone lies too flat to show that that edge is its top.
const FLAT: f32 = 0.4;
/// How long a phone that has been turned to another grip is given to come to rest before it is levelled again.
const TURNING: Millis = 700.0;

/// Towards the phone's right edge, towards its top edge, and out of its screen.
type Vector = [f32; 3];

/// How the phone is held when it steers to the middle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Neutral {
    /// Quarter turns anticlockwise from the upright grip.
    turns: i32,
    /// In hundredths of a degree.
    angles: [i32; 2],
}

#[derive(Default)]
pub struct Tilt {
    sample: Option<Vector>,
    smooth: Option<(Millis, Vector)>,
    pub neutral: Option<Neutral>,
    pub inverted: bool,
    aim: Point,
    /// How the screen was turned when the phone was last levelled.
    screen_turns: Option<i32>,
    turned_at: Option<Millis>,
}

impl Tilt {
    /// Takes an orientation event's angles. Desktops send one event without any.
    pub fn sense(&mut self, beta: Option<f64>, gamma: Option<f64>) {
        if let Some((beta, gamma)) = beta.zip(gamma).filter(|(beta, gamma)| beta.is_finite() && gamma.is_finite()) {
            let [(sin_b, cos_b), (sin_g, cos_g)] =
                [beta, gamma].map(|angle| motion::sin_cos((angle as f32).to_radians()));
            self.sample = Some([-cos_b * sin_g, sin_b, cos_b * cos_g]);
        }
    }

    /// True from the first real sample on. A phone that is still sends none, so silence is no fault.
    pub fn is_available(&self) -> bool {
        self.sample.is_some()
    }

    /// Takes the present pose as neutral. `screen_turns` is trusted only when the pose itself cannot tell.
    pub fn recentre(&mut self, screen_turns: i32) {
        let Some(up) = self.sample else { return };
        // With rotation locked the screen is wrong about a sideways grip.
        let turns = grip(up, 2.0).unwrap_or(screen_turns.rem_euclid(4));
        self.neutral = Some(Neutral { turns, angles: angles(up, turns).map(|angle| (angle * 100.0).round() as i32) });
        (self.smooth, self.screen_turns, self.turned_at) = (None, Some(screen_turns), None);
    }

    /// Whether the phone has been in another grip for long enough to need levelling. Call it steadily.
    pub fn has_been_turned(&mut self, now: Millis, screen_turns: i32) -> bool {
        // A hard lean of a flat phone looks like another grip too, but only a real turn pins the aim in a corner.
        let is_cornered = self.aim.0.abs().min(self.aim.1.abs()) > Lean::MAX * 4 / 5;
        let is_regripped = |(up, neutral): (Vector, Neutral)| grip(up, 4.0).is_some_and(|turns| turns != neutral.turns);
        let has_screen_turned = *self.screen_turns.get_or_insert(screen_turns) != screen_turns;
        let is_turned =
            self.sample.zip(self.neutral).is_some_and(|pose| has_screen_turned || is_cornered && is_regripped(pose));
        self.turned_at = is_turned.then(|| self.turned_at.unwrap_or(now));
        self.turned_at.is_some_and(|at| now - at >= TURNING)
    }

    /// Where the phone steers. Call it steadily: the smoothing goes on between samples.
    pub fn aim(&mut self, now: Millis) -> Option<Point> {
        let (sample, neutral) = self.sample.zip(self.neutral)?;
        let (then, old) = self.smooth.unwrap_or((now, sample));
        let kept = (-((now - then) / SMOOTHING) as f32).exp();
        let up = [0, 1, 2].map(|axis| sample[axis] + (old[axis] - sample[axis]) * kept);
        self.smooth = Some((now, up));
        let lean = |axis: usize, full: f32| {
            let turned = angles(up, neutral.turns)[axis] - neutral.angles[axis] as f32 / 100.0;
            let shortest = turned - 360.0 * (turned / 360.0 + 0.5).floor();
            Lean::clamped((shortest / full * Lean::MAX as f32).round() as i32).get()
        };
        let aim = Point(lean(0, FULL_SIDEWAYS), lean(1, FULL_FORWARDS) * if self.inverted { -1 } else { 1 });
        if !aim.is_within(TREMBLE, self.aim) || aim == Point(0, 0) {
            self.aim = aim;
        }
        Some(self.aim)
    }
}

/// The quarter turns of a grip in which "up" lies `clearly` times more along the phone than across it. Nobody plays
/// upside down unawares.
fn grip([x, y, _]: Vector, clearly: f32) -> Option<i32> {
    let is_top = |edge: f32, across: f32| edge > FLAT && edge > clearly * across.abs();
    [(0, y, x), (1, x, y), (3, -x, y)]
        .into_iter()
        .find_map(|(turns, edge, across)| is_top(edge, across).then_some(turns))
}

/// How far the player's right-hand edge dips, and how far the far edge is raised, in degrees.
fn angles([x, y, z]: Vector, turns: i32) -> [f32; 2] {
    let (right, top) = (0..turns).fold((x, y), |(right, top), _| (-top, right));
    [(-right).atan2(top.hypot(z)).to_degrees(), top.atan2(z).to_degrees()]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The angles that a browser reports for a phone in a grip, raised and leaning right by so many degrees.
    fn reported(turns: i32, raised: f64, lean: f64) -> (f64, f64) {
        let (raised, lean) = (raised.to_radians(), lean.to_radians());
        let held = (-lean.sin(), lean.cos() * raised.sin());
        let (x, y) = (0..turns).fold(held, |(right, top), _| (top, -right));
        let z = lean.cos() * raised.cos();
        // Gamma stays within 90 degrees, so beta jumps when the screen faces down.
        let cos_beta = x.hypot(z).copysign(z);
        (y.atan2(cos_beta).to_degrees(), (-x / cos_beta).clamp(-1.0, 1.0).asin().to_degrees())
    }

    fn aim(neutral: (f64, f64), pose: (f64, f64), screen_turns: i32) -> Point {
        let mut tilt = Tilt::default();
        tilt.sense(Some(neutral.0), Some(neutral.1));
        tilt.recentre(screen_turns);
        tilt.sense(Some(pose.0), Some(pose.1));
        tilt.aim(0.0).unwrap()
    }

    #[test]
    fn a_lean_to_the_right_goes_right_in_every_grip_whatever_the_screen_claims() {
        for turns in [0, 1, 3] {
            for raised in [25.0, 60.0, 89.0, 91.0, 130.0] {
                let (neutral, leaning) = (reported(turns, raised, 0.0), reported(turns, raised, 15.0));
                assert_eq!(aim(neutral, leaning, 0), Point(500, 0), "{turns} turns, raised {raised}");
            }
        }
    }

    #[test]
    fn a_flat_phone_takes_its_grip_from_the_screen() {
        assert_eq!(aim((0.0, 0.0), (0.0, 15.0), 0), Point(500, 0));
        assert_eq!(aim((0.0, 0.0), (15.0, 0.0), 1), Point(500, 0));
        assert_eq!(aim((0.0, 0.0), (-15.0, 0.0), -1), Point(500, 0));
    }

    #[test]
    fn a_crooked_neutral_pose_does_not_swap_or_reverse_the_axes() {
        assert_eq!(aim(reported(0, 20.0, 25.0), reported(0, 20.0, 40.0), 0), Point(500, 0));
        assert_eq!(aim(reported(0, -30.0, 0.0), reported(0, -30.0, 15.0), 0), Point(500, 0));
    }

    #[test]
    fn nothing_jumps_as_the_phone_passes_upright() {
        for turns in [0, 1, 3] {
            let path =
                [78.0, 84.0, 90.0, 96.0, 102.0].map(|up| aim(reported(turns, 78.0, 0.0), reported(turns, up, 0.0), 0));
            assert_eq!(path, [0, 250, 500, 750, 1000].map(|y| Point(0, y)));
        }
        assert!(aim((10.0, 89.0), (170.0, -89.0), 0).is_within(100, Point(0, 0)));
        assert!(aim((89.0, 60.0), (89.0, -60.0), 0).is_within(100, Point(0, 0)));
    }

    /// Whether a phone that was levelled in one pose asks to be levelled again at once in another, and after a second.
    fn is_turned(neutral: (f64, f64), pose: (f64, f64), screen_turns: i32) -> [bool; 2] {
        let mut tilt = Tilt::default();
        tilt.sense(Some(neutral.0), Some(neutral.1));
        tilt.recentre(0);
        tilt.sense(Some(pose.0), Some(pose.1));
        [0.0, 1000.0].map(|now| tilt.aim(now).is_some() && tilt.has_been_turned(now, screen_turns))
    }

    #[test]
    fn a_phone_that_is_turned_to_another_grip_is_levelled_again_even_with_its_rotation_locked() {
        for (from, to) in [(0, 1), (0, 3), (1, 0), (3, 0)] {
            for raised in [30.0, 45.0, 80.0] {
                assert_eq!(is_turned(reported(from, raised, 0.0), reported(to, raised, 0.0), 0), [false, true]);
            }
        }
        assert_eq!(is_turned((0.0, 0.0), (0.0, 0.0), 1), [false, true], "only the screen tells of a flat phone");
    }

    #[test]
    fn steering_to_the_ends_of_the_scale_is_no_turn() {
        for raised in [0.0, 10.0, 40.0, 80.0] {
            for (forwards, lean) in [(0.0, 50.0), (0.0, -50.0), (24.0, 30.0), (-24.0, -30.0)] {
                let (neutral, pose) = (reported(0, raised, 0.0), reported(0, raised + forwards, lean));
                assert_eq!(is_turned(neutral, pose, 0), [false; 2], "{raised} {forwards} {lean}");
            }
        }
    }

    #[test]
    fn tilt_is_available_only_after_a_real_sample() {
        let mut tilt = Tilt::default();
        tilt.sense(None, None);
        tilt.sense(Some(f64::NAN), Some(0.0));
        tilt.recentre(0);
        assert_eq!((tilt.is_available(), tilt.aim(0.0)), (false, None));
    }

    #[test]
    fn smoothing_settles_on_the_last_sample_without_further_events() {
        let mut tilt = Tilt { inverted: true, ..Tilt::default() };
        tilt.sense(Some(40.0), Some(0.0));
        tilt.recentre(0);
        tilt.aim(0.0);
        tilt.sense(Some(52.0), Some(0.0));
        assert!((-400..-100).contains(&tilt.aim(33.0).unwrap().1));
        assert_eq!(tilt.aim(1000.0), Some(Point(0, -500)));
    }
}
