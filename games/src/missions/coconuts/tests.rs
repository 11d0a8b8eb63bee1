//! Each test's name is a rule of Coconut Rain.

use super::*;
use crate::testing::*;

fn own(game: &mut Coconuts, seat: Seat) -> &mut Carrier {
    game.carriers.iter_mut().find(|carrier| carrier.seat == seat).unwrap()
}

/// Each player stands at this distance to the right of the middle, with this stack.
fn grove(carriers: [(i32, u8); 2], helped: &[Seat]) -> Coconuts {
    let mut game: Coconuts = for_points(2, helped);
    for (seat, (x, stack)) in [A, B].into_iter().zip(carriers) {
        let carrier = own(&mut game, seat);
        (carrier.at, carrier.stack) = (Point(x, 0), stack);
    }
    game
}

fn stacks(game: &mut Coconuts) -> [u8; 2] {
    [A, B].map(|seat| own(game, seat).stack)
}

fn drop_coconut(mut game: Coconuts, x: i32) -> [u8; 2] {
    game.falling.push((Point(x, 0), Ticks::ONE));
    game.tick();
    stacks(&mut game)
}

fn charge(game: &mut Coconuts, seat: Seat, way: i32) {
    game.play(seat, Input::steer(STEER, Point(1000 * way, 0)));
    game.play(seat, Input::Press(BUMP));
}

#[test]
fn the_nearest_under_a_coconut_catches_it_unless_their_stack_is_full() {
    assert_eq!(drop_coconut(grove([(0, 0), (250, 0)], &[]), 140), [0, 1]);
    assert_eq!(drop_coconut(grove([(0, 0), (250, TALLEST)], &[]), 140), [1, TALLEST]);
}

#[test]
fn a_helping_hand_catches_from_farther_away() {
    assert_eq!([&[][..], &[A]].map(|helped| drop_coconut(grove([(0, 0), (900, 0)], helped), 200)[0]), [0, 1]);
}

#[test]
fn a_tall_stack_is_slow_and_worth_more() {
    let mut game = grove([(300, 1), (-300, 5)], &[]);
    [(A, 1000), (B, -1000)].into_iter().for_each(|(seat, x)| game.play(seat, Input::steer(STEER, Point(x, 0))));
    let mut scores_after = |ticks| {
        wait(&mut game, ticks);
        [A, B].map(|seat| own(&mut game, seat).score)
    };
    assert_eq!([scores_after(25), scores_after(25)], [[1, 0], [1, 15]]);
}

#[test]
fn a_bump_spills_a_stack_for_anyone_to_pick_up() {
    for (helped, kept) in [(&[][..], 0), (&[B], 1)] {
        let mut game = grove([(0, 0), (400, 4)], helped);
        charge(&mut game, A, 1);
        wait(&mut game, 4);
        assert_eq!((stacks(&mut game), game.lying.len()), ([0, kept], 4 - usize::from(kept)));
    }
}

#[test]
fn two_who_charge_at_each_other_both_spill() {
    let mut game = grove([(-200, 2), (200, 3)], &[]);
    charge(&mut game, A, 1);
    charge(&mut game, B, -1);
    wait(&mut game, 4);
    assert_eq!(stacks(&mut game), [0, 0]);
}

#[test]
fn the_last_seconds_are_for_reaching_a_cart_and_only_what_is_in_one_counts() {
    let mut game = grove([(0, 5), (1300, 1)], &[]);
    wait(&mut game, (TIME_LIMIT - LAST_RUN).0);
    assert!(game.view().is_last_run && game.falling.is_empty());
    wait(&mut game, LAST_RUN.0);
    assert_eq!(game.ranking().unwrap().order(), [B, A]);
}
