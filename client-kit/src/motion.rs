//! The clock of everything that moves only for show, which stands still for someone who has asked for less motion.

use std::cell::Cell;

/// A moment, in milliseconds since the page loaded.
pub type Millis = f64;

thread_local! {
    static IS_REDUCED: Cell<bool> = const { Cell::new(false) };
}

/// Whether scenery keeps still, and nothing shakes, flashes or flies about.
pub fn is_reduced() -> bool {
    IS_REDUCED.get()
}

/// Sets [`is_reduced`].
pub fn reduce(reduced: bool) {
    IS_REDUCED.set(reduced);
}

/// The scenery's clock at `now`.
pub fn seconds(now: Millis) -> f32 {
    if is_reduced() { 1.0 } else { real_seconds(now) }
}

/// The clock of movement that means something. Wrapping every hour keeps an `f32` exact on a TV that is on for days.
pub fn real_seconds(now: Millis) -> f32 {
    (now / 1000.0 % 3600.0) as f32
}

/// The sine, to within a thousandth. The standard library's would be a twentieth of a phone's download.
pub fn sin(angle: f32) -> f32 {
    use std::f32::consts::{FRAC_PI_2, PI, TAU};
    let x = FRAC_PI_2 - ((angle + FRAC_PI_2).rem_euclid(TAU) - PI).abs();
    [72.0, 42.0, 20.0, 6.0].iter().fold(1.0, |rest, divisor| 1.0 - rest * x * x / divisor) * x
}

/// The sine and the cosine, in the same way.
pub fn sin_cos(angle: f32) -> (f32, f32) {
    (sin(angle), sin(angle + std::f32::consts::FRAC_PI_2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_small_sine_agrees_with_the_real_one() {
        for angle in (-5000..5000).map(|hundredths| hundredths as f32 / 100.0).chain([7199.0]) {
            let ((sin, cos), (real_sin, real_cos)) = (sin_cos(angle), angle.sin_cos());
            assert!((sin - real_sin).abs() < 0.001 && (cos - real_cos).abs() < 0.001, "{angle}");
        }
    }
}
