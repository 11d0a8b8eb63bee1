use super::*;

fn game() -> Wallnumber {
    Wallnumber::new(Dice::new(42), 0)
}

fn wait(game: &mut Wallnumber, ticks: u32) {
    (0..ticks).for_each(|_| game.tick(game.clock + Ticks::ONE));
}

fn type_top(game: &mut Wallnumber, times: u32) {
    (0..times).for_each(|_| game.apply(Move::DIGITS[usize::from(game.digits[0].0)]));
}

fn mistype(game: &mut Wallnumber) {
    game.apply(Move::DIGITS[usize::from(game.digits[0].0 + 1) % 10]);
}

#[test]
fn a_run_starts_at_score_0_speed_1_and_lane_1_with_ten_digits_at_0() {
    let view = game().view();
    assert_eq!((view.score, view.speed, view.lane, view.wall, view.places), (0, 1, 1, 760, vec![0; 10]));
}

#[test]
fn each_digit_moves_at_half_the_speed_of_the_one_above_with_no_fraction_lost() {
    let mut game = game();
    wait(&mut game, 512);
    assert_eq!(game.view().places, [512, 256, 128, 64, 32, 16, 8, 4, 2, 1]);
}

#[test]
fn the_top_digit_vanishes_the_others_move_up_in_place_and_speed_rises() {
    let mut game = game();
    wait(&mut game, 16);
    let before = game.view();
    type_top(&mut game, 1);
    let after = game.view();
    assert_eq!((&after.digits[..9], &after.places[..4], after.places[9]), (&before.digits[1..], &[8, 4, 2, 1][..], 0));
    assert_eq!((after.speed, after.digits.len(), after.wall), (2, 10, 760));
}

#[test]
fn speed_stops_at_50() {
    let mut game = game();
    let speeds = [48, 1, 1].map(|times| {
        type_top(&mut game, times);
        game.speed
    });
    assert_eq!(speeds, [49, 50, 50]);
}

#[test]
fn another_digit_moves_the_wall_left_by_the_speed_and_other_keys_do_nothing() {
    let mut game = game();
    type_top(&mut game, 6);
    let before = game.view();
    mistype(&mut game);
    game.apply(Move::Left);
    assert_eq!(game.view(), View { wall: 753, ..before });
}

#[test]
fn a_lane_closes_on_the_tick_that_its_digit_reaches_the_wall() {
    let mut game = game();
    wait(&mut game, 759);
    let before = game.view();
    wait(&mut game, 1);
    let after = game.view();
    assert_eq!((before.lane, after.lane, &after.digits[..], after.places[0]), (1, 2, &before.digits[1..], 380));
    assert_eq!((after.bonuses, after.speed, after.score), (vec![1], 1, 25 + 1));
}

#[test]
fn closing_pays_top_speed_times_lane_and_leaves_three_quarters_of_the_speed_and_a_fresh_wall() {
    let mut game = game();
    (0..4).for_each(|_| game.close_lane());
    type_top(&mut game, 39);
    (0..19).for_each(|_| mistype(&mut game));
    wait(&mut game, 1);
    assert_eq!((game.bonuses[4], game.speed, game.top_speed, game.wall), (200, 30, 30, 760));
}

#[test]
fn the_bonuses_alone_turn_the_published_top_speeds_into_1092() {
    let mut game = game();
    for top_speed in [12, 37, 7, 44, 12, 3, 7, 18, 22, 34] {
        game.top_speed = top_speed;
        game.close_lane();
    }
    assert_eq!((game.score(), game.is_over(), game.view().lane), (1092, true, 10));
}

#[test]
fn every_30th_tick_pays_the_speed_after_any_closing_unless_the_run_just_ended() {
    for (closed, paid) in [(0, 8 + 6), (9, 80)] {
        let mut game = game();
        (0..closed).for_each(|_| game.close_lane());
        type_top(&mut game, 7);
        wait(&mut game, 29);
        let before = game.score;
        game.wall = 0;
        wait(&mut game, 1);
        assert_eq!(game.score - before, paid);
    }
}

#[test]
fn after_ten_minutes_a_flawless_players_lanes_close_in_order_each_with_its_bonus() {
    let mut game = game();
    while !game.is_over() {
        type_top(&mut game, 1);
        wait(&mut game, 1);
    }
    assert_eq!((game.clock, game.view().seconds_left), (Ticks(18_000), 0));
    assert_eq!(game.bonuses, [50, 74, 81, 80, 75, 66, 56, 48, 36, 30]);
}
