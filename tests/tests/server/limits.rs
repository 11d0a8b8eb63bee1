//! Each limit at its default.

use futures_util::{SinkExt, future::join_all};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use tokio_tungstenite::tungstenite::Message;

use super::*;

fn is_limit(answer: &Value, reason: &str) -> bool {
    answer["code"] == "rate_limited" && answer["reason"] == reason
}

async fn behind_a_proxy() -> Site {
    Site::start_with(|config| config.trusted_proxies = vec!["127.0.0.1/32".parse().unwrap()]).await
}

async fn from(site: &Site, address: &str) -> Client {
    site.connect_with(&[("x-forwarded-for", address)]).await.unwrap()
}

/// How many wrong codes an address gets a true answer for, with a new socket for each.
async fn guesses(site: &Site, address: impl Fn(usize) -> String) -> usize {
    for guess in 0..500 {
        let answer = from(site, &address(guess)).await.ask(join("123456", "Eve")).await;
        if is_limit(&answer, "codes") {
            return guess;
        }
        assert_eq!(answer["code"], "room_not_found");
    }
    500
}

#[tokio::test]
async fn two_hundred_guests_at_one_address_all_get_in_after_a_typo_each_and_can_each_play_the_arcade() {
    let site = Site::start().await;
    let tvs = join_all((0..34).map(|_| site.tv())).await;
    let arrive = async |guest: usize| {
        let (mut phone, name) = (site.connect().await, format!("Guest {guest}"));
        assert_eq!(phone.ask(join("123456", &name)).await["code"], "room_not_found");
        assert_eq!(phone.ask(join(tvs[guest / 6].welcome["code"].as_str().unwrap(), &name)).await["role"], "player");
        assert_eq!(site.connect().await.ask(snake(&name)).await["type"], "welcome");
        phone
    };
    join_all((0..200).map(arrive)).await;
}

#[tokio::test]
async fn a_flood_is_told_so_and_dropped_then_cut_off_and_costs_nobody_their_place() {
    let site = Site::start().await;
    let mut tv = site.tv().await;
    let mut ada = site.join(&tv, "Ada").await;
    for _ in 0..400 {
        ada.input(json!({"kind": "tap"})).await;
    }
    tv.until(|tv| tv.view["acks"][0] == 400).await;
    for _ in 0..100_000 {
        if ada.socket.feed(Message::text(r#"{"type":"pong"}"#)).await.is_err() {
            break;
        }
    }
    let _ = ada.socket.flush().await;
    assert!(is_limit(&ada.expect("error").await, "messages"));
    while ada.next().await.is_some() {}
    assert_eq!(site.resume(&ada.welcome).await.seq, 400);
}

#[tokio::test]
async fn a_connection_that_never_gets_to_the_point_is_closed() {
    let site = Site::start().await;
    let dawdle = async |start: &[u8]| {
        let mut stream = TcpStream::connect(site.address).await.unwrap();
        stream.write_all(start).await.unwrap();
        let _ = stream.read_to_end(&mut Vec::new()).await;
    };
    let chatter = async {
        let mut client = site.connect().await;
        while client.ask(json!({"type": "ping"})).await["type"] == "pong" {
            tokio::time::sleep(std::time::Duration::from_millis(300)).await;
        }
        assert_eq!(client.transcript.last().unwrap().1["code"], "timed_out");
    };
    let starts: [&[u8]; 4] =
        [b"", b"\x16\x03", b"GET / HTTP/1.1\r\nHost", b"POST /poll/send HTTP/1.0\r\nContent-Length: 9\r\n\r\n{"];
    let all = async { tokio::join!(join_all(starts.map(dawdle)), chatter) };
    quickly(tokio::time::timeout(std::time::Duration::from_secs(120), all)).await.expect("one was never closed");
}

#[tokio::test]
async fn guessing_codes_stops_telling_right_from_wrong_but_never_shuts_out_a_party_at_the_same_address() {
    let site = behind_a_proxy().await;
    let (mut own_tv, mut far_tv) = (from(&site, "192.0.2.1").await, from(&site, "192.0.2.2").await);
    let [own, far] = [own_tv.ask(create()).await, far_tv.ask(create()).await];
    assert!((300..400).contains(&guesses(&site, |_| "192.0.2.1".into()).await));

    let resume = |token: &Value| json!({"type": "resume", "protocol": 1, "code": far["code"], "token": token});
    for hello in [json!({"type": "watch", "protocol": 1, "code": far["code"]}), resume(&json!("guess"))] {
        // One guess comes back every two seconds, and may have just now.
        let mut answers = Vec::new();
        for _ in 0..5 {
            guesses(&site, |_| "192.0.2.1".into()).await;
            answers.push(from(&site, "192.0.2.1").await.ask(hello.clone()).await);
        }
        assert!(is_limit(&answers[0], "codes") || is_limit(&answers[1], "codes"), "{answers:?}");
    }
    for (address, hello) in [
        ("192.0.2.1", join(own["code"].as_str().unwrap(), "Ada")),
        ("192.0.2.3", join(far["code"].as_str().unwrap(), "Bo")),
        ("192.0.2.1", resume(&far["token"])),
    ] {
        assert_eq!(from(&site, address).await.ask(hello).await["type"], "welcome");
    }
}

#[tokio::test]
async fn a_forwarded_address_from_anyone_else_changes_nothing_and_the_flag_lifts_only_the_limit_for_an_address() {
    let any_address = |guess| format!("10.0.{}.{}", guess / 256, guess % 256);
    assert!(guesses(&Site::start().await, any_address).await < 400);
    let site = Site::start_with(|config| config.address_limits = false).await;
    assert_eq!(guesses(&site, any_address).await, 500);
    let (mut guesser, mut answers) = (site.connect().await, Vec::new());
    for _ in 0..100 {
        answers.push(guesser.ask(join("123456", "Eve")).await);
    }
    assert!(!is_limit(&answers[19], "codes") && answers.iter().any(|answer| is_limit(answer, "codes")));
}

#[tokio::test]
async fn an_address_has_a_hundred_parties_and_two_thousand_runs_open_and_the_server_what_its_flag_says() {
    let site = behind_a_proxy().await;
    for (hello, most) in [(create(), 100), (snake("Ada"), 2000)] {
        for _ in 0..most {
            assert_eq!(site.connect().await.ask(hello.clone()).await["type"], "welcome");
        }
        assert!(is_limit(&site.connect().await.ask(hello.clone()).await, "rooms"));
        assert_eq!(from(&site, "192.0.2.1").await.ask(hello).await["type"], "welcome");
    }

    let site = Site::start_with(|config| config.max_rooms = 2).await;
    let (_tv, mut player, mut late) = (site.tv().await, site.connect().await, site.connect().await);
    player.ask(snake("Ada")).await;
    assert!(is_limit(&late.ask(create()).await, "server_full"));
    assert!(site.get("/readyz", "").await.0.starts_with("http/1.0 503"));
    assert!(site.get("/readyz?even-if-full", "").await.0.starts_with("http/1.0 200"));
    player.send(json!({"type": "leave"})).await;
    while player.next().await.is_some() {}
    assert_eq!(late.ask(create()).await["type"], "welcome");
}

#[tokio::test]
async fn an_address_that_has_stored_too_much_can_start_no_run_or_contest_and_loses_no_score() {
    let site = Site::start().await;
    let mut tv = site.tv().await;
    let mut ada = site.join(&tv, "Ada").await;
    let hello = json!({"type": "solo", "protocol": 1, "game": "spring", "level": 3, "name": "Bo", "player_key": "0123456789abcdef"});
    let store_a_long_run = async || {
        let mut player = site.connect().await;
        if is_limit(&player.ask(hello.clone()).await, "runs") {
            return false;
        }
        let (run, moves) = (player.expect("run").await, arcade::smile_moves(49_900));
        for (index, batch) in moves.chunks(10_000).enumerate() {
            player
                .send(json!({"type": "moves", "run": run["run"], "from": index * 10_000, "moves": batch, "tick": 0}))
                .await;
        }
        assert_eq!(player.expect("result").await["score"], 99_825);
        true
    };
    let storing = async {
        let mut stored = 0;
        while store_a_long_run().await {
            stored += 1;
            assert!(stored < 200, "it was never refused");
        }
        stored
    };
    assert!(tv.meanwhile(ada.meanwhile(storing)).await >= 28);
    tv.send(json!({"type": "host", "epoch": 0, "command": "choose", "game": "snake"})).await;
    assert!(is_limit(&tv.ask(json!({"type": "host", "epoch": 0, "command": "start"})).await, "runs"));
}

#[tokio::test]
async fn a_run_takes_a_hundred_thousand_moves() {
    let site = Site::start().await;
    let mut player = site.connect().await;
    player.send(json!({"type": "solo", "protocol": 1, "game": "spring", "level": 3, "name": "Bo", "player_key": "0123456789abcdef"})).await;
    let (run, moves) = (player.expect("run").await, &arcade::smile_moves(5000)[..10_000]);
    let batch = |from| json!({"type": "moves", "run": run["run"], "from": from, "moves": moves, "tick": 0});
    for from in (0..100_000).step_by(10_000) {
        assert_eq!(player.ask(batch(from)).await["moves"], from + 10_000);
    }
    assert!(player.ask(batch(100_000)).await["message"].as_str().unwrap().contains("100"));
}
