//! Counts presses from touch events, which phones do not report one for one.
//!
//! When one thumb lands as the other lifts or moves, an iPhone sends no `touchstart` for it. So the kind of an event is
//! ignored: any finger that has not been seen before is a press.

/// One finger in a touch event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finger {
    /// Not a small index, and on iPhones not even a 32-bit signed number.
    pub id: f64,
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Pressed(Finger),
    Held(Finger),
    Lifted(f64),
}

/// The fingers that are down.
#[derive(Default)]
pub struct Fingers(Vec<f64>);

impl Fingers {
    /// Takes an event's `touches` and `changedTouches`.
    pub fn update(&mut self, touching: &[Finger], changed: &[Finger]) -> Vec<Change> {
        let mut changes = Vec::new();
        for &finger in changed.iter().chain(touching) {
            if self.0.contains(&finger.id) {
                changes.push(Change::Held(finger));
            } else {
                self.0.push(finger.id);
                changes.push(Change::Pressed(finger));
            }
        }
        let lifted = self.0.extract_if(.., |id| touching.iter().all(|finger| finger.id != *id));
        changes.extend(lifted.map(Change::Lifted));
        changes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn thumb(tap: u32) -> Finger {
        Finger { id: 4_000_000_000.0 + f64::from(tap), x: f64::from(tap % 2), y: 0.0 }
    }

    fn presses(changes: Vec<Change>) -> impl Iterator<Item = Finger> {
        changes.into_iter().filter_map(|change| if let Change::Pressed(finger) = change { Some(finger) } else { None })
    }

    #[test]
    fn a_hundred_alternating_taps_count_as_a_hundred_when_every_third_has_no_start_event() {
        let (mut fingers, mut pressed) = (Fingers::default(), Vec::new());
        for tap in 0..100 {
            if tap % 3 != 2 {
                pressed.extend(presses(fingers.update(&[thumb(tap)], &[thumb(tap)])));
            }
            let landing = if (tap + 1) % 3 == 2 { vec![thumb(tap + 1)] } else { vec![] };
            pressed.extend(presses(fingers.update(&landing, &[thumb(tap)])));
        }
        assert_eq!(pressed, (0..100).map(thumb).collect::<Vec<_>>());
    }

    #[test]
    fn a_finger_first_seen_as_it_lifts_is_a_whole_tap() {
        let changes = Fingers::default().update(&[], &[thumb(0)]);
        assert_eq!(changes, [Change::Pressed(thumb(0)), Change::Lifted(thumb(0).id)]);
    }

    #[test]
    fn fifty_taps_with_one_reused_id_count_beside_a_held_finger_and_nothing_stays_held() {
        let (mut fingers, held, tapping) = (Fingers::default(), thumb(0), thumb(1));
        fingers.update(&[held], &[held]);
        let mut count = 0;
        for _ in 0..50 {
            count += presses(fingers.update(&[held, tapping], &[tapping])).count();
            count += presses(fingers.update(&[held], &[tapping])).count();
        }
        assert_eq!((count, fingers.update(&[], &[])), (50, vec![Change::Lifted(held.id)]));
    }
}
