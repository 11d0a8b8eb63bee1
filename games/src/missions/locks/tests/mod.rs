//! Each test's name is a rule of the locks.

mod points;

use super::*;
use crate::testing::*;

/// The early pair is E solving for A; the late pair is C solving for F.
fn locks(seed: u64) -> Locks {
    Locks::new(&setup(&[E, A, C, F]), Dice::new(seed))
}

const EARLY: usize = 0;
const LATE: usize = 1;

fn view(locks: &Locks, pair: usize) -> PairView {
    locks.view().pairs[pair].clone()
}

fn slide(locks: &mut Locks, pair: usize, position: i32) {
    locks.play(view(locks, pair).solver, Input::steer(STEER, Point(position, 0)));
}

fn is_green(locks: &Locks, pair: usize) -> bool {
    let Role::Guide(job) = locks.job(view(locks, pair).guider).unwrap() else { unreachable!() };
    job.green
}

/// Taps on the spot or far off it, without letting time pass.
fn tap(locks: &mut Locks, pair: usize, on_spot: bool) {
    let spot = locks.pairs[pair].spot;
    slide(locks, pair, if on_spot { spot } else { spot - 500 * spot.signum() });
    locks.play(view(locks, pair).solver, Input::Press(TAP));
}

fn play(locks: &mut Locks, pair: usize, opens: usize, misses: usize) {
    for turn in 0..misses + opens {
        tap(locks, pair, turn >= misses);
        wait(locks, BOUNCE.0);
    }
}

fn verdict(locks: &Locks) -> Option<(Vec<Seat>, &'static str)> {
    locks.ranking().map(|ranking| (ranking.groups[0].clone(), ranking.reason))
}

#[test]
fn pairs_form_in_order_of_arrival_and_the_earlier_of_each_solves() {
    let locks = locks(1);
    let roles = [EARLY, LATE].map(|pair| view(&locks, pair)).map(|pair| (pair.solver, pair.guider, pair.lives));
    assert_eq!(roles, [(E, A, 5), (C, F, 5)]);
    assert_eq!(locks.job(B), None);
}

#[test]
fn only_the_solver_moves_or_tries_the_lock() {
    let mut locks = locks(1);
    let before = locks.clone();
    for seat in [A, B, F] {
        locks.play(seat, Input::steer(STEER, Point(400, 0)));
        locks.play(seat, Input::Press(TAP));
    }
    assert_eq!(locks, before);
    locks.play(E, Input::steer(STEER, Point(-250, 900)));
    assert_eq!((view(&locks, EARLY).position, view(&locks, LATE).position), (-250, 0));
}

#[test]
fn the_orb_is_green_on_one_unbroken_spot_of_six_percent_of_the_track() {
    for seed in 0..50 {
        let mut locks = locks(seed);
        let green: Vec<i32> = (-1000..=1000)
            .filter(|&position| {
                slide(&mut locks, EARLY, position);
                is_green(&locks, EARLY)
            })
            .collect();
        assert_eq!((green.len(), green[green.len() - 1] - green[0]), (121, 120));
    }
}

#[test]
fn the_orb_stays_steadily_green_while_the_lock_rests_on_the_spot() {
    let mut locks = locks(1);
    let spot = locks.pairs[EARLY].spot;
    slide(&mut locks, EARLY, spot + 60);
    for _ in 0..100 {
        locks.tick();
        assert!(is_green(&locks, EARLY));
    }
}

#[test]
fn a_spot_is_never_where_the_lock_rests() {
    for seed in 0..300 {
        let mut locks = locks(seed);
        for _ in 0..3 {
            assert!(!is_green(&locks, LATE));
            play(&mut locks, LATE, 1, 0);
        }
    }
}

#[test]
fn a_tap_on_the_spot_opens_the_lock() {
    let mut locks = locks(1);
    let spot = locks.pairs[EARLY].spot;
    tap(&mut locks, EARLY, true);
    let pair = view(&locks, EARLY);
    assert_eq!((pair.opened, pair.opened_at, pair.lives), (1, vec![spot], 5));
}

#[test]
fn a_tap_off_the_spot_costs_a_life_and_the_spot_stays() {
    let mut locks = locks(1);
    let spot = locks.pairs[EARLY].spot;
    tap(&mut locks, EARLY, false);
    assert_eq!((view(&locks, EARLY).opened, view(&locks, EARLY).lives, locks.pairs[EARLY].spot), (0, 4, spot));
    assert_eq!(
        locks.job(E).unwrap(),
        Role::Solve(Solving { partner: A, opened: 0, lives: 4, calls: 0, swaps: 0, tally: None })
    );
}

#[test]
fn two_taps_within_300_ms_are_one() {
    for (gap, lives) in [(0, 4), (8, 4), (9, 3)] {
        let mut locks = locks(1);
        tap(&mut locks, EARLY, false);
        wait(&mut locks, gap);
        tap(&mut locks, EARLY, false);
        assert_eq!(view(&locks, EARLY).lives, lives, "{gap} ticks apart");
    }
}

#[test]
fn now_reaches_the_guiders_own_solver_and_nobody_else() {
    let mut locks = locks(1);
    let tv = locks.view();
    locks.play(A, Input::Press(NOW));
    locks.play(C, Input::Press(NOW));
    assert!(matches!(locks.job(E).unwrap(), Role::Solve(Solving { calls: 1, .. })));
    assert!(matches!(locks.job(C).unwrap(), Role::Solve(Solving { calls: 0, .. })));
    assert_eq!(locks.view(), tv);
}

#[test]
fn a_pair_that_opens_all_three_survives() {
    let mut locks = locks(1);
    play(&mut locks, LATE, 2, 4);
    assert_eq!(verdict(&locks), None);
    play(&mut locks, LATE, 1, 0);
    assert_eq!(verdict(&locks), Some((vec![C, F], "all_locks")));
}

#[test]
fn when_a_pair_loses_all_five_lives_the_others_survive_even_with_fewer_locks() {
    let mut locks = locks(1);
    play(&mut locks, EARLY, 2, 4);
    play(&mut locks, EARLY, 0, 1);
    assert_eq!(verdict(&locks), Some((vec![C, F], "out_of_lives")));
}

#[test]
fn after_90_seconds_it_is_more_locks_then_more_lives_then_the_earlier_boat() {
    for (early, late, survivors, reason) in [
        ((0, 0), (1, 4), [C, F], "more_locks"),
        ((1, 2), (1, 1), [C, F], "more_lives"),
        ((1, 1), (1, 1), [E, A], "earlier_boat"),
    ] {
        let mut locks = locks(1);
        assert_eq!(locks.time_left(), Ticks::seconds(90));
        play(&mut locks, LATE, late.0, late.1);
        play(&mut locks, EARLY, early.0, early.1);
        let left = locks.time_left().0;
        wait(&mut locks, left - 1);
        assert_eq!(verdict(&locks), None);
        locks.tick();
        assert_eq!(verdict(&locks), Some((survivors.to_vec(), reason)));
    }
}

#[test]
fn pairs_that_finish_in_the_same_tick_are_told_apart_by_lives_not_by_who_was_served_first() {
    let mut locks = locks(1);
    play(&mut locks, EARLY, 2, 1);
    play(&mut locks, LATE, 2, 0);
    tap(&mut locks, EARLY, true);
    tap(&mut locks, LATE, true);
    assert_eq!(verdict(&locks), Some((vec![C, F], "more_lives")));
}

#[test]
fn with_the_setting_solver_and_guider_swap_after_each_lock_and_a_late_press_costs_nothing() {
    let options = Options { swap_roles: true, ..Options::default() };
    let mut locks = Locks::new(&Setup { options, ..setup(&[E, A, C, F]) }, Dice::new(1));
    play(&mut locks, EARLY, 0, 1);
    let mut solvers = Vec::new();
    for _ in 0..2 {
        solvers.push(view(&locks, EARLY).solver);
        tap(&mut locks, EARLY, true);
        wait(&mut locks, 29);
        tap(&mut locks, EARLY, false);
        locks.tick();
    }
    assert!(matches!(locks.job(A), Some(Role::Guide(job)) if job.partner == E));
    assert_eq!((solvers, view(&locks, EARLY).lives, view(&locks, LATE).solver), (vec![E, A], 4, C));
}

#[test]
fn a_tap_on_the_green_that_the_guider_saw_opens_the_lock_for_as_long_as_the_two_phones_lag_explains() {
    let one_way =
        |device| Ticks([(E, 2), (A, 5)].into_iter().find(|(seat, _)| device == Some(*seat)).map_or(60, |it| it.1));
    let spot = locks(1).pairs[EARLY].spot;
    let outcome_after = |ticks| {
        let mut locks = locks(1);
        slide(&mut locks, EARLY, spot);
        locks.tick();
        slide(&mut locks, EARLY, 0);
        wait(&mut locks, ticks);
        locks.input(E, Input::Press(TAP), Lags::measured(&one_way));
        (view(&locks, EARLY).opened_at, view(&locks, EARLY).lives)
    };
    assert_eq!([9, 10].map(outcome_after), [(vec![spot - 60 * spot.signum()], 5), (vec![], 4)]);
}
