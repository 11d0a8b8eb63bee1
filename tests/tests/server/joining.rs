use futures_util::SinkExt;
use tokio_tungstenite::tungstenite::Message;

use super::*;

#[tokio::test]
async fn a_tv_gets_a_four_digit_code_and_a_phone_a_seat() {
    let site = Site::start().await;
    let mut tv = site.tv().await;
    let code = tv.welcome["code"].as_str().unwrap().to_owned();
    assert!(code.len() == 4 && code.bytes().all(|digit| digit.is_ascii_digit()));
    assert_eq!((&tv.welcome["role"], &tv.view["state"], &tv.view["epoch"]), (&json!("tv"), &json!("START"), &json!(0)));

    let ada = site.enter(join(&format!(" {}-{} ", &code[..2], &code[2..]), "  Ada  ")).await;
    assert_eq!(
        (&ada.welcome["role"], &ada.welcome["seat"], &ada.welcome["seq"]),
        (&json!("player"), &json!(0), &json!(0))
    );
    tv.until(|tv| tv.room["seats"][0]["name"] == "Ada").await;
}

#[tokio::test]
async fn every_refusal_says_why_and_the_same_socket_may_try_again() {
    let site = Site::start().await;
    let tv = site.tv().await;
    let (_ada, code) = (site.join(&tv, "Ada").await, tv.welcome["code"].as_str().unwrap());
    let mut phone = site.connect().await;
    for (message, error, why) in [
        (join("482", "Bo"), "room_not_found", "too short"),
        (join("abcd", "Bo"), "room_not_found", "digits"),
        (join("123456", "Bo"), "room_not_found", "No room has the code 123456"),
        (join(code, " "), "bad_name", "Type a name"),
        (join(code, "Bo the Seventeenth"), "bad_name", "16"),
        (join(code, "ada"), "name_taken", "Ada"),
        (join(code, "\u{410}da"), "name_taken", "Ada"),
        (join(code, "\u{fffc}"), "bad_name", "Type a name"),
        (json!({"type": "join", "protocol": 2}), "unsupported_protocol", "protocol 1"),
        (json!({"type": "join", "protocol": 1, "code": code}), "bad_message", "`name`"),
        (
            json!({"type": "join", "protocol": 1, "code": code, "name": "Bo", "player_key": "x"}),
            "bad_message",
            "16 to 64",
        ),
        (json!({"type": "resume", "protocol": 1, "code": code, "token": "guess"}), "bad_token", "Join"),
        (json!({"type": "host", "epoch": 0, "command": "start"}), "not_allowed", "first"),
        (json!([]), "bad_message", "object"),
    ] {
        phone.send(message.clone()).await;
        let refusal = phone.expect("error").await;
        assert!(refusal["code"] == error && refusal["message"].as_str().unwrap().contains(why), "{message}: {refusal}");
    }
    phone.send(join(code, "Bo")).await;
    assert_eq!(phone.expect("welcome").await["seat"], 1);
}

#[tokio::test]
async fn a_crowd_arriving_at_once_fills_six_seats_and_a_hundred_places_in_the_audience() {
    let site = Site::start().await;
    let mut tv = site.tv().await;
    let code = tv.welcome["code"].as_str().unwrap().to_owned();
    let arrive = async |guest| {
        let mut phone = site.connect().await;
        phone.send(join(&code, &format!("Guest {guest}"))).await;
        (phone.next().await.unwrap(), phone)
    };
    let answers = futures_util::future::join_all((0..110).map(arrive)).await;
    let count = |field: &str, value: &str| answers.iter().filter(|(answer, _)| answer[field] == value).count();
    assert_eq!([count("role", "player"), count("role", "audience"), count("code", "room_full")], [6, 100, 4]);
    tv.until(|tv| tv.room["audience"] == 100 && tv.room["seats"].as_array().unwrap().len() == 6).await;
}

#[tokio::test]
async fn nonsense_from_a_player_is_refused_and_costs_nobody_their_place() {
    let site = Site::start().await;
    let mut tv = site.tv().await;
    let mut ada = site.join(&tv, "Ada").await;
    let nested = format!(r#"{{"type":"input","seq":1,"epoch":0,"input":{}{}}}"#, "[".repeat(5000), "]".repeat(5000));
    let beyond = r#"{"type":"input","seq":1,"epoch":0,"input":{"kind":"tilt","x":1001,"y":0}}"#;
    for frame in [Message::text("{"), Message::binary(vec![0xff]), Message::text(nested), Message::text(beyond)] {
        ada.socket.send(frame).await.unwrap();
        assert_eq!(ada.expect("error").await["code"], "bad_message");
    }
    ada.input(json!({"kind": "tilt", "x": -250, "y": 0, "later": true})).await;
    tv.until(|tv| tv.view["acks"][0] == 1).await;

    let _ = ada.socket.send(Message::text("x".repeat(129 * 1024))).await;
    assert!(ada.expect("error").await["message"].as_str().unwrap().contains("larger than 128 KiB"));
    assert_eq!(ada.next().await, None);
    assert_eq!(site.resume(&ada.welcome).await.welcome["seat"], 0);
}

#[tokio::test]
async fn a_token_is_good_only_in_its_own_room() {
    let site = Site::start().await;
    let (first, second, mut stranger) = (site.tv().await, site.tv().await, site.connect().await);
    let (code, token) = (&second.welcome["code"], &first.welcome["token"]);
    stranger.send(json!({"type": "resume", "protocol": 1, "code": code, "token": token})).await;
    assert_eq!(stranger.expect("error").await["code"], "bad_token");
}
