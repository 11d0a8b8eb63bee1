//! Watching a stored run.

use blob_client_kit::{
    Millis,
    arcade::{self, Screen},
    browser::{self, Page, Request, Speaker, escaped, now},
    games,
    markup::{Element, button, div, el, link},
    text,
};
use blob_games::{
    TICKS_PER_SECOND, Ticks,
    arcade::{Play, Replay},
};
use web_sys::Event;

use crate::{Layout, menu};

const FASTEST: u32 = 8;
/// A puzzle has no clock, so its moves are shown this many ticks apart.
const PUZZLE_STEP: u32 = 8;

pub struct Watch {
    address: String,
    request: Request,
    showing: Result<Showing, String>,
    speaker: Speaker,
    layout: Layout,
}

struct Showing {
    replay: Replay,
    play: Play,
    screen: Box<dyn Screen>,
    /// In ticks.
    position: f64,
    speed: u32,
    paused: bool,
    /// Set until the viewer has agreed to see a puzzle's solution.
    is_warning: bool,
    last_frame: Millis,
}

impl Showing {
    fn new(replay: Replay, is_warning: bool) -> Self {
        let play = replay.start();
        let screen = arcade::screen(play.board());
        Self { replay, play, screen, position: 0.0, speed: 1, paused: false, is_warning, last_frame: now() }
    }

    fn advance(&mut self, now: Millis) {
        let elapsed = (now - std::mem::replace(&mut self.last_frame, now)).min(200.0);
        if self.paused || self.is_warning {
            return;
        }
        self.position += elapsed / 1000.0 * f64::from(TICKS_PER_SECOND * self.speed);
        let (moves, tick) = (self.replay.moves(), self.position as u32);
        let due = match self.play.board().is_timed() {
            true => moves.partition_point(|stamped| stamped.0 <= tick),
            false => moves.len().min((tick / PUZZLE_STEP) as usize),
        };
        let _ = self.play.follow(&moves[self.play.moves().len()..due]);
        self.play.advance_to(Ticks(tick));
    }
}

impl Watch {
    pub fn run(run: String) {
        let page = Page::open(|page| Self {
            address: format!("/api/runs/{}", escaped(&run)),
            request: Request::new(&page.callback(Self::on_answer)),
            showing: Err(text::get("loading").into()),
            speaker: Speaker::default(),
            layout: Layout::new("browsing"),
        });
        page.listen(&browser::document(), &["click"], Self::on_click);
        page.each_frame(Self::draw);
        page.with(|watch| watch.request.get(&watch.address, None));
    }

    fn on_answer(&mut self, _: Event) {
        let text = self.request.answer().map_err(str::to_owned);
        self.showing = text.and_then(|text| Replay::parse(&text).map_err(|why| why.to_string())).map(|replay| {
            let board = replay.start().board();
            browser::mark_body("class", board.game());
            Showing::new(replay, !board.is_timed())
        });
    }

    fn on_click(&mut self, click: Event) {
        self.speaker.unlock();
        let Ok(showing) = &mut self.showing else { return };
        match browser::clicked_action(&click).as_deref() {
            Some("pause") => showing.paused ^= true,
            Some("speed") => showing.speed = if showing.speed == FASTEST { 1 } else { 2 * showing.speed },
            Some("restart") => *showing = Showing::new(showing.replay.clone(), false),
            _ => {}
        }
    }

    fn draw(&mut self) {
        let bar = |board: &str| {
            menu::bar(
                "watch.title",
                (&format!("/scores?board={board}"), "scores"),
                (&format!("/arcade?game={board}"), "play"),
            )
        };
        let showing = match &mut self.showing {
            Ok(showing) => showing,
            Err(why) => {
                return self.layout.show([bar("wallnumber"), div(""), div("").child(div("card").child(why.as_str()))]);
            }
        };
        showing.advance(now());
        self.speaker.play(&showing.screen.update(now(), &showing.play.view()));
        let surface = div("").child(div("board").child(showing.screen.picture(now(), false)));
        let card = if showing.is_warning { warning(showing) } else { controls(showing, &self.address) };
        self.layout.show([bar(&showing.play.board().to_string()), surface, div("").child(card)]);
    }
}

fn warning(showing: &Showing) -> Element {
    let try_it =
        link(&format!("/arcade?game={}", showing.play.board()), "button main").child(text::get("watch.spoiler.no"));
    div("card")
        .child(el("h2", "").child(text::get("watch.spoiler")))
        .child(el("p", "").child(text::get("watch.spoiler.more")))
        .child(div("buttons").child(try_it).child(button("restart", text::get("watch.spoiler.yes"))))
}

fn controls(showing: &Showing, address: &str) -> Element {
    let (board, score) = (showing.play.board(), showing.play.score().to_string());
    let download = link(address, "button")
        .attribute("download", &format!("{board}-replay.json"))
        .child(text::get("watch.download"));
    let buttons = div("buttons")
        .child(button("pause", text::get(if showing.paused { "resume" } else { "pause" })).class("main"))
        .child(button("speed", text::fill("watch.speed", &[&showing.speed.to_string()])))
        .child(button("restart", text::get("restart")))
        .child(download);
    div("card")
        .child(el("h2", "").child(games::title(board.game())))
        .child(
            el("p", "figure").child(text::fill(if board.is_timed() { "over.score" } else { "over.steps" }, &[&score])),
        )
        .child(buttons)
}
