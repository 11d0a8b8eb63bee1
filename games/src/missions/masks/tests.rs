//! Each test's name is a rule of Masquerade.

use std::collections::BTreeSet;

use super::{view::Guess, *};
use crate::{
    kit::{Sight, rehearsal::share_beaten},
    testing::*,
};

fn guest(game: &mut Masks, seat: Seat) -> &mut Guest {
    game.guests.iter_mut().find(|guest| guest.seat == seat).unwrap()
}

fn put(game: &mut Masks, dancer: u8, at: Point) {
    game.dancers[usize::from(dancer)] = Dancer::new(at);
}

fn put_guest(game: &mut Masks, seat: Seat, at: Point) {
    let dancer = guest(game, seat).dancer;
    put(game, dancer, at);
}

/// The dance has begun, with everyone in one corner but A, who is near the middle.
fn ball(helped: &[Seat]) -> Masks {
    let mut game: Masks = for_points(2, helped);
    wait(&mut game, LINE_UP[0].0);
    (0..game.dancers.len() as u8).for_each(|dancer| put(&mut game, dancer, Point(-2000, -600)));
    put_guest(&mut game, A, Point(0, 300));
    game
}

/// The same with B beside A.
fn meeting(helped: &[Seat]) -> Masks {
    let mut game = ball(helped);
    put_guest(&mut game, B, Point(200, 300));
    game.tick();
    game
}

fn unmask(game: &mut Masks, seats: &[Seat]) -> [u32; 2] {
    seats.iter().for_each(|&seat| game.play(seat, Input::Press(UNMASK)));
    game.tick();
    [A, B].map(|seat| guest(game, seat).score)
}

fn visit(game: &mut Masks) {
    let shrine = game.job(A).unwrap().shrine;
    put_guest(game, A, shrine);
    game.tick();
}

#[test]
fn nobody_moves_until_all_have_had_time_to_find_their_number() {
    let mut game: Masks = for_points(16, &[]);
    let start = game.view().dancers;
    game.play(A, Input::steer(STEER, Point(1000, 0)));
    wait(&mut game, LINE_UP[0].0);
    assert_eq!(game.view().dancers, start);
}

#[test]
fn a_player_takes_no_step_that_crabs_do_not_and_turns_only_when_they_do() {
    let (mut game, mut dice) = (for_points::<Masks>(2, &[]), Dice::new(2));
    let (own, crabs) = (guest(&mut game, A).dancer, game.crabs());
    let (mut moves, mut last) = ([BTreeSet::new(), BTreeSet::new()], vec![None; game.dancers.len()]);
    while game.phase() != Phase::Unveiled {
        game.play(A, Input::steer(STEER, Point(dice.within(-1000..=1000), dice.within(-1000..=1000))));
        let (before, beat) = (game.view().dancers, game.left.0 % BEAT.0);
        game.tick();
        for dancer in crabs.iter().copied().chain([own]).map(usize::from) {
            let (at, step) = (game.dancers[dancer].at, game.dancers[dancer].at.minus(before[dancer]));
            let is_jostled =
                before.iter().filter(|it| it.is_within(dancer::ELBOW_ROOM + 1, before[dancer])).count() > 1;
            let is_free = !is_jostled && at.0.abs() < floor::REACH.0 - 50 && at.1.abs() < floor::REACH.1 - 50;
            if let Some(old) = std::mem::replace(&mut last[dancer], is_free.then_some(step)).filter(|_| is_free) {
                let has_turned = old != step;
                moves[usize::from(dancer == usize::from(own))].insert((step.0, step.1, has_turned.then_some(beat)));
            }
        }
    }
    assert!(moves[1].len() > 9 && moves[1].is_subset(&moves[0]));
}

#[test]
fn any_number_can_be_a_players() {
    let number = |seed| guest(&mut Masks::new(&Setup::of(2, 2), Dice::new(seed)), A).dancer;
    assert_eq!(BTreeSet::from_iter((0..200).map(number)).len(), 2 + crabs_for(2));
}

#[test]
fn a_visit_scores_at_once_and_rings_the_bell_a_little_later() {
    let mut game = ball(&[]);
    let shrine = usize::from(guest(&mut game, A).goal);
    visit(&mut game);
    assert_eq!((guest(&mut game, A).score, game.bells[shrine]), (PRIZE + 1, 0));
    wait(&mut game, 30);
    assert_eq!((guest(&mut game, A).score, game.bells[shrine]), (PRIZE + 1, 1));
}

#[test]
fn an_unmasked_player_is_shown_and_goes_on_as_another_dancer_and_whoever_did_it_stays_secret() {
    let mut game = meeting(&[]);
    let dancer = guest(&mut game, B).dancer;
    assert_eq!(unmask(&mut game, &[A]), [2 * PRIZE, 0]);
    assert_eq!(game.view().bare, [Bare { dancer, seat: Some(B), has_blundered: false, score: None }]);
    assert_ne!(guest(&mut game, B).dancer, dancer);
}

#[test]
fn unmasking_crabs_costs_your_own_mask() {
    let mut game = ball(&[]);
    let crab = game.crabs()[0];
    put(&mut game, crab, Point(200, 300));
    game.tick();
    assert_eq!(unmask(&mut game, &[A]), [0, PRIZE]);
    assert_eq!(Vec::from_iter(game.view().bare.iter().map(|bare| bare.seat)), [None, Some(A)]);
}

#[test]
fn two_who_reach_for_each_other_are_both_right() {
    let mut game = meeting(&[]);
    assert_eq!((unmask(&mut game, &[A, B]), game.bare.len()), ([PRIZE, PRIZE], 2));
}

#[test]
fn reaching_for_nobody_is_free_and_a_try_that_is_spent_comes_back_after_three_visits() {
    let mut game = ball(&[]);
    game.tick();
    assert_eq!((unmask(&mut game, &[A]), guest(&mut game, A).guess()), ([PRIZE, PRIZE], Guess::Ready(None)));
    let mut game = meeting(&[]);
    unmask(&mut game, &[A]);
    for owed in [3, 2, 1] {
        assert_eq!(guest(&mut game, A).guess(), Guess::After(owed));
        visit(&mut game);
    }
    assert!(matches!(guest(&mut game, A).guess(), Guess::Ready(_)));
}

#[test]
fn a_late_press_unmasks_whoever_the_player_saw_beside_them() {
    let mut game = meeting(&[]);
    put_guest(&mut game, B, Point(900, 0));
    wait(&mut game, 7);
    game.input(A, Input::Press(UNMASK), Lags::measured(&|_| Ticks(2)));
    assert_eq!(unmask(&mut game, &[]), [2 * PRIZE, 0]);
}

#[test]
fn dancers_who_stand_on_each_other_drift_apart() {
    let mut game = ball(&[]);
    put_guest(&mut game, B, Point(20, 300));
    wait(&mut game, 30);
    let [own, other] = [A, B].map(|seat| game.job(seat).unwrap().own.1);
    assert!(other.0 - own.0 >= dancer::ELBOW_ROOM);
}

#[test]
fn a_helping_hand_loses_less_with_its_mask() {
    assert!(unmask(&mut meeting(&[B]), &[A])[1] > 0);
}

#[test]
fn at_the_end_every_player_is_shown_with_their_points() {
    let mut game: Masks = for_points(5, &[]);
    wait(&mut game, (LINE_UP[0] + DANCE).0);
    assert_eq!(game.view().bare.iter().filter(|bare| bare.seat.is_some() && bare.score.is_some()).count(), 5);
}

#[test]
fn unmasking_whoever_comes_near_does_not_pay() {
    let grab = |sight: &Sight<Masks>, usual| match sight.job.guess {
        Guess::Ready(Some(_)) => Some(Input::Press(UNMASK)),
        _ => usual,
    };
    for players in [2, 16] {
        let share = share_beaten(players, 40, A, grab);
        assert!(share < 45, "{players}: {share}");
    }
}
