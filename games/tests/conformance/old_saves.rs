//! Games that an earlier release saved, one from each part of each state, play on as they would have in that release.

use blob_games::{Phase, Viewer, catalog::GameType};
use blob_protocol::{Payload, Seat};
use serde::Deserialize;
use serde_json::Value;

/// A line of `saves-0.2.0.jsonl`, which that release's rules wrote.
#[derive(Deserialize)]
struct Save {
    game: Payload,
    /// The TV's view, and then each seat's.
    views: Vec<Value>,
    /// The TV's view once the game had been left to reach its end.
    ending: Value,
}

/// Whether `new` has every field of `old`, with the same value.
fn keeps(new: &Value, old: &Value) -> bool {
    match old {
        Value::Object(fields) => fields.iter().all(|(name, old)| new.get(name).is_some_and(|new| keeps(new, old))),
        _ => new == old,
    }
}

#[test]
fn a_game_saved_in_version_1_shows_the_same_and_has_the_same_ending() {
    let mut states = std::collections::BTreeSet::new();
    for line in include_str!("saves-0.2.0.jsonl").lines() {
        let save: Save = serde_json::from_str(line).unwrap();
        let mut game = GameType::find("island").unwrap().restore(1, &save.game).unwrap();
        states.insert(game.state());
        for (viewer, old) in [Viewer::Tv].into_iter().chain(Seat::all(6).map(Viewer::Player)).zip(&save.views) {
            let new: Value = game.view(viewer).decode().unwrap();
            assert!(keeps(&new, old), "{old} is now {new}");
        }
        while game.phase() == Phase::Playing {
            game.tick();
        }
        let ending: Value = game.view(Viewer::Tv).decode().unwrap();
        assert!(keeps(&ending, &save.ending), "{} is now {ending}", save.ending);
    }
    assert_eq!(states.len(), 11);
}
