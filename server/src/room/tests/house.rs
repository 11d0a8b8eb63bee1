//! A house, which a TV brings to each new room.

use super::*;

fn open(party: &mut Party, house: &Value, replace: bool) -> Option<String> {
    party.attempt(TV, json!({"type": "open_house", "house": house, "replace": replace}))
}

/// What a TV keeps after an evening that Ada has won.
fn kept() -> Value {
    let (mut party, [ada]) = Party::of(["Ada"]);
    open(&mut party, &Value::Null, false);
    party.order(TV, "title", ("text", json!("  Gran's   80th ")));
    party.order(TV, "choose", ("game", json!("tour")));
    party.order(TV, "configure", ("settings", json!({"days": 5, "crews": 2})));
    party.order(TV, "choose", ("game", json!("island")));
    party.command(TV, "start");
    party
        .room
        .handle_control(
            party.now,
            serde_json::from_value(json!({"skip_to": {"state": "END", "winners": [0]}})).unwrap(),
        )
        .unwrap();
    party.wait(0.1);
    assert!(party.heard(ada, "house").is_empty());
    party.last(TV, "house")["house"].take()
}

#[test]
fn a_house_brings_its_title_settings_records_and_champions_to_the_next_evening() {
    let (mut party, _) = Party::of(["Bo"]);
    assert_eq!(open(&mut party, &kept(), false), None);
    party.order(TV, "choose", ("game", json!("tour")));
    party.wait(2.0);
    party.crash(1);
    let tv = party.resume(TV).unwrap();
    let room = party.last(tv, "room");
    assert_eq!((&room["title"], &room["settings"][0]["numbers"][0]), (&json!("Gran's 80th"), &json!(5)));
    assert_eq!(room["champions"], json!([{"name": "Ada", "blob": 0, "game": "island"}]));
    assert_eq!(
        (&room["records"][0], &room["standings"]),
        (&json!({"kind": "wins", "name": "Ada", "value": 1}), &Value::Null)
    );
}

#[test]
fn a_room_that_has_a_house_keeps_it_unless_the_host_opens_a_file() {
    let (mut party, [ada]) = Party::of(["Ada"]);
    open(&mut party, &Value::Null, false);
    let house = kept();
    assert_eq!(
        party.attempt(ada, json!({"type": "open_house", "house": house, "replace": true})).unwrap(),
        "not_allowed"
    );
    let titles = [false, true].map(|replace| {
        open(&mut party, &house, replace);
        party.last(TV, "room")["title"].take()
    });
    assert_eq!(titles, [Value::Null, json!("Gran's 80th")]);
}

#[test]
fn a_bad_house_is_refused_with_its_cause_and_changes_nothing() {
    let (mut party, _) = Party::of(["Bo"]);
    let good = kept();
    open(&mut party, &good, false);
    let before = party.last(TV, "house");
    for (field, value, reason) in [
        ("blob_island_house", json!(2), "newer"),
        ("blob_island_house", Value::Null, "unreadable"),
        ("title", json!("x".repeat(500)), "damaged"),
        ("champions", json!([{"name": "Ada", "blob": 200, "game": "tour"}]), "damaged"),
        ("records", json!([{"kind": "<b>", "name": "Ada", "value": 1}]), "damaged"),
        ("settings", json!({"tour": {"days": 99}}), "damaged"),
    ] {
        let mut bad = good.clone();
        bad[field] = value;
        assert_eq!(open(&mut party, &bad, true).as_deref(), Some("bad_house"), "{field}");
        assert_eq!(
            (party.last(TV, "error")["reason"].take(), party.last(TV, "house")),
            (json!(reason), before.clone())
        );
    }
}
