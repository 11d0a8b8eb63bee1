//! Each test's name is a rule of the race.

use std::collections::BTreeSet;

use super::*;
use crate::{flow::Outcome, testing::*};

fn race() -> Race {
    Race::new(&setup(&SIX), Dice::new(1))
}

/// Taps `taps` times within one tick, left foot first.
fn burst(race: &mut Race, seat: Seat, taps: usize) {
    for foot in [LEFT, RIGHT].into_iter().cycle().take(taps) {
        race.play(seat, Input::Press(foot));
    }
}

/// Runs `seats` side by side at ten steps a second.
fn run(race: &mut Race, seats: &[Seat], steps: u32) {
    for _ in 0..steps / 2 {
        wait(race, 6);
        seats.iter().for_each(|&seat| burst(race, seat, 2));
    }
}

#[test]
fn either_foot_may_start() {
    let mut race = race();
    race.play(A, Input::Press(LEFT));
    race.play(B, Input::Press(RIGHT));
    assert_eq!(race.view().steps.0, [1, 1, 0, 0, 0, 0]);
}

#[test]
fn the_same_foot_twice_is_a_stumble_and_gains_nothing() {
    let mut race = race();
    for foot in [LEFT, LEFT, LEFT, RIGHT] {
        race.play(A, Input::Press(foot));
    }
    assert_eq!((race.view().steps[A], race.view().stumbles[A]), (2, 2));
}

#[test]
fn the_allowance_starts_at_two_steps() {
    let mut race = race();
    burst(&mut race, A, 100);
    assert_eq!(race.view().steps[A], 2);
}

#[test]
fn the_allowance_grows_by_twenty_steps_a_second() {
    let mut race = race();
    for _ in 0..60 {
        race.tick();
        burst(&mut race, A, 10);
    }
    assert_eq!(race.view().steps[A], 42);
}

#[test]
fn the_allowance_holds_at_most_fifty_steps() {
    let mut race = race();
    wait(&mut race, 300);
    burst(&mut race, A, 100);
    assert_eq!(race.view().steps[A], 50);
}

#[test]
fn taps_bunched_up_by_wifi_all_count() {
    let mut race = race();
    wait(&mut race, 60);
    burst(&mut race, A, 30);
    assert_eq!(race.view().steps[A], 30);
}

#[test]
fn a_step_beyond_the_allowance_does_not_cause_a_stumble() {
    let mut race = race();
    burst(&mut race, A, 3);
    wait(&mut race, 2);
    race.play(A, Input::Press(RIGHT));
    assert_eq!((race.view().steps[A], race.view().stumbles[A]), (3, 0));
}

#[test]
fn the_first_four_aboard_survive_in_order_of_arrival() {
    let mut race = race();
    run(&mut race, &SIX, DISTANCE - 2);
    for seat in [F, B, E] {
        run(&mut race, &[seat], 4);
    }
    assert_eq!(race.outcome(), None);
    assert_eq!(
        race.job(B).unwrap(),
        Running { runner: B, steps: DISTANCE, distance: DISTANCE, berth: Some(2), berths: 4, hurdling: None }
    );
    run(&mut race, &[C], 2);
    let outcome = race.outcome().unwrap();
    assert_eq!((outcome.survivors, &*outcome.reason, outcome.drawn), (vec![F, B, E, C], "first_aboard", vec![]));
    assert_eq!(BTreeSet::from_iter(outcome.eliminated), [A, D].into());
}

#[test]
fn after_60_seconds_the_farthest_fill_the_boats_and_equal_distance_goes_to_who_got_there_first() {
    let mut race = race();
    for (seat, steps) in [(A, 2), (E, 4), (B, 4), (F, 8), (D, 6), (C, 10)] {
        run(&mut race, &[seat], steps);
    }
    let left = race.time_left().0;
    assert_eq!(left, 60 * 30 - 17 * 6);
    wait(&mut race, left - 1);
    assert_eq!(race.outcome(), None);
    race.tick();
    let expected =
        Outcome { survivors: vec![C, F, D, E], eliminated: vec![B, A], reason: "farthest".into(), drawn: vec![] };
    assert_eq!(race.outcome(), Some(expected));
}

#[test]
fn an_exact_tie_goes_to_a_seeded_draw_that_is_shown_and_favours_no_seat() {
    let mut survived = PerSeat(vec![0; 6]);
    for seed in 0..300 {
        let mut race = Race::new(&setup(&SIX), Dice::new(seed));
        run(&mut race, &SIX, DISTANCE);
        let outcome = race.outcome().unwrap();
        assert_eq!(outcome.drawn.len(), 6);
        outcome.survivors.iter().for_each(|&seat| survived[seat] += 1);
    }
    assert!(survived.0.iter().all(|times| (170..=230).contains(times)), "{survived:?}");
}

#[test]
fn holding_runs_six_steps_a_second_until_the_finger_lifts() {
    let mut race = race();
    race.play(A, Input::Hold(HOLD, true));
    wait(&mut race, 60);
    race.play(A, Input::Hold(HOLD, false));
    wait(&mut race, 60);
    assert_eq!((race.view().steps[A], race.view().stumbles[A]), (12, 0));
}

#[test]
fn holding_cannot_be_hurried_or_added_to_tapping() {
    let mut race = race();
    for tick in 0..60 {
        race.play(A, Input::Hold(HOLD, true));
        race.play(B, Input::Hold(HOLD, tick % 2 == 0));
        race.tick();
    }
    race.play(C, Input::Hold(HOLD, true));
    burst(&mut race, C, 1);
    wait(&mut race, 60);
    assert_eq!([A, B, C].map(|seat| race.view().steps[seat]), [24, 0, 1]);
}
