use super::*;

fn seat_0(party: &Party) -> (bool, bool) {
    let seat = &party.last(TV, "room")["seats"][0];
    (seat["connected"] == true, seat["bot"] == true)
}

#[test]
fn after_five_seconds_away_a_bot_covers_the_seat_until_its_owner_returns() {
    let (mut party, [ada]) = Party::racing(["Ada"]);
    party.step(ada, 7, "left");
    party.hang_up(ada);
    party.wait(4.9);
    assert_eq!((seat_0(&party), &party.shown("steps")[0]), ((false, false), &json!(1)));
    party.wait(3.0);
    assert_eq!(seat_0(&party), (false, true));

    let back = party.resume(ada).unwrap();
    let covered = party.shown("steps")[0].as_u64().unwrap();
    party.wait(2.0);
    assert!(covered > 5);
    assert_eq!((seat_0(&party), &party.shown("steps")[0]), ((true, false), &json!(covered)));
    assert_eq!((&party.last(back, "welcome")["seat"], &party.last(back, "welcome")["seq"]), (&json!(0), &json!(7)));
}

#[test]
fn a_socket_that_looks_open_but_is_silent_counts_as_away_and_any_message_ends_that() {
    let (mut party, [ada]) = Party::of(["Ada"]);
    party.device(ada).silent = true;
    party.wait(5.1);
    assert_eq!(seat_0(&party), (false, true));
    party.send(ada, json!("not even a message"));
    assert_eq!(seat_0(&party), (true, false));
    party.wait(59.0);
    assert!(!party.device(ada).closed);
    party.wait(4.0);
    assert!(party.device(ada).closed && party.resume(ada).is_ok());
}

#[test]
fn in_every_state_a_returning_device_gets_exactly_the_present_screen() {
    let (mut party, [mut ada]) = Party::of(["Ada"]);
    let (mut tv, mut states) = (TV, 0);
    loop {
        for connection in [&mut ada, &mut tv] {
            let before = (party.last(*connection, "room"), party.last(*connection, "view"));
            party.hang_up(*connection);
            *connection = party.resume(*connection).unwrap();
            assert_eq!((party.last(*connection, "room"), party.last(*connection, "view")), before);
        }
        states += 1;
        let state = party.room.progress.state;
        match state {
            "START" => party.command(tv, "start"),
            "END" => break,
            _ => {}
        }
        while party.room.progress.state == state {
            party.wait(1.0);
        }
    }
    assert_eq!(states, 11);
}

#[test]
fn a_second_window_takes_the_place_and_the_first_is_told() {
    let (mut party, [first]) = Party::racing(["Ada"]);
    let second = party.resume(first).unwrap();
    assert!(party.device(first).closed && party.last(first, "error")["code"] == "replaced");
    party.step(first, 1, "left");
    party.hang_up(first);
    party.wait(0.1);
    assert_eq!((seat_0(&party), &party.shown("steps")[0]), ((true, false), &json!(0)));
    assert!(!party.device(second).closed);
}

#[test]
fn a_polite_resume_takes_only_a_vacant_place() {
    let (mut party, []) = Party::of([]);
    let politely = || Arrival::Resume { token: Secret::new("tv"), only_if_vacant: true };
    assert_eq!(party.arrive(politely()), Err(ErrorCode::NotNow));
    party.hang_up(TV);
    assert!(party.arrive(politely()).is_ok());
}

#[test]
fn losing_the_tv_for_five_seconds_pauses_the_game_and_its_return_counts_down() {
    let (mut party, [ada]) = Party::racing(["Ada"]);
    party.hang_up(TV);
    party.wait(4.9);
    assert_eq!(party.last(ada, "room")["paused"], false);
    party.wait(0.2);
    assert_eq!(party.last(ada, "room")["pause"], json!({"reason": "tv_away", "resume_in": null}));
    let frozen = party.last(ada, "view");
    party.command(ada, "resume");
    party.wait(120.0);

    let tv = party.resume(TV).unwrap();
    for second in [3, 2, 1] {
        assert_eq!(
            (&party.last(tv, "room")["pause"]["resume_in"], party.last(ada, "view")),
            (&json!(second), frozen.clone())
        );
        party.wait(1.0);
    }
    assert_eq!(party.last(ada, "room")["paused"], false);
    party.wait(1.1);
    assert_ne!(party.last(ada, "view"), frozen);
}

#[test]
fn a_lobby_without_its_tv_is_not_paused() {
    let (mut party, [ada]) = Party::of(["Ada"]);
    party.hang_up(TV);
    party.wait(6.0);
    assert_eq!(
        (&party.last(ada, "room")["tv_away"], &party.last(ada, "room")["paused"]),
        (&json!(true), &json!(false))
    );
}

#[test]
fn a_room_is_abandoned_only_when_everyone_has_been_gone_for_the_whole_time() {
    let (mut party, [ada]) = Party::racing(["Ada"]);
    party.hang_up(TV);
    party.wait(700.0);
    party.hang_up(ada);
    party.wait(599.0);
    assert!(!party.room.is_abandoned(party.now));
    party.wait(1.0);
    assert!(party.room.is_abandoned(party.now));
}

#[test]
fn whenever_the_lead_phone_falls_asleep_another_leads_and_the_game_goes_on() {
    let states = [1, 2, 3].map(|n| ["PRE_", "", "POST_"].map(|part| format!("{part}MISSION_{n}")));
    for state in ["START", "END"].into_iter().chain(states.iter().flatten().map(String::as_str)) {
        let (mut party, [ada, bo]) = Party::of(["Ada", "Bo"]);
        if state != "START" {
            party.command(ada, "start");
            party.wait_for(state);
        }
        party.device(ada).silent = true;
        party.wait(5.1);
        let room = party.last(bo, "room");
        assert_eq!((&room["lead"], &room["paused"]), (&json!(1), &json!(false)), "{state}");
        if state == "START" {
            party.command(bo, "start");
        }
        party.wait_for("END");
        party.command(bo, "rematch");
        assert_eq!(party.last(TV, "view")["state"], "START");
    }
}
