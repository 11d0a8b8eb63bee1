//! Each test's name is a rule of Leaky Raft.

use super::{
    view::{Cargo, cargo_after, cargo_load},
    weather::GALE,
    *,
};
use crate::testing::*;

/// Three seconds of a pig on the right end, with each player standing at their place with their weight.
fn under_a_pig(sailors: &[(i32, i32)], helped: &[Seat]) -> Raft {
    let mut game: Raft = for_points(sailors.len(), helped);
    (game.weather.cargo, game.weather.lands_in) = ([None, Some(Cargo::Pig)], TIME_LIMIT);
    for sailor in &mut game.sailors {
        let (at, weight) = sailors[sailor.seat.index()];
        (sailor.at, sailor.goal, sailor.weight) = (at, at, weight);
    }
    wait(&mut game, 90);
    game
}

fn leaks(game: &Raft) -> [bool; 2] {
    game.hulls.map(|hull| hull.water > 0)
}

#[test]
fn a_raft_leaks_unless_its_team_balances_the_cargo() {
    assert_eq!(leaks(&under_a_pig(&[(-333, 3), (0, 3)], &[])), [false, true]);
}

#[test]
fn a_heavy_blob_tips_it_where_a_light_one_balances_it() {
    assert_eq!(leaks(&under_a_pig(&[(-500, 2), (-500, 5)], &[])), [false, true]);
}

#[test]
fn a_heavy_teammate_can_do_the_work_of_a_light_one() {
    assert_eq!(leaks(&under_a_pig(&[(-400, 5), (0, 1), (0, 5), (-400, 1)], &[])), [false, true]);
}

#[test]
fn a_helping_hand_bails_out_some_of_the_water() {
    assert_eq!(under_a_pig(&[(0, 3), (0, 3)], &[B]).view().drier(), Some(Team::Moon));
}

#[test]
fn teams_that_stand_alike_take_in_the_same_water_but_a_larger_one_a_little_less() {
    for players in 2..=16 {
        let mut game: Raft = for_points(players, &[]);
        Seat::all(players).for_each(|seat| game.play(seat, Input::steer(WALK, Point(300, 0))));
        wait(&mut game, TIME_LIMIT.0);
        let [smaller, larger] = game.hulls.map(|hull| hull.water);
        assert!(
            (smaller * 89 / 100..=smaller).contains(&larger) && (larger == smaller) == (players % 2 == 0),
            "{players}"
        );
    }
}

#[test]
fn weights_change_and_teammates_differ() {
    let mut game: Raft = for_points(16, &[]);
    for _ in 0..20 {
        let before = game.mean_weight;
        game.weigh();
        assert!(game.mean_weight != before && game.sailors.iter().all(|it| it.weight != game.mean_weight));
        assert!(game.sailors.iter().all(|sailor| (1..=HEAVIEST).contains(&sailor.weight)));
    }
}

#[test]
fn the_lightest_team_can_balance_the_worst_load() {
    assert!(cargo_load([None, Some(Cargo::Walrus)]) + GALE < MEAN_WEIGHTS[0] * 1000);
}

#[test]
fn a_landing_flings_off_what_is_on_the_other_end_unless_that_is_heavier() {
    let after = |landing| cargo_after([Some(Cargo::Pig), None], (landing, 1))[0];
    assert_eq!([Cargo::Barrel, Cargo::Pig].map(after), [Some(Cargo::Pig), None]);
}

#[test]
fn water_comes_in_twice_as_fast_at_the_end_and_the_drier_raft_wins() {
    let mut game = under_a_pig(&[(0, 3), (-333, 3), (-333, 3)], &[]);
    let leaks = [TIME_LIMIT, Ticks::ONE].map(|left| {
        (game.left, game.hulls[0].water) = (left, 0);
        game.tick();
        game.hulls[0].water
    });
    assert_eq!((leaks[1], &game.ranking().unwrap().groups[1]), (2 * leaks[0], &vec![A]));
}
