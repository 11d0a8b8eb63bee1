use std::time::Duration;

use tokio::time::sleep;

use super::*;

#[tokio::test]
async fn a_bot_covers_a_dropped_seat_and_resent_inputs_count_once_on_its_owners_return() {
    let site = Site::start().await;
    let (mut tv, mut ada) = racing(&site).await;
    ada.input(step("left")).await;
    tv.until(|tv| tv.view["acks"][0] == 1).await;
    let welcome = ada.welcome.clone();
    drop(ada);
    quickly(tv.until(|tv| tv.room["seats"][0]["bot"] == true && tv.sees("steps")[0].as_u64() > Some(3))).await;

    let mut ada = site.resume(&welcome).await;
    assert_eq!((&ada.welcome["seat"], ada.seq, &ada.view["state"]), (&json!(0), 1, &json!("MISSION_1")));
    tv.until(|tv| tv.room["seats"][0]["bot"] == false).await;
    tv.expect("view").await;
    let taps = |tv: &Client| tv.sees("steps")[0].as_u64().unwrap() + tv.sees("stumbles")[0].as_u64().unwrap();
    let before = taps(&tv);
    ada.seq = 0;
    for foot in ["left", "right", "left"] {
        ada.input(step(foot)).await;
    }
    tv.until(|tv| tv.view["acks"][0] == 3).await;
    assert_eq!(taps(&tv), before + 2);
}

#[tokio::test]
async fn losing_the_tv_pauses_the_game_until_it_is_back_and_has_counted_down() {
    let site = Site::start().await;
    let (tv, mut ada) = racing(&site).await;
    let welcome = tv.welcome.clone();
    drop(tv);
    quickly(ada.until(|ada| ada.room["paused"] == true)).await;

    let mut tv = site.resume(&welcome).await;
    let frozen = tv.view.clone();
    assert_eq!((&tv.room["pause"]["resume_in"], &frozen["state"]), (&json!(3), &json!("MISSION_1")));
    quickly(ada.meanwhile(tv.until(|tv| tv.room["paused"] == false))).await;
    assert_eq!(tv.view, frozen);
    tv.until(|tv| tv.view != frozen).await;
}

#[tokio::test]
async fn a_reader_that_stalls_gets_the_present_rather_than_a_backlog_and_delays_nobody() {
    let site = Site::start().await;
    let (mut tv, mut ada) = racing(&site).await;
    quickly(tv.expect("ping")).await;
    let (read_before, stalled_at) = (tv.transcript.len(), tv.sees("tick").as_u64().unwrap());
    // The TV stays alive but reads nothing, while Ada watches eight seconds go by.
    for _ in 0..8 {
        tv.send(json!({"type": "pong"})).await;
        let seconds = ada.sees("seconds_left").clone();
        quickly(ada.until(|ada| *ada.sees("seconds_left") != seconds)).await;
    }
    tv.until(|tv| tv.sees("tick").as_u64() > Some(stalled_at + 200)).await;
    let views = tv.transcript[read_before..].iter().filter(|(_, message)| message["type"] == "view").count();
    assert!(views <= 81, "{views} views were waiting");
}

#[tokio::test]
async fn an_abandoned_room_is_freed() {
    let site = Site::start_with(|config| config.abandon_after = Duration::from_secs(1)).await;
    let code = site.tv().await.welcome["code"].clone();
    let mut visitor = site.connect().await;
    for _ in 0..200 {
        visitor.send(json!({"type": "resume", "protocol": 1, "code": code, "token": ""})).await;
        if visitor.expect("error").await["code"] == "room_not_found" {
            return;
        }
        // No faster than a connection may guess.
        quickly(sleep(Duration::from_secs(1))).await;
    }
    panic!("the room is still there");
}
