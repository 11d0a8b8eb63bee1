//! Each test's name is a rule of the locks in a game for points.

use super::*;

/// Waits until taps count, and slides the lock of the pair at `index` to its spot.
fn find(locks: &mut Locks, index: usize) {
    wait(locks, 45);
    let Pair { solver, spot, .. } = locks.pairs[index];
    locks.play(solver, Input::steer(STEER, Point(spot, 0)));
    locks.tick();
}

fn open(locks: &mut Locks, index: usize) {
    find(locks, index);
    locks.play(locks.pairs[index].solver, Input::Press(TAP));
    locks.tick();
}

fn score(locks: &Locks, seat: Seat) -> u32 {
    locks.turns.as_ref().unwrap().score(seat)
}

#[test]
fn an_odd_one_out_makes_a_trio_whose_roles_go_round_after_each_lock() {
    let mut locks: Locks = for_points(5, &[]);
    let solvers = [(); 4].map(|()| {
        let solver = locks.pairs[1].solver;
        open(&mut locks, 1);
        solver
    });
    assert_eq!(solvers, [C, D, E, C]);
}

#[test]
fn the_most_locks_win_and_then_whoever_had_them_first() {
    let mut locks: Locks = for_points(6, &[]);
    [1, 0, 2, 2].into_iter().for_each(|index| open(&mut locks, index));
    wait(&mut locks, FOR_POINTS[0].0);
    let mut groups = locks.ranking().unwrap().groups;
    groups.iter_mut().for_each(|group| group.sort());
    assert_eq!(groups, [[E, F], [C, D], [A, B]]);
}

#[test]
fn a_wrong_tap_jams_the_lock_for_a_moment_and_costs_no_life() {
    let mut locks: Locks = for_points(4, &[]);
    locks.play(A, Input::Press(TAP));
    locks.play(A, Input::steer(STEER, Point(locks.pairs[0].spot, 0)));
    let opened = [pair::JAM.0 - 1, 1].map(|ticks| {
        wait(&mut locks, ticks);
        locks.play(A, Input::Press(TAP));
        locks.pairs[0].opened()
    });
    assert_eq!((opened, locks.pairs[0].lives), ([0, 1], LIVES));
}

#[test]
fn a_helping_hand_widens_its_own_pairs_spots() {
    let mut locks: Locks = for_points(4, &[D]);
    locks.pairs.iter_mut().for_each(|pair| pair.position = pair.spot + WIDE_REACH + 1);
    assert_eq!([0, 1].map(|index| locks.pairs[index].is_on_spot()), [false, true]);
}

#[test]
fn alone_each_guider_scores_once_a_turn_and_the_quicker_call_scores_more() {
    let mut locks: Locks = for_points(3, &[]);
    find(&mut locks, 0);
    [B, B].into_iter().for_each(|guider| locks.play(guider, Input::Press(NOW)));
    wait(&mut locks, 15);
    locks.play(C, Input::Press(NOW));
    locks.play(A, Input::Press(TAP));
    assert_eq!([A, B, C].map(|seat| score(&locks, seat)), [8, 12, 7]);
}

#[test]
fn alone_a_guider_who_plays_dead_loses_to_a_solver_who_finds_the_spot() {
    let mut locks: Locks = for_points(2, &[]);
    find(&mut locks, 0);
    while locks.ranking().is_none() {
        locks.tick();
    }
    assert!(score(&locks, A) > score(&locks, B));
}

#[test]
fn alone_a_false_call_is_not_passed_on_and_silences_its_caller_for_a_moment() {
    let mut locks: Locks = for_points(2, &[]);
    wait(&mut locks, 60);
    locks.play(B, Input::Press(NOW));
    find(&mut locks, 0);
    locks.play(B, Input::Press(NOW));
    assert_eq!((locks.pairs[0].calls, score(&locks, B)), (0, 0));
}

#[test]
fn alone_everyone_solves_as_often_however_long_the_turns_take() {
    for (players, dawdling) in
        [2, 3].into_iter().flat_map(|players| (0..16).map(move |seconds| (players, 30 * seconds)))
    {
        let mut locks: Locks = for_points(players, &[]);
        while locks.ranking().is_none() {
            locks.tick();
            let Pair { solver, spot, ref rota, .. } = locks.pairs[0];
            if locks.clock - rota.as_ref().unwrap().turn_began > Ticks(dawdling) && locks.ranking().is_none() {
                locks.play(solver, Input::steer(STEER, Point(spot, 0)));
                locks.play(solver, Input::Press(TAP));
            }
        }
        assert_eq!(locks.pairs[0].solver, A, "{players} who take {dawdling} ticks");
    }
}
