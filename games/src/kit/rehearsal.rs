//! For tests: a mission played by bots, one of whom follows a plan that should not pay.

use blob_protocol::Seat;

use super::{
    dice::Dice,
    input::Input,
    lag::Lags,
    mission::{Bot, Mission, Setup, Sight},
    ranking::Ranking,
    skill::Skill,
};

/// Given what a seat sees and what its bot would send, what it sends.
pub trait Plan<M: Mission>: FnMut(&Sight<M>, Option<Input<'static>>) -> Option<Input<'static>> {}

impl<M: Mission, F: FnMut(&Sight<M>, Option<Input<'static>>) -> Option<Input<'static>>> Plan<M> for F {}

/// Of a hundred rivals, how many `seat` beats by following `plan`, over so many `games`. A tie counts as half.
pub fn share_beaten<M: Mission>(players: usize, games: u64, seat: Seat, mut plan: impl Plan<M>) -> usize {
    let halves = |seed| {
        let groups = play(&Setup::of(players, players), seed, seat, &mut plan).groups;
        let own = groups.iter().position(|group| group.contains(&seat)).expect("everyone is ranked");
        2 * groups[own + 1..].concat().len() + groups[own].len() - 1
    };
    50 * (0..games).map(halves).sum::<usize>() / (players - 1) / games as usize
}

fn play<M: Mission>(setup: &Setup, seed: u64, planner: Seat, plan: &mut impl Plan<M>) -> Ranking {
    let (mut mission, mut dice) = (M::new(setup, Dice::new(seed)), Dice::new(!seed));
    let mut bots: Vec<Option<M::Bot>> = vec![None; setup.seats];
    loop {
        if let Some(ranking) = mission.ranking() {
            return ranking;
        }
        let view = mission.view();
        for (&seat, bot) in setup.players.iter().zip(&mut bots) {
            let job = mission.job(seat).expect("a player has a job");
            let sight = Sight { seat, view: &view, job: &job, knack: Skill::Normal.knack() };
            let input = bot.get_or_insert_with(|| M::Bot::new(&sight, &mut dice)).play(&sight, &mut dice);
            if let Some(input) = if seat == planner { plan(&sight, input) } else { input } {
                mission.input(seat, input, Lags::NONE);
            }
        }
        mission.tick();
    }
}
