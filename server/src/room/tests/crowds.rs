use super::*;

/// A briefing for six, paused so that nothing but its `audience` changes anything.
fn watched_by(audience: usize) -> (Party, ConnectionId, Vec<ConnectionId>) {
    let (mut party, [lead, ..]) = Party::of(SIX);
    let crowd = (0..audience).map(|number| party.join(&format!("Guest {number}")).unwrap()).collect();
    party.command(TV, "start");
    party.command(TV, "pause");
    (party, lead, crowd)
}

fn bytes_heard(party: &Party, devices: &[ConnectionId]) -> f64 {
    let heard = devices.iter().flat_map(|device| &party.devices[device.0 as usize].heard);
    heard.map(|message| message.to_string().len() as f64).sum()
}

/// What a guest and the hosts are sent in ten seconds, in each of which everyone in the audience says one thing.
fn cost(audience: usize, message: fn(usize) -> Value) -> [f64; 2] {
    let (mut party, lead, crowd) = watched_by(audience);
    for second in 0..14 {
        if second == 4 {
            party.devices.iter_mut().for_each(|device| device.heard.clear());
        }
        for &guest in &crowd {
            party.send(guest, message(second));
            party.wait(1.0 / audience as f64);
        }
    }
    [bytes_heard(&party, &crowd) / audience as f64, bytes_heard(&party, &[TV, lead])]
}

#[test]
fn ten_times_the_crowd_costs_a_guest_no_more_and_the_hosts_at_most_13_times_as_much() {
    for message in [
        |second| json!({"type": "back", "seat": second % 6}),
        |second| json!({"type": "sit_out", "on": second % 2 == 0}),
        |_| json!({"type": "cheer", "emote": "love"}),
    ] as [fn(usize) -> Value; 3]
    {
        let (few, many) = (cost(10, message), cost(100, message));
        assert!(many[0] <= 1.3 * few[0] && many[1] <= 13.0 * few[1], "{}: {few:?}, {many:?}", message(0));
    }
}

#[test]
fn in_a_rush_a_newcomer_is_shown_the_room_at_once_and_the_others_hear_of_them_soon() {
    let (mut party, []) = Party::of([]);
    let guests = Vec::from_iter((0..60).map(|number| party.join(&format!("Guest {number}")).unwrap()));
    assert!(guests.iter().all(|&guest| party.own(guest, "name").is_string() && party.last(guest, "view").is_object()));
    assert!(party.heard(TV, "room").len() < 25);
    party.wait(0.4);
    assert_eq!(party.last(TV, "room")["guests"].as_array().unwrap().len(), 60);
}

#[test]
fn in_a_question_a_phones_pings_go_with_its_clock_and_still_come_every_two_seconds() {
    for head_start in [0.0, 0.45, 0.99, 1.5] {
        let (mut party, [ada]) = Party::at_table("quiz", ["Ada"]);
        party.wait(head_start);
        party.begin();
        party.wait(2.0);
        let (until, mut pinged_at) = (party.now + Duration::from_secs(10), Vec::new());
        while party.room.poll_deadline() < until {
            party.device(ada).heard.clear();
            party.now = party.room.poll_deadline();
            party.advance();
            if !party.heard(ada, "ping").is_empty() {
                assert_eq!(party.last(ada, "view")["state"], "QUESTION", "a ping went alone");
                pinged_at.push(party.now);
            }
        }
        let gaps = Vec::from_iter(pinged_at.windows(2).map(|pair| ((pair[1] - pair[0]).as_secs_f64() * 100.0).round()));
        assert_eq!(gaps, [200.0; 4]);
    }
}

#[test]
fn what_changes_nothing_sends_nothing_and_saves_nothing() {
    let (mut party, lead, crowd) = watched_by(2);
    let (epoch, fan) = (party.room.progress.epoch, crowd[0]);
    let repeats = [
        (fan, json!({"type": "back", "seat": 1})),
        (fan, json!({"type": "sit_out", "on": false})),
        (lead, json!({"type": "wear", "blob": 0})),
        (lead, json!({"type": "input", "seq": 1, "epoch": 0, "input": {"kind": "tap"}})),
        (TV, json!({"type": "host", "epoch": epoch, "command": "lock", "on": false})),
        (TV, json!({"type": "host", "epoch": epoch, "command": "pause"})),
        (TV, json!({"type": "host", "epoch": 0, "command": "next"})),
    ];
    let say_all = |party: &mut Party| {
        party.devices.iter_mut().for_each(|device| device.heard.clear());
        for (device, message) in repeats.clone() {
            party.send(device, message);
            party.wait(2.0);
        }
        let heard = party.devices.iter().flat_map(|device| &device.heard);
        (heard.filter(|message| message["type"] != "ping").count(), party.saved.0)
    };
    let (news, saved_at) = say_all(&mut party);
    assert!(news > 0);
    assert_eq!(say_all(&mut party), (0, saved_at));
}
