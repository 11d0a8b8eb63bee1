//! Each test's name is a rule of Pearl Pot.

use super::*;

#[test]
fn the_nearest_guess_wins_and_no_guess_comes_last() {
    let [ada, bo, cy] = [0, 1, 2].map(Seat::new);
    let mut pot = Pearls { pearls: PerSeat(vec![1, 2, 3]), ..Pearls::new(&Setup::of(3, 1), Dice::new(1)) };
    pot.input(bo, Input::Number(GUESS, 15), Lags::NONE);
    pot.input(cy, Input::Number(GUESS, 5), Lags::NONE);
    assert_eq!((pot.ranking(), pot.view().total), (None, None));
    (0..TIME_LIMIT.0).for_each(|_| pot.tick());
    assert_eq!((pot.ranking().unwrap().order(), pot.view().total), (vec![cy, bo, ada], Some(6)));
}
