//! Each test's name is a rule of Moon Drums.

use super::{view::Mark, *};
use crate::testing::*;

/// A first round whose pattern is the first three drums.
fn start(players: usize, helped: &[Seat]) -> Drums {
    Drums { pattern: vec![0, 1, 2], ..for_points(players, helped) }
}

fn hit(game: &mut Drums, seat: Seat, drums: &[u8]) {
    drums.iter().for_each(|&drum| game.play(seat, Input::Press(DRUMS[usize::from(drum)])));
}

fn wait_for(game: &mut Drums, phase: Phase) {
    while game.phase != phase {
        game.tick();
    }
}

fn score(game: &Drums, seat: Seat) -> u32 {
    game.job(seat).unwrap().score
}

#[test]
fn a_slip_costs_its_own_point_and_no_more() {
    let mut game = start(2, &[]);
    hit(&mut game, A, &[0, 3, 2]);
    game.tick();
    assert_eq!((score(&game, A), game.job(A).unwrap().marks), (2, vec![Mark::Right, Mark::Wrong, Mark::Right]));
}

#[test]
fn the_pattern_hides_at_the_first_hit_and_the_tv_does_not_tell_which_drum_that_was() {
    let mut game = start(2, &[]);
    hit(&mut game, A, &[0]);
    assert_eq!(game.job(A).unwrap().marks, [Mark::Right, Mark::Hidden, Mark::Hidden]);
    assert_eq!(game.job(B).unwrap().marks, [0, 1, 2].map(Mark::Drum));
    assert!(game.view().drummers.iter().all(|drummer| drummer.drum.is_none()));
}

#[test]
fn rhythm_does_not_matter() {
    let mut game = start(2, &[]);
    for (drum, pause) in [(0, 1), (1, 140), (2, 7)] {
        wait(&mut game, pause);
        hit(&mut game, A, &[drum]);
    }
    assert_eq!(score(&game, A), 3);
}

#[test]
fn the_first_to_finish_without_a_slip_get_a_bonus() {
    let mut game = start(4, &[]);
    hit(&mut game, A, &[0, 0, 0]);
    game.tick();
    [B, C].into_iter().for_each(|seat| hit(&mut game, seat, &[0, 1, 2]));
    game.tick();
    hit(&mut game, D, &[0, 1, 2]);
    game.tick();
    assert_eq!([A, B, C, D].map(|seat| score(&game, seat)), [1, 4, 4, 3]);
}

#[test]
fn hammering_every_drum_gains_nothing() {
    let mut game = start(2, &[]);
    (0..9).for_each(|_| hit(&mut game, A, &[3, 2, 1, 0]));
    assert_eq!(score(&game, A), 0);
}

#[test]
fn whoever_trails_adds_the_beats_and_may_think_again() {
    let mut game = start(2, &[]);
    hit(&mut game, A, &[0, 1, 2]);
    wait_for(&mut game, Phase::Adding);
    hit(&mut game, B, &[1, 2]);
    hit(&mut game, A, &[3]);
    wait_for(&mut game, Phase::Hush);
    assert_eq!(game.pattern, [0, 1, 2, 2]);
    wait_for(&mut game, Phase::Adding);
    hit(&mut game, B, &[0, 3, 1]);
    wait_for(&mut game, Phase::Hush);
    assert_eq!(game.pattern, [0, 1, 2, 2, 3, 1]);
}

#[test]
fn in_a_larger_party_the_last_two_add_a_beat_each() {
    let mut game = start(4, &[]);
    [A, D].into_iter().for_each(|seat| hit(&mut game, seat, &[0, 1]));
    hit(&mut game, B, &[0]);
    [Phase::Hush, Phase::Adding].into_iter().for_each(|phase| wait_for(&mut game, phase));
    assert_eq!(Vec::from_iter(game.new_beats.iter().map(|beat| beat.by)), [C, B]);
}

#[test]
fn free_drumming_that_runs_on_into_the_hush_is_no_slip() {
    let mut game = start(2, &[]);
    wait_for(&mut game, Phase::Hush);
    hit(&mut game, A, &[3, 3]);
    assert_eq!((game.job(A).unwrap().slips, game.job(A).unwrap().task), (0, Task::Wait));
}

#[test]
fn a_helping_hand_keeps_the_end_of_the_pattern_in_view() {
    let mut game = start(2, &[A]);
    hit(&mut game, A, &[0]);
    assert_eq!(game.job(A).unwrap().marks, [Mark::Right, Mark::Hidden, Mark::Drum(2)]);
}

#[test]
fn the_pattern_grows_to_eight_though_nobody_adds_to_it_and_a_perfect_memory_earns_awards() {
    let mut game = start(2, &[]);
    for next in [Phase::Hush, Phase::Hush, Phase::Hush, Phase::Encore] {
        wait_for(&mut game, Phase::Repeating);
        let pattern = game.pattern.clone();
        hit(&mut game, A, &pattern);
        wait_for(&mut game, next);
    }
    assert_eq!((game.pattern.len(), game.deeds()), (8, vec![MOON_MEMORY.to(A, 21), QUICK_STICKS.to(A, 4)]));
}
