//! Each test's name is a rule of Crab Census.

use std::collections::BTreeSet;

use super::{view::COUNTS, *};
use crate::{kit::Job, testing::*};

fn wait_for(game: &mut Crabs, phase: Phase) -> u32 {
    let mut ticks = 0;
    while game.phase != phase {
        game.tick();
        ticks += 1;
    }
    ticks
}

/// Plays one parade, in which each player's count is out by so many.
fn count(game: &mut Crabs, errors: &[i32]) {
    wait_for(game, Phase::Answering);
    for (seat, error) in Seat::all(errors.len()).zip(errors) {
        let truth = game.parades[game.round].count(game.job(seat).unwrap().item) as i32;
        game.play(seat, Input::Number(COUNTS[game.round], truth + error));
    }
    wait_for(game, Phase::Checking);
}

#[test]
fn the_nearer_a_count_is_the_more_it_scores_and_silence_scores_nothing() {
    let mut game: Crabs = for_points(6, &[]);
    count(&mut game, &[0, 1, -1, 2, 3]);
    let score = |seat| game.view().counters.iter().find(|counter| counter.seat == seat).unwrap().score;
    assert_eq!(SIX.map(score), [5, 3, 3, 1, 0, 0]);
}

#[test]
fn a_decoy_is_dressed_as_a_crab_is_and_does_not_count() {
    let parade = Parade { march: PRACTICE.march, marchers: [0, 1, 9, 54].map(Marcher).to_vec() };
    assert_eq!([0, 1, 3, 4].map(|item| parade.count(item)), [2, 0, 1, 1]);
    assert_eq!(Marcher(54).items(), Marcher(0).items());
}

#[test]
fn up_to_six_players_all_count_something_different_and_nobody_counts_one_thing_twice() {
    let game: Crabs = for_points(6, &[]);
    for round in 0..ROUNDS.into() {
        assert_eq!(BTreeSet::from_iter(game.players.iter().map(|player| player.questions[round].item)).len(), 6);
    }
    let items = |player: &Player| BTreeSet::from_iter(player.questions.iter().map(|question| question.item)).len();
    assert!(game.players.iter().all(|player| items(player) == 3));
}

#[test]
fn no_one_number_is_right_a_third_of_the_time() {
    for plan in &PLANS {
        let (mut dice, mut times) = (Dice::new(1), [0; MOST_CRABS as usize + 1]);
        (0..600)
            .for_each(|_| times[Parade { march: plan.march, marchers: plan.muster(&mut dice) }.count(0) as usize] += 1);
        assert!(times[0] == 0 && times.iter().all(|&times| times < 200), "{times:?}");
    }
}

#[test]
fn a_count_can_be_changed_until_a_screen_that_is_two_seconds_late_has_shown_the_whole_parade() {
    let mut game: Crabs = for_points(2, &[]);
    [A, B].into_iter().for_each(|seat| game.play(seat, Input::Number(COUNTS[0], 1)));
    wait_for(&mut game, Phase::Answering);
    assert_eq!(game.view().marchers, game.parades[0].marchers);
    assert!(wait_for(&mut game, Phase::Checking) > Ticks::seconds(2).0);
}

#[test]
fn the_next_question_comes_while_the_answers_are_on_show() {
    let mut game: Crabs = for_points(2, &[]);
    count(&mut game, &[0, 0]);
    let job = game.job(A).unwrap();
    assert_eq!((game.view().round, job.guess, &*job.controls()[0].id), (1, None, COUNTS[1]));
}

#[test]
fn a_helping_hand_is_a_few_numbers_of_which_one_is_right() {
    let game: Crabs = for_points(6, &SIX);
    for (question, parade) in game.players.iter().flat_map(|player| player.questions.iter().zip(&game.parades)) {
        assert!(question.range.contains(&(parade.count(question.item) as i32)));
        assert_eq!(question.range.clone().count(), HINT as usize);
    }
}

#[test]
fn awards_go_to_a_perfect_count_and_to_the_worst_on_either_side() {
    let mut game: Crabs = for_points(3, &[]);
    (0..ROUNDS).for_each(|_| count(&mut game, &[0, 2, -1]));
    assert_eq!(game.deeds(), [EAGLE_EYE.to(A, 3), SEEING_DOUBLE.to(B, 6), BLINKED.to(C, 3)]);
}
