use std::io::Read;

use super::*;

#[tokio::test]
async fn pages_and_health_checks_answer_and_other_paths_do_not() {
    let site = Site::start().await;
    for path in ["/", "/tv", "/join", "/join?code=4821", "/play", "/arcade", "/scores", "/healthz", "/readyz"] {
        assert!(site.get(path, "").await.0.starts_with("http/1.0 200"), "{path}");
    }
    for path in ["/admin", "/assets/0/boot.js", "/assets/../Cargo.toml"] {
        assert!(site.get(path, "").await.0.starts_with("http/1.0 404"), "{path}");
    }
}

#[tokio::test]
async fn a_page_is_never_cached_and_its_bundle_is_for_good_compressed_on_request() {
    let site = Site::start().await;
    let (head, page) = site.get("/join", "").await;
    assert!(head.contains("cache-control: no-cache"));
    let page = String::from_utf8(page).unwrap();
    let wasm = format!("{}_bg.wasm", page.split("data-bundle=\"").nth(1).unwrap().split('"').next().unwrap());

    let (head, plain) = site.get(&wasm, "Accept-Encoding: gzip;q=0\r\n").await;
    assert!(head.contains("immutable") && head.contains("application/wasm") && plain.starts_with(b"\0asm"));
    let ((head, gzipped), mut unpacked) = (site.get(&wasm, "Accept-Encoding: br, gzip\r\n").await, Vec::new());
    flate2::read::GzDecoder::new(&gzipped[..]).read_to_end(&mut unpacked).unwrap();
    assert!(head.contains("content-encoding: gzip") && unpacked == plain);
}

#[tokio::test]
async fn gzip_is_sent_just_when_accept_encoding_takes_it() {
    let site = Site::start().await;
    let taking =
        ["gzip; q=1.0", "gzip ;q=0.5", "GZIP", "gzip;Q=1", "br;q=1, gzip;q=0.001", "*", "br\r\nAccept-Encoding: gzip"];
    let refusing = ["", "identity", "br", "gzip; q=0", "gzip;q=0.000", "*, gzip;q=0", "*;q=0, identity", "gzipped"];
    for accepted in taking.iter().chain(&refusing) {
        let (head, _) = site.get("/join", &format!("Accept-Encoding: {accepted}\r\n")).await;
        assert_eq!(head.contains("content-encoding: gzip"), taking.contains(accepted), "{accepted}");
    }
}

#[tokio::test]
async fn a_mistyped_address_leads_to_its_page_with_its_query() {
    let site = Site::start().await;
    for (typed, page) in [
        ("/join/", "/join"),
        ("/TV", "/tv"),
        ("/Join/?code=4821&name=a%20b", "/join?code=4821&name=a%20b"),
        ("/tv/?code=", "/tv?code="),
        ("//ARCADE//?game=snake", "/arcade?game=snake"),
        ("/scores.", "/scores"),
        ("/join%20", "/join"),
        ("//", "/"),
    ] {
        let (head, _) = site.get(typed, "").await;
        assert!(head.starts_with("http/1.0 307") && head.contains(&format!("location: {page}\r\n")), "{typed}: {head}");
    }
    for path in ["/joint", "/join/tv", "//other.example/join"] {
        assert!(site.get(path, "").await.0.starts_with("http/1.0 404"), "{path}");
    }
}

#[tokio::test]
async fn the_address_for_phones_is_never_loopback() {
    let address = async |site: &Site, origin: &str| {
        let (_, body) = site.get(&format!("/api/address?origin={origin}"), "").await;
        serde_json::from_slice::<Value>(&body).unwrap()["address"].clone()
    };
    let site = Site::start().await;
    assert_eq!(address(&site, "http://localhost:8080").await, Value::Null);
    assert_eq!(address(&site, "http://party.test:8080").await, "http://party.test:8080");
    let site = Site::start_with(|config| config.public_url = "https://party.example".parse().ok()).await;
    assert_eq!(address(&site, "http://localhost:8080").await, "https://party.example");
}

#[tokio::test]
async fn every_page_forbids_inline_script_and_other_hosts_and_only_the_oldest_browsers_get_eval() {
    let site = Site::start().await;
    let policy = async |path: &str, browser: &str| {
        let (head, _) = site.get(path, &format!("User-Agent: {browser}\r\n")).await;
        head.lines().find_map(|line| line.strip_prefix("content-security-policy: ")).unwrap().to_owned()
    };
    for path in ["/", "/tv", "/join", "/play", "/contest", "/arcade", "/scores"] {
        let policy = policy(path, "Mozilla/5.0 (Linux; Android 15) Chrome/150.0.0.0 Safari/537.36").await;
        assert!(policy.starts_with("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';"), "{policy}");
        assert!(["'unsafe-", "*", ":"].iter().all(|loose| !policy.contains(loose)), "{policy}");
    }
    for browser in ["(iPhone; CPU iPhone OS 15_8 like Mac OS X) CriOS/120", "Version/15.1 Safari", "Chrome/96.0.4664"] {
        assert!(policy("/play", browser).await.contains("'unsafe-eval'"), "{browser}");
    }
}

#[tokio::test]
async fn another_sites_page_may_connect_only_if_a_flag_allows_it() {
    let allowed = "https://games.example";
    let site = Site::start_with(|config| config.allowed_origins = vec![allowed.parse().unwrap()]).await;
    let own = format!("http://{}", site.address);
    for (origin, is_let_in) in [(&*own, true), (allowed, true), ("https://other.example", false), ("null", false)] {
        assert_eq!(site.connect_with(&[("origin", origin)]).await.is_ok(), is_let_in, "{origin}");
        let (status, _) = site.post("/poll/open", &format!("Host: {}\r\nOrigin: {origin}\r\n", site.address), "").await;
        assert_eq!(status, if is_let_in { 200 } else { 403 }, "{origin}");
    }
}
