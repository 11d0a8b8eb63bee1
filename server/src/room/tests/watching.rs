use super::*;

impl Party {
    fn watch(&mut self) -> Result<LinkId, ErrorCode> {
        self.arrive(Arrival::Watch(Secret::new(format!("token-{}", self.devices.len()))))
    }
}

#[test]
fn a_watcher_gets_the_tvs_views_and_none_of_its_rights() {
    let (mut party, _) = Party::racing(["Ada"]);
    let watcher = party.watch().unwrap();
    party.wait(1.0);
    assert_eq!(
        (&party.last(watcher, "welcome")["role"], party.last(watcher, "view")),
        (&json!("watcher"), party.last(TV, "view"))
    );
    assert_eq!((party.last(watcher, "room").get("guests"), &party.last(TV, "room")["audience"]), (None, &json!(0)));
    for message in [
        json!({"type": "host", "epoch": 2, "command": "pause"}),
        json!({"type": "host", "epoch": 2, "command": "lock"}),
        json!({"type": "input", "seq": 1, "epoch": 2, "input": {"kind": "tap"}}),
        json!({"type": "cheer", "emote": "love"}),
    ] {
        assert_eq!(party.attempt(watcher, message).as_deref(), Some("not_allowed"));
    }
    assert!(party.resume(watcher).is_ok());
}

#[test]
fn a_watcher_neither_stands_in_for_the_tv_nor_keeps_an_empty_room_alive() {
    let (mut party, [ada]) = Party::racing(["Ada"]);
    let [staying, going] = [(); 2].map(|()| party.watch().unwrap());
    party.hang_up(going);
    party.wait(6.0);
    assert_eq!(party.last(staying, "room")["paused"], false);
    [TV, ada].into_iter().for_each(|link| party.hang_up(link));
    party.wait(601.0);
    assert!(party.last(staying, "room")["paused"] == true && party.room.is_abandoned(party.now));
}

#[test]
fn eight_screens_can_watch_and_one_that_has_gone_makes_way() {
    let (mut party, _) = Party::of(["Ada"]);
    let watchers = [(); 8].map(|()| party.watch().unwrap());
    assert_eq!(party.watch(), Err(ErrorCode::RoomFull));
    party.hang_up(watchers[0]);
    assert!(party.watch().is_ok());
}
