use super::*;

#[test]
fn only_the_tv_and_the_connected_player_who_joined_first_can_command() {
    let (mut party, [ada, bo]) = Party::of(["Ada", "Bo"]);
    party.command(bo, "start");
    assert_eq!((&party.last(bo, "error")["code"], party.room.progress.state), (&json!("not_allowed"), "START"));
    party.hang_up(ada);
    assert_eq!(party.last(bo, "room")["lead"], 1);
    party.command(bo, "start");
    assert_eq!(party.room.progress.state, "PRE_MISSION_1");
    party.resume(ada).unwrap();
    assert_eq!(party.last(bo, "room")["lead"], 0);
}

#[test]
fn the_epoch_rises_with_every_change_of_state() {
    let (mut party, _) = Party::of(["Ada"]);
    party.command(TV, "start");
    party.wait_for("END");
    party.command(TV, "rematch");
    let mut seen: Vec<_> =
        party.heard(TV, "view").iter().map(|view| (view["epoch"].as_u64(), &view["state"])).collect();
    seen.dedup();
    assert_eq!(seen.iter().map(|(epoch, _)| epoch.unwrap()).collect::<Vec<_>>(), Vec::from_iter(0..=11));
}

#[test]
fn a_double_click_skips_one_screen() {
    let (mut party, _) = Party::racing(["Ada"]);
    party.wait_for("POST_MISSION_1");
    for _ in 0..2 {
        party.send(TV, json!({"type": "host", "epoch": 3, "command": "next"}));
    }
    assert_eq!((party.room.progress.state, party.shown("stage")), ("PRE_MISSION_2", json!("briefing")));
    assert!(party.heard(TV, "error").is_empty());
}

#[test]
fn an_input_from_another_epoch_or_with_an_old_seq_is_dropped() {
    let (mut party, [ada]) = Party::racing(["Ada"]);
    party.wait(1.0);
    party.send(ada, json!({"type": "input", "seq": 9, "epoch": 1, "input": {"kind": "step", "foot": "right"}}));
    for (seq, foot) in [(2, "left"), (2, "right"), (1, "right"), (5, "right")] {
        party.step(ada, seq, foot);
    }
    party.wait(0.1);
    assert_eq!((&party.shown("steps")[0], &party.shown("stumbles")[0]), (&json!(2), &json!(0)));
    assert_eq!(party.last(TV, "view")["acks"], json!([5, 0, 0, 0, 0, 0]));
    assert_eq!(party.last(ada, "view").get("acks"), None);
}

#[test]
fn a_malformed_input_is_refused_and_uses_up_no_seq() {
    let (mut party, [ada]) = Party::racing(["Ada"]);
    party.step(ada, 1, "third");
    assert_eq!(party.last(ada, "error")["code"], "bad_message");
    party.step(ada, 1, "left");
    party.wait(0.1);
    assert_eq!(party.shown("steps")[0], 1);
}

#[test]
fn a_hosts_pause_stops_clock_bots_and_inputs_until_the_countdown_ends() {
    let (mut party, [ada]) = Party::racing(["Ada"]);
    party.command(ada, "pause");
    let frozen = party.last(TV, "view");
    party.step(ada, 1, "left");
    party.wait(100.0);
    party.command(TV, "resume");
    party.wait(2.9);
    party.step(ada, 2, "left");
    assert_eq!((party.last(TV, "view"), &party.last(TV, "room")["paused"]), (frozen.clone(), &json!(true)));
    party.wait(1.1);
    assert_eq!(party.shown("tick").as_u64().unwrap() - frozen["view"]["tick"].as_u64().unwrap(), 31);
    assert_eq!(party.shown("steps")[0], 0);
}

#[test]
fn there_is_nothing_to_pause_in_the_lobby() {
    let (mut party, _) = Party::of(["Ada"]);
    party.command(TV, "pause");
    assert_eq!(
        (&party.last(TV, "error")["code"], &party.last(TV, "room")["paused"]),
        (&json!("not_now"), &json!(false))
    );
}

#[test]
fn a_host_can_set_the_bots_skill() {
    let (mut party, [ada]) = Party::of(["Ada"]);
    party.send(ada, json!({"type": "host", "epoch": 0, "command": "configure", "settings": {"bots": "easy"}}));
    party.send(ada, json!({"type": "host", "epoch": 0, "command": "configure", "settings": {"bots": "cruel"}}));
    assert_eq!(
        (party.shown("options")["bots"].clone(), &party.last(ada, "error")["code"]),
        (json!("easy"), &json!("bad_message"))
    );
}

#[test]
fn while_things_move_the_tv_gets_thirty_views_a_second_and_an_idle_phone_gets_one() {
    let (mut party, [ada]) = Party::racing(["Ada"]);
    let count = |party: &Party| [TV, ada].map(|connection| party.heard(connection, "view").len());
    let before = count(&party);
    party.wait(10.0);
    assert_eq!([0, 1].map(|index| count(&party)[index] - before[index]), [300, 10]);
}

#[test]
fn a_still_lobby_sends_nothing_but_pings() {
    let (mut party, [ada]) = Party::of(["Ada"]);
    party.send(ada, json!({"type": "input", "seq": 1, "epoch": 0, "input": {"kind": "tilt", "x": 500, "y": 0}}));
    party.wait(2.0);
    assert_eq!(party.shown("walkers")[0]["at"], json!([500, 0]));
    party.device(TV).heard.clear();
    party.wait(10.0);
    assert_eq!(party.device(TV).heard, vec![json!({"type": "ping"}); 5]);
    assert_eq!(party.heard(ada, "view").len(), 1);
}

#[test]
fn after_a_long_stall_the_game_slips_instead_of_racing_ahead() {
    let (mut party, _) = Party::racing(["Ada"]);
    let before = party.shown("tick").as_u64().unwrap();
    party.now += Duration::from_secs(3);
    party.advance();
    assert_eq!(party.shown("tick").as_u64().unwrap() - before, 15);
}
