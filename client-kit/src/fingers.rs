//! Counts presses from touch events, which phones do not report one for one.
//!
//! When one thumb lands as the other lifts or moves, an iPhone sends no `touchstart` for it. So the kind of an event is
//! ignored: any finger that has not been seen before is a press.

/// One finger in a touch event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finger {
    /// Not a small index, and on iPhones not even a 32-bit signed number.
    pub id: f64,
    /// In the page's pixels.
    pub x: f64,
    /// In the page's pixels.
    pub y: f64,
}

/// A rectangle on the page.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Bounds {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Bounds {
    fn distance(&self, finger: Finger) -> f64 {
        let outside = |at: f64, start: f64, size: f64| (start - at).max(at - start - size).max(0.0);
        outside(finger.x, self.left, self.width) + outside(finger.y, self.top, self.height)
    }
}

impl Finger {
    /// What it is on. Phones are played without looking, so a gap belongs to whatever is nearest.
    pub fn nearest<T: Copy>(self, targets: &[(T, Bounds)]) -> Option<T> {
        targets.iter().min_by(|a, b| a.1.distance(self).total_cmp(&b.1.distance(self))).map(|target| target.0)
    }
}

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// It has landed.
    Pressed(Finger),
    /// It is still down, and may have moved.
    Held(Finger),
    /// The finger with this id has gone.
    Lifted(f64),
}

/// The fingers that are down.
#[derive(Default)]
pub struct Fingers {
    down: Vec<f64>,
    /// Fingers that vanished without an event of their own, which may yet come and is then no new press.
    vanished: Vec<f64>,
}

impl Fingers {
    /// Takes an event's `touches` and `changedTouches`.
    pub fn update(&mut self, touching: &[Finger], changed: &[Finger]) -> Vec<Change> {
        let is_in = |list: &[Finger], id: f64| list.iter().any(|finger| finger.id == id);
        let mut changes = Vec::new();
        for &finger in changed.iter().chain(touching) {
            let had_vanished = self.vanished.extract_if(.., |id| *id == finger.id).count() > 0;
            if self.down.contains(&finger.id) {
                changes.push(Change::Held(finger));
            } else if !had_vanished || is_in(touching, finger.id) {
                self.down.push(finger.id);
                changes.push(Change::Pressed(finger));
            }
        }
        for id in self.down.extract_if(.., |id| !is_in(touching, *id)) {
            changes.push(Change::Lifted(id));
            self.vanished.extend((!is_in(changed, id)).then_some(id));
        }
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
    fn the_late_end_of_a_finger_that_was_let_go_when_the_page_hid_is_no_press() {
        let mut fingers = Fingers::default();
        fingers.update(&[thumb(0)], &[thumb(0)]);
        fingers.update(&[], &[]);
        assert_eq!(fingers.update(&[], &[thumb(0)]), []);
        assert_eq!(presses(fingers.update(&[thumb(0)], &[thumb(0)])).count(), 1);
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
