//! What all the routes under `/api` share: their errors, and which sites may read them.

use super::*;

const ALLOWED: &str = "https://games.example";

async fn site() -> Site {
    Site::start_with(|config| config.allowed_origins = vec![ALLOWED.parse().unwrap()]).await
}

#[tokio::test]
async fn every_failure_is_one_short_line_in_json() {
    let site = site().await;
    let long = "%1b%0a".repeat(1000);
    for (method, path, status, cause) in [
        ("GET", "/api/leaderboards/snake?limit=1&limit=2", 400, "`limit`"),
        ("GET", "/api/address?origin=a&origin=b", 400, "`origin`"),
        ("GET", "/api/runs/%ff", 400, "UTF-8"),
        ("GET", "/api/leaderboards/%ff", 400, "UTF-8"),
        ("GET", &format!("/api/leaderboards/{long}"), 404, "No such board"),
        ("GET", &format!("/api/leaderboards/snake?period={long}"), 400, "`period`"),
        ("GET", "/api", 404, "no such route"),
        ("GET", "/api/", 404, "no such route"),
        ("GET", "/api/runs/", 404, "no such route"),
        ("GET", "/api/leaderboards/snake/1", 404, "no such route"),
        ("POST", "/api/leaderboards/snake", 405, "Not Allowed"),
        ("GET", "/poll/open", 405, "Not Allowed"),
        ("POST", "/poll/shut", 404, "no such route"),
        ("GET", "/ws", 400, "websockets"),
    ] {
        let (head, body) = site.request(&format!("{method} {path} HTTP/1.0\r\nOrigin: {ALLOWED}\r\n\r\n")).await;
        assert!(head.starts_with(&format!("http/1.0 {status}")) && head.contains("application/json"), "{path}: {head}");
        assert!(
            head.contains("access-control-allow-origin") && head.contains("\nallow: ") == (status == 405),
            "{head}"
        );
        let why = serde_json::from_slice::<Value>(&body).unwrap()["message"].as_str().unwrap().to_owned();
        assert!(why.contains(cause) && why.len() < 250 && !why.contains(char::is_control), "{path}: {why:?}");
    }
}

#[tokio::test]
async fn only_an_allowed_site_may_read_the_api_and_it_may_send_a_player_key() {
    let site = site().await;
    let asking = "Access-Control-Request-Method: GET\r\nAccess-Control-Request-Headers: authorization\r\n";
    for path in ["/api/leaderboards/snake", "/api/runs/none", "/api/server", "/api/address", "/poll/open"] {
        for origin in [ALLOWED, "https://other.example", "null"] {
            let (answer, _) = site.get(path, &format!("Origin: {origin}\r\n")).await;
            let (preflight, _) =
                site.request(&format!("OPTIONS {path} HTTP/1.0\r\nOrigin: {origin}\r\n{asking}\r\n")).await;
            assert!(preflight.starts_with("http/1.0 200") && preflight.contains("allow-headers: authorization"));
            for head in [answer, preflight] {
                let reader = head.lines().find_map(|line| line.strip_prefix("access-control-allow-origin: "));
                assert_eq!(reader, (origin == ALLOWED).then_some(origin), "{path}");
                assert!(head.contains("vary: origin"), "{head}");
            }
        }
    }
}

#[tokio::test]
async fn behind_a_proxy_that_drops_the_port_the_refusal_names_the_cause_and_the_flag_that_mends_it() {
    let headers = "Host: party.example\r\nOrigin: http://party.example:8443\r\n";
    let (status, answer) = site().await.post("/poll/open", headers, "").await;
    assert_eq!((status, &answer["reason"]), (403, &json!("origin")));
    for words in ["http://party.example:8443", "Host is party.example.", "port", "--public-url"] {
        assert!(answer["message"].as_str().unwrap().contains(words), "{answer}");
    }
    let mended = Site::start_with(|config| config.public_url = "http://party.example:8443".parse().ok()).await;
    assert_eq!(mended.post("/poll/open", headers, "").await.0, 200);
}

#[tokio::test]
async fn the_missions_are_listed_with_their_names_and_sizes_and_no_example_is() {
    let listed = site().await.json("/api/missions").await["missions"].take();
    let find = |id: &str| listed.as_array().unwrap().iter().find(|mission| mission["id"] == id);
    assert_eq!(
        find("hunt"),
        Some(&json!({"id": "hunt", "name": "Hunt in the Darkness", "min": 2, "max": 2, "calm": false}))
    );
    assert_eq!(
        find("berries"),
        Some(&json!({"id": "berries", "name": "Bad Berries", "min": 2, "max": 16, "calm": true}))
    );
    assert_eq!(find("pearls"), None);
}
