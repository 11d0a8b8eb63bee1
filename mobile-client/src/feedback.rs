//! When a phone flashes and buzzes at its player, who is looking at the TV.

use blob_protocol::screen::{Part, Screen, Signal};

/// The most important of the signals whose counters have risen between two views.
pub fn risen<'a>(old: &Screen, new: &'a Screen) -> Option<&'a Signal> {
    let was = |id| old.signals.iter().find(|signal| signal.id == id).map_or(0, |signal| signal.count);
    new.signals.iter().find(|signal| signal.count > was(&*signal.id))
}

/// Milliseconds of vibration for what every mission has: the countdown, "go" and the end.
pub fn buzz_for_part(old: &Screen, new: &Screen) -> Option<u32> {
    old.prompt.as_ref()?;
    match (old.part, new.part) {
        (Part::Countdown, Part::Playing) => Some(200),
        (_, Part::Countdown) if (old.part, old.clock) != (new.part, new.clock) => Some(30),
        (Part::Playing, Part::Finish) => Some(400),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use blob_games::{
        kit::Job,
        missions::locks::view::{Guiding, Role},
    };
    use blob_protocol::Seat;

    use super::*;

    fn guiding(green: bool, opened: u8) -> Screen {
        Role::Guide(Guiding { partner: Seat::new(0), opened, lives: 5, green, swaps: 0, tally: None }).screen()
    }

    #[test]
    fn the_orb_can_be_felt_as_it_turns_green() {
        let is_felt = |(old, new)| risen(&guiding(old, 0), &guiding(new, 0)).is_some();
        assert_eq!([(false, true), (true, true), (true, false)].map(is_felt), [true, false, false]);
    }

    #[test]
    fn of_two_things_at_once_the_more_important_is_shown_even_if_views_were_skipped() {
        assert_eq!(risen(&guiding(false, 0), &guiding(true, 2)).unwrap().id, "locks.open");
    }
}
