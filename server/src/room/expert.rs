//! Plays a game of missions by its views, so that a test can say who wins the classic game. It beats any bot there.

use blob_games::{
    Game, Lags, Viewer,
    flow::{Field, Job, Stage, TvView},
    missions::{
        hunt::view::HuntView,
        locks::view::{LocksView, Role},
        race::view::RaceView,
    },
};
use blob_protocol::{Action, Command, Foot, Point, Seat, Value};

/// How many steps each runner keeps behind the one before.
const GAP: u32 = 6;

/// Plays until the state changes. `order` is every seat, best first.
pub fn play_out_state(game: &mut dyn Game, order: &[Seat]) {
    let state = game.state();
    for tick in 0.. {
        if game.state() != state {
            return;
        }
        let tv = TvView::read(&game.view(Viewer::Tv)).expect("a game of missions");
        if matches!(tv.stage, Stage::Playing { .. }) {
            for (seat, action) in moves(game, &tv, order, tick).unwrap_or_default() {
                game.input(seat, &action, Lags::NONE).expect("a value that its control takes");
            }
            game.tick();
        } else {
            game.command(Command::Next).expect("a briefing or a result can be skipped");
            if game.state() == state {
                game.tick();
            }
        }
    }
}

fn moves(game: &dyn Game, tv: &TvView, order: &[Seat], tick: usize) -> Option<Vec<(Seat, Action)>> {
    let Field::Mission(view) = &tv.field else { return None };
    let best = *order.iter().find(|seat| tv.alive.contains(seat))?;
    let sweep = |stride: usize, count: usize| (stride % count * 100) as i32;
    let tap_or_steer = |is_there, to| if is_there { Action::Tap } else { Action::control("steer", Value::Point(to)) };
    if let Some(race) = view.downcast::<RaceView>().filter(|_| tick.is_multiple_of(2)) {
        let foot = if tick.is_multiple_of(4) { Foot::Left } else { Foot::Right };
        let is_clear =
            |pair: &&[Seat]| race.aboard.contains(&pair[0]) || race.steps[pair[1]] + GAP <= race.steps[pair[0]];
        let runners = order.windows(2).filter(is_clear).map(|pair| pair[1]).chain([order[0]]);
        return Some(runners.map(|seat| (seat, Action::Step { foot })).collect());
    }
    if let Some(LocksView { pairs, .. }) = view.downcast() {
        let pair = pairs.iter().find(|pair| [pair.solver, pair.guider].contains(&best))?;
        let Job::Mission(job) = Job::read(&game.view(Viewer::Player(pair.guider))).ok()? else { return None };
        let is_green = matches!(job.downcast(), Some(Role::Guide(job)) if job.green);
        return Some(vec![(pair.solver, tap_or_steer(is_green, Point(sweep(tick, 21) - 1000, 0)))]);
    }
    let is_lit = view.downcast::<HuntView>()?.hunters.iter().any(|it| it.seat == best && it.target.is_some());
    Some(vec![(best, tap_or_steer(is_lit, Point(2 * sweep(tick, 9) - 800, 2 * sweep(tick / 9, 7) - 400)))])
}
