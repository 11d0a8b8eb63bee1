use super::*;

#[test]
fn a_welcome_is_followed_by_the_room_and_a_view() {
    let (mut party, [ada]) = Party::of(["Ada"]);
    let kinds: Vec<_> = party.device(ada).heard.iter().map(|message| message["type"].clone()).collect();
    assert_eq!(kinds, ["welcome", "room", "view"]);
    let seat = json!({"seat": 0, "name": "Ada", "blob": 0, "bot": false, "connected": true, "away": false});
    assert_eq!(party.last(TV, "room")["seats"], json!([seat]));
}

#[test]
fn the_seventh_guest_is_audience() {
    let (mut party, phones) = Party::of(SIX);
    assert_eq!(phones.map(|phone| party.last(phone, "welcome")["seat"].clone()), [0, 1, 2, 3, 4, 5]);
    let late = party.join("Gus").unwrap();
    let welcome = party.last(late, "welcome");
    assert_eq!((&welcome["role"], &welcome["seat"]), (&json!("audience"), &Value::Null));
    assert_eq!(party.last(TV, "room")["audience"], 1);
    party.step(late, 1, "left");
    assert_eq!(party.last(late, "error")["code"], "not_allowed");
}

#[test]
fn someone_arriving_mid_game_is_audience_and_gets_a_free_seat_at_the_rematch() {
    let (mut party, _) = Party::racing(["Ada"]);
    let late = party.join("Bo").unwrap();
    assert_eq!(party.last(late, "welcome")["role"], "audience");
    assert_eq!(party.last(late, "view")["view"]["job"], "watch");
    party.wait_for("END");
    party.command(TV, "rematch");
    assert_eq!(
        (&party.last(late, "welcome")["role"], &party.last(late, "welcome")["seat"]),
        (&json!("player"), &json!(1))
    );
    assert_eq!(party.last(late, "view")["view"]["job"], "stroll");
}

#[test]
fn the_audience_holds_a_hundred_and_then_only_the_long_gone_make_way() {
    let (mut party, _) = Party::of(SIX);
    let audience: Vec<_> = (0..100).map(|n| party.join(&format!("Fan {n}")).unwrap()).collect();
    party.hang_up(audience[0]);
    party.wait(590.0);
    assert_eq!(party.join("Late"), Err(ErrorCode::RoomFull));
    party.wait(11.0);
    assert!(party.join("Late").is_ok());
    assert_eq!(party.join("Later"), Err(ErrorCode::RoomFull));
}

#[test]
fn leaving_frees_the_seat_for_whoever_has_waited_longest() {
    let (mut party, [_, bo, ..]) = Party::of(SIX);
    let [first, second] = ["Gus", "Hal"].map(|name| party.join(name).unwrap());
    party.step(bo, 9, "left");
    party.send(bo, json!({"type": "leave"}));
    assert!(party.device(bo).closed);
    assert_eq!((&party.last(first, "welcome")["seat"], &party.last(first, "welcome")["seq"]), (&json!(1), &json!(0)));
    assert_eq!(party.last(second, "welcome")["role"], "audience");
    assert_eq!(party.resume(bo), Err(ErrorCode::BadToken));
}

#[test]
fn a_name_is_kept_for_its_owner_who_can_reclaim_it_with_their_key() {
    let (mut party, []) = Party::of([]);
    let ada = party.join_with_key("Ada", Some("ada's key")).unwrap();
    assert_eq!(party.join_with_key("ada", Some("another key")), Err(ErrorCode::NameTaken));
    party.hang_up(ada);
    assert_eq!(party.join("ada"), Err(ErrorCode::NameTaken));
    assert_eq!(party.join_with_key("ada", Some("another key")), Err(ErrorCode::NameTaken));
    let again = party.join_with_key("ada", Some("ada's key")).unwrap();
    assert_eq!(party.last(again, "room")["you"], party.last(ada, "room")["you"]);
}

#[test]
fn bots_fill_the_empty_seats_at_the_start_without_borrowing_a_players_name() {
    let (party, _) = Party::racing(["mango"]);
    let seats = party.last(TV, "room")["seats"].as_array().unwrap().clone();
    assert_eq!(seats.iter().map(|seat| seat["bot"] == true).collect::<Vec<_>>(), [false, true, true, true, true, true]);
    assert_eq!(seats[2]["name"], "Mango Bot");
}

#[test]
fn no_token_or_key_reaches_another_device() {
    let (mut party, _) = Party::of(["Ada"]);
    party.join_with_key("Bo", Some("secret-key")).unwrap();
    party.command(TV, "start");
    party.wait_for("END");
    for (connection, device) in party.devices.iter().enumerate() {
        let all = Value::from(device.heard.clone()).to_string();
        assert!(!all.contains("secret-key"));
        assert_eq!(all.matches("\"token\"").count(), 1);
        assert_eq!(all.matches("token-").count(), all.matches(&format!("token-{connection}")).count());
    }
}

#[test]
fn a_join_that_is_sent_again_because_its_welcome_was_lost_gets_the_same_seat() {
    let (mut party, []) = Party::of([]);
    let [first, again] = [(); 2].map(|()| party.join_with_key("Ada", Some("ada's key")).unwrap());
    assert_eq!(party.last(again, "room")["you"], party.last(first, "room")["you"]);
}

#[test]
fn joining_again_from_the_same_phone_gives_its_own_seat_and_tells_its_first_window() {
    let (mut party, _) = Party::of(["Bo"]);
    let first = party.join_with_key("Ada", Some("ada's key")).unwrap();
    party.wait(2.0);
    let again = party.join_with_key("ada", Some("ada's key")).unwrap();
    assert_eq!(party.last(again, "room")["you"], party.last(first, "room")["you"]);
    assert!(party.device(first).closed && party.last(first, "error")["code"] == "replaced");
}

#[test]
fn at_the_start_those_who_are_present_take_the_seats_of_those_who_are_not() {
    for (has_read_its_welcome, hangs_up, seconds, is_replaced) in [
        (false, true, 0.0, true),
        (false, false, 3.0, true),
        (true, true, 5.0, true),
        (true, false, 5.0, true),
        (false, false, 0.0, false),
        (true, true, 4.0, false),
    ] {
        for game in ["island", "snake"] {
            let (mut party, [.., flo, gus]) = Party::of(["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]);
            party.order(TV, "choose", ("game", json!(game)));
            party.wait(if has_read_its_welcome { 2.0 } else { 0.0 });
            party.device(flo).silent = true;
            if hangs_up {
                party.hang_up(flo);
            }
            party.wait(seconds);
            party.command(TV, "start");
            let case = (has_read_its_welcome, hangs_up, seconds, game);
            assert_eq!(party.last(gus, "welcome")["seat"] == 5, is_replaced, "{case:?}");
            assert_eq!(party.room.activity.current().phase(), Phase::Playing);
        }
    }
}

#[test]
fn a_lobby_gives_a_seat_that_has_been_empty_for_two_minutes_to_someone_who_is_waiting() {
    let (mut party, [ada, bo, ..]) = Party::of(SIX);
    let gus = party.join("Gus").unwrap();
    [ada, bo].into_iter().for_each(|phone| party.hang_up(phone));
    party.wait(119.0);
    assert_eq!(party.last(gus, "welcome")["role"], "audience");
    party.wait(4.0);
    assert_eq!(party.last(gus, "welcome")["seat"], 0);
    let back = [bo, ada].map(|phone| party.resume(phone).unwrap());
    assert_eq!(back.map(|phone| party.last(phone, "welcome")["role"].clone()), ["player", "audience"]);
    assert_eq!(party.last(back[0], "welcome")["was_away"], true);
}

#[test]
fn someone_who_leaves_mid_game_keeps_their_name_on_the_tv_until_the_next_lobby() {
    let (mut party, [ada, _]) = Party::racing(["Ada", "Bo"]);
    party.send(ada, json!({"type": "leave"}));
    party.wait_for("END");
    assert_eq!(party.last(TV, "room")["seats"][0]["name"], "Ada");
    ["rematch", "start"].into_iter().for_each(|command| party.command(TV, command));
    assert_eq!(party.last(TV, "room")["seats"][0]["name"], "Pepper");
}
