//! A self-signed certificate that Apple's devices accept: names in the SAN, the serverAuth purpose, SHA-256, and a life
//! under 825 days. A new one makes every phone warn again, so it is kept until it expires or lacks a name.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::{SignedDuration, Timestamp, tz::Offset};
use rcgen::{CertificateParams, DnType, ExtendedKeyUsagePurpose, IsCa, KeyPair, KeyUsagePurpose, date_time_ymd};
use serde::{Deserialize, Serialize};
use tokio_rustls::rustls::{ServerConfig, pki_types::ServerName};
use url::{Host, Url};

use super::{Error, configure};
use crate::addresses::PublicUrl;

const FILE: &str = "certificate.json";
const DAY: SignedDuration = SignedDuration::from_hours(24);
const LIFE_DAYS: i32 = 730;
/// It is valid for so long beyond either end of its use, for phones whose clocks are wrong.
const SLACK_DAYS: i32 = 7;
/// Anyone can ask for any host, so the names that are learned from requests have an end.
const MOST_NAMES: usize = 32;

pub struct SelfSigned {
    path: PathBuf,
    /// What the certificate must hold.
    names: Vec<String>,
    issued: Option<Issued>,
}

#[derive(Serialize, Deserialize)]
struct Issued {
    names: Vec<String>,
    /// In seconds since 1970.
    issued_at: i64,
    certificate: String,
    key: String,
}

impl SelfSigned {
    pub fn open(folder: &Path, mut names: Vec<String>) -> Self {
        let path = folder.join(FILE);
        let issued = fs::read(&path).ok().and_then(|text| serde_json::from_slice::<Issued>(&text).ok());
        let issued = issued.filter(|issued| issued.configure().is_ok());
        let old = issued.as_ref().map(|issued| issued.names.clone()).unwrap_or_default();
        if names.iter().all(|name| old.contains(name)) {
            names = old;
        } else {
            // A laptop comes back to its old networks.
            let earlier: Vec<_> = old.into_iter().filter(|name| !names.contains(name)).take(MOST_NAMES / 4).collect();
            names.extend(earlier);
        }
        Self { path, names, issued }
    }

    pub fn wanted_name(&self, host: &str) -> Option<String> {
        name_in(&format!("http://{host}")).filter(|name| self.names.len() < MOST_NAMES && !self.names.contains(name))
    }

    pub fn learn(&mut self, host: &str) {
        self.names.extend(self.wanted_name(host));
    }

    /// Issues a new certificate if the last will not do.
    pub fn current(&mut self, now: Timestamp) -> Result<Arc<ServerConfig>, Error> {
        let is_good = |issued: &&Issued| {
            let age_days = now.as_second().saturating_sub(issued.issued_at) / DAY.as_secs();
            issued.names == self.names && (0..LIFE_DAYS.into()).contains(&age_days)
        };
        if let Some(issued) = self.issued.as_ref().filter(is_good) {
            return issued.configure();
        }
        let issued = self.issued.insert(issue(self.names.clone(), now)?);
        tracing::info!(names = ?issued.names, "made a certificate");
        if let Err(error) = keep(issued, &self.path) {
            tracing::warn!(%error, "cannot keep the certificate, so phones will warn again after a restart");
        }
        issued.configure()
    }
}

impl Issued {
    fn configure(&self) -> Result<Arc<ServerConfig>, Error> {
        configure(self.certificate.as_bytes(), self.key.as_bytes())
    }
}

fn issue(names: Vec<String>, now: Timestamp) -> Result<Issued, Error> {
    let date = |days: i32| {
        let date = Offset::UTC.to_datetime(now + DAY * days);
        date_time_ymd(date.year().into(), date.month().cast_unsigned(), date.day().cast_unsigned())
    };
    let mut params = CertificateParams::new(names.clone())?;
    (params.not_before, params.not_after) = (date(-SLACK_DAYS), date(LIFE_DAYS + SLACK_DAYS));
    params.distinguished_name.push(DnType::CommonName, "Blob Island");
    params.is_ca = IsCa::ExplicitNoCa;
    params.key_usages = vec![KeyUsagePurpose::DigitalSignature];
    params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
    let key = KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?;
    Ok(Issued {
        names,
        issued_at: now.as_second(),
        certificate: params.self_signed(&key)?.pem(),
        key: key.serialize_pem(),
    })
}

/// Whole or not at all, and readable by its owner alone.
fn keep(issued: &Issued, path: &Path) -> Result<(), Error> {
    let folder = path.parent().ok_or("it has no folder")?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(&serde_json::to_vec_pretty(issued)?)?;
    file.persist(path)?;
    Ok(())
}

/// The names that are known at the start. Any other is learned when a page is opened at it.
pub fn own_names(public_url: Option<&PublicUrl>) -> Vec<String> {
    let public = public_url.and_then(|url| name_in(&url.to_string()));
    let lan = crate::addresses::lan_address().map(|ip| ip.to_string());
    let mut names: Vec<_> = ["localhost", "127.0.0.1"].map(String::from).into_iter().chain(public).chain(lan).collect();
    names.dedup();
    names
}

fn name_in(url: &str) -> Option<String> {
    let name = match Url::parse(url).ok()?.host()? {
        Host::Ipv6(ip) => ip.to_string(),
        host => host.to_string(),
    };
    ServerName::try_from(name.as_str()).is_ok().then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The certificate that a server with these names would have after starting on a day.
    fn after_start(folder: &Path, names: &[&str], day: i32) -> String {
        let mut self_signed = SelfSigned::open(folder, names.iter().map(|name| name.to_string()).collect());
        self_signed.current(Timestamp::UNIX_EPOCH + DAY * (20_000 + day)).unwrap();
        self_signed.issued.unwrap().certificate
    }

    #[test]
    fn it_is_kept_until_it_expires_or_the_machine_has_a_new_address() {
        let folder = tempfile::tempdir().unwrap();
        let mut seen = Vec::new();
        for (address, day, is_new) in [
            ("192.168.1.20", 0, true),
            ("192.168.1.20", 729, false),
            ("192.168.1.20", 730, true),
            ("10.0.0.7", 731, true),
            ("192.168.1.20", 732, false),
            ("192.168.1.20", 0, true),
        ] {
            let certificate = after_start(folder.path(), &["localhost", address], day);
            assert_eq!(!seen.contains(&certificate), is_new, "{address} on day {day}");
            seen.push(certificate);
        }
    }

    #[test]
    fn a_damaged_file_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let first = after_start(folder.path(), &["localhost"], 0);
        let path = folder.path().join(FILE);
        fs::write(&path, fs::read_to_string(&path).unwrap().replace("PRIVATE", "PRIVET")).unwrap();
        assert_ne!(after_start(folder.path(), &["localhost"], 0), first);
    }

    #[test]
    fn requests_add_only_real_names_and_only_so_many() {
        let folder = tempfile::tempdir().unwrap();
        let mut self_signed = SelfSigned::open(folder.path(), vec!["localhost".into()]);
        for host in ["Party.LAN:8080", "[fd00::7]:8080", "localhost:1", "two words", "*.lan", ""] {
            self_signed.learn(host);
        }
        assert_eq!(self_signed.names, ["localhost", "party.lan", "fd00::7"]);
        (0..100).for_each(|host| self_signed.learn(&format!("host{host}.lan")));
        assert_eq!(self_signed.names.len(), MOST_NAMES);
    }
}
