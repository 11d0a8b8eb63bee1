//! No slip of a guest's or a host's is beyond undoing.

use super::{door::*, *};

const KEY: Option<&str> = Some("ada's key");

impl Party {
    fn leave(&mut self, phone: ConnectionId) {
        self.send(phone, json!({"type": "leave"}));
    }

    fn first_shut_out(&self) -> (&'static str, Value) {
        ("guest", self.last(TV, "room")["shut_out"][0]["id"].clone())
    }
}

#[test]
fn the_same_phone_gets_its_points_back_after_leaving_once_and_another_phone_does_not() {
    let (mut party, []) = Party::of([]);
    let ada = party.winner("Ada", KEY.unwrap());
    let records = party.last(TV, "room")["records"].clone();
    party.leave(ada);
    party.wait(1.0);
    party.crash(1);
    let stranger = party.join_with_key("Ada", Some("another key")).unwrap();
    assert_eq!(party.own(stranger, "points"), 0);
    party.leave(stranger);
    let [back, second_tab] = ["Ada", "Bo"].map(|name| party.join_with_key(name, KEY).unwrap());
    assert_eq!([back, second_tab].map(|phone| party.own(phone, "points")), [10, 0]);
    assert_eq!(party.last(back, "room")["records"], records);
}

#[test]
fn a_phone_that_has_been_two_guests_gets_the_points_of_the_name_that_it_gives_or_else_of_the_last() {
    let (mut party, []) = Party::of([]);
    let [ada, _, bo] = ["Ada", "Ada", "Bo"].map(|name| party.winner(name, KEY.unwrap()));
    let ada = party.resume(ada).unwrap();
    [ada, bo].into_iter().for_each(|phone| party.leave(phone));
    let back = ["ada", "Bob"].map(|name| party.join_with_key(name, KEY).unwrap());
    assert_eq!(back.map(|phone| party.own(phone, "points")), [20, 10]);
}

#[test]
fn a_record_stays_however_many_leave_after_its_holder() {
    let (mut party, []) = Party::of([]);
    let [_, ada] = [(); 2].map(|()| party.winner("Ada", KEY.unwrap()));
    party.leave(ada);
    for fan in 0..130 {
        let phone = party.winner("Fan", &format!("key {fan}"));
        party.leave(phone);
    }
    assert_eq!(party.last(TV, "room")["records"], json!([{"kind": "wins", "name": "Ada", "value": 2}]));
    assert_eq!(party.room.roster.former.leavers.len(), 128);
}

#[test]
fn undoing_a_kick_gives_back_the_token_the_seat_the_points_and_the_open_door() {
    let (mut party, [bo]) = Party::of(["Bo"]);
    let ada = party.winner("Ada", KEY.unwrap());
    party.command(TV, "start");
    let before = party.last(ada, "room");
    party.hang_up(ada);
    party.order(bo, "kick", party.about(ada));
    assert_eq!(party.last(bo, "room")["shut_out"], json!([{"id": party.own(ada, "id"), "name": "A…", "claim": false}]));
    assert_eq!(party.order(bo, "let_back", party.about(ada)), None);
    let back = party.resume(ada).unwrap();
    assert_eq!((party.last(back, "room"), party.last(TV, "room").get("shut_out")), (before, None));
    assert!(party.join_with_key("Ada", KEY).is_ok());
    assert_eq!(party.order(bo, "let_back", party.about(ada)), refused("not_now"));
}

#[test]
fn undoing_a_kick_takes_no_seat_or_name_from_anyone_and_opens_the_door_to_nobody_else() {
    let (mut party, [bo, troll]) = Party::of(["Bo", "Troll"]);
    let ada = party.winner("Ada", KEY.unwrap());
    for phone in [bo, ada] {
        party.order(TV, "kick", party.about(phone));
    }
    party.order(TV, "approval", OFF);
    let other_ada = party.join("Ada").unwrap();
    party.order(TV, "kick", party.about(troll));
    for phone in [bo, ada] {
        assert_eq!(party.order(TV, "let_back", party.about(phone)), None);
    }
    let bo = party.resume(bo).unwrap();
    assert_eq!([other_ada, bo].map(|phone| party.own(phone, "seat")), [0, 1]);
    assert_eq!(party.join_with_key("Ada B", KEY), Err(ErrorCode::AwaitingHost));
    party.order(TV, "admit", party.first_knock());
    let back = party.join_with_key("Ada B", KEY).unwrap();
    assert_eq!(party.own(back, "points"), 10);
}

#[test]
fn a_no_lasts_a_minute_unless_a_host_who_keeps_the_door_undoes_it() {
    let (mut party, [bo]) = Party::of(["Bo"]);
    party.order(TV, "approval", ON);
    party.join("Cy").unwrap_err();
    party.order(TV, "turn_away", party.first_knock());
    party.wait(62.0);
    assert_eq!((party.last(TV, "room").get("shut_out"), party.join("Cy")), (None, Err(ErrorCode::AwaitingHost)));
    party.order(TV, "turn_away", party.first_knock());
    party.wait(55.0);
    party.order(TV, "tv_only", ON);
    assert_eq!(party.order(bo, "let_back", party.first_shut_out()), refused("not_allowed"));
    assert_eq!((party.last(bo, "room").get("shut_out"), party.join("Cy")), (None, Err(ErrorCode::TurnedAway)));
    party.order(TV, "let_back", party.first_shut_out());
    party.wait(30.0);
    assert!(party.join("Cy").is_ok());
}

#[test]
fn a_host_returns_to_the_lobby_from_any_point_of_a_game_or_a_contest_even_if_it_is_paused() {
    for (game, state) in [
        ("island", "PRE_MISSION_1"),
        ("island", "MISSION_1"),
        ("island", "POST_MISSION_1"),
        ("snake", "PRE_CONTEST"),
        ("snake", "CONTEST"),
    ] {
        let (mut party, [ada, bo]) = Party::of(["Ada", "Bo"]);
        party.order(TV, "choose", ("game", json!(game)));
        let before = party.last(bo, "room");
        ["start", "next"].into_iter().for_each(|command| party.command(TV, command));
        party.wait_for(state);
        party.command(TV, "pause");
        assert_eq!(party.order(bo, "lobby", ON), refused("not_allowed"));
        assert_eq!(party.order(ada, "lobby", ON), None);
        assert_eq!((party.room.progress.state, party.last(bo, "room")), ("START", before), "{state}");
        assert_eq!((party.order(ada, "lobby", ON), party.order(ada, "start", ON)), (refused("not_now"), None));
    }
}

#[test]
fn a_game_that_is_given_up_is_nobodys_turn_and_keeps_nobodys_pick() {
    let (mut party, _) = Party::racing(SIX);
    let gus = party.join("Gus").unwrap();
    party.wait_for("END");
    party.command(TV, "rematch");
    let seats = party.last(TV, "room")["seats"].clone();
    party.command(TV, "start");
    let resting = party.room.roster.audience().next().unwrap().place.connection().unwrap();
    party.send(resting, json!({"type": "back", "seat": party.own(gus, "seat")}));
    party.command(TV, "lobby");
    assert_eq!(party.last(TV, "room")["seats"], seats);
}
