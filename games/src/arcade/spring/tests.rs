use std::collections::BTreeSet;

use blob_protocol::Move::{Down, Left, Right, Up};

use super::*;

fn level(number: u8) -> Spring {
    Spring::new(Dice::new(0), number)
}

fn walk(spring: &mut Spring, keys: &[Move]) -> View {
    keys.iter().for_each(|&key| spring.apply(key));
    spring.view()
}

/// No solution is shorter: a step onto each dirt tile and the stone, and one more for each that only bridges lead to.
fn fewest_steps_left(spring: &Spring) -> u32 {
    let places = (0..HEIGHT as u8).flat_map(|y| (0..WIDTH as u8).map(move |x| [x, y]));
    let is_islet = |place| {
        let mut neighbours = Move::ARROWS.into_iter().filter_map(|key| spring.beside(place, key));
        neighbours.all(|neighbour| spring.tile(neighbour) == BRIDGE && neighbour != spring.at)
    };
    let dirt: u32 =
        places.filter(|&place| spring.tile(place) == DIRT).map(|place| 1 + u32::from(is_islet(place))).sum();
    dirt + u32::from(!spring.is_over())
}

/// The shortest solution of at most `limit` steps, by a breadth-first search through the real rules.
fn solve(start: Spring, limit: u32) -> Option<String> {
    let (mut seen, mut frontier) = (BTreeSet::new(), vec![(start, String::new())]);
    while !frontier.is_empty() {
        for (spring, path) in std::mem::take(&mut frontier) {
            for (key, letter) in Move::ARROWS.into_iter().zip("udlr".chars()) {
                let mut next = spring.clone();
                next.apply(key);
                if next.is_over() {
                    return Some(format!("{path}{letter}"));
                }
                if next.steps + fewest_steps_left(&next) <= limit
                    && seen.insert((next.at, next.tiles))
                    && !next.is_stuck()
                {
                    frontier.push((next, format!("{path}{letter}")));
                }
            }
        }
    }
    None
}

#[test]
fn every_level_is_solvable_and_its_par_is_the_true_minimum() {
    for (map, number) in LEVELS.iter().zip(1..) {
        let solution = solve(level(number), map.par).unwrap_or_else(|| panic!("level {number} needs more than par"));
        println!("level {number}: {solution}");
        assert_eq!(solution.len() as u32, map.par, "level {number}");
    }
    assert_eq!((LEVELS.len(), LEVELS[0].par), (8, 32));
}

#[test]
fn dirt_turns_to_grass_when_stood_on_the_start_included() {
    let view = walk(&mut level(1), &[Up]);
    assert_eq!((view.at, &view.rows[..2]), ([1, 0], &[" \" ~~~~~ ".to_owned(), " \"  ~#+  ".to_owned()][..]));
}

#[test]
fn water_and_the_edge_block_and_a_blocked_move_is_not_a_step() {
    let view = walk(&mut level(1), &[Down, Left, Left, Up, Up, Move::D1]);
    assert_eq!((view.at, view.steps), ([0, 0], 2));
}

#[test]
fn a_bridge_turns_to_water_when_the_player_steps_off_it() {
    let mut spring = level(1);
    assert_eq!(walk(&mut spring, &[Right, Right, Down, Left]).rows[2], "~~~+~~~  ");
    let view = walk(&mut spring, &[Down, Up]);
    assert_eq!((view.at, view.rows[2].as_str(), view.stuck), ([3, 3], "~~~~~~~  ", true));
}

#[test]
fn a_stone_wins_only_with_no_dirt_left() {
    for (dirt, wins) in [(DIRT, false), (GRASS, true)] {
        let mut spring = Spring { tiles: [[GRASS; WIDTH]; HEIGHT], ..level(1) };
        (spring.tiles[1][2], spring.tiles[5][8]) = (STONE, dirt);
        assert!(!spring.is_over());
        assert_eq!(walk(&mut spring, &[Right]).won, wins);
    }
}
