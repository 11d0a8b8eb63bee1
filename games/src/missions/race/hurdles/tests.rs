//! Each test's name is a rule of the race for points.

use super::{super::Race, *};
use crate::{kit::Mission, testing::*};

fn steps(race: &Race, seat: Seat) -> u32 {
    race.view().steps[seat]
}

fn own(race: &Race, seat: Seat) -> Hurdling {
    race.job(seat).unwrap().hurdling.unwrap()
}

fn tap(race: &mut Race, seat: Seat) {
    let foot = if race.runners[seat].last_foot == Some(Foot::Left) { RIGHT } else { LEFT };
    race.play(seat, Input::Press(foot));
}

/// Runs until the next hurdle is so many steps away.
fn approach(race: &mut Race, seat: Seat, gap: u32) {
    while own(race, seat).gap != Some(gap) {
        tap(race, seat);
        race.tick();
    }
}

/// Runs to the boats, and leaps each hurdle from `gap` steps away. Returns the time.
fn run(race: &mut Race, seat: Seat, gap: Option<u32>) -> Ticks {
    while steps(race, seat) < DISTANCE {
        match gap.is_some() && own(race, seat).gap == gap {
            true => race.play(seat, Input::Press(JUMP)),
            false => tap(race, seat),
        }
        race.tick();
    }
    race.clock
}

#[test]
fn nobody_runs_more_than_five_steps_a_second_however_fast_they_tap() {
    for helped in [&[][..], &[A]] {
        let time = run(&mut for_points(2, helped), A, Some(PERFECT));
        assert!((Ticks::seconds(26)..=Ticks::seconds(27)).contains(&time), "{time:?}");
    }
}

#[test]
fn a_late_leap_beats_an_early_one_and_that_beats_running_into_the_hurdles() {
    let times = [Some(PERFECT), Some(TAKE_OFF), None].map(|gap| run(&mut for_points(2, &[]), A, gap));
    assert!(times.is_sorted_by(|a, b| a.0 + 45 < b.0), "{times:?}");
}

#[test]
fn a_jump_with_no_hurdle_near_is_only_a_hop() {
    let mut race: Race = for_points(2, &[]);
    race.play(A, Input::Press(JUMP));
    tap(&mut race, A);
    assert_eq!((own(&race, A).gait, steps(&race, A)), (Gait::Hop, 0));
}

#[test]
fn taps_that_the_wifi_has_bunched_up_all_count() {
    let mut race: Race = for_points(2, &[]);
    wait(&mut race, MOST_SAVED.0);
    (0..4).for_each(|_| tap(&mut race, A));
    assert_eq!(steps(&race, A), 4);
}

#[test]
fn a_helping_hand_makes_a_tap_three_steps_but_never_into_a_hurdle() {
    let mut race: Race = for_points(2, &[A]);
    wait(&mut race, MOST_SAVED.0);
    [A, B].into_iter().for_each(|seat| tap(&mut race, seat));
    assert_eq!([steps(&race, A), steps(&race, B)], [3, 1]);
    approach(&mut race, A, PERFECT);
    wait(&mut race, MOST_SAVED.0);
    tap(&mut race, A);
    assert_eq!((own(&race, A).gap, own(&race, A).falls), (Some(1), 0));
}

#[test]
fn those_aboard_can_pull_in_the_hindmost_until_the_boats_leave_and_all_are_ranked() {
    let mut race: Race = for_points(3, &[]);
    approach(&mut race, B, 5);
    run(&mut race, A, Some(PERFECT));
    assert_eq!(own(&race, A).hindmost, Some(C));
    race.play(B, Input::Press(HAUL));
    assert_eq!(steps(&race, C), 0);
    race.play(A, Input::Press(HAUL));
    assert_eq!(steps(&race, C), 1);
    wait(&mut race, BOATS_WAIT.0);
    assert_eq!(race.ranking().unwrap().groups, [[A], [B], [C]]);
}

#[test]
fn only_an_unaided_run_can_be_a_record() {
    let records = [&[][..], &[A]].map(|helped| {
        let mut race: Race = for_points(2, helped);
        run(&mut race, A, Some(PERFECT));
        race.record(A).map(|(kind, _)| kind)
    });
    assert_eq!(records, [Some("hurdles"), None]);
}
