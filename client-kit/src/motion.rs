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
    const HOUR: Millis = 3_600_000.0;
    ((now - HOUR * (now / HOUR).floor()) / 1000.0) as f32
}

/// What is left of `value` after whole `period`s, which is never negative. The operator `%` adds a kilobyte to a page.
pub fn wrap(value: f32, period: f32) -> f32 {
    let (value, period) = (f64::from(value), f64::from(period));
    (value - period * (value / period).floor()) as f32
}

/// The sine, to within a thousandth. The standard library's would be a twentieth of a phone's download.
pub fn sin(angle: f32) -> f32 {
    use std::f32::consts::{FRAC_PI_2, PI, TAU};
    let x = FRAC_PI_2 - (wrap(angle + FRAC_PI_2, TAU) - PI).abs();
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
    fn wrapping_agrees_with_the_remainder() {
        for value in [-7.5, -0.25, 0.0, 3.0, 3599.75] {
            assert_eq!(wrap(value, 1.5), f32::rem_euclid(value, 1.5));
        }
    }

    #[test]
    fn the_small_sine_agrees_with_the_real_one() {
        for angle in (-5000..5000).map(|hundredths| hundredths as f32 / 100.0).chain([7199.0]) {
            let ((sin, cos), (real_sin, real_cos)) = (sin_cos(angle), angle.sin_cos());
            assert!((sin - real_sin).abs() < 0.001 && (cos - real_cos).abs() < 0.001, "{angle}");
        }
    }
}
