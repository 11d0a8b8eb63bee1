//! One room: its people, its door, its deadlines and what is played in it.
//!
//! A room is pure. It is told what happened and when, and it answers with [`Effect`]s and its next deadline. It never
//! reads a clock, touches a socket or knows which game it hosts.
//!
//! [`Room`] is made of parts that each own their state, and passes events between them: time in this file, and the rest
//! in `arrivals`, `messages`, `commands` and `user_content`.

mod activity;
mod arrivals;
mod cheers;
mod commands;
mod door;
mod effect;
#[cfg(feature = "test-controls")]
mod expert;
mod guests;
mod house;
mod house_packs;
mod messages;
mod output;
mod pacer;
mod pack_options;
mod pause;
mod progress;
mod publisher;
mod results;
mod room_info;
mod saving;
#[cfg(any(test, feature = "fuzzing"))]
#[cfg_attr(not(test), allow(dead_code, reason = "a fuzzer makes its own input"))]
pub mod simulation;
mod snapshot;
mod summary;
#[cfg(feature = "test-controls")]
pub mod test_controls;
mod tick_timer;
mod user_content;
mod watchers;

use std::time::{Duration, Instant};

use blob_games::{Occupant, Phase, catalog::GameType};
use blob_protocol::{Cut, Epoch, GuestId, PauseReason, Seat, Secret, ServerMessage};

use self::{
    activity::{Activity, Contest, PartyGame, Runs},
    cheers::Cheers,
    door::Door,
    guests::{Roster, Seating, Who},
    house::House,
    output::Output,
    pacer::Pacer,
    pack_options::PackOptions,
    pause::Pausing,
    progress::Progress,
    publisher::{Publisher, Subject},
    saving::{SaveSchedule, Urgency},
    tick_timer::TickTimer,
};
pub use self::{
    activity::{Saving, Terms},
    arrivals::Arrival,
    door::Joiner,
    effect::{ConnectionId, Effect, Frame, Snapshot},
    guests::new_token,
    snapshot::{Restored, later_release_needed},
    summary::Summary,
};
use crate::text::RoomCode;

/// How often every connection is pinged. Well inside the five seconds after which silence counts as being away.
const PING_EVERY: Duration = Duration::from_secs(2);
/// What guests change by themselves is told to the others no more often than this, once so many changes have been told
/// at once. Each telling costs as much as there are guests, so otherwise ten times the crowd would cost a hundred times as much.
const GUEST_NEWS_GAP: Duration = Duration::from_millis(400);
const GUEST_NEWS_BURST: u32 = 20;

/// What a room is given by its server, and never changes.
#[derive(Clone, Copy)]
pub struct RoomConfig {
    pub code: RoomCode,
    /// How long it lasts with nobody in it.
    pub abandon_after: Duration,
    /// Where seeds, tickets and runs' ids come from.
    pub random: fn() -> u128,
}

pub struct Room {
    config: RoomConfig,
    roster: Roster,
    door: Door,
    house: House,
    pack_options: PackOptions,
    activity: Activity,
    progress: Progress,
    pausing: Pausing,
    cheers: Cheers,
    ticks: TickTimer,
    publisher: Publisher,
    output: Output,
    restored_at: Option<Instant>,
    next_ping: Instant,
    /// Nobody can fall silent before this or the next ping, so a crowd need not be looked through at every event.
    next_absence: Option<Instant>,
    /// Set when a host, the game or the clock has changed something since the last [`advance`](Self::advance).
    has_changed: bool,
    /// Set when someone has been welcomed since then.
    has_newcomer: bool,
    /// For what guests do: coming, going, backing a winner and the like.
    guest_news: Pacer,
}

impl Room {
    /// An empty room for a party. Its TV enters by resuming with `tv_token`.
    pub fn new(now: Instant, config: RoomConfig, game: GameType, tv_token: &Secret) -> Self {
        let party = PartyGame::new(game, (config.random)() as u64);
        let mut room = Self::hosting(now, config, Activity::Party { party, contest: None });
        room.roster.screens.tv.tokens.accept(tv_token);
        room
    }

    /// An empty room for one player, whose run is ready as they enter.
    pub fn solo(now: Instant, config: RoomConfig, terms: Terms) -> Self {
        Self::hosting(now, config, Activity::Solo(Box::new(Contest::solo(now, terms))))
    }

    fn hosting(now: Instant, config: RoomConfig, activity: Activity) -> Self {
        Self {
            config,
            roster: Roster::new(now, activity.current().seats()),
            door: Door::default(),
            house: House::default(),
            pack_options: PackOptions::default(),
            progress: Progress::new(&activity, Epoch::default()),
            activity,
            pausing: Pausing::default(),
            cheers: Cheers::default(),
            ticks: TickTimer::new(now),
            publisher: Publisher::new(now),
            output: Output::new(SaveSchedule::new(now)),
            restored_at: None,
            next_ping: now + PING_EVERY,
            next_absence: None,
            has_changed: false,
            has_newcomer: false,
            guest_news: Pacer::new(now, GUEST_NEWS_GAP * GUEST_NEWS_BURST),
        }
    }

    /// Takes the store's answer about a [`Snapshot`].
    pub fn handle_saved(&mut self, receipt: u64) {
        self.output.handle_saved(receipt);
    }

    /// Takes the store's answer about a run's score.
    pub fn handle_saving(&mut self, run: &str, saving: Saving) {
        self.with_runs(|runs| runs.note_saving(run, saving));
    }

    /// Does all that is due, and tells everyone what has changed. Call it after events and at each deadline.
    pub fn advance(&mut self, now: Instant) {
        let has_timed_out = self.run_timers(now);
        self.follow_state();
        if self.guest_news.is_due(now) {
            self.guest_news.done(now, GUEST_NEWS_GAP);
            self.has_changed = true;
        }
        if self.has_changed || has_timed_out {
            self.guest_news.cancel();
            self.output.needs_saving(Urgency::Prompt);
        }
        // A seat's patience runs out with no event to mark it.
        let may_reseat = now >= self.next_ping && self.activity.is_in_lobby() && !self.roster.line().is_empty();
        self.has_changed |= has_timed_out;
        if self.has_changed || self.has_newcomer || may_reseat {
            self.end_ownerless_pictures();
            self.settle_seats(now, false);
        }
        let (clock, has_ticked) = (self.publisher.clock(), self.play(now));
        self.publish(now, has_ticked);
        if self.publisher.clock() != clock && self.publisher.clock() > Some(0) {
            self.ping_with_clock(now);
        }
        if now >= self.next_ping {
            self.next_ping = now + PING_EVERY;
            self.output.add(self.roster.places_mut().filter_map(|place| place.send_ping(now)));
        }
        self.output.hold_back_if_never_saved();
        if self.output.save_deadline().is_some_and(|due| now >= due) {
            self.output.save(now, self.snapshot(now), self.works(), false);
        }
    }

    /// Asks for the room to be saved as it is now, for the last time on this node.
    pub fn save(&mut self, now: Instant) {
        self.output.save(now, self.snapshot(now), self.works(), true);
    }

    /// Ends every run with its score, because the room itself is ending.
    pub fn end_runs(&mut self) {
        self.with_runs(|runs| runs.end_all(Cut::Away));
    }

    pub fn poll_effects(&mut self) -> impl Iterator<Item = Effect> {
        self.output.drain()
    }

    /// When [`advance`](Self::advance) is next due.
    pub fn poll_deadline(&self) -> Instant {
        let deadlines = [
            self.activity.contest().and_then(Contest::deadline),
            self.ticks.deadline(),
            self.publisher.deadline(),
            self.guest_news.deadline(),
            self.pausing.deadline(),
            self.next_absence,
            self.output.save_deadline(),
        ];
        deadlines.into_iter().flatten().fold(self.next_ping, Instant::min)
    }

    /// Whether a tick is on its way, so that an input which can wait for it need not wake the room.
    pub fn is_ticking(&self) -> bool {
        self.ticks.deadline().is_some()
    }

    pub fn is_solo(&self) -> bool {
        self.activity.is_solo()
    }

    /// Whether nobody has been heard from for so long that the room can be freed.
    pub fn is_abandoned(&self, now: Instant) -> bool {
        let is_left = self.is_solo() && self.roster.guests.is_empty() && self.roster.departed[Seat::new(0)].is_some();
        is_left || self.roster.has_been_empty_for(now, self.config.abandon_after)
    }

    /// Lets time pass for every part but the game, and tells whether that has changed anything.
    fn run_timers(&mut self, now: Instant) -> bool {
        let mut has_changed = false;
        if now >= self.next_ping || self.next_absence.is_some_and(|due| now >= due) {
            for place in self.roster.places_mut() {
                has_changed |= place.notice_silence(now);
                self.output.add(place.drop_dead_connection(now).map(Effect::Close));
            }
            self.next_absence = self.roster.next_absence();
        }
        has_changed |= self.roster.screens.find_former_tv().map(|index| self.swap_with_tv(index)).is_some();
        self.cheers.expire(now);
        has_changed
            | self.with_runs(|runs| runs.advance(now)).unwrap_or(false)
            | self.update_pause(now)
            | self.door.requests.expire(now)
    }

    fn update_pause(&mut self, now: Instant) -> bool {
        self.pausing.is_regrouping = self.pausing.is_regrouping && self.roster.is_anyone_expected();
        let is_playing = self.activity.game().is_some_and(|game| game.phase() == Phase::Playing);
        self.pausing.update(now, is_playing, self.roster.screens.tv.is_away().then_some(PauseReason::TvAway))
    }

    /// Runs the ticks that are due, and tells whether there were any. A contest's ticks only send its views.
    fn play(&mut self, now: Instant) -> bool {
        if self.pausing.is_on() {
            self.ticks.stop();
            return false;
        }
        let is_still = |room: &Self| room.activity.game().is_none_or(|game| game.is_still());
        if !is_still(self) {
            self.ticks.start(now);
        }
        let due = self.ticks.take_due(now);
        (0..due).for_each(|_| self.tick());
        if due > 0 && is_still(self) {
            self.ticks.stop();
        }
        due > 0
    }

    fn tick(&mut self) {
        self.activity.game_mut().into_iter().for_each(|game| game.tick());
        self.output.needs_saving(Urgency::Routine);
        self.follow_state();
    }

    fn publish(&mut self, now: Instant, has_ticked: bool) {
        let [has_room_changed, has_newcomer] = [&mut self.has_changed, &mut self.has_newcomer].map(std::mem::take);
        if has_room_changed || has_newcomer {
            room_info::tell(self, |place| place.connection().is_some() && (has_room_changed || place.is_newcomer()));
            if let Some((tv, party)) = self.roster.screens.tv.connection().zip(self.activity.party()) {
                let message = self.house.take_change(&self.roster, party).map(ServerMessage::House);
                self.output.add(message.map(|message| Effect::Send(tv, Frame::Notice(message.encode().into()))));
            }
        }
        let Self { roster, activity, output, progress, cheers, .. } = self;
        let (hosted, game) = (activity.current(), activity.game());
        let subject = Subject { hosted, game, progress, cheers, has_ticked, has_room_changed, has_newcomer };
        self.publisher.publish(now, &subject, roster, output);
    }

    /// A crowd's clock has just moved. If it moves only once more before the next ping, that ping goes with it, so that
    /// each phone gets both in one packet.
    fn ping_with_clock(&mut self, now: Instant) {
        if let Some(second) = self.ticks.next_second().filter(|&second| self.next_ping < second + (second - now)) {
            self.next_ping = self.next_ping.min(second);
        }
    }

    fn follow_state(&mut self) {
        if self.progress.follow(&self.activity, &mut self.roster, &mut self.house) {
            self.output.needs_saving(Urgency::Prompt);
            self.has_changed = true;
            self.supply_game();
            self.output.add(self.progress.take_news(&self.activity, &self.roster).map(Effect::Log));
        }
    }

    /// Fills the open seats from the line. Then tells the game who has each seat.
    fn settle_seats(&mut self, now: Instant, is_starting: bool) {
        let seats = self.activity.current().seats();
        let seating = Seating::new(&mut self.roster, seats, self.config.random);
        let moved = match self.activity.is_in_lobby() {
            true => seating.settle(now, is_starting),
            false => seating.seat_latecomers(&self.activity.open_seats()),
        };
        for index in moved {
            self.vacate(self.roster.guests[index].seat);
            self.welcome(Who::Guest(index));
            self.output.needs_saving(Urgency::Prompt);
            self.has_changed = true;
        }
        self.roster.wardrobe.dress(&mut self.roster.guests);
        let Some(game) = self.activity.game_mut() else { return };
        for (seat, owner) in self.roster.owners(seats).iter() {
            game.occupy(seat, owner.map_or(Occupant::Nobody, |owner| owner.occupant()));
            game.help(seat, owner.is_some_and(|owner| owner.is_helped));
        }
        for seat in Seat::all(seats) {
            self.roster.departed[seat].take_if(|_| !game.is_in_play(seat));
        }
        game.note_audience(self.roster.audience().any(|guest| guest.place.is_connected()));
        self.supply_game();
    }

    /// Has the game forget whoever was in `seat`.
    fn vacate(&mut self, seat: Option<Seat>) {
        if let Some((game, seat)) = self.activity.game_mut().zip(seat) {
            game.occupy(seat, Occupant::Nobody);
        }
    }

    fn swap_with_tv(&mut self, watcher: usize) {
        let id = GuestId(self.roster.next_number());
        self.roster.screens.swap_with_tv(watcher, id);
        self.house.forget_sending();
        self.welcome(Who::Tv);
        self.welcome(Who::Watcher(watcher));
    }

    /// Tells someone that their role or their seat has changed.
    fn welcome(&mut self, who: Who) {
        self.output.add(room_info::welcome(self.config.code, &mut self.roster, who, false, None));
    }

    /// Does `work` on the contest's runs, if there is a contest.
    fn with_runs<T>(&mut self, work: impl FnOnce(&mut Runs) -> T) -> Option<T> {
        let (contest, RoomConfig { abandon_after, random, .. }) = (self.activity.contest_mut()?, self.config);
        Some(work(&mut Runs { contest, roster: &self.roster, output: &mut self.output, abandon_after, random }))
    }
}

#[cfg(test)]
mod tests;
