//! Smooth movement between views, at whatever rate the display draws.

/// A value that follows its goal, closing the same share of the gap in the same time at any frame rate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Glide(Option<f32>);

impl Glide {
    /// Moves on by `elapsed` seconds. After `lag` seconds about two thirds of a gap are closed.
    pub fn follow(&mut self, goal: f32, elapsed: f32, lag: f32) -> f32 {
        let value = self.0.map_or(goal, |value| goal + (value - goal) * (-elapsed / lag).exp());
        *self.0.insert(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glide_starts_at_its_goal_and_then_moves_alike_at_any_frame_rate() {
        for rate in [30, 60, 150] {
            let mut glide = Glide::default();
            assert_eq!(glide.follow(10.0, 0.0, 0.1), 10.0);
            let path: Vec<f32> = (0..rate / 10).map(|_| glide.follow(110.0, 1.0 / rate as f32, 0.1)).collect();
            assert!(path.is_sorted_by(|a, b| a < b) && (path[path.len() - 1] - 73.2).abs() < 0.1, "{path:?}");
        }
    }
}
