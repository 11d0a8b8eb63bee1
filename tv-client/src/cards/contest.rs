//! The cards of an arcade contest: its instructions, then every board live, with the standings.

use blob_client_kit::{
    arcade::{self, instruction},
    art::{
        blob::{self, Blob, Mood},
        icon,
    },
    games,
    markup::{Element, button, div, el, fitted, name},
    motion, text,
};
use blob_games::arcade::{ContestStage, Contestant};
use blob_protocol::Seat;

use super::{Surroundings, host_button, is_host, menu_button, records, shout, top_bar};
use crate::{contest::Contest, room::Room};

/// So many leaders have large boards, and so many after them small ones. The rest are only in the standings.
const LARGE: usize = 2;
const SMALL: usize = 4;

pub fn screen(room: &Room, contest: &Contest, surroundings: &Surroundings) -> Element {
    let view = &contest.view;
    let (action, content) = match view.stage {
        ContestStage::Briefing => (host_button(room, "next", "button.skip"), briefing(room, contest, surroundings)),
        ContestStage::Countdown => (None, shout(&view.seconds_left.to_string())),
        ContestStage::Playing => {
            (is_host(room).then(|| button("end", text::get("button.end"))), arena(room, contest, surroundings))
        }
        ContestStage::Over => {
            let is_evenings_turn = contest.is_evenings_turn(surroundings.now);
            let content = if is_evenings_turn { records::evening(room) } else { arena(room, contest, surroundings) };
            (host_button(room, "rematch", "button.lobby"), content)
        }
    };
    let level = games::level(&view.board).map(|level| el("b", "").child(level));
    let clock = (view.stage == ContestStage::Briefing).then(|| div("clock calm").child(view.seconds_left.to_string()));
    let title = el("span", "").child(games::title(&view.board)).children(level);
    let bar = top_bar(room, title, clock, action.into_iter().chain([menu_button()]).collect(), surroundings);
    div("screen").child(bar).child(content)
}

fn briefing(room: &Room, contest: &Contest, surroundings: &Surroundings) -> Element {
    let players = &contest.view.players;
    let ready = players.iter().filter(|player| player.ready).count();
    let tags = players.iter().map(|player| tag(room, player.seat).children(player.ready.then(|| icon("tick"))));
    let words = div("words")
        .child(el("h2", "").child(instruction(contest.board, "blurb")))
        .children(["how", "scoring"].map(|part| el("p", "").child(instruction(contest.board, part))))
        .child(el("p", "story").child(text::get("contest.rules")))
        .child(el("p", "").child(text::fill("contest.ready", &[&ready.to_string(), &players.len().to_string()])))
        .children((players.len() <= LARGE + SMALL).then(|| div("row").children(tags)));
    div("card rules")
        .child(div("board").child(contest.screens[Seat::new(0)].picture(surroundings.now, false)))
        .child(words)
}

fn arena(room: &Room, contest: &Contest, surroundings: &Surroundings) -> Element {
    let (players, is_over) = (&contest.view.players, contest.view.stage == ContestStage::Over);
    let board = |player: &Contestant| {
        let status = arcade::contest::trouble(&room.room, player).or(match player {
            Contestant { paused: true, .. } => Some(text::get("contest.paused")),
            Contestant { over: true, .. } if !is_over => Some(text::get("contest.done")),
            _ => None,
        });
        // Views come 30 times a second, and six boards need not be painted more often.
        let picture = (!player.paused)
            .then(|| contest.screens[player.seat].picture((surroundings.now / 33.0).floor() * 33.0, false));
        let board = div("board").children(picture).children(status.map(|status| el("p", "chip").child(status)));
        div("contestant").class(&blob::class(player.seat)).child(board).child(tag(room, player.seat))
    };
    let mut shown =
        contest.order.iter().filter_map(|&seat| players.iter().find(|player| player.seat == seat)).map(board);
    let leaders = div("leading").children(shown.by_ref().take(LARGE));
    let boards = div("boards")
        .child(leaders)
        .children((players.len() > LARGE).then(|| div("following").children(shown.take(SMALL))));
    // There is room for one of these.
    let footnote = arcade::contest::ended_by(&contest.view).map(|who| div("chip records").child(who));
    let footnote = footnote.or_else(|| records::of_board(surroundings.leaders.filter(|_| is_over)?, false));
    let is_crowd = players.len() > LARGE + SMALL;
    let side = div("side").class_if(is_crowd, "crowd").child(standings(room, contest, surroundings));
    div("arena").child(boards).child(side.children(footnote.filter(|_| !is_crowd)))
}

fn standings(room: &Room, contest: &Contest, surroundings: &Surroundings) -> Element {
    let players = contest.view.ranking();
    let verdict = (contest.view.stage == ContestStage::Over).then(|| match contest.view.winners()[..] {
        [] if contest.board.is_timed() => el("h2", "").child(text::get("contest.no-winner")),
        [] => el("h2", "").child(text::get("contest.nobody")),
        [seat] => {
            let champion = Blob { crowned: true, ..Blob::idle(seat, Mood::Happy, motion::seconds(surroundings.now)) };
            el("h2", "").child(champion.sprite()).child(text::fill("finale", &[room.name(seat)]))
        }
        _ => el("h2", "").child(text::get("contest.tie")),
    });
    let line = |player: &Contestant| {
        let place = player.earned_place().map(|place| text::place(place.into()));
        div("entry")
            .class(&blob::class(player.seat))
            .child(el("i", "").children(place))
            .child(fitted(name(room.name(player.seat))))
            .child(el("b", "").child(player.score.to_string()))
    };
    div("card standings").children(verdict).children(players.into_iter().map(line))
}

fn tag(room: &Room, seat: Seat) -> Element {
    div("tag").class(&blob::class(seat)).child(fitted(name(room.name(seat))))
}
