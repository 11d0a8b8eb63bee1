//! What every arcade game in the catalog must do, and the replay file.

use blob_games::{
    Dice, Ticks,
    arcade::{Board, LONGEST_RUN, Play, Replay},
};
use blob_protocol::{Move, Seed};
use serde_json::{Value, json};

/// Presses keys at random for up to `ticks`, and shows each tick to `look`.
fn mash(board: Board, seed: u64, ticks: u32, mut look: impl FnMut(&Play)) -> Play {
    let (mut play, mut dice) = (Play::new(board, Seed(seed)), Dice::new(seed));
    let keys = [&Move::DIGITS[..], &Move::ARROWS].concat();
    for tick in 0..ticks {
        play.advance_to(Ticks(tick));
        while dice.chance(25) {
            play.press(keys[dice.below(14) as usize]);
        }
        look(&play);
    }
    play
}

#[test]
fn a_replay_gives_the_same_game_at_every_tick_and_at_its_end() {
    for (board, seed) in Board::all().flat_map(|board| (0..5).map(move |seed| (board, seed))) {
        let mut views = Vec::new();
        let mut play = mash(board, seed, 200, |play| views.push(play.view()));
        let replay = Replay::parse(&Replay::of(&play).encode()).unwrap();
        for (view, tick) in views.into_iter().zip(0..).filter(|_| board.is_timed()) {
            assert_eq!(replay.verdict(Some(Ticks(tick))).state, view, "{board} at {tick}");
        }
        play.play_out();
        let verdict = replay.verdict(None);
        assert_eq!(
            (verdict.state, verdict.score, verdict.over),
            (play.view(), play.score(), play.is_over()),
            "{board}"
        );
    }
}

#[test]
fn a_timed_game_ends_under_random_input_and_depends_on_its_seed() {
    for board in Board::all().filter(|board| board.is_timed()) {
        let ends = [1, 2].map(|seed| mash(board, seed, 20_000, |_| {}));
        assert!(ends.iter().all(Play::is_over) && ends[0].view() != ends[1].view(), "{board}");
    }
}

#[test]
fn a_run_ends_after_an_hour() {
    let mut play = Play::new("snake".parse().unwrap(), Seed(1));
    play.advance_to(Ticks(u32::MAX));
    assert_eq!(
        (play.tick(), LONGEST_RUN, play.is_over(), play.press(Move::Up)),
        (Ticks(108_000), Ticks(108_000), true, false)
    );
}

#[test]
fn a_timed_game_takes_four_moves_a_tick_and_a_puzzle_any_number() {
    let taken = ["fire", "spring-1"].map(|board| {
        let mut play = Play::new(board.parse().unwrap(), Seed(1));
        (0..9).filter(|_| play.press(Move::Left)).count()
    });
    assert_eq!(taken, [4, 9]);
}

/// If one of these changes, every stored replay has changed too: that needs a new rules version.
#[test]
fn seeds_give_the_games_that_they_gave_in_rules_version_1() {
    let state = |game: &str, at| -> Value {
        let file = json!({"format": 1, "game": game, "rules": 1, "seed": "42", "moves": []});
        Replay::parse(&file.to_string()).unwrap().verdict(Some(Ticks(at))).state.decode().unwrap()
    };
    assert_eq!(state("wallnumber", 0)["digits"], json!([3, 7, 4, 5, 5, 6, 5, 5, 4, 4]));
    assert_eq!(state("snake", 0)["apple"], json!([10, 12]));
    assert_eq!(state("fire", 250)["lit"], json!([2, 23, 25, 27, 28, 30]));
}

#[test]
fn a_broken_file_gets_an_error_that_names_the_cause() {
    let good = r#"{"format":1,"game":"wallnumber","rules":1,"seed":"42","moves":[[12,"7"],[31,"3"]]}"#;
    assert_eq!(Replay::parse(&format!("\u{feff}{good}\r\n")).unwrap().encode(), good);
    for (from, to, cause) in [
        (good, " ", "empty"),
        (good, "<html>", "not a JSON object"),
        ("]]}", "]", "cut short"),
        (r#""format":1"#, r#""format":2"#, "format 2"),
        (r#""rules":1"#, r#""rules":7"#, "rules version 7"),
        ("wallnumber", "chess", r#"no game "chess""#),
        ("wallnumber", "spring", "no `level`"),
        (r#"wallnumber""#, r#"spring","level":9"#, "levels 1 to 8"),
        (r#"wallnumber""#, r#"spring","level":1"#, "move 0 is not stamped 0"),
        (r#""42""#, r#""forty""#, "a seed is a whole number"),
        (r#""seed":"42","#, "", "missing field `seed`"),
        (r#""3""#, r#""x""#, "unknown variant `x`"),
        ("31", "11", "move 1 is stamped 11"),
        (r#"[31,"3"]"#, &[r#"[12,"3"]"#; 4].join(","), "more than 4 moves in tick 12"),
    ] {
        let error = Replay::parse(&good.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{to}: {error}");
    }
}
