//! The arcade's front page: a card for each game.

use blob_client_kit::{
    arcade,
    art::theme::Daylight,
    browser::{Backdrop, Page},
    games,
    markup::{Element, div, el, link},
    text,
};
use blob_games::arcade::Board;

use crate::Layout;

/// The first board of each game.
pub fn games() -> impl Iterator<Item = Board> {
    Board::all().filter(|board| board.level().is_none_or(|level| level == 1))
}

/// The bar of a page that is not a game's.
pub fn bar(title: &str, (back, back_label): (&str, &str), (other, other_label): (&str, &str)) -> Element {
    let button = |address, label| link(address, "button").child(text::get(label));
    div("")
        .child(button(back, back_label))
        .child(el("h1", "").child(text::get(title)))
        .child(button(other, other_label))
}

pub fn run(complaint: Option<&str>) {
    let card = |board: Board| {
        let address = format!("/arcade?game={board}");
        let daily = board.is_timed().then(|| link(&format!("{address}&daily"), "button").child(text::get("daily")));
        div("card game")
            .child(
                link(&address, "board")
                    .attribute("aria-label", games::title(board.game()))
                    .child(arcade::screen(board).picture(0.0, false)),
            )
            .child(el("h2", "").child(games::title(board.game())))
            .child(el("p", "").child(arcade::instruction(board, "blurb")))
            .child(div("buttons").child(link(&address, "button main").child(text::get("play"))).children(daily))
    };
    let panel = div("")
        .children(complaint.map(|text| div("notice").child(text)))
        .child(div("games").children(games().map(card)));
    Layout::new("browsing").show([bar("arcade", ("/", "home"), ("/scores", "scores")), div(""), panel]);
    Page::open(|_| Backdrop::default()).each_frame(|backdrop| backdrop.draw(Daylight::Sunset));
}
