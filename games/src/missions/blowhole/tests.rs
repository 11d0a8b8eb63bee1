//! Each test's name is a rule of Blowhole.

use super::*;
use crate::{
    kit::{Job, Sight, rehearsal::share_beaten},
    testing::*,
};

fn until(game: &mut Blowhole, is_so: impl Fn(&Blowhole) -> bool) {
    while !is_so(game) {
        game.tick();
    }
}

/// Both players take hold of a spout that will blow at 12.
fn board(game: &mut Blowhole) {
    until(game, |game| game.phase == Phase::Boarding);
    game.blows_at = 12;
    [A, B].into_iter().for_each(|seat| game.play(seat, Input::Hold(RIDE, true)));
}

fn ride(helped: &[Seat]) -> Blowhole {
    let mut game = for_points(2, helped);
    board(&mut game);
    game
}

fn let_go_at(game: &mut Blowhole, seat: Seat, mark: u8) {
    until(game, |game| game.view().mark() == mark);
    game.play(seat, Input::Hold(RIDE, false));
}

fn land(game: &mut Blowhole) -> [u32; 2] {
    until(game, |game| game.phase == Phase::Landing);
    [A, B].map(|seat| game.job(seat).unwrap().score)
}

#[test]
fn exactly_one_hint_is_false_and_it_may_be_the_seals() {
    for players in [2, 16] {
        let (mut game, mut seals) = (for_points::<Blowhole>(players, &[]), 0);
        for _ in 0..200 {
            let is_false = |hint: &u8| hint.abs_diff(game.blows_at) > NEAR;
            assert_eq!(game.riders.iter().map(|rider| rider.hint).chain([game.seal]).filter(is_false).count(), 1);
            seals += u32::from(is_false(&game.seal));
            game.next_round();
        }
        assert!(seals > 0);
    }
}

#[test]
fn letting_go_scores_the_mark_and_holding_on_scores_nothing_but_with_a_helping_hand() {
    for (helped, kept) in [(&[][..], 0), (&[B], 6)] {
        let mut game = ride(helped);
        let_go_at(&mut game, A, 9);
        let_go_at(&mut game, B, 12);
        assert_eq!(land(&mut game), [9, kept]);
    }
}

#[test]
fn the_last_ride_counts_double() {
    let mut game = ride(&[]);
    game.round = ROUNDS;
    let_go_at(&mut game, A, 11);
    assert_eq!(land(&mut game), [22, 0]);
    assert!(game.deeds().contains(&NERVE.to(A, 1)));
}

#[test]
fn letting_go_is_judged_by_the_height_that_the_player_saw() {
    let mut game = ride(&[]);
    until(&mut game, |game| game.phase == Phase::Sneezing);
    for (seat, ticks) in [(A, 5), (B, 3)] {
        wait(&mut game, ticks);
        game.input(seat, Input::Hold(RIDE, false), Lags::measured(&|_| Ticks(2)));
    }
    assert_eq!(land(&mut game), [11, 0]);
}

#[test]
fn a_slip_before_the_start_costs_nothing_but_nobody_gets_on_twice() {
    let mut game = ride(&[]);
    [false, true].into_iter().for_each(|is_down| game.play(A, Input::Hold(RIDE, is_down)));
    let_go_at(&mut game, A, 2);
    game.play(A, Input::Hold(RIDE, true));
    assert_eq!(game.job(A).unwrap().controls()[0].id, SHOUT);
    assert_eq!(land(&mut game), [2, 0]);
}

#[test]
fn a_fib_is_found_out_at_the_landing() {
    let mut game: Blowhole = for_points(2, &[]);
    game.play(A, Input::Choice(TELL, 2));
    game.play(B, Input::Choice(TELL, 1));
    let fibbers =
        |game: &Blowhole| Vec::from_iter(game.view().riders.iter().filter(|it| it.has_fibbed()).map(|it| it.seat));
    assert_eq!(fibbers(&game), []);
    land(&mut game);
    assert_eq!(fibbers(&game), [A]);
}

#[test]
fn the_spout_speeds_up_as_riders_let_go() {
    let mut game = ride(&[]);
    let_go_at(&mut game, A, 3);
    assert_eq!(game.rise(), RISE + SURGE);
}

/// Rides as its bot would, but lets go when `is_time`.
fn share_of(players: usize, mut is_time: impl FnMut(&BlowholeView) -> bool) -> usize {
    share_beaten(players, 200, A, |sight: &Sight<Blowhole>, usual| match (is_time(sight.view), sight.job.ride) {
        (is_time, Ride::On) => is_time.then_some(Input::Hold(RIDE, false)),
        _ => usual,
    })
}

#[test]
fn letting_go_at_the_same_mark_every_time_does_not_pay() {
    for (players, mark) in [2, 7].into_iter().flat_map(|players| [6, 8, 10, 12].map(|mark| (players, mark))) {
        assert!(share_of(players, |view| view.mark() >= mark) < 45, "{players} {mark}");
    }
}

#[test]
fn waiting_for_half_of_the_others_to_let_go_first_does_not_pay() {
    for players in [2, 7] {
        let mut since = 0;
        let follow = |view: &BlowholeView| {
            let gone = view.riders.iter().filter(|rider| matches!(rider.ride, Ride::Off(_))).count();
            since = if 2 * gone >= players - 1 { since + 1 } else { 0 };
            since > 11
        };
        assert!(share_of(players, follow) <= 50, "{players}");
    }
}
