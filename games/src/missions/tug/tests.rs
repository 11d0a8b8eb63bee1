//! Each test's name is a rule of Eel Tug.

use super::*;
use crate::testing::*;

const PERFECT: i32 = FULL as i32;

fn wait_until(game: &mut Tug, clock: u32) {
    let ticks = clock - game.clock.0;
    wait(game, ticks);
}

/// What the Sun leads by.
fn suns_lead(game: &Tug) -> i32 {
    -game.lead / PARTS
}

/// One against one, in which `A` feels the eel first. Returns what the first strike's beat is worth to `A`, who rests.
fn strike(is_charged: bool, shouts: bool, rival_pulls: bool) -> i32 {
    let mut game = Tug { first_to_feel: Team::Sun, is_charged, ..for_points(2, &[]) };
    shouts.then(|| game.play(A, Input::Press(ZAP)));
    let due = game.strike_beat(0) * BEAT;
    wait_until(&mut game, due);
    rival_pulls.then(|| game.play(B, Input::Press(PULL)));
    wait(&mut game, BEAT);
    suns_lead(&game)
}

fn pull_at(clocks: &[u32], helped: &[Seat]) -> i32 {
    let mut game: Tug = for_points(2, helped);
    for &clock in clocks {
        wait_until(&mut game, clock);
        game.play(A, Input::Press(PULL));
    }
    suns_lead(&game)
}

#[test]
fn a_pull_is_weaker_the_farther_it_is_from_the_beat() {
    let beat = 3 * BEAT;
    assert_eq!([beat, beat - 2, beat + 4, beat - 7].map(|clock| pull_at(&[clock], &[])), [10, 10, 6, 0]);
}

#[test]
fn a_helping_hand_forgives_some_mistiming() {
    assert!(pull_at(&[3 * BEAT + 6], &[A]) > pull_at(&[3 * BEAT + 6], &[]));
}

#[test]
fn tapping_as_fast_as_one_can_pulls_nothing() {
    assert_eq!(pull_at(&Vec::from_iter((0..6 * BEAT).step_by(3)), &[]), 0);
}

#[test]
fn a_pull_is_judged_by_what_its_player_saw() {
    let (mut game, one_way): (Tug, _) = (for_points(2, &[]), |_| Ticks(3));
    wait_until(&mut game, 3 * BEAT + 9);
    game.input(A, Input::Press(PULL), Lags::measured(&one_way));
    assert_eq!(suns_lead(&game), PERFECT);
}

#[test]
fn a_team_of_any_size_pulls_as_hard_as_the_other() {
    for players in 2..=16 {
        let mut game: Tug = for_points(players, &[]);
        wait_until(&mut game, 3 * BEAT);
        Seat::all(players).for_each(|seat| game.play(seat, Input::Press(PULL)));
        assert_eq!(game.lead, 0);
    }
}

#[test]
fn a_true_shout_shocks_only_those_who_pull_on_its_beat() {
    assert_eq!([true, false].map(|pulls| strike(true, true, pulls)), [SHOCKED, 0]);
}

#[test]
fn a_bluff_that_is_called_costs_more_than_keeping_quiet() {
    assert_eq!([true, false].map(|shouts| strike(false, shouts, true)), [-CALLED_BLUFF * PERFECT, -PERFECT]);
}

#[test]
fn a_shock_that_is_kept_quiet_hits_only_the_feelers_own_team() {
    assert_eq!(strike(true, false, true), -BACKFIRED - PERFECT);
}

#[test]
fn an_early_pull_on_a_strike_does_not_give_the_truth_away() {
    let views = [true, false].map(|is_charged| {
        let mut game = Tug { first_to_feel: Team::Sun, is_charged, ..for_points(4, &[]) };
        game.play(game.feeler().unwrap().seat, Input::Press(ZAP));
        let early = game.strike_beat(0) * BEAT - 4;
        wait_until(&mut game, early);
        game.play(C, Input::Press(PULL));
        wait(&mut game, 8);
        game.view()
    });
    assert_eq!(views[0], views[1]);
}

#[test]
fn only_the_feeler_can_shout_and_not_at_the_last_moment() {
    let mut game = Tug { first_to_feel: Team::Sun, ..for_points(2, &[]) };
    game.play(B, Input::Press(ZAP));
    let late = game.strike_beat(0) * BEAT - NOTICE.0;
    wait_until(&mut game, late);
    game.play(A, Input::Press(ZAP));
    assert_eq!(game.view().threatened, None);
}

#[test]
fn each_team_feels_the_eel_equally_often_and_passes_it_round() {
    let (mut game, mut turns): (Tug, _) = (for_points(3, &[]), [0; 3]);
    while let Some(feeler) = game.view().feeler {
        turns[feeler.index()] += 1;
        let next = game.strike_beat(game.turn) * BEAT + SUSPENSE.0;
        wait_until(&mut game, next);
    }
    assert_eq!(turns, [4, 2, 2]);
}

#[test]
fn the_last_heaves_count_double_and_the_team_that_is_ahead_wins() {
    let mut game: Tug = for_points(3, &[]);
    let last = game.last_beat() * BEAT;
    wait_until(&mut game, last);
    game.lead = 15 * PARTS;
    game.play(A, Input::Press(PULL));
    wait(&mut game, SETTLING.0);
    assert_eq!((suns_lead(&game), &game.ranking().unwrap().groups[0]), (5, &vec![A]));
}
