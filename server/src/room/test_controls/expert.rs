//! Plays Blob Island by its views, well enough to beat any bot, so that a test can say who wins.

use blob_games::{
    Game,
    island::{Field, Foot, Input, Island, Job, Point, Stage},
};
use blob_protocol::{Command, Seat};

/// How many steps each runner keeps behind the one before.
const GAP: u32 = 6;

/// Plays until the state changes. `order` is every seat, best first.
pub fn play_out_state(island: &mut Island, order: &[Seat]) {
    let state = island.state();
    for tick in 0.. {
        if island.state() != state {
            return;
        }
        if matches!(island.tv_view().stage, Stage::Playing { .. }) {
            moves(island, order, tick).into_iter().for_each(|(seat, input)| island.input(seat, input));
            island.tick();
        } else {
            island.command(Command::Next).expect("a briefing or a result can be skipped");
            if island.state() == state {
                island.tick();
            }
        }
    }
}

fn moves(island: &Island, order: &[Seat], tick: usize) -> Vec<(Seat, Input)> {
    let view = island.tv_view();
    let best = *order.iter().find(|seat| view.alive.contains(seat)).expect("someone is still in");
    let sweep = |stride: usize, count: usize| (stride % count * 100) as i32;
    match view.field {
        Field::Race(race) if tick.is_multiple_of(2) => {
            let foot = if tick.is_multiple_of(4) { Foot::Left } else { Foot::Right };
            let is_clear =
                |pair: &&[Seat]| race.aboard.contains(&pair[0]) || race.steps[pair[1]] + GAP <= race.steps[pair[0]];
            let runners = order.windows(2).filter(is_clear).map(|pair| pair[1]).chain([order[0]]);
            runners.map(|seat| (seat, Input::Step { foot })).collect()
        }
        Field::Locks(locks) => {
            let pair = locks.pairs.iter().find(|pair| [pair.solver, pair.guider].contains(&best));
            let pair = pair.expect("everyone who is in has a partner");
            let is_green = matches!(island.phone_view(Some(pair.guider)).job, Job::Guide(job) if job.green);
            vec![(pair.solver, if is_green { Input::Tap } else { Input::steer(Point(sweep(tick, 21) - 1000, 0)) })]
        }
        Field::Hunt(hunt) => {
            let is_lit = hunt.hunters.iter().any(|hunter| hunter.seat == best && hunter.target.is_some());
            let beam = Point(2 * sweep(tick, 9) - 800, 2 * sweep(tick / 9, 7) - 400);
            vec![(best, if is_lit { Input::Tap } else { Input::steer(beam) })]
        }
        _ => Vec::new(),
    }
}
