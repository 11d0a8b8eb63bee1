use super::*;

fn show(island: &Island) -> Show {
    let Stage::Finale { show, .. } = island.tv_view().stage else { unreachable!() };
    show
}

#[test]
fn the_ending_goes_by_itself_from_the_podium_to_the_standings_and_rests_there() {
    let mut island = game_at("END", 1, 1);
    let mut shows = Vec::new();
    while !island.is_still() {
        shows.push(show(&island));
        island.tick();
    }
    let seconds: Vec<_> = shows.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() / 30)).collect();
    assert_eq!(seconds, [(Show::Podium, 8), (Show::Replay, 8), (Show::Awards, 15)]);
    assert_eq!((show(&island), island.state()), (Show::Standings, "END"));
    island.command(Command::Next).unwrap();
    assert_eq!((show(&island), island.is_still()), (Show::Podium, false));
}

#[test]
fn the_replay_is_the_races_last_two_seconds_at_a_third_of_the_speed() {
    let (mut island, mut live) = (game_at("MISSION_1", 1, 1), Vec::new());
    let progress = |island: &Island| island.shown().map(|race: RaceView| (race.steps, race.aboard)).unwrap();
    while island.state() == "MISSION_1" {
        island.tick();
        live.push(progress(&island));
    }
    while island.state() != "END" {
        finish_state(&mut island);
    }
    island.command(Command::Next).unwrap();
    for moment in &live[live.len() - 60..] {
        assert_eq!(progress(&island), *moment);
        (0..3).for_each(|_| island.tick());
    }
}

#[test]
fn a_feat_counts_unless_a_bot_has_had_a_hand_in_it() {
    let mut island = game_at("MISSION_1", 6, 1);
    island.occupy(B, Occupant::Away);
    island.occupy(A, Occupant::Away);
    island.tick();
    island.occupy(A, Occupant::Person);
    (0..59).for_each(|_| island.tick());
    island.occupy(B, Occupant::Person);
    for foot in [Foot::Left, Foot::Right].repeat(90) {
        (0..2).for_each(|_| island.tick());
        [A, B].into_iter().for_each(|seat| island.send(seat, Action::Step { foot }));
    }
    while island.state() != "END" {
        finish_state(&mut island);
    }
    let Some(Verdict::Game { feats, .. }) = island.verdict() else { unreachable!() };
    assert_eq!(feats, [crate::Feat { kind: "race".into(), seat: A, time: Ticks(420) }]);
}

#[test]
fn a_seat_that_a_bot_played_for_most_of_the_game_earns_its_owner_no_place() {
    let mut island = game_at("MISSION_1", 6, 1);
    [A, B].into_iter().for_each(|seat| island.occupy(seat, Occupant::Away));
    (0..300).for_each(|_| island.tick());
    island.occupy(B, Occupant::Person);
    while island.state() != "END" {
        finish_state(&mut island);
    }
    let Some(Verdict::Game { places, .. }) = island.verdict() else { unreachable!() };
    assert_eq!(places.map(Option::is_some).0, [false, true, true, true, true, true]);
}
