//! The page on which a run is played, alone or in a contest: its state, and its conversation with the server.

mod contest;
mod events;
mod panel;
mod surface;

use blob_client_kit::{
    Millis,
    arcade::{self, Screen},
    browser::{self, Keep, NAME, PHONE_TICKET, Page, Socket, Speaker, now},
    clicks::Clicks,
    fingers::Fingers,
    games,
    link::{News, Ticket},
    situation::Situation,
    text,
};
use blob_games::arcade::{Board, ContestInput, ContestStage, ContestView};
use blob_protocol::{
    ClientMessage, ErrorCode, Input, Payload, Refusal, Run, RunResult, Seq, ServerMessage, Solo, VERSION,
};
use web_sys::Event;

use crate::{Layout, keyboard::Held, leaderboard, live::Live, thumbs::Thumbs};

/// Where a tab keeps the moves that the server may not have yet.
const UNSENT: &str = "blob-island.unsent";
/// Milliseconds between reports: alone, and in a contest, where the TV is watching.
const SOLO_REPORTS: i32 = 150;
const CONTEST_REPORTS: i32 = 33;

pub struct Cabinet {
    mode: Mode,
    socket: Socket,
    room: Situation<ContestView>,
    /// In a contest, from the first view on.
    game: Option<(Board, Box<dyn Screen>)>,
    live: Option<Live>,
    ending: Option<Ending>,
    /// When this page first showed the run as over.
    over_at: Option<Millis>,
    leaders: leaderboard::Board,
    /// This player's best before this run.
    best: Option<u32>,
    /// Why the last try to play came to nothing.
    complaint: Option<String>,
    speaker: Speaker,
    clicks: Clicks,
    /// Whether the lead's page is open.
    is_hosting: bool,
    held: Held,
    fingers: Fingers,
    thumbs: Thumbs,
    layout: Layout,
}

enum Mode {
    Solo { daily: bool, is_asking: bool },
    Contest { ticket: Ticket, seq: Seq },
}

enum Ending {
    /// The store is failing.
    Unsaved,
    Stored(RunResult),
}

impl Cabinet {
    pub fn run_solo(board: Board, daily: bool) {
        let mode = Mode::Solo { daily: daily && board.is_timed(), is_asking: false };
        Self::open(mode, SOLO_REPORTS).with(|cabinet| {
            cabinet.load(board);
            // A run that was cut off goes on, unless another tab has it.
            let kept = |keep| {
                browser::kept_ticket(&cabinet.ticket_key(), keep).map(|ticket| ticket.resume(keep == Keep::Device))
            };
            kept(Keep::Tab).or_else(|| kept(Keep::Device)).into_iter().for_each(|hello| cabinet.socket.start(hello));
        });
    }

    pub fn run_contest() {
        let Some(ticket) = browser::phone_ticket() else { return browser::go_to("/join") };
        let hello = ticket.resume(false);
        Self::open(Mode::Contest { ticket, seq: Seq(0) }, CONTEST_REPORTS).with(|cabinet| cabinet.socket.start(hello));
    }

    fn open(mode: Mode, reports: i32) -> Page<Self> {
        let page = Page::open(|page| Self {
            mode,
            socket: Socket::new(page.callback(Self::on_socket)).with_runs(),
            room: Situation::default(),
            game: None,
            live: None,
            ending: None,
            over_at: None,
            leaders: leaderboard::Board::new(&page.callback(|cabinet: &mut Self, _: Event| {
                cabinet.leaders.take_answer();
                if cabinet.ending.is_none() {
                    cabinet.best = cabinet.leaders.own().map(|own| own.score);
                }
            })),
            best: None,
            complaint: None,
            speaker: Speaker::default(),
            clicks: Clicks::default(),
            is_hosting: false,
            held: Held::default(),
            fingers: Fingers::default(),
            thumbs: Thumbs::default(),
            layout: Layout::new(""),
        });
        events::listen(&page);
        page.every(reports, Self::pulse);
        page.each_frame(Self::draw);
        page
    }

    fn load(&mut self, board: Board) {
        browser::mark_body("class", board.game());
        self.game = Some((board, arcade::screen(board)));
        self.fetch_leaders();
    }

    fn board_id(&self) -> String {
        let board = self.game.as_ref().map(|(board, _)| board.to_string()).unwrap_or_default();
        if matches!(self.mode, Mode::Solo { daily: true, .. }) { board + "-daily" } else { board }
    }

    fn ticket_key(&self) -> String {
        match self.mode {
            Mode::Solo { .. } => format!("blob-island.run.{}", self.board_id()),
            Mode::Contest { .. } => PHONE_TICKET.to_owned(),
        }
    }

    fn fetch_leaders(&mut self) {
        self.leaders.fetch(&self.board_id(), "limit=5");
    }

    /// Whether a new run may replace this one. One that has ended may not until the server has it.
    fn can_restart(&self) -> bool {
        let is_over = self.live.as_ref().is_some_and(|live| live.play.is_over());
        match self.mode {
            Mode::Solo { .. } => !is_over || self.ending.is_some(),
            Mode::Contest { .. } => {
                !is_over
                    && self.ending.is_none()
                    && self.live.as_ref().is_some_and(|live| !live.play.board().is_timed())
            }
        }
    }

    fn restart(&mut self) {
        let Some((board, _)) = self.game.as_ref().filter(|_| self.can_restart()) else { return };
        let (game, level) = (board.game().to_owned(), board.level());
        let Mode::Solo { daily, is_asking } = &mut self.mode else { return self.send_input(ContestInput::Retry) };
        let Some(player_key) = self.leaders.key.clone().filter(|_| !std::mem::replace(is_asking, true)) else { return };
        let name = panel::typed_name().or_else(|| self.room.welcome.as_ref()?.name.clone());
        let name = name.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| text::get("name.default").into());
        self.socket.send(&ClientMessage::Leave);
        self.socket.start(ClientMessage::Solo(Solo {
            protocol: VERSION,
            game,
            level,
            daily: *daily,
            name,
            player_key,
        }));
        (self.live, self.ending, self.complaint) = (None, None, None);
    }

    fn send_input(&mut self, input: ContestInput) {
        if let Mode::Contest { seq, .. } = &mut self.mode {
            seq.0 += 1;
            self.socket.send(&ClientMessage::Input(Input {
                seq: *seq,
                epoch: self.room.epoch,
                input: Payload::encode(&input),
            }));
        }
    }

    fn on_socket(&mut self, event: Event) {
        for news in self.socket.handle(&event) {
            match news {
                News::Admitted(ticket) => {
                    browser::keep_ticket(&self.ticket_key(), &ticket);
                    if let Some(name) = ticket.name.filter(|name| name != text::get("name.default")) {
                        Keep::Device.set(NAME, &name);
                    }
                    self.live.iter_mut().for_each(Live::disconnected);
                    self.complaint = None;
                }
                News::Message(message) => self.absorb(message),
                News::Ended(refusal) => self.turned_away(refusal),
            }
        }
        self.send();
    }

    fn absorb(&mut self, message: ServerMessage) {
        let is_own = |run: &str| self.live.as_ref().is_some_and(|live| live.id == run);
        match message {
            ServerMessage::Run(run) => self.take_run(&run),
            ServerMessage::Acked(acked) if is_own(&acked.run) => {
                self.live.iter_mut().for_each(|live| live.acked(now(), acked.moves))
            }
            ServerMessage::Unsaved(unsaved) if is_own(&unsaved.run) => self.ending = Some(Ending::Unsaved),
            ServerMessage::Result(result) if is_own(&result.run) => self.take_result(result),
            message => {
                if let (ServerMessage::Welcome(welcome), Mode::Contest { seq, .. }) = (&message, &mut self.mode) {
                    *seq = welcome.seq;
                }
                // Only a view says what state the room is in. The `run` and `room` of a new state come before it.
                let is_view = matches!(message, ServerMessage::View(_));
                self.room.absorb(now(), message);
                if is_view {
                    self.follow_room();
                }
            }
        }
    }

    fn follow_room(&mut self) {
        browser::mark_body("data-state", &self.room.state);
        // A phone that slept through the lobby still holds the contest before.
        if self.room.state == ContestStage::Briefing.state() {
            (self.live, self.ending, self.over_at) = (None, None, None);
        }
        match (&self.mode, self.room.view.as_ref().and_then(|view| view.board.parse().ok())) {
            (Mode::Contest { ticket, .. }, _) if !games::is_contest(&self.room.state) => {
                self.socket.stop();
                browser::hand_over(ticket, "/play");
            }
            (Mode::Contest { .. }, Some(board)) if self.game.as_ref().is_none_or(|(shown, _)| *shown != board) => {
                self.load(board)
            }
            _ => {}
        }
    }

    fn take_run(&mut self, run: &Run) {
        if self.live.as_mut().is_some_and(|live| live.reconnected(run)) {
            return;
        }
        let unsent = Keep::Tab.get(UNSENT).and_then(|text| serde_json::from_str(&text).ok());
        (self.live, self.ending, self.over_at) = (Live::new(run, unsent), None, None);
        if let Mode::Solo { is_asking, .. } = &mut self.mode {
            *is_asking = false;
        }
        self.live.as_ref().map(|live| live.play.board()).into_iter().for_each(|board| self.load(board));
        self.is_hosting = false;
        self.pause_if_hidden();
    }

    fn take_result(&mut self, result: RunResult) {
        if let Mode::Solo { .. } = self.mode {
            self.socket.send(&ClientMessage::Leave);
            self.socket.stop();
            browser::forget_ticket(&self.ticket_key());
        }
        if !matches!(self.ending.replace(Ending::Stored(result)), Some(Ending::Stored(_))) {
            self.fetch_leaders();
        }
    }

    fn turned_away(&mut self, refusal: Refusal) {
        let was_asking = match &mut self.mode {
            // The controller's page explains the end of a party.
            Mode::Contest { ticket, .. } if refusal.code != ErrorCode::Replaced => {
                return browser::hand_over(ticket, "/play");
            }
            Mode::Contest { .. } => false,
            Mode::Solo { is_asking, .. } => std::mem::take(is_asking),
        };
        let was_playing = self.live.take().is_some();
        self.complaint = match refusal.code {
            ErrorCode::Replaced => Some(text::get("replaced").into()),
            ErrorCode::RoomNotFound | ErrorCode::BadToken if was_playing => Some(text::get("gone").into()),
            _ => (was_asking || was_playing).then(|| text::refusal(&refusal)),
        };
        if matches!(refusal.code, ErrorCode::RoomNotFound | ErrorCode::BadToken) {
            browser::forget_ticket(&self.ticket_key());
        }
    }

    /// The run, while keys count.
    fn playing(&mut self) -> Option<&mut Live> {
        self.live.as_mut().filter(|live| self.ending.is_none() && !live.play.is_over())
    }

    fn pause_if_hidden(&mut self) {
        if let Some(live) = self.playing().filter(|live| browser::document().hidden() && live.play.board().is_timed()) {
            live.pause(now());
        }
        self.send();
    }

    fn pulse(&mut self) {
        self.socket.poll();
        if let Some(live) = self.live.as_mut().filter(|live| self.ending.is_none() && !live.is_paused()) {
            live.advance(now());
            live.report();
        }
        self.send();
    }

    fn send(&mut self) {
        let Some(live) = &mut self.live else { return };
        let messages = live.take_messages();
        messages.iter().for_each(|message| self.socket.send(message));
        self.keep_unsent();
    }

    fn keep_unsent(&self) {
        let Some(live) = &self.live else { return };
        Keep::Tab.set(UNSENT, &serde_json::to_string(&live.unsent()).unwrap_or_default());
    }

    fn draw(&mut self) {
        let now = now();
        if let (Some(live), Some((_, screen))) = (&mut self.live, &mut self.game) {
            live.advance(now);
            // A run that the server has ended early played on there with no more moves.
            if self.ending.is_some() {
                live.play.play_out();
            }
            if live.play.is_over() || self.ending.is_some() {
                self.over_at.get_or_insert(now);
            }
            self.speaker.play(&screen.update(now, &live.play.view()));
        }
        self.layout.show([surface::bar(self), surface::surface(self, now), panel::panel(self, now)]);
    }
}
