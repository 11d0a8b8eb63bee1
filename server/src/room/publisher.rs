//! Sends each connection its view when that has changed, on a tick or just after an input.

use std::time::{Duration, Instant};

use blob_games::{Game, LastView, Phase, Viewer};
use blob_protocol::{PerSeat, Seat, Seq, ServerMessage, View, WorkId, screen::Exhibit};

use super::{
    activity::Hosted,
    cheers::Cheers,
    effect::Text,
    guests::{Place, Roster},
    output::Output,
    pacer::Pacer,
    progress::Progress,
    tick_timer::TICK,
};

/// A screen is sent views between ticks only while it gets fewer bytes a second than this, and fewer views.
const SCREEN_BYTES: u32 = 57_000;
const SCREEN_VIEWS: u32 = 155;
/// Lets a few presses that come together each have a view.
const SLACK: Duration = Duration::from_millis(50);

pub struct Publisher {
    /// Keeps the screens' views within their budget.
    screens: Pacer,
    /// Whether they have had one since the last tick.
    has_shown_early: bool,
    /// Who has pressed something since views last went out. The audience has no seat.
    pressers: Vec<Option<Seat>>,
    /// [`Game::visible_clock`], as it was then.
    clock: Option<u32>,
    /// What each seat's phone was last shown, and the audience.
    players: PerSeat<LastView>,
    audience: LastView,
}

/// What views are made from.
pub struct Subject<'a> {
    pub hosted: &'a dyn Hosted,
    /// The same, unless it is a contest.
    pub game: Option<&'a dyn Game>,
    pub progress: &'a Progress,
    pub cheers: &'a Cheers,
    pub has_ticked: bool,
    /// Whether anything has happened but ticks and inputs. That may have brought a new state.
    pub has_room_changed: bool,
    /// Whether someone has been welcomed, and has no view yet.
    pub has_newcomer: bool,
}

impl Publisher {
    pub fn new(now: Instant) -> Self {
        let (has_shown_early, pressers, clock, players, audience) = Default::default();
        Self { screens: Pacer::new(now, SLACK), has_shown_early, pressers, clock, players, audience }
    }

    /// Has what was pressed in `seat` shown before the next tick.
    pub fn show_press(&mut self, seat: Option<Seat>) {
        if !self.pressers.contains(&seat) {
            self.pressers.push(seat);
        }
        self.screens.want();
    }

    /// The [`Game::visible_clock`] that was last shown.
    pub fn clock(&self) -> Option<u32> {
        self.clock
    }

    pub fn show_cheer(&mut self) {
        self.screens.want();
    }

    /// A press that has to wait usually goes with a later one, or with a tick. That leaves the budget for views that
    /// show a press at once, and so keeps the mean delay lower than sending each as soon as it may.
    pub fn deadline(&self) -> Option<Instant> {
        self.screens.deadline().map(|due| due + TICK)
    }

    /// Sends whatever is due. Each kind of view is made at most once, and only if someone is there to see it.
    pub fn publish(&mut self, now: Instant, subject: &Subject, roster: &mut Roster, output: &mut Output) {
        let clock = subject.game.and_then(Game::visible_clock);
        let has_moved = std::mem::replace(&mut self.clock, clock) != clock || subject.has_ticked && clock.is_none();
        if has_moved {
            self.screens.want();
        }
        // When the budget is short, a tick that follows an early view leaves its share to the next press.
        let must_show_tick =
            subject.has_ticked && !std::mem::take(&mut self.has_shown_early) && self.deadline().is_some();
        if must_show_tick || self.screens.is_due(now) || subject.has_room_changed || subject.has_newcomer {
            let bytes = subject.send_to_screens(roster, output);
            let second = Duration::from_secs(1);
            self.screens.done(now, (second * bytes / SCREEN_BYTES).max(second / SCREEN_VIEWS));
            self.has_shown_early = !subject.has_ticked;
        } else if !subject.has_ticked {
            return;
        }
        // Rooms spend much of their time in the lobby, where walking about changes nothing on a phone.
        let is_lobby = subject.hosted.phase() == Phase::Gathering;
        let concerns_all = has_moved && !is_lobby || !self.pressers.is_empty() && clock.is_none();
        if is_lobby && subject.has_room_changed {
            roster.places_mut().for_each(Place::forget_drawings);
        }
        if concerns_all || !self.pressers.is_empty() || subject.has_room_changed || subject.has_newcomer {
            self.send_to_phones(subject, concerns_all, roster, output);
            subject.send_review(roster, output);
        }
        // Nor is it worth keeping their views there, which are an eighth of a room's memory.
        if is_lobby && self.pressers.is_empty() {
            (self.players, self.audience) = Default::default();
        }
        self.pressers.clear();
    }

    fn send_to_phones(&mut self, subject: &Subject, concerns_all: bool, roster: &mut Roster, output: &mut Output) {
        self.players.0.resize_with(subject.hosted.seats(), LastView::default);
        let is_new = |seat: Option<Seat>, last: &mut LastView| {
            let may_be_new = concerns_all || subject.has_room_changed || self.pressers.contains(&seat);
            // With a clock, they nearly always are, and asking would make each of them twice.
            may_be_new && (self.clock.is_some() || subject.hosted.has_new_view(seat, last)) || subject.has_room_changed
        };
        let (mut is_new_to_audience, mut audience_view) = (None, None);
        for guest in roster.guests.iter_mut().filter(|guest| guest.place.connection().is_some()) {
            let is_new = match guest.seat {
                Some(seat) => is_new(Some(seat), &mut self.players[seat]),
                None => *is_new_to_audience.get_or_insert_with(|| is_new(None, &mut self.audience)),
            };
            if is_new || guest.place.is_newcomer() {
                let shown = match guest.seat {
                    Some(seat) => &subject.show(Viewer::Player(seat), None),
                    None => audience_view.get_or_insert_with(|| subject.show(Viewer::Audience, None)),
                };
                subject.send(shown, &mut guest.place, output);
            }
        }
    }
}

/// A view, and the drawings that it refers to.
type Shown = (Text, Vec<WorkId>);

impl Subject<'_> {
    /// Returns the view's size.
    fn send_to_screens(&self, roster: &mut Roster, output: &mut Output) -> u32 {
        if roster.screens.places_mut().all(|screen| screen.connection().is_none()) {
            return 0;
        }
        let acks = roster.owners(self.hosted.seats()).map(|owner| owner.map_or(Seq::default(), |owner| owner.last_seq));
        let shown = self.show(Viewer::Tv, Some(acks));
        roster.screens.places_mut().for_each(|screen| self.send(&shown, screen, output));
        shown.0.len() as u32
    }

    fn show(&self, viewer: Viewer, acks: Option<PerSeat<Seq>>) -> Shown {
        (self.encode(viewer, acks), self.game.map(|game| game.drawings(viewer)).unwrap_or_default())
    }

    fn send(&self, (view, drawings): &Shown, to: &mut Place, output: &mut Output) {
        output.add(drawings.iter().filter_map(|&id| to.send_drawing(id, self.game?.works())));
        output.add(to.send_view(view));
    }

    /// Only the lead's phone moderates, because everyone can see the TV.
    fn send_review(&self, roster: &mut Roster, output: &mut Output) -> Option<()> {
        let (game, lead) = (self.game?, roster.lead()?.id);
        let (review, lead) = (game.review(), &mut roster.guests.iter_mut().find(|guest| guest.id == lead)?.place);
        output.add(review.next.as_ref().and_then(Exhibit::drawing).and_then(|id| lead.send_drawing(id, game.works())));
        output.add(lead.send_review(review));
        Some(())
    }

    fn encode(&self, viewer: Viewer, acks: Option<PerSeat<Seq>>) -> Text {
        let cheers = if viewer == Viewer::Tv { self.cheers.shown() } else { Vec::new() };
        let Progress { state, epoch, .. } = *self.progress;
        let view = View { state: state.to_owned(), epoch, acks, cheers, view: self.hosted.view(viewer) };
        ServerMessage::View(view).encode().into()
    }
}
