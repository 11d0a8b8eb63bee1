//! Each test's name is a rule of the game.

mod awards;
mod bots;
mod finale;
mod flow;
mod pranks;
mod properties;

use blob_protocol::{Action, Command, ErrorCode, Foot, Payload, Point, Value};

use super::*;
use crate::{
    Game, Occupant, Phase, Verdict,
    flow::{FastForward, Field, Job, Settings, Show, Stage, TvView, Walker},
    kit::{Data, Dice, Lags, Options, Skill, Ticks},
    missions::{hunt::view::HuntView, locks::view::LocksView, race::view::RaceView},
    testing::{A, B, C, D, E, F, SIX},
};

/// A lobby with people, who do nothing, in the first seats.
fn lobby(people: usize, seed: u64) -> Island {
    let mut island = Island::new(seed);
    Seat::all(people).for_each(|seat| island.occupy(seat, Occupant::Person));
    island
}

impl Island {
    /// What a phone with no lag does.
    fn send(&mut self, seat: Seat, action: Action) {
        self.input(seat, &action, Lags::NONE).unwrap();
    }

    /// The mission's view on the TV, if it is a `V`.
    fn shown<V: Data>(&self) -> Option<V> {
        let Field::Mission(view) = self.tv_view().field else { return None };
        view.downcast().cloned()
    }

    /// The part of the mission's state at this JSON pointer.
    fn secret<T: Data>(&self, pointer: &str) -> T {
        let state = &serde_json::to_value(self.mission()).unwrap()["state"];
        serde_json::from_value(state.pointer(pointer).unwrap().clone()).unwrap()
    }
}

fn steer(at: Point) -> Action {
    Action::control("steer", Value::Point(at))
}

fn bots(skill: Skill) -> Settings {
    Settings { bots: Some(skill), ..Settings::default() }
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
    island.configure(&Payload::encode(&settings)).unwrap();
    island.command(Command::Start).unwrap();
    while island.state() != state {
        finish_state(&mut island);
    }
    island
}
