//! The mission that the manual builds is the one that these tests compile and play.

use std::fs;

const MANUAL: &str = include_str!("../../../docs/adding-a-game.md");

fn read(path: &str) -> String {
    fs::read_to_string(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_file_in_the_manual_is_the_real_one() {
    let parts: Vec<&str> = MANUAL.split("`:\n\n```").collect();
    let mut files = 0;
    for pair in parts.windows(2) {
        // A listing has its path alone on the line before it.
        let Some(path) = pair[0].lines().last().and_then(|line| line.strip_prefix('`')) else { continue };
        let listing = pair[1].split_once('\n').unwrap().1.split("```").next().unwrap();
        assert_eq!(listing, read(path), "{path}");
        files += 1;
    }
    assert_eq!(files, 7);
}

#[test]
fn its_rules_and_its_bot_take_under_150_lines() {
    let lines = ["mod", "bot"].map(|file| read(&format!("games/src/missions/pearls/{file}.rs")).lines().count());
    assert!(lines[0] + lines[1] < 150, "{lines:?}");
}
