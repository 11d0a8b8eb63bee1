use super::*;

impl Party {
    /// Plays a game from the lobby, skipping what can be skipped. `runner` takes a few steps, and so wins the race.
    fn play_game(&mut self, runner: ConnectionId, mut before_each_mission: impl FnMut(&mut Self)) {
        self.command(TV, "start");
        for mission in ["MISSION_1", "MISSION_2", "MISSION_3"] {
            before_each_mission(self);
            self.command(TV, "next");
            self.wait_for(mission);
            self.step(runner, self.room.progress.epoch.0.into(), "left");
            self.wait_for(&format!("POST_{mission}"));
            self.command(TV, "next");
        }
    }

    /// A guest who joins the lobby and is booked as a game's winner.
    pub fn winner(&mut self, name: &str, key: &str) -> ConnectionId {
        let phone = self.join_with_key(name, Some(key)).unwrap();
        let places = PerSeat::from_fn(6, |seat| (self.own(phone, "seat") == json!(seat)).then_some(1));
        let verdict = blob_games::Verdict::Game { places, covered: Vec::new(), feats: Vec::new() };
        self.room.roster.guests.iter_mut().for_each(|guest| guest.take_verdict(&verdict));
        self.room.has_changed = true;
        self.advance();
        phone
    }

    fn back(&mut self, phone: ConnectionId, seat: &Value) -> Option<String> {
        self.attempt(phone, json!({"type": "back", "seat": seat}))
    }

    fn has_seat(&self, phone: ConnectionId) -> bool {
        self.last(phone, "welcome")["role"] == "player"
    }

    fn place(&self, phone: ConnectionId) -> u64 {
        self.shown("places")[self.own(phone, "seat").as_u64().unwrap() as usize].as_u64().unwrap()
    }
}

#[test]
fn points_go_by_place_and_carry_across_a_rematch_and_a_contest() {
    let (mut party, phones) = Party::of(SIX);
    let mut totals = [0; 6];
    for _ in 0..2 {
        party.play_game(phones[0], |_| {});
        for (total, phone) in totals.iter_mut().zip(phones) {
            let prize = [10, 7, 5, 0, 3][party.place(phone) as usize - 1];
            *total += prize;
            assert_eq!((party.own(phone, "gained"), party.own(phone, "points")), (json!(prize), json!(*total)));
        }
        party.command(TV, "rematch");
    }
    party.order(TV, "choose", ("game", json!("wallnumber")));
    ["start", "next"].into_iter().for_each(|command| party.command(TV, command));
    party.wait_for("CONTEST");
    party.moves(phones[3], 0, json!([]), 0);
    party.command(TV, "next");
    totals[3] += 10;
    assert_eq!(phones.map(|phone| party.own(phone, "points")), totals);
    totals.sort_by(|a, b| b.cmp(a));
    let standings = party.last(TV, "room")["standings"].as_array().unwrap().clone();
    assert_eq!(standings.iter().map(|guest| guest["points"].clone()).collect::<Vec<_>>(), totals);
}

#[test]
fn backing_the_winner_pays_two_for_the_race_and_one_after_it_and_a_pick_can_be_changed() {
    let (mut party, phones) = Party::of(SIX);
    let [right, wrong] = ["Gus", "Hal"].map(|name| party.join(name).unwrap());
    let mut gained = Vec::new();
    party.play_game(phones[2], |party| {
        gained.push(party.own(right, "gained"));
        if party.room.progress.state != "PRE_MISSION_3" {
            let outsider = party.shown("pairs")[1]["solver"].as_u64().unwrap_or(0);
            [(right, outsider), (right, 2), (wrong, outsider)]
                .into_iter()
                .for_each(|(phone, seat)| assert_eq!(party.back(phone, &json!(seat)), None));
            assert_eq!(party.last(TV, "room")["seats"][2]["backers"], 1);
        }
    });
    assert_eq!((gained, party.own(wrong, "points")), (vec![json!(0), json!(2), json!(3)], json!(0)));
}

#[test]
fn only_ghosts_and_the_audience_back_and_only_before_a_mission() {
    let (mut party, phones) = Party::racing(SIX);
    let late = party.join("Gus").unwrap();
    assert_eq!(party.back(late, &json!(0)).as_deref(), Some("not_now"));
    party.wait_for("POST_MISSION_1");
    let outcome = party.shown("outcome");
    let (safe, out) = (&outcome["survivors"][0], &outcome["eliminated"][0]);
    let [player, ghost] = [safe, out].map(|seat| phones[seat.as_u64().unwrap() as usize]);
    let answers = [(ghost, out), (player, safe), (TV, safe), (ghost, safe)]
        .map(|(connection, seat)| party.back(connection, seat));
    assert_eq!(
        answers.each_ref().map(Option::as_deref),
        [Some("not_now"), Some("not_allowed"), Some("not_allowed"), None]
    );
}

#[test]
fn one_pick_reaches_the_screens_and_its_own_phone_but_no_other() {
    let (mut party, _) = Party::of(SIX);
    let [gus, hal] = ["Gus", "Hal"].map(|name| party.join(name).unwrap());
    party.command(TV, "start");
    let rooms = |party: &Party| [TV, gus, hal].map(|connection| party.heard(connection, "room").len());
    let before = rooms(&party);
    party.back(gus, &json!(0));
    assert_eq!([0, 1, 2].map(|index| rooms(&party)[index] - before[index]), [1, 1, 0]);
}

#[test]
fn eight_guests_each_sit_out_one_game_in_four_and_the_last_placed_go_first() {
    let (mut party, six) = Party::of(SIX);
    let phones: Vec<ConnectionId> =
        six.into_iter().chain(["Gus", "Hal"].map(|name| party.join(name).unwrap())).collect();
    let mut games = [0; 8];
    for game in 0..4 {
        let players: Vec<ConnectionId> = phones.iter().copied().filter(|&phone| party.has_seat(phone)).collect();
        games.iter_mut().zip(&phones).for_each(|(games, phone)| *games += u32::from(players.contains(phone)));
        party.play_game(players[0], |_| {});
        let last: Vec<ConnectionId> = players.into_iter().filter(|&phone| party.place(phone) == 5).collect();
        party.command(TV, "rematch");
        assert!(game > 0 || last.iter().all(|&phone| !party.has_seat(phone) && party.own(phone, "points") == 3));
    }
    assert_eq!(games, [3; 8]);
}

#[test]
fn someone_whose_phone_was_asleep_at_the_rematch_still_gets_their_turn_but_a_newcomer_waits() {
    let (mut party, [ada, ..]) = Party::of(SIX);
    let gus = party.join("Gus").unwrap();
    party.play_game(ada, |_| {});
    party.hang_up(gus);
    party.command(TV, "rematch");
    let hal = party.join("Hal").unwrap();
    party.wait(20.0);
    let gus = party.resume(gus).unwrap();
    assert_eq!([gus, hal].map(|phone| party.has_seat(phone)), [true, false]);
}

#[test]
fn a_contest_that_nobody_scored_in_pays_nothing_and_one_that_nobody_has_seen_does_not_start() {
    let (mut party, [ada]) = Party::of(["Ada"]);
    party.order(TV, "choose", ("game", json!("snake")));
    party.command(TV, "start");
    party.hang_up(ada);
    party.wait(15.0);
    assert_eq!(party.shown("stage"), "briefing");
    let ada = party.resume(ada).unwrap();
    party.wait_for("CONTEST");
    party.moves(ada, 0, json!([]), 0);
    party.command(TV, "next");
    assert_eq!((party.room.progress.state, party.own(ada, "points")), ("POST_CONTEST", json!(0)));
}

#[test]
fn someone_who_only_wants_to_watch_gives_up_their_seat_and_is_never_given_one() {
    let (mut party, [ada, bo]) = Party::racing(["Ada", "Bo"]);
    party.send(bo, json!({"type": "sit_out", "on": true}));
    assert!(party.has_seat(bo), "not in the middle of a game");
    party.wait_for("END");
    party.command(ada, "rematch");
    assert_eq!((party.has_seat(bo), party.own(bo, "turn")), (false, Value::Null));
    party.send(bo, json!({"type": "sit_out", "on": false}));
    assert!(party.has_seat(bo));
}

#[test]
fn a_house_record_stays_with_its_holder_when_their_seat_goes_to_another_and_when_they_leave() {
    let (mut party, [ada, ..]) = Party::racing(SIX);
    for seq in 1..=180 {
        party.wait(0.1);
        party.step(ada, seq, ["left", "right"][seq as usize % 2]);
    }
    party.wait_for("END");
    party.send(ada, json!({"type": "sit_out", "on": true}));
    party.join("Gus").unwrap();
    party.command(TV, "rematch");
    party.send(ada, json!({"type": "leave"}));
    let records = party.last(TV, "room")["records"].clone();
    assert_eq!((&records[0]["kind"], &records[0]["value"]), (&json!("wins"), &json!(1)));
    assert_eq!((&records[1]["kind"], &records[1]["name"]), (&json!("race"), &json!("Ada")));
    assert!((540..550).contains(&records[1]["value"].as_u64().unwrap()));
}

#[test]
fn cheers_reach_the_screens_even_in_a_still_lobby_and_a_flood_is_thinned() {
    let (mut party, [ada, bo]) = Party::of(["Ada", "Bo"]);
    for _ in 0..20 {
        party.send(ada, json!({"type": "cheer", "emote": "love"}));
        party.wait(0.05);
    }
    party.send(bo, json!({"type": "cheer", "emote": "gasp"}));
    let cheers = party.last(TV, "view")["cheers"].clone();
    assert_eq!(cheers.as_array().unwrap().len(), 3);
    assert_eq!(cheers[2], json!({"number": 3, "name": "Bo", "emote": "gasp"}));
    assert_eq!(party.heard(ada, "view").len(), 1);
    assert_eq!(party.attempt(ada, json!({"type": "cheer", "emote": "<b>"})).as_deref(), Some("bad_message"));
}

#[test]
fn a_house_record_outlasts_its_holder_making_way_in_a_full_audience() {
    let (mut party, []) = Party::of([]);
    let ada = party.winner("Ada", "ada's key");
    party.send(ada, json!({"type": "sit_out", "on": true}));
    let records = party.last(TV, "room")["records"].clone();
    party.hang_up(ada);
    party.wait(601.0);
    for fan in 0..106 {
        party.join(&format!("Fan {fan}")).unwrap();
    }
    assert!(party.room.roster.guests.iter().all(|guest| guest.name.as_str() != "Ada"));
    assert_eq!((&party.last(TV, "room")["records"], &records[0]["name"]), (&records, &json!("Ada")));
}

#[test]
fn someone_whose_game_was_mostly_a_bots_is_told_why_it_paid_nothing_until_the_next_game() {
    let (mut party, [ada, bo]) = Party::racing(["Ada", "Bo"]);
    party.hang_up(bo);
    party.wait_for("END");
    let bo = party.resume(bo).unwrap();
    assert_eq!((party.own(bo, "points"), party.own(bo, "bot_played")), (json!(0), json!(true)));
    assert_eq!(party.own(ada, "bot_played"), Value::Null);
    party.command(TV, "rematch");
    party.order(TV, "choose", ("game", json!("snake")));
    ["start", "next"].into_iter().for_each(|command| party.command(TV, command));
    party.wait_for("CONTEST");
    party.command(TV, "next");
    assert_eq!((party.room.progress.state, party.own(bo, "bot_played")), ("POST_CONTEST", Value::Null));
}
