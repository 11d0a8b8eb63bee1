//! Each test's name is a rule of Sandbar Shove.

use super::*;
use crate::testing::*;

fn own(game: &mut Sandbar, seat: Seat) -> &mut Player {
    game.players.iter_mut().find(|player| player.body.seat == seat).unwrap()
}

/// Each player stands so many hundredths of the way from the middle to the right end, and aims so hard along the sandbar.
fn fling(plans: &[(i32, i32)], helped: &[Seat]) -> Sandbar {
    let mut game: Sandbar = for_points(plans.len(), helped);
    for (seat, &(place, aim)) in Seat::all(plans.len()).zip(plans) {
        own(&mut game, seat).body.at = Point(game.reach.0 * place / 100, 0);
        game.play(seat, Input::Aim(FLING, Point(aim, 0)));
    }
    while game.view().phase != Phase::Scored {
        game.tick();
    }
    game
}

#[test]
fn an_aim_is_secret_until_all_launch_and_can_be_changed_until_then() {
    let mut game: Sandbar = for_points(2, &[]);
    [Point(1, 2), Point(30, 40)].into_iter().for_each(|aim| game.play(A, Input::Aim(FLING, aim)));
    let aims = |game: &Sandbar| Vec::from_iter(game.view().shovers.iter().filter_map(|shover| shover.aim));
    wait(&mut game, MOST_AIMING.0 - 1);
    assert_eq!(aims(&game), []);
    game.tick();
    game.play(A, Input::Aim(FLING, Point(5, 6)));
    assert_eq!(aims(&game), [Point(30, 40)]);
}

#[test]
fn a_shove_into_the_sea_scores_and_a_rival_there_scores_more() {
    let mut game = fling(&[(10, 900), (70, 0)], &[]);
    assert_eq!([A, B].map(|seat| own(&mut game, seat).score), [FOR_STAYING_DRY + FOR_A_SHOVE + FOR_A_RIVAL, 0]);
}

#[test]
fn whoever_falls_in_scores_nothing_and_is_back_for_the_next_fling() {
    let mut game = fling(&[(-70, -1000), (70, 1000)], &[]);
    assert!(game.view().shovers.iter().all(|shover| shover.is_swimming && shover.score == 0));
    wait(&mut game, FLING_TIME.0);
    let view = game.view();
    assert!(view.round == 2 && view.shovers.iter().all(|it| !it.is_swimming && is_on(view.shore, it.at)));
}

#[test]
fn the_tide_takes_whoever_stays_on_the_wet_sand() {
    let mut game = fling(&[(85, 0), (-95, 0)], &[]);
    assert_eq!([A, B].map(|seat| own(&mut game, seat).body.is_swimming), [false, true]);
}

#[test]
fn a_helping_hand_is_harder_to_shove() {
    let [usual, helped] = [&[][..], &[B]].map(|helped| own(&mut fling(&[(-40, 600), (0, 0)], helped), B).body.at.0);
    assert!(0 < helped && helped < usual, "{helped} and {usual}");
}

#[test]
fn everyone_is_the_rival_of_exactly_one_other() {
    let game: Sandbar = for_points(7, &[]);
    let mut rivals = Vec::from_iter(Seat::all(7).map(|seat| game.job(seat).unwrap().rival));
    assert!(Seat::all(7).all(|seat| rivals[seat.index()] != seat));
    rivals.sort();
    assert_eq!(rivals, Vec::from_iter(Seat::all(7)));
}

#[test]
fn it_ends_after_five_flings() {
    let mut game: Sandbar = for_points(2, &[]);
    wait(&mut game, u32::from(ROUNDS) * (MOST_AIMING + FLING_TIME).0 - 1);
    assert_eq!(game.ranking(), None);
    game.tick();
    assert!(game.ranking().is_some());
}
