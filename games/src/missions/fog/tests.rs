//! Each test's name is a rule of Wrong Map.

use super::{
    view::{Row, middle_of},
    *,
};
use crate::{kit::Job, testing::*};

/// The first boat's next row has its chest in lane 3 and its gap in lane 4. Also returns its helm and its guide.
fn voyage(players: usize, helped: &[Seat]) -> (Fog, Seat, Seat) {
    let mut game: Fog = for_points(players, helped);
    game.boats[0].rows[0] = Row { chest: 3, gap: 4 };
    let (helm, guide) = (game.boats[0].crew[0].seat, game.boats[0].crew[1].seat);
    (game, helm, guide)
}

fn score(game: &Fog, seat: Seat) -> u32 {
    game.job(seat).unwrap().score
}

fn steer_to(lane: u8, helped: &[Seat]) -> u32 {
    let (mut game, helm, guide) = voyage(4, helped);
    game.play(helm, Input::steer(STEER, Point(middle_of(lane), 0)));
    wait(&mut game, SETTING_OUT.0);
    score(&game, guide)
}

/// In a boat alone, the guide makes each call so many ticks before the row, and the helm follows it 18 ticks later.
/// Returns by how much the guide is then ahead.
fn guides_lead(calls: &[(u32, &'static str)]) -> i32 {
    let (mut game, helm, guide) = voyage(2, &[]);
    let mut heard = Vec::new();
    for ahead in (1..=SETTING_OUT.0).rev() {
        calls.iter().filter(|call| call.0 == ahead).for_each(|call| game.play(guide, Input::Press(call.1)));
        heard.push(game.view().boats[0].called);
        if let Some(&Some(lane)) = heard.iter().rev().nth(18) {
            game.play(helm, Input::steer(STEER, Point(middle_of(lane), 0)));
        }
        game.tick();
    }
    score(&game, guide) as i32 - score(&game, helm) as i32
}

#[test]
fn a_chest_is_worth_up_to_six_the_gap_one_and_a_reef_nothing() {
    assert_eq!([3, 4, 0].map(|lane| steer_to(lane, &[])), [6, 1, 0]);
}

#[test]
fn a_chest_that_is_reached_at_the_last_moment_is_worth_three() {
    let (mut game, helm, _) = voyage(4, &[]);
    wait(&mut game, SETTING_OUT.0 - 5);
    game.play(helm, Input::steer(STEER, Point(middle_of(3), 0)));
    wait(&mut game, 5);
    assert_eq!(score(&game, helm), 3);
}

#[test]
fn a_helping_hand_makes_a_miss_cost_less() {
    assert!([4, 0].into_iter().all(|lane| steer_to(lane, &[A]) > steer_to(lane, &[])));
}

#[test]
fn only_a_guide_has_the_map_and_only_the_helm_steers() {
    let (mut game, helm, guide) = voyage(4, &[]);
    game.play(guide, Input::steer(STEER, Point(1000, 0)));
    wait(&mut game, 20);
    let has_map = [helm, guide].map(|seat| game.job(seat).unwrap().screen().picture.is_some());
    assert_eq!((has_map, game.view().boats[0].x), ([false, true], 0));
}

#[test]
fn each_call_asks_for_one_more_lane_until_the_row_is_passed() {
    let (mut game, _, guide) = voyage(4, &[]);
    let called = [LEFT, LEFT, LEFT, RIGHT].map(|way| {
        game.play(guide, Input::Press(way));
        game.view().boats[0].called
    });
    wait(&mut game, SETTING_OUT.0);
    assert_eq!((called, game.view().boats[0].called), ([1, 0, 0, 1].map(Some), None));
}

#[test]
fn in_a_boat_alone_a_guide_does_best_by_calling_truly_and_early() {
    let honest = guides_lead(&[(40, RIGHT)]);
    assert!((1..40).all(|ahead| guides_lead(&[(ahead, RIGHT)]) <= honest));
    let tricks = [&[][..], &[(40, LEFT)], &[(90, RIGHT), (25, LEFT)], &[(90, LEFT), (19, RIGHT), (18, RIGHT)]];
    assert!(tricks.into_iter().all(|calls| guides_lead(calls) < honest));
}

#[test]
fn a_trios_guides_have_every_other_row() {
    let (game, _, guide) = voyage(3, &[]);
    let rows = game.job(guide).unwrap().chart.unwrap().rows;
    assert_eq!(Vec::from_iter(rows.iter().map(Option::is_some)), [true, false, true]);
}

#[test]
fn everyone_takes_the_helm_and_those_in_a_boat_alone_equally_often() {
    for (players, least, most) in [(2, 8, 8), (3, 6, 6), (5, 4, 8)] {
        let mut game: Fog = for_points(players, &[]);
        let length = game.time_left();
        wait(&mut game, length.0);
        assert!(game.ranking().is_some() && game.sailors().all(|(_, it)| (least..=most).contains(&it.rows_steered)));
    }
}

#[test]
fn the_map_is_upside_down_for_the_second_half() {
    let (mut game, _, guide) = voyage(4, &[]);
    let places = [0, 2].map(|leg| {
        game.leg = leg;
        let pieces = &game.job(guide).unwrap().screen().picture.unwrap().panes[0].tracks[0];
        pieces.iter().find(|piece| piece.sprite == "fog.chest").unwrap().at
    });
    assert!(places[0].0 > 0 && places[1] == Point(-places[0].0, -places[0].1));
}

#[test]
fn no_chest_is_in_the_lane_of_the_one_before() {
    let game: Fog = for_points(16, &[]);
    for boat in &game.boats {
        let lanes = Vec::from_iter([LANES / 2].into_iter().chain(boat.rows.iter().map(|row| row.chest)));
        assert!(lanes.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
