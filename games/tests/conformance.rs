//! What every game in the catalog must do, checked through the interface that a room uses.

use blob_games::{
    Dice, Hosted, Occupant, Phase, Viewer,
    catalog::{GAMES, Listing},
};
use blob_protocol::{Command, ErrorCode, Payload, Seat};
use serde_json::{Value, json};

/// No game may outlast an hour.
const MOST_TICKS: u32 = 60 * 60 * 30;

/// A well-formed input for `game`. A new game adds its own here.
fn random_input(game: &Listing, dice: &mut Dice) -> Value {
    match (game.id(), dice.below(4)) {
        ("island", 0) => json!({"kind": "tap"}),
        ("island", 1) => json!({"kind": "tilt", "x": dice.within(-1000..=1000), "y": dice.within(-1000..=1000)}),
        ("island", _) => json!({"kind": "step", "foot": if dice.chance(50) { "left" } else { "right" }}),
        (id, _) => panic!("no random input for {id}"),
    }
}

/// Plays `listing` to its end under random input, and returns the TV's view at every second.
fn play(listing: &Listing, seed: u64, restoring: bool) -> Vec<Payload> {
    let people = &Seat::ALL[..3];
    let (mut game, mut dice) = (start(listing, seed, people), Dice::new(7));
    let mut views = Vec::new();
    for tick in 0..MOST_TICKS {
        for &seat in people {
            if dice.chance(20) {
                game.input(seat, &Payload::encode(&random_input(listing, &mut dice))).unwrap();
            }
        }
        game.tick();
        if tick % 30 == 0 {
            views.push(game.view(Viewer::Tv));
            if restoring {
                game = listing.restore(&game.save()).unwrap();
            }
        }
        if game.phase() == Phase::Over {
            return views;
        }
    }
    panic!("{} never ended", listing.id());
}

fn start(listing: &Listing, seed: u64, people: &[Seat]) -> Box<dyn Hosted> {
    let mut game = listing.open(seed);
    people.iter().for_each(|&seat| game.occupy(seat, Occupant::Person));
    game.command(Command::Start).unwrap();
    game
}

#[test]
fn a_game_ends_under_random_input_and_depends_on_its_seed_alone() {
    for listing in GAMES {
        assert_eq!(play(listing, 1, false), play(listing, 1, false), "{}", listing.id());
        assert_ne!(play(listing, 1, false), play(listing, 2, false), "{}", listing.id());
    }
}

#[test]
fn a_restored_game_plays_on_identically() {
    for listing in GAMES {
        assert_eq!(play(listing, 1, true), play(listing, 1, false), "{}", listing.id());
    }
}

#[test]
fn a_malformed_input_is_refused_and_changes_nothing() {
    for listing in GAMES {
        let mut game = start(listing, 1, &Seat::ALL);
        let before = game.save();
        for input in [json!(null), json!(7), json!({}), json!({"kind": "win"})] {
            let refusal = game.input(Seat::ALL[0], &Payload::encode(&input)).unwrap_err();
            assert_eq!((refusal.code, game.save()), (ErrorCode::BadMessage, before.clone()));
        }
    }
}
