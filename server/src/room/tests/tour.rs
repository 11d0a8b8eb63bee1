//! Island Tour in a room: who is seated, who comes and goes, and what survives an outage.

use super::*;

/// A tour's lobby with these settings.
fn tour<const N: usize>(names: [&str; N], settings: Value) -> (Party, [ConnectionId; N]) {
    let (mut party, phones) = Party::of(names);
    assert_eq!(party.order(TV, "choose", ("game", json!("tour"))), None);
    assert_eq!(party.order(TV, "configure", ("settings", settings)), None);
    (party, phones)
}

fn one_day() -> Value {
    json!({"days": 1, "missions": ["urchin", "race", "berries"], "order": "listed"})
}

fn names(party: &Party) -> Vec<String> {
    let seats = party.last(TV, "room")["seats"].take();
    seats.as_array().unwrap().iter().map(|seat| seat["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn choosing_the_tour_seats_the_audience_and_no_bot_joins_a_party() {
    let (mut party, phones) = tour(["A", "B", "C", "D", "E", "F", "G", "H"], one_day());
    assert!(phones.iter().all(|&phone| party.last(phone, "welcome")["role"] == "player"));
    party.command(TV, "start");
    party.wait_for("POST_MISSION_1");
    let [places, points] = ["places", "points"].map(|field| party.shown(field).as_array().unwrap().len());
    assert_eq!((names(&party).len(), places, points), (8, 8, 8));
    assert_eq!((party.shown("mission"), party.shown("day")), (json!("urchin"), json!(1)));
}

#[test]
fn a_latecomer_plays_the_next_mission_and_one_who_leaves_is_gone_from_it() {
    let (mut party, [_, _, cy]) = tour(["Ada", "Bo", "Cy"], one_day());
    party.command(TV, "start");
    party.wait_for("MISSION_1");
    let di = party.join("Di").unwrap();
    party.send(cy, json!({"type": "leave"}));
    let controls = |party: &Party| party.last(di, "view")["view"]["controls"].as_array().unwrap().len();
    assert_eq!((party.last(di, "welcome")["seat"].take(), controls(&party)), (json!(3), 0));
    party.wait_for("PRE_MISSION_2");
    let points = party.shown("points");
    assert_eq!(
        (names(&party), party.shown("alive")),
        (["Ada", "Bo", "Di"].map(String::from).to_vec(), json!([0, 1, 3]))
    );
    assert!(controls(&party) > 0 && points[3].as_u64() == points[0].as_u64().min(points[1].as_u64()));
}

#[test]
fn a_friend_who_comes_during_a_briefing_replaces_a_lone_players_bot_at_once() {
    let (mut party, _) = tour(["Ada"], one_day());
    party.command(TV, "start");
    assert_eq!(party.last(TV, "room")["seats"][1]["bot"], true);
    party.join("Bo").unwrap();
    party.wait(0.1);
    assert_eq!(names(&party), ["Ada", "Bo"]);
}

#[test]
fn a_bad_setting_reaches_the_host_with_its_cause_and_a_party_that_has_outgrown_its_missions_cannot_start() {
    let (mut party, _) = tour(["Ada", "Bo"], json!({"missions": ["hunt"]}));
    let before = party.last(TV, "room");
    party.order(TV, "configure", ("settings", json!({"days": 5, "longer_timers": true, "missions": []})));
    assert_eq!((party.last(TV, "error")["reason"].take(), party.last(TV, "room")), (json!("no_missions"), before));
    party.join("Cy").unwrap();
    party.command(TV, "start");
    assert_eq!((party.last(TV, "error")["reason"].take(), party.room.progress.state), (json!("no_fit"), "START"));
}

/// At each stage the game is paused, the server crashes, and everyone comes back.
#[test]
fn every_stage_can_be_paused_and_comes_back_after_a_crash_as_it_was() {
    let (mut party, mut phones) = tour(["Ada", "Bo", "Cy"], json!({"days": 1}));
    party.command(TV, "start");
    let (mut tv, mut seen) = (TV, std::collections::BTreeSet::new());
    while party.room.progress.state != "END" {
        let view = party.last(tv, "view");
        if seen.insert(format!("{} {} {}", view["state"], view["view"]["stage"], view["view"]["fresh"])) {
            party.command(tv, "pause");
            party.wait(3.0);
            let shown =
                |party: &Party, devices: [ConnectionId; 2]| devices.map(|it| party.last(it, "view")["view"].take());
            let before = shown(&party, [tv, phones[2]]);
            assert_eq!(before[0], view["view"]);
            party.crash(1);
            (tv, phones) = (party.resume(tv).unwrap(), phones.map(|phone| party.resume(phone).unwrap()));
            assert_eq!(shown(&party, [tv, phones[2]]), before);
            party.command(tv, "resume");
        }
        party.wait(0.5);
    }
    assert_eq!(seen.len(), 3 * 5 + 1, "{seen:?}");
}

#[test]
fn a_bot_covers_a_drop_in_every_mission_and_picks_for_its_owner() {
    let (mut party, [ada, bo]) = tour(["Ada", "Bo"], json!({"days": 3}));
    party.command(TV, "start");
    party.hang_up(bo);
    party.wait_for("PRE_MISSION_3");
    assert_eq!(party.last(TV, "room")["seats"][1]["bot"], true);
    for state in ["POST_MISSION_3", "PRE_MISSION_3", "POST_MISSION_3", "END"] {
        party.wait_for(state);
    }
    assert_eq!((party.shown("winner"), party.own(ada, "points")), (json!(1), json!(7)));
    let bo = party.resume(bo).unwrap();
    assert_eq!((party.own(bo, "points"), party.own(bo, "bot_played")), (json!(0), json!(true)));
}

#[test]
fn a_guest_keeps_their_blob_from_game_to_game_and_nobody_can_take_it() {
    let (mut party, [ada, bo]) = Party::of(["Ada", "Bo"]);
    let wear = |party: &mut Party, phone, blob: u8| party.attempt(phone, json!({"type": "wear", "blob": blob}));
    assert_eq!(wear(&mut party, ada, 17), None);
    assert_eq!([17, 20].map(|blob| wear(&mut party, bo, blob).unwrap()), ["not_now", "bad_message"]);
    party.order(TV, "choose", ("game", json!("tour")));
    party.order(TV, "configure", ("settings", json!({"extra_bots": 14})));
    party.command(TV, "start");
    let seats = party.last(TV, "room")["seats"].take();
    let blobs = std::collections::BTreeSet::from_iter(seats.as_array().unwrap().iter().map(|it| it["blob"].as_u64()));
    assert_eq!((&seats[0]["blob"], blobs.len()), (&json!(17), 16));
}

#[test]
fn the_lead_keeps_the_hosts_controls_without_a_seat() {
    let (mut party, [ada, bo]) = tour(["Ada", "Bo"], one_day());
    party.send(ada, json!({"type": "sit_out", "on": true}));
    assert_eq!(party.last(ada, "welcome")["role"], "audience");
    assert_eq!(party.order(bo, "help", ("guest", party.own(bo, "id"))).as_deref(), Some("not_allowed"));
    assert_eq!(party.order(ada, "help", ("guest", party.own(bo, "id"))), None);
    party.command(ada, "start");
    party.wait_for("MISSION_1");
    assert!(party.room.snapshot(party.now).contains(r#""seat":1,"is_helped":true"#));
}

#[test]
fn a_contest_takes_sixteen_when_a_host_asks_and_the_audience_sees_its_leaders() {
    let (mut party, _) = Party::of(["A", "B", "C", "D", "E", "F", "G"]);
    let crowd = Vec::from_iter((0..10).map(|number| party.join(&format!("Guest {number}")).unwrap()));
    party.order(TV, "choose", ("game", json!("snake")));
    assert_eq!(names(&party).len(), 6);
    assert_eq!(party.order(TV, "configure", ("settings", json!({"seats": 17}))).as_deref(), Some("bad_message"));
    party.order(TV, "configure", ("settings", json!({"seats": 16})));
    party.command(TV, "start");
    party.command(TV, "next");
    party.wait_for("CONTEST");
    let boards = |device| {
        let players = party.last(device, "view")["view"]["players"].take();
        players.as_array().unwrap().iter().filter(|player| !player["state"].is_null()).count()
    };
    assert_eq!((names(&party).len(), boards(crowd[9])), (16, 2));
}
