//! Each test's name is a rule of the game.

mod awards;
mod bots;
mod finale;
mod flow;
mod hunt;
mod locks;
mod pranks;
mod properties;
mod race;

use super::{
    bots::Skill,
    flow::Step,
    mission::{AnyMission, Mission},
    *,
};

const A: Seat = Seat::ALL[0];
const B: Seat = Seat::ALL[1];
const C: Seat = Seat::ALL[2];
const D: Seat = Seat::ALL[3];
const E: Seat = Seat::ALL[4];
const F: Seat = Seat::ALL[5];

fn wait(mission: &mut dyn Mission, ticks: u32) {
    (0..ticks).for_each(|_| mission.tick());
}

/// A lobby with people, who do nothing, in the first seats.
fn lobby(people: usize, seed: u64) -> Island {
    let mut island = Island::new(seed);
    Seat::ALL[..people].iter().for_each(|&seat| island.occupy(seat, Occupant::Person));
    island
}

/// Ticks until the state changes, and returns how many ticks that took.
fn finish_state(island: &mut Island) -> u32 {
    let state = island.state();
    (1..=6000)
        .find(|_| {
            island.tick();
            island.state() != state
        })
        .unwrap_or_else(|| panic!("stuck in {state}"))
}

/// A game with idle people that has just reached `state`.
fn game_at(state: &str, people: usize, seed: u64) -> Island {
    game_with(Settings::default(), state, people, seed)
}

fn game_with(settings: Settings, state: &str, people: usize, seed: u64) -> Island {
    let mut island = lobby(people, seed);
    island.configure(settings).unwrap();
    island.command(Command::Start).unwrap();
    while island.state() != state {
        finish_state(&mut island);
    }
    island
}
