//! The leaderboards' page.

use blob_client_kit::{
    art::theme::Daylight,
    browser::{self, Backdrop, Page},
    games,
    markup::{Element, button, div, el, link},
    text,
};
use blob_games::arcade::Board;
use web_sys::Event;

use crate::{Layout, leaderboard, menu, parameter};

const PERIODS: [&str; 5] = ["all", "week", "day", "challenge", "yesterday"];
const DAY_MILLIS: f64 = 86_400_000.0;

pub struct Scores {
    board: Board,
    period: &'static str,
    rows: leaderboard::Board,
    layout: Layout,
    backdrop: Backdrop,
}

impl Scores {
    pub fn run() {
        let Some(board) = parameter("board").and_then(|id| id.parse().ok()).or_else(|| Board::all().next()) else {
            return;
        };
        let period = periods(board).find(|period| parameter("period").as_deref() == Some(period)).unwrap_or(PERIODS[0]);
        let page = Page::open(|page| Self {
            board,
            period,
            rows: leaderboard::Board::new(&page.callback(|scores: &mut Self, _: Event| {
                scores.rows.take_answer();
                scores.show();
            })),
            layout: Layout::new("browsing"),
            backdrop: Backdrop::default(),
        });
        page.listen(&browser::document(), &["click"], |scores, click: Event| {
            browser::clicked_action(&click).inspect(|_| scores.rows.fetch_more());
        });
        page.each_frame(|scores| scores.backdrop.draw(Daylight::Dawn));
        page.with(|scores| {
            let yesterday = String::from(js_sys::Date::new(&(js_sys::Date::now() - DAY_MILLIS).into()).to_iso_string());
            match period {
                "challenge" => scores.rows.fetch(&format!("{board}-daily"), ""),
                "yesterday" => scores.rows.fetch(&format!("{board}-daily"), &format!("day={}", &yesterday[..10])),
                period => scores.rows.fetch(&board.to_string(), &format!("period={period}")),
            }
            scores.show();
        });
    }

    fn show(&mut self) {
        let (board, is_locked) = (self.board, self.period == "challenge");
        let tab = |board: Board, period: &str, label: &str, is_here: bool| {
            let tab = link(&format!("/scores?board={board}&period={period}"), "button").child(label);
            if is_here { tab.class("main").attribute("aria-current", "page") } else { tab }
        };
        let tabs = |tabs: Vec<Element>| (!tabs.is_empty()).then(|| el("nav", "tabs").children(tabs));
        let games =
            menu::games().map(|game| tab(game, self.period, games::title(game.game()), game.game() == board.game()));
        let levels = Board::all().filter(|other| other.game() == board.game());
        let levels =
            levels.filter_map(|other| Some(tab(other, self.period, &other.level()?.to_string(), other == board)));
        let periods = periods(board)
            .map(|period| tab(board, period, text::get(&format!("period.{period}")), period == self.period));
        let known = self.rows.known.as_ref();
        let advice = known
            .filter(|known| !known.entries.is_empty())
            .map(|_| if is_locked { "scores.locked" } else { "scores.watch" });
        let play = format!("/arcade?game={board}{}", if is_locked { "&daily" } else { "" });
        let card = div("card scores")
            .children([games.collect(), levels.collect(), periods.collect()].into_iter().filter_map(tabs))
            .children(advice.map(|advice| el("p", "aside").child(text::get(advice))))
            .children(self.rows.show(!is_locked))
            .children(known.and_then(|known| known.next.as_ref()).map(|_| button("more", text::get("scores.more"))));
        self.layout.show([menu::bar("scores", ("/arcade", "arcade"), (&play, "play")), div(""), div("").child(card)]);
    }
}

/// Only a timed game has a daily challenge.
fn periods(board: Board) -> impl Iterator<Item = &'static str> {
    PERIODS.into_iter().take(if board.is_timed() { 5 } else { 3 })
}
