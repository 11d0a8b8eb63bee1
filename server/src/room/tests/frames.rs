use super::*;

/// A race in which the last tick has only just run.
fn just_after_a_tick<const N: usize>(names: [&str; N]) -> (Party, [ConnectionId; N]) {
    let (mut party, phones) = Party::racing(names);
    party.now = party.room.ticks.deadline().unwrap();
    party.advance();
    (party, phones)
}

#[test]
fn a_step_is_shown_at_once_and_a_tilt_with_the_next_tick() {
    let (mut party, [ada]) = just_after_a_tick(["Ada"]);
    let tick = party.shown("tick");
    party.step(ada, 1, "left");
    assert_eq!((party.shown("steps")[0].clone(), party.shown("tick")), (json!(1), tick));
    party.wait(0.01);
    let tilt = json!({"kind": "tilt", "x": 5, "y": 5});
    party.send(ada, json!({"type": "input", "seq": 2, "epoch": party.room.progress.epoch, "input": tilt}));
    party.wait(0.02);
    assert_eq!(party.last(TV, "view")["acks"][0], 1);
    party.wait(0.004);
    assert_eq!(party.last(TV, "view")["acks"][0], 2);
}

#[test]
fn steps_that_come_together_share_a_view_and_none_waits_longer_than_the_gap() {
    let (mut party, phones) = just_after_a_tick(SIX);
    let before = party.heard(TV, "view").len();
    phones.into_iter().for_each(|phone| party.step(phone, 1, "left"));
    party.wait(0.0081);
    assert_eq!((party.heard(TV, "view").len() - before, party.shown("steps")), (2, json!([1, 1, 1, 1, 1, 1])));
}

#[test]
fn no_flood_gets_a_screen_more_than_155_views_a_second() {
    let (mut party, [ada]) = just_after_a_tick(["Ada"]);
    let before = party.heard(TV, "view").len();
    for seq in 1..=1000 {
        party.step(ada, seq, "left");
        party.wait(0.001);
    }
    let views = party.heard(TV, "view").len() - before;
    assert!((130..=156).contains(&views), "{views}");
}

#[test]
fn a_phone_is_sent_a_view_only_when_its_own_has_changed() {
    let (mut party, [ada, bo]) = just_after_a_tick(["Ada", "Bo"]);
    let count = |party: &Party| [ada, bo].map(|phone| party.heard(phone, "view").len());
    let before = count(&party);
    party.step(ada, 1, "left");
    assert_eq!(count(&party), [before[0] + 1, before[1]]);
}
