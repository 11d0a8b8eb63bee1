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
