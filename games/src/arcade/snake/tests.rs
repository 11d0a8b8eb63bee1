use blob_protocol::Move::{Down, Left, Right, Up};

use super::*;

/// A snake heading right, with its apple out of the way.
fn snake(body: &[Cell]) -> Snake {
    let body = body.iter().copied().collect();
    Snake { body, apple: Some([0, 19]), heading: Some([1, 0]), ..Snake::new(Dice::new(1), 0) }
}

/// Presses `keys`, then waits for `moves` moves.
fn play(snake: &mut Snake, keys: &[Move], moves: u32) -> Cell {
    keys.iter().for_each(|&key| snake.apply(key));
    (0..5 * moves).for_each(|_| snake.tick(Ticks::ONE));
    snake.body[0]
}

#[test]
fn the_snake_starts_as_a_head_that_stands_still_until_the_first_direction_and_then_moves_every_five_ticks() {
    let mut snake = Snake::new(Dice::new(1), 0);
    assert_eq!((play(&mut snake, &[Move::D7], 100), snake.body.len()), ([10, 10], 1));
    snake.apply(Up);
    (0..4).for_each(|_| snake.tick(Ticks::ONE));
    assert_eq!((snake.body[0], snake.view().looking), ([10, 10], Some([0, -1])));
    snake.tick(Ticks::ONE);
    assert_eq!((snake.body[0], play(&mut snake, &[], 1)), ([10, 9], [10, 8]));
}

#[test]
fn an_apple_gives_a_point_and_a_segment() {
    let mut snake = Snake { apple: Some([6, 5]), ..snake(&[[5, 5]]) };
    play(&mut snake, &[], 1);
    assert_eq!((snake.score(), snake.view().body), (1, vec![[6, 5], [5, 5]]));
}

#[test]
fn each_border_ends_the_run() {
    for (key, safe_moves) in [(Up, 10), (Down, 9), (Left, 10), (Right, 9)] {
        let mut snake = Snake { heading: None, ..snake(&[[10, 10]]) };
        play(&mut snake, &[key], safe_moves);
        assert!(!snake.is_over());
        play(&mut snake, &[], 1);
        assert!(snake.is_over());
    }
}

#[test]
fn its_own_body_ends_the_run_but_the_cell_that_the_tail_is_leaving_is_free() {
    let coil = [[5, 5], [4, 5], [4, 6], [5, 6], [6, 6]];
    for (length, crashes) in [(4, false), (5, true)] {
        let mut snake = snake(&coil[..length]);
        play(&mut snake, &[Down], 1);
        assert_eq!(snake.is_over(), crashes);
    }
}

#[test]
fn a_reversal_into_its_own_neck_is_ignored_and_a_lone_head_has_none() {
    assert_eq!(play(&mut snake(&[[5, 5], [4, 5]]), &[Left, Up], 1), [5, 4]);
    assert_eq!(play(&mut snake(&[[5, 5]]), &[Left], 1), [4, 5]);
    let mut growing = Snake { apple: Some([5, 4]), ..snake(&[[5, 5]]) };
    assert_eq!((play(&mut growing, &[Up, Down], 2), growing.is_over()), ([5, 3], false));
}

#[test]
fn two_quick_turns_between_moves_both_count_in_order() {
    let mut snake = snake(&[[5, 5], [4, 5], [3, 5]]);
    assert_eq!([play(&mut snake, &[Right, Up, Up, Left], 1), play(&mut snake, &[], 1)], [[5, 4], [4, 4]]);
}

#[test]
fn apples_appear_only_on_free_cells_and_filling_the_board_wins() {
    let mut snake = Snake::new(Dice::new(3), 0);
    while !snake.is_over() {
        assert!(!snake.body.contains(&snake.apple.unwrap()));
        // A round trip through every cell: along the rows, and back up the first column.
        let key = match snake.body[0] {
            [0, 0] => Right,
            [0, _] => Up,
            [1, 19] => Left,
            [x, y] if x == [19, 1][y as usize % 2] => Down,
            [_, y] => [Right, Left][y as usize % 2],
        };
        play(&mut snake, &[key], 1);
    }
    assert_eq!((snake.score(), snake.crashed, snake.view().medal), (399, false, Medal::Gold));
}

#[test]
fn medals_change_at_15_35_and_45() {
    use Medal::*;
    assert_eq!([0, 14, 15, 34, 35, 44, 45].map(Medal::of), [Fail, Fail, Bronze, Bronze, Silver, Silver, Gold]);
}
