use super::*;

const STATES: [&str; 11] = [
    "START",
    "PRE_MISSION_1",
    "MISSION_1",
    "POST_MISSION_1",
    "PRE_MISSION_2",
    "MISSION_2",
    "POST_MISSION_2",
    "PRE_MISSION_3",
    "MISSION_3",
    "POST_MISSION_3",
    "END",
];

fn steps(island: &Island) -> PerSeat<u32> {
    let view: RaceView = island.shown().unwrap();
    view.steps
}

fn walker(island: &Island, seat: Seat) -> Walker {
    let Field::Beach { walkers } = island.tv_view().field else { unreachable!() };
    walkers[seat]
}

fn refuses(island: &mut Island, command: Command) -> bool {
    let before = island.clone();
    island.command(command).is_err_and(|refusal| refusal.code == ErrorCode::NotNow) && *island == before
}

#[test]
fn a_game_passes_through_the_eleven_states_in_order() {
    let mut island = lobby(1, 1);
    let mut seen = vec![island.state()];
    island.command(Command::Start).unwrap();
    while island.phase() == Phase::Playing {
        seen.push(island.state());
        finish_state(&mut island);
    }
    seen.push(island.state());
    assert_eq!(seen, STATES);
}

#[test]
fn starting_needs_at_least_one_person() {
    let mut island = lobby(0, 1);
    assert!(refuses(&mut island, Command::Start));
    island.occupy(C, Occupant::Away);
    assert!(refuses(&mut island, Command::Start));
    island.occupy(C, Occupant::Person);
    assert_eq!(island.command(Command::Start), Ok(()));
}

#[test]
fn in_the_lobby_a_tilt_walks_the_blob_there_and_then_all_is_still() {
    let mut island = lobby(2, 1);
    assert!(island.is_still());
    island.send(B, steer(Point(-600, 0)));
    island.send(B, Action::Tap);
    island.tick();
    assert_eq!(walker(&island, B), Walker { at: Point(-60, 0), hops: 1 });
    (0..30).for_each(|_| island.tick());
    assert_eq!((walker(&island, A).at, walker(&island, B).at, island.is_still()), (Point(0, 0), Point(-600, 0), true));
}

#[test]
fn a_briefing_waits_30_seconds_then_counts_3_2_1() {
    let mut island = game_at("PRE_MISSION_1", 1, 1);
    (0..899).for_each(|_| island.tick());
    assert!(matches!(island.tv_view().stage, Stage::Briefing { seconds_left: 1, .. }));
    island.tick();
    for seconds_left in [3, 2, 1] {
        assert_eq!(island.tv_view().stage, Stage::Countdown { mission: "race".into(), seconds_left });
        (0..30).for_each(|_| island.tick());
    }
    assert_eq!(island.state(), "MISSION_1");
}

#[test]
fn the_countdown_starts_when_all_are_ready() {
    let mut island = game_at("PRE_MISSION_1", 6, 1);
    for seat in [A, A, B, C, D, E] {
        island.send(seat, Action::Ready);
    }
    island.tick();
    assert!(matches!(island.tv_view().stage, Stage::Briefing { ready, .. } if ready.len() == 5));
    island.send(F, Action::Ready);
    assert_eq!(finish_state(&mut island), 1 + 90);
}

#[test]
fn nobody_waits_for_those_who_are_out_to_be_ready() {
    let mut island = game_at("PRE_MISSION_2", 6, 1);
    island.tv_view().alive.into_iter().for_each(|seat| island.send(seat, Action::Ready));
    assert_eq!(finish_state(&mut island), 1 + 90);
}

#[test]
fn next_starts_the_countdown_and_a_second_next_does_not_touch_it() {
    let mut island = game_at("PRE_MISSION_1", 1, 1);
    island.command(Command::Next).unwrap();
    (0..40).for_each(|_| island.tick());
    island.command(Command::Next).unwrap();
    assert_eq!(finish_state(&mut island), 50);
}

#[test]
fn practice_shows_on_the_tv_and_counts_for_nothing() {
    let mut island = game_at("PRE_MISSION_1", 6, 1);
    island.send(A, Action::Step { foot: Foot::Left });
    assert_eq!(steps(&island)[A], 1);
    island.command(Command::Next).unwrap();
    island.send(A, Action::Step { foot: Foot::Right });
    assert_eq!(steps(&island)[A], 0);
    finish_state(&mut island);
    assert_eq!(steps(&island).0, [0; 6]);
}

#[test]
fn practice_teaches_nothing_about_the_real_spot() {
    let spot = |island: &Island| island.secret::<i32>("/pairs/0/spot");
    let same = (0..20).filter(|&seed| {
        let mut island = game_at("PRE_MISSION_2", 6, seed);
        let practised = spot(&island);
        finish_state(&mut island);
        spot(&island) == practised
    });
    assert_eq!(same.count(), 0);
}

#[test]
fn a_mission_ends_only_by_its_rules_and_shows_its_clock() {
    for (state, seconds) in [("MISSION_1", 60), ("MISSION_2", 90), ("MISSION_3", 90)] {
        let mut island = game_at(state, 6, 1);
        for command in [Command::Start, Command::Next, Command::Rematch, Command::FastForward] {
            assert!(refuses(&mut island, command), "{command:?} in {state}");
        }
        assert!(matches!(island.tv_view().stage, Stage::Playing { seconds_left, .. } if seconds_left == seconds));
        assert_eq!(finish_state(&mut island), seconds * 30);
    }
}

#[test]
fn a_result_moves_on_after_10_seconds_or_on_next() {
    let mut island = game_at("POST_MISSION_1", 6, 1);
    let mut skipped = island.clone();
    skipped.command(Command::Next).unwrap();
    assert_eq!((finish_state(&mut island), skipped.state()), (300, "PRE_MISSION_2"));
}

#[test]
fn the_races_order_of_arrival_makes_the_pairs() {
    let mut island = game_at("POST_MISSION_1", 1, 3);
    let Stage::Recap { outcome, .. } = island.tv_view().stage else { unreachable!() };
    finish_state(&mut island);
    finish_state(&mut island);
    let view: LocksView = island.shown().unwrap();
    assert_eq!(Vec::from_iter(view.pairs.iter().flat_map(|pair| [pair.solver, pair.guider])), outcome.survivors);
}

#[test]
fn the_host_may_fast_forward_once_no_person_is_left_in_the_game() {
    let mut island = game_at("MISSION_1", 1, 1);
    island.occupy(A, Occupant::Away);
    assert!(refuses(&mut island, Command::FastForward), "an owner who is away is still in the game");

    let mut normal = game_at("MISSION_2", 1, 1);
    assert_eq!(normal.phone_view(Some(A)).fast_forward, FastForward::Offered);
    let mut fast = normal.clone();
    fast.command(Command::FastForward).unwrap();
    assert_eq!(finish_state(&mut fast), finish_state(&mut normal).div_ceil(6));
    let flow = |island| serde_json::to_value(island).unwrap()["flow"].take();
    assert_eq!(flow(&fast), flow(&normal), "speed changes no result");
}

#[test]
fn the_end_crowns_the_winner_for_every_viewer() {
    let island = game_at("END", 2, 1);
    let tv = island.tv_view();
    let Stage::Finale { winner, mut places, .. } = tv.stage.clone() else { unreachable!() };
    assert_eq!((tv.alive, places[winner]), (vec![winner], Some(1)));
    places.0.sort();
    assert_eq!(places.0, [1, 2, 3, 3, 5, 5].map(Some));
    for viewer in [None, Some(A), Some(F)] {
        assert_eq!(island.phone_view(viewer).stage, tv.stage);
    }
}

#[test]
fn a_rematch_returns_to_the_lobby_with_the_same_people_and_settings() {
    let mut island = lobby(1, 1);
    island.configure(&Payload::encode(&bots(Skill::Hard))).unwrap();
    island.command(Command::Start).unwrap();
    assert!(island.configure(&Payload::encode(&bots(Skill::Easy))).is_err());
    while island.state() != "END" {
        finish_state(&mut island);
        let _ = island.command(Command::FastForward);
    }
    island.command(Command::Rematch).unwrap();
    assert_eq!(
        (island.tv_view().stage, island.tv_view().alive.len()),
        (Stage::Lobby { options: Options { bots: Skill::Hard, ..Options::default() } }, 6)
    );
    island.command(Command::Start).unwrap();
    assert_eq!(finish_state(&mut island), 33 * 30, "the new game runs at normal speed");
}

#[test]
fn a_bot_covers_a_seat_only_while_its_owner_is_away() {
    let mut island = game_at("MISSION_1", 6, 1);
    let mut after_two_seconds = |occupant| {
        island.occupy(B, occupant);
        (0..60).for_each(|_| island.tick());
        steps(&island)[B]
    };
    assert_eq!(after_two_seconds(Occupant::Person), 0);
    let covered = after_two_seconds(Occupant::Away);
    assert!(covered >= 5);
    assert_eq!(after_two_seconds(Occupant::Person), covered);
}

#[test]
fn a_tilt_beyond_the_scale_is_not_an_input() {
    let read = |x: &str| serde_json::from_str::<Action>(&format!(r#"{{"kind":"tilt","x":{x},"y":0}}"#)).ok();
    assert_eq!(read("-1000").unwrap().as_control(), steer(Point(-1000, 0)).as_control());
    assert_eq!(["1001", "-1001", "0.5", "null", "99999999999"].map(read), [const { None }; 5]);
}

#[test]
fn longer_timers_double_every_clock_but_the_countdown() {
    let mut island = game_with(Settings { longer_timers: Some(true), ..Settings::default() }, "PRE_MISSION_1", 6, 1);
    let seconds = [(); 9].map(|()| finish_state(&mut island) / 30);
    assert_eq!(seconds, [63, 120, 20, 63, 180, 20, 63, 180, 20]);
}

#[test]
fn backing_is_open_from_one_missions_result_until_the_next_begins() {
    let open: Vec<usize> = STATES[1..].iter().map(|state| game_at(state, 6, 1).contenders().len()).collect();
    assert_eq!(open, [6, 0, 4, 4, 0, 2, 2, 0, 0, 0]);
}

#[test]
fn the_race_has_one_winner_for_backers_and_the_locks_two() {
    for (state, winners) in [("POST_MISSION_1", 1), ("POST_MISSION_2", 2), ("POST_MISSION_3", 1)] {
        let island = game_at(state, 1, 1);
        let Stage::Recap { outcome, .. } = island.tv_view().stage else { unreachable!() };
        let contenders = outcome.survivors.len() + outcome.eliminated.len();
        assert_eq!(
            island.verdict(),
            Some(Verdict::Round { winners: outcome.survivors[..winners].to_vec(), contenders })
        );
    }
}

#[test]
fn the_sidelines_see_the_tvs_field_ten_times_a_second_and_the_players_do_not() {
    let mut island = game_at("MISSION_2", 1, 1);
    let (mut seen, mut shown) = (Vec::new(), Vec::new());
    for _ in 0..90 {
        island.tick();
        shown.push(island.tv_view().field);
        seen.push(island.phone_view(None).action.unwrap());
        assert_eq!(island.phone_view(Some(A)).action.as_ref(), seen.last(), "a ghost sees what the audience does");
        assert_eq!(island.phone_view(Some(island.tv_view().alive[0])).action, None);
    }
    seen.dedup();
    assert!(
        (20..=31).contains(&seen.len()) && seen.iter().all(|field| shown.contains(&Field::Mission((**field).clone())))
    );
}
