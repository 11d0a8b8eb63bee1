//! Each test's name is a rule of Hot Urchin.

use super::*;
use crate::testing::*;

/// A game whose first urchin has just been caught, and its holder.
fn caught(players: usize, helped: &[Seat]) -> (Urchin, Seat) {
    let mut game: Urchin = for_points(players, helped);
    wait(&mut game, SURFACING.0);
    let holder = game.urchins[0].holder;
    (game, holder)
}

fn doing(game: &Urchin, seat: Seat) -> Doing {
    game.job(seat).unwrap().doing
}

/// Does the task, and returns who can be given the urchin.
fn solve(game: &mut Urchin, holder: Seat) -> Vec<Seat> {
    let Doing::Solving(task) = doing(game, holder) else { panic!("{holder:?} has no task") };
    game.play(holder, Input::Choice(TASK, task.answer()));
    let Doing::Passing(choices) = doing(game, holder) else { panic!("{holder:?} cannot pass") };
    choices
}

fn pass_to_first(game: &mut Urchin, holder: Seat) {
    game.play(holder, Input::Choice(PASS, 0));
    wait(game, THROW.0 + 1);
}

#[test]
fn a_big_party_has_an_urchin_for_each_four() {
    assert_eq!([2, 4, 5, 16].map(|players| caught(players, &[]).0.urchins.len()), [1, 1, 2, 4]);
}

#[test]
fn only_the_holder_sees_how_near_it_is_to_bursting() {
    let (game, holder) = caught(3, &[]);
    assert!(Seat::all(3).all(|seat| game.job(seat).unwrap().heat.is_some() == (seat == holder)));
}

#[test]
fn a_wrong_answer_wastes_a_moment_in_which_even_the_right_one_does_nothing() {
    let (mut game, holder) = caught(2, &[]);
    let right = game.urchins[0].task.answer();
    [(right + 1) % 4, right].into_iter().for_each(|answer| game.play(holder, Input::Choice(TASK, answer)));
    assert!(matches!(doing(&game, holder), Doing::Solving(_)));
    wait(&mut game, FUMBLE.0);
    assert_eq!(solve(&mut game, holder).len(), 1);
}

#[test]
fn there_is_no_passing_back_unless_there_is_nobody_else() {
    for (players, can_pass_back) in [(4, false), (2, true)] {
        let (mut game, giver) = caught(players, &[]);
        let taker = solve(&mut game, giver)[0];
        pass_to_first(&mut game, giver);
        assert_eq!(solve(&mut game, taker).contains(&giver), can_pass_back);
    }
}

#[test]
fn a_duck_costs_pearls_and_sends_the_urchin_back() {
    let (mut game, holder) = caught(2, &[]);
    let other = solve(&mut game, holder)[0];
    let before = game.player(other).pearls;
    (0..2).for_each(|_| game.play(other, Input::Press(DUCK)));
    pass_to_first(&mut game, holder);
    assert_eq!((game.urchins[0].holder, game.player(other).pearls), (holder, before - DUCK_COST));
}

#[test]
fn a_burst_costs_pearls_and_earns_a_rest() {
    let (mut game, victim) = caught(4, &[]);
    let (before, fuse) = (game.player(victim).pearls, game.urchins[0].fuse);
    wait(&mut game, fuse.0);
    assert_eq!(game.player(victim).pearls, before - BURST_COST);
    wait(&mut game, SURFACING.0);
    let next = game.urchins[0].holder;
    assert!(next != victim && !solve(&mut game, next).contains(&victim));
}

#[test]
fn a_helping_hand_has_easier_tasks_and_twice_the_time() {
    let (mut game, holder) = caught(2, &[A, B]);
    let fuse = game.urchins[0].fuse;
    wait(&mut game, 2 * fuse.0 - 2);
    assert!(matches!(doing(&game, holder), Doing::Solving(task) if task.answers.len() == 2));
}

#[test]
fn every_task_has_exactly_one_right_answer() {
    let mut dice = Dice::new(1);
    for task in (0..300).map(|round| Task::new(2 + round % 2 * 2, &mut dice)) {
        let is_right = |&&answer: &&u8| match task.question {
            task::Question::Find(thing) => answer == thing,
            task::Question::Sum(a, b) => answer == a + b && a > 0 && b > 0,
            task::Question::Biggest => task.answers.iter().all(|&other| other <= answer),
        };
        assert_eq!(Vec::from_iter(task.answers.iter().filter(is_right)), [&task.answers[task.answer()]], "{task:?}");
    }
}
