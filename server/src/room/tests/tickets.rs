use super::*;

const KEY: &str = "ada's own key";

impl Party {
    fn ticket(&mut self, connection: ConnectionId, key: &str) -> Arrival {
        self.send(connection, json!({"type": "hand_over", "player_key": key}));
        Arrival::Resume {
            token: Secret::new(self.last(connection, "ticket")["ticket"].as_str().unwrap()),
            only_if_vacant: false,
        }
    }
}

fn again(arrival: &Arrival) -> Arrival {
    let Arrival::Resume { token, .. } = arrival else { unreachable!() };
    Arrival::Resume { token: token.clone(), only_if_vacant: false }
}

#[test]
fn a_ticket_carries_the_seat_and_the_key_once_and_both_tokens_stay_good() {
    let (mut party, _) = Party::of(["Bo"]);
    let ada = party.join_with_key("Ada", Some(KEY)).unwrap();
    let ticket = party.ticket(ada, KEY);
    let moved = party.arrive(again(&ticket)).unwrap();
    let welcome = party.last(moved, "welcome");
    assert_eq!((&welcome["seat"], &welcome["player_key"]), (&json!(1), &json!(KEY)));
    assert_eq!(party.arrive(ticket), Err(ErrorCode::BadToken));
    for connection in [ada, moved] {
        let back = party.resume(connection).unwrap();
        assert_eq!(
            (&party.last(back, "welcome")["seat"], party.last(back, "welcome").get("player_key")),
            (&json!(1), None)
        );
    }
}

#[test]
fn a_ticket_lapses_after_five_minutes_or_the_next_ticket_and_passes_on_no_key_but_its_givers() {
    let (mut party, [bo]) = Party::of(["Bo"]);
    let [first, second] = [(); 2].map(|()| party.ticket(bo, KEY));
    assert_eq!(party.arrive(first), Err(ErrorCode::BadToken));
    party.wait(299.0);
    let moved = party.arrive(second).unwrap();
    assert_eq!(party.last(moved, "welcome").get("player_key"), None);
    let third = party.ticket(moved, KEY);
    party.wait(301.0);
    assert_eq!(party.arrive(third), Err(ErrorCode::BadToken));
    assert_eq!(party.attempt(TV, json!({"type": "hand_over"})).unwrap(), "not_allowed");
}

#[test]
fn a_join_that_arrives_twice_leaves_both_of_its_tokens_good() {
    let (mut party, []) = Party::of([]);
    for connection in [(); 2].map(|()| party.join_with_key("Ada", Some(KEY)).unwrap()) {
        party.resume(connection).unwrap();
    }
    assert_eq!(party.room.roster.guests.len(), 1);
}
