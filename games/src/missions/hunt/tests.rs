//! Each test's name is a rule of the hunt.

use super::*;
use crate::{flow::Outcome, testing::*};

const SEATS: [Seat; 2] = [D, B];

fn hunt(seed: u64) -> Hunt {
    Hunt::new(&setup(&SEATS), Dice::new(seed))
}

fn view(hunt: &Hunt, half: usize) -> HunterView {
    hunt.view().hunters[half].clone()
}

fn hit(hunt: &mut Hunt, half: usize) {
    hunt.play(SEATS[half], Input::steer(STEER, hunt.hunters[half].target));
    hunt.play(SEATS[half], Input::Press(TAP));
}

fn verdict_at_the_bell(hunt: &mut Hunt) -> Outcome {
    let left = hunt.time_left().0;
    wait(hunt, left - 1);
    assert_eq!(hunt.outcome(), None);
    hunt.tick();
    hunt.outcome().unwrap()
}

#[test]
fn a_target_appears_on_the_body_and_never_under_the_beam() {
    for seed in 0..300 {
        let mut hunt = hunt(seed);
        for _ in 0..3 {
            let Point(x, y) = hunt.hunters[0].target;
            let scaled = Point((x - BODY_CENTRE.0) * 1000 / BODY_REACH.0, (y - BODY_CENTRE.1) * 1000 / BODY_REACH.1);
            assert!(scaled.is_within(1000, Point(0, 0)));
            assert_eq!(view(&hunt, 0).target, None);
            wait(&mut hunt, 899);
            hit(&mut hunt, 0);
        }
    }
}

#[test]
fn the_beam_shows_the_target_exactly_as_far_as_its_radius() {
    let mut hunt = hunt(1);
    let target = hunt.hunters[1].target;
    for (gap, shown) in [(hunt.radius(), Some(target)), (hunt.radius() + 1, None)] {
        let beam = Point(target.0 - gap * target.0.signum(), target.1);
        hunt.play(B, Input::steer(STEER, beam));
        assert_eq!((view(&hunt, 1).beam, view(&hunt, 1).target), (beam, shown));
    }
}

#[test]
fn a_hit_costs_the_opponent_a_life_and_moves_the_target() {
    let mut hunt = hunt(1);
    let target = hunt.hunters[0].target;
    hit(&mut hunt, 0);
    assert_eq!((view(&hunt, 0).lives, view(&hunt, 1).lives), (3, 2));
    assert_ne!(hunt.hunters[0].target, target);
    assert!(matches!(hunt.job(B), Some(job) if (job.lives, job.opponent_lives) == (2, 3)));
}

#[test]
fn a_miss_costs_a_one_second_reload() {
    let mut hunt = hunt(1);
    hunt.play(D, Input::Press(TAP));
    wait(&mut hunt, 29);
    hit(&mut hunt, 0);
    assert_eq!((view(&hunt, 0).misses, view(&hunt, 1).lives), (1, 3));
    assert!(matches!(hunt.job(D), Some(job) if job.reloading));
    hunt.tick();
    hit(&mut hunt, 0);
    assert_eq!(view(&hunt, 1).lives, 2);
}

#[test]
fn sweeping_and_mashing_loses_to_looking() {
    let looker_wins = (0..200).filter(|&seed| {
        let mut hunt = hunt(seed);
        // Both follow the same sweep, a row a second.
        for tick in 0.. {
            let beam = Point(((tick * 60) % 3600 - 1800_i32).abs() - 900, (tick / 30 % 4) * 330 - 300);
            SEATS.iter().for_each(|&seat| hunt.play(seat, Input::steer(STEER, beam)));
            hunt.play(D, Input::Press(TAP));
            if view(&hunt, 1).target.is_some() {
                hunt.play(B, Input::Press(TAP));
            }
            hunt.tick();
            if let Some(outcome) = hunt.outcome() {
                return outcome.survivors == [B];
            }
        }
        unreachable!()
    });
    assert!(looker_wins.count() >= 190);
}

#[test]
fn the_last_alive_wins() {
    let mut hunt = hunt(1);
    [0, 0, 1, 1].into_iter().for_each(|half| hit(&mut hunt, half));
    assert_eq!(hunt.outcome(), None);
    hit(&mut hunt, 1);
    let expected = Outcome { survivors: vec![B], eliminated: vec![D], reason: "out_of_lives".into(), drawn: vec![] };
    assert_eq!(hunt.outcome(), Some(expected));
}

#[test]
fn seats_that_are_out_cannot_hunt() {
    let mut hunt = hunt(1);
    let before = hunt.clone();
    hunt.play(A, Input::steer(STEER, Point(5, 5)));
    hunt.play(A, Input::Press(TAP));
    assert_eq!((hunt.job(A), hunt), (None, before));
}

#[test]
fn after_45_seconds_the_beams_grow() {
    let mut hunt = hunt(1);
    let radii = [0, 45 * 30, 30, 44 * 30].map(|ticks| {
        wait(&mut hunt, ticks);
        hunt.radius()
    });
    assert_eq!(radii, [150, 150, 156, 450]);
}

#[test]
fn after_90_seconds_more_lives_win() {
    let mut hunt = hunt(1);
    assert_eq!(hunt.time_left(), Ticks::seconds(90));
    for half in [0, 1, 1] {
        hit(&mut hunt, half);
        hunt.tick();
    }
    let outcome = verdict_at_the_bell(&mut hunt);
    assert_eq!((outcome.survivors, &*outcome.reason), (vec![B], "more_lives"));
}

#[test]
fn equal_lives_go_to_the_earlier_hit() {
    for first in [0, 1] {
        let mut hunt = hunt(1);
        hit(&mut hunt, first);
        hunt.tick();
        hit(&mut hunt, 1 - first);
        let outcome = verdict_at_the_bell(&mut hunt);
        assert_eq!((outcome.survivors, &*outcome.reason), (vec![SEATS[first]], "earlier_hit"));
    }
}

#[test]
fn with_nothing_between_them_a_seeded_draw_decides_and_is_shown() {
    let wins = (0..200).filter(|&seed| {
        let outcome = verdict_at_the_bell(&mut hunt(seed));
        assert_eq!((&*outcome.reason, outcome.drawn.len()), ("draw", 2));
        outcome.survivors == [D]
    });
    assert!((75..=125).contains(&wins.count()));
}

#[test]
fn a_shot_at_what_the_tv_showed_hits_for_as_long_as_the_lag_explains_and_never_after_600_ms() {
    for (tv, phone, longest) in [(0, 0, 2), (2, 5, 9), (7, 7, 16), (60, 60, 17)] {
        let one_way = |device: Option<Seat>| Ticks(device.map_or(tv, |_| phone));
        let lives_after = |ticks| {
            let mut hunt = hunt(3);
            hunt.play(D, Input::steer(STEER, hunt.hunters[0].target));
            hunt.tick();
            hunt.play(D, Input::steer(STEER, Point(-1000, -1000)));
            wait(&mut hunt, ticks);
            (0..2).for_each(|_| hunt.input(D, Input::Press(TAP), Lags::measured(&one_way)));
            view(&hunt, 1).lives
        };
        assert_eq!([longest, longest + 1].map(lives_after), [2, 3], "{tv} and {phone}");
    }
}

#[test]
fn lag_does_not_turn_a_target_that_was_never_shown_into_a_hit() {
    let mut hunt = hunt(3);
    hunt.play(D, Input::steer(STEER, hunt.hunters[0].target));
    hunt.play(D, Input::steer(STEER, Point(-1000, -1000)));
    hunt.input(D, Input::Press(TAP), Lags::measured(&|_| Ticks(60)));
    assert_eq!((view(&hunt, 0).misses, view(&hunt, 1).lives), (1, 3));
}

#[test]
fn a_hunt_for_points_lasts_a_minute_and_a_helping_hand_has_a_wider_beam() {
    let hunt: Hunt = for_points(2, &[B]);
    assert_eq!((hunt.time_left(), hunt.view().hunters.map(|it| it.wider)), (Ticks::seconds(60), [0, HELPED_RADIUS]));
}
