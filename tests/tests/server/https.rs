//! HTTPS on the same port as HTTP.

use std::{fs, path::Path};

use blob_island::Https;
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_rustls::{
    TlsConnector,
    client::TlsStream,
    rustls::{
        ClientConfig, RootCertStore,
        pki_types::{CertificateDer, pem::PemObject},
    },
};
use tokio_tungstenite::{client_async, tungstenite::Message};
use x509_parser::{oid_registry::OID_SIG_ECDSA_WITH_SHA256, pem::parse_x509_pem};

use super::*;

fn kept(folder: &Path) -> String {
    let file: Value = serde_json::from_slice(&fs::read(folder.join("certificate.json")).unwrap()).unwrap();
    file["certificate"].as_str().unwrap().to_owned()
}

/// Fails unless the server shows `certificate`, and it holds `name`.
async fn shake_hands(site: &Site, name: &'static str, certificate: &str) -> std::io::Result<TlsStream<TcpStream>> {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_slice(certificate.as_bytes()).unwrap()).unwrap();
    #[allow(deprecated, reason = "ring is the server's provider too")]
    let config = ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
    let connector = TlsConnector::from(std::sync::Arc::new(config));
    connector.connect(name.try_into().unwrap(), TcpStream::connect(site.address).await?).await
}

async fn offers_https(site: &Site, headers: &str) -> bool {
    serde_json::from_slice::<Value>(&site.get("/api/server", headers).await.1).unwrap()["https"] == true
}

#[tokio::test]
async fn one_port_answers_both_with_a_certificate_that_apple_accepts_and_that_outlasts_a_restart() {
    let site = Site::start().await;
    assert!(shake_hands(&site, "192.168.1.20", &kept(site.folder.path())).await.is_err());
    let site = Site::start_in(site.stop().await, |_| {}).await;
    assert!(offers_https(&site, "Host: 192.168.1.20:8080\r\n").await);
    let certificate = kept(site.folder.path());
    let (_, pem) = parse_x509_pem(certificate.as_bytes()).unwrap();
    let parsed = pem.parse_x509().unwrap();
    assert!(parsed.extended_key_usage().unwrap().unwrap().value.server_auth && !parsed.is_ca());
    assert_eq!(parsed.signature_algorithm.algorithm, OID_SIG_ECDSA_WITH_SHA256);
    assert!((365..=825).contains(&(parsed.validity.not_after - parsed.validity.not_before).unwrap().whole_days()));

    let site = Site::start_in(site.stop().await, |_| {}).await;
    let tv = site.tv().await;
    let stream = shake_hands(&site, "192.168.1.20", &certificate).await.unwrap();
    let (mut socket, answer) = client_async("wss://192.168.1.20/ws", stream).await.unwrap();
    assert!(!answer.headers().contains_key("strict-transport-security"));
    socket.send(Message::text(join(tv.welcome["code"].as_str().unwrap(), "Ada").to_string())).await.unwrap();
    while !socket.next().await.unwrap().unwrap().to_string().contains(r#""role":"player""#) {}
}

#[tokio::test]
async fn a_certificate_that_phones_are_using_is_not_replaced_for_a_new_name() {
    let site = Site::start().await;
    let certificate = kept(site.folder.path());
    shake_hands(&site, "localhost", &certificate).await.unwrap();
    assert!(offers_https(&site, "Host: laptop.local:8080\r\n").await);
    shake_hands(&site, "localhost", &certificate).await.unwrap();
}

#[tokio::test]
async fn an_operators_own_certificate_is_used_in_its_place() {
    let (own, folder) =
        (rcgen::generate_simple_self_signed(["party.example".into()]).unwrap(), tempfile::tempdir().unwrap());
    let (certificate, key) = (folder.path().join("chain.pem"), folder.path().join("key.pem"));
    fs::write(&certificate, own.cert.pem()).and(fs::write(&key, own.signing_key.serialize_pem())).unwrap();
    let site = Site::start_in(folder, |config| config.https = Https::Files { certificate, key }).await;
    shake_hands(&site, "party.example", &own.cert.pem()).await.unwrap();
    assert!(!site.folder.path().join("certificate.json").exists());
}

#[tokio::test]
async fn it_is_not_offered_through_a_proxy_or_when_it_is_off() {
    assert!(!offers_https(&Site::start().await, "X-Forwarded-For: 192.0.2.1\r\n").await);
    assert!(!offers_https(&Site::start_with(|config| config.https = Https::Off).await, "").await);
}
