//! Sends each connection its view when that has changed, on a tick or just after an input.

use std::time::{Duration, Instant};

use blob_games::{LastView, Phase, Viewer};
use blob_protocol::{PerSeat, Seat, Seq, ServerMessage, View};

use super::{activity::Hosted, cheers::Cheers, effect::Text, guests::Roster, output::Output, progress::Progress};

/// The least time between two early views. So a screen gets at most 125 a second besides those of the ticks.
const EARLY_GAP: Duration = Duration::from_millis(8);

pub struct Publisher {
    /// Set while an input is waiting to be shown.
    is_owed: bool,
    /// Set from such an input until the next views have gone out.
    was_pressed: bool,
    next_early: Instant,
    /// What each seat's phone was last shown, and the audience.
    players: PerSeat<LastView>,
    audience: LastView,
}

/// What views are made from.
pub struct Subject<'a> {
    pub hosted: &'a dyn Hosted,
    pub progress: &'a Progress,
    pub cheers: &'a Cheers,
    /// Whether anything has happened but ticks and inputs. That may have brought a new connection, or a new state.
    pub has_room_changed: bool,
}

impl Publisher {
    pub fn new(now: Instant) -> Self {
        let (players, audience) = Default::default();
        Self { is_owed: false, was_pressed: false, next_early: now, players, audience }
    }

    /// Has an input shown before the next tick.
    pub fn hurry(&mut self) {
        (self.is_owed, self.was_pressed) = (true, true);
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.is_owed.then_some(self.next_early)
    }

    /// Whether views go out now. If they do so `anyway`, they also show any input that was waiting.
    pub fn take_due(&mut self, now: Instant, anyway: bool) -> bool {
        let is_early = !anyway && self.deadline().is_some_and(|due| now >= due);
        if is_early {
            self.next_early = now + EARLY_GAP;
        }
        self.is_owed &= !(anyway || is_early);
        anyway || is_early
    }

    /// Each kind of view is made at most once, and only if someone is there to see it.
    pub fn send_views(&mut self, subject: &Subject, roster: &mut Roster, output: &mut Output) {
        let seats = subject.hosted.seats();
        if roster.screens.places_mut().any(|screen| screen.connection().is_some()) {
            let acks =
                PerSeat::from_fn(seats, |seat| roster.owner(seat).map_or(Seq::default(), |owner| owner.last_seq));
            let text = subject.encode(Viewer::Tv, Some(acks));
            output.add(roster.screens.places_mut().filter_map(|screen| screen.send_view(&text)));
        }
        // Rooms spend much of their time in the lobby, where walking about changes nothing on a phone.
        let was_pressed = std::mem::take(&mut self.was_pressed);
        if subject.hosted.phase() == Phase::Gathering && !subject.has_room_changed && !was_pressed {
            return;
        }
        self.players.0.resize_with(seats, LastView::default);
        let mut audience_view = None;
        for guest in roster.guests.iter_mut().filter(|guest| guest.place.connection().is_some()) {
            let text = match guest.seat {
                Some(seat) => &subject.encode_if_new(Some(seat), &mut self.players[seat]),
                None => audience_view.get_or_insert_with(|| subject.encode_if_new(None, &mut self.audience)),
            };
            output.add(text.as_ref().and_then(|text| guest.place.send_view(text)));
        }
    }
}

impl Subject<'_> {
    fn encode_if_new(&self, seat: Option<Seat>, last: &mut LastView) -> Option<Text> {
        let is_new = self.hosted.has_new_view(seat, last) || self.has_room_changed;
        is_new.then(|| self.encode(seat.map_or(Viewer::Audience, Viewer::Player), None))
    }

    fn encode(&self, viewer: Viewer, acks: Option<PerSeat<Seq>>) -> Text {
        let cheers = if viewer == Viewer::Tv { self.cheers.shown() } else { Vec::new() };
        let Progress { state, epoch, .. } = *self.progress;
        let view = View { state: state.to_owned(), epoch, acks, cheers, view: self.hosted.view(viewer) };
        ServerMessage::View(view).encode().into()
    }
}
