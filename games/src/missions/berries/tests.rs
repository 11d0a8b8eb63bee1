//! Each test's name is a rule of Bad Berries.

use super::*;
use crate::testing::*;

/// A round in which bush 0 is poisonous and the rest are good. Everyone knows about bush 0 and calls it good.
fn eat(picks: &[usize], helped: &[Seat]) -> Berries {
    let mut game: Berries = for_points(picks.len(), helped);
    game.bushes = (0..game.bushes.len()).map(|bush| bush > 0).collect();
    game.players.iter_mut().for_each(|player| player.knows = 0);
    while game.phase != Phase::Eating {
        for (seat, &pick) in Seat::all(picks.len()).zip(picks) {
            game.play(
                seat,
                if game.phase == Phase::Telling { Input::Choice(TELL, 0) } else { Input::Choice(PICK, pick) },
            );
        }
        game.tick();
    }
    game
}

fn scores(game: &Berries) -> Vec<u32> {
    Seat::all(game.players.len()).map(|seat| game.job(seat).unwrap().berries).collect()
}

#[test]
fn a_small_party_has_three_bushes_and_a_large_one_five_and_some_of_each_kind() {
    for (players, count) in [(2, 3), (4, 3), (5, 5), (16, 5)] {
        let mut game: Berries = for_points(players, &[]);
        for _ in 0..20 {
            assert!(game.bushes.len() == count && game.bushes.contains(&true) && game.bushes.contains(&false));
            let known = std::collections::BTreeSet::from_iter(game.players.iter().map(|player| player.knows));
            assert_eq!(known.len(), players.min(count));
            game.grow();
        }
    }
}

#[test]
fn those_who_pick_a_good_bush_split_it() {
    assert_eq!(scores(&eat(&[0, 1, 1, 1, 2], &[])), [0, 8, 8, 8, 24]);
}

#[test]
fn in_a_small_party_a_poisoned_rival_pays() {
    assert_eq!(scores(&eat(&[0, 1], &[])), [0, BERRIES + FOR_POISONING]);
}

#[test]
fn a_helping_hand_is_a_strong_stomach() {
    assert_eq!(scores(&eat(&[0, 0], &[B])), [0, STRONG_STOMACH]);
}

#[test]
fn a_lie_is_found_out_at_the_meal_and_one_that_is_swallowed_earns_an_award() {
    let game = eat(&[0, 1], &[]);
    assert!(game.view().foragers.iter().all(|forager| forager.lies == 1));
    let poisoners = game.deeds().into_iter().filter(|deed| deed.kind == POISONER);
    assert_eq!(Vec::from_iter(poisoners), [POISONER.to(B, 1)]);
}

#[test]
fn a_silent_guest_holds_nobody_up_for_long_and_eats_nothing() {
    let mut game: Berries = for_points(3, &[]);
    wait(&mut game, u32::from(ROUNDS) * (TELLING[1] + PICKING[1] + EATING).0);
    assert_eq!((game.ranking().unwrap().groups.len(), scores(&game)), (1, vec![0; 3]));
}
