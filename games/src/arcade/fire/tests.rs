use std::collections::BTreeSet;

use super::*;

fn tick(fire: &mut Fire) {
    fire.tick(fire.clock + Ticks::ONE);
}

fn jumpers(fire: &Fire) -> Vec<u8> {
    fire.view().lit.into_iter().filter(|&segment| segment <= SAFE).collect()
}

/// Sees only the display, and moves the net one place at most every third tick, towards the next bounce.
fn play_perfectly(fire: &mut Fire) {
    if fire.clock.0.is_multiple_of(3) {
        let lit = fire.view().lit;
        let net = lit.iter().find_map(|segment| segment.checked_sub(NET)).unwrap();
        let coming = jumpers(fire).into_iter().flat_map(|segment| Jumper { segment, caught: false }.bounces());
        match coming.filter(|&bounce| bounce != (0, net)).min() {
            Some((_, goal)) if goal < net => fire.apply(Move::Left),
            Some((_, goal)) if goal > net => fire.apply(Move::Right),
            _ => {}
        }
    }
    tick(fire);
}

#[test]
fn a_jumper_takes_one_of_two_paths_to_the_ambulance_and_each_catch_is_a_point() {
    let mut paths = BTreeSet::new();
    for seed in 0..10 {
        let (mut fire, mut path) = (Fire::new(Dice::new(seed), 0), Vec::new());
        while path.last() != Some(&SAFE) {
            play_perfectly(&mut fire);
            path.extend(jumpers(&fire));
        }
        path.dedup();
        paths.insert((path, fire.score()));
    }
    let from = |start: &[u8]| (start.iter().copied().chain(3..=21).collect(), 3);
    assert_eq!(paths, [from(&[0, 1]), from(&[2])].into());
}

#[test]
fn left_and_right_move_the_net_one_place_and_no_farther_than_the_ends() {
    let mut fire = Fire::new(Dice::new(1), 0);
    let nets = [Move::Up, Move::Left, Move::Left, Move::Right, Move::Right, Move::Right].map(|key| {
        fire.apply(key);
        fire.view().lit[0]
    });
    assert_eq!(nets, [23, 22, 22, 23, 24, 24]);
}

#[test]
fn a_miss_at_any_bounce_shows_the_fallen_figure_there_and_a_mark() {
    for (bounce, net, fallen) in [(5, 1, 35), (13, 2, 36), (19, 0, 37)] {
        let mut fire =
            Fire { net, jumpers: vec![Jumper { segment: bounce, caught: false }], ..Fire::new(Dice::new(1), 0) };
        (0..SLOWEST_BEAT).for_each(|_| tick(&mut fire));
        let lit = fire.view().lit;
        assert!(lit.contains(&fallen) && lit.contains(&27) && !lit.contains(&28) && !lit.contains(&bounce), "{lit:?}");
    }
}

#[test]
fn a_catch_counts_once_up_to_the_last_tick_of_its_beat() {
    let mut fire = Fire { jumpers: vec![Jumper { segment: 5, caught: false }], ..Fire::new(Dice::new(1), 0) };
    (1..SLOWEST_BEAT).for_each(|_| tick(&mut fire));
    [Move::Left, Move::Right, Move::Left, Move::Right].into_iter().for_each(|key| fire.apply(key));
    tick(&mut fire);
    assert_eq!((fire.score(), fire.misses, jumpers(&fire)), (1, 0, vec![6]));
}

#[test]
fn three_misses_end_the_run_and_the_smoke_loops_through_them() {
    let (mut fire, mut smoke) = (Fire::new(Dice::new(1), 0), Vec::new());
    while !fire.is_over() {
        tick(&mut fire);
        smoke.push(fire.view().lit.iter().filter(|segment| (30..=33).contains(*segment)).count());
    }
    assert!([27, 28, 29].iter().all(|mark| fire.view().lit.contains(mark)));
    assert!(smoke.len() > 200 && smoke.iter().zip(1..).all(|(&puffs, tick)| puffs == tick / 12 % 4 + 1));
}

#[test]
fn a_perfect_player_never_misses_as_jumpers_come_thicker_and_faster() {
    for seed in 0..200 {
        let (mut fire, mut busiest) = (Fire::new(Dice::new(seed), 0), 0);
        let [first_minute, _, _, fourth_minute] = [(); 4].map(|()| {
            let before = fire.score();
            for _ in 0..1800 {
                play_perfectly(&mut fire);
                busiest = busiest.max(fire.jumpers.len());
            }
            fire.score() - before
        });
        assert_eq!(fire.misses, 0, "seed {seed}");
        assert!(busiest >= 5 && fourth_minute > 3 * first_minute, "seed {seed}: {first_minute}, {fourth_minute}");
    }
}
