//! Reaching PostgreSQL as hosts offer it: encrypted, and through a pooler.

use blob_tests::Pooler;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};

use super::*;

/// Each user can get in one way alone, so that getting in shows which was used.
const RULES: &str = "host all blob 127.0.0.1/32 trust
                     hostssl all encrypted 127.0.0.1/32 scram-sha-256
                     hostnossl all plain 127.0.0.1/32 trust
                     hostssl all certified 127.0.0.1/32 cert";

/// A self-signed certificate for 127.0.0.1, marked as an authority's as OpenSSL does.
fn authority(name: &str) -> CertifiedIssuer<'static, KeyPair> {
    let mut params = CertificateParams::new(["127.0.0.1".to_owned()]).unwrap();
    params.distinguished_name.push(DnType::CommonName, name);
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

/// A certificate and its key, in PEM.
fn issue(authority: &CertifiedIssuer<KeyPair>, name: &str) -> (String, String) {
    let (mut params, key) = (CertificateParams::new([name.to_owned()]).unwrap(), KeyPair::generate().unwrap());
    params.distinguished_name.push(DnType::CommonName, name);
    (params.signed_by(&key, authority).unwrap().pem(), key.serialize_pem())
}

/// A database with TLS, and a client's folder with `root.crt`, a stranger's `other.crt`, and `client.crt` and its key.
struct Hosted {
    database: Database,
    folder: TempDir,
}

impl Hosted {
    fn start(root: &CertifiedIssuer<KeyPair>, (certificate, key): (String, String)) -> Self {
        let database = Database::start_with(&[
            ("postgresql.auto.conf", "ssl = on\nssl_ca_file = 'root.crt'"),
            ("pg_hba.conf", RULES),
            ("root.crt", &root.pem()),
            ("server.crt", &certificate),
            ("server.key", &key),
        ]);
        database.query("CREATE USER encrypted SUPERUSER PASSWORD 'hunter2'; CREATE USER plain SUPERUSER; CREATE USER certified SUPERUSER");
        let (folder, client) = (TempDir::new().unwrap(), issue(root, "certified"));
        for (name, text) in [
            ("root.crt", root.pem()),
            ("other.crt", authority("Other").pem()),
            ("client.crt", client.0),
            ("client.key", client.1),
        ] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self { database, folder }
    }

    /// Connects as `user`, with a URL's `query` and a variable such as `PGSSLMODE=disable`, or none.
    fn check(&self, (user, query, variable, expected): (&str, &str, &str, Result<(), &str>)) {
        let url = format!("{}?{query}", self.database.url().replace("blob@", &format!("{user}:hunter2@")));
        let mut export = command(Path::new("unused"), &["export", "snake", "--database-url", &url]);
        export.current_dir(&self.folder).env("HOME", self.folder.path()).envs(variable.split_once('='));
        match (outcome(&mut export), expected) {
            (Ok(_), Ok(())) => {}
            (Err(line), Err(cause)) if line.contains(cause) && !line.contains("hunter2") => {}
            (got, _) => panic!("{user} with {query:?} and {variable:?}: {got:?}, not {expected:?}"),
        }
    }
}

#[test]
fn sslmode_and_its_relatives_mean_what_they_do_in_libpq_but_require_verifies() {
    let root = authority("Root");
    let hosted = Hosted::start(&root, issue(&root, "127.0.0.1"));
    let (refused, untrusted) = (Err("no pg_hba.conf entry"), Err("invalid peer certificate"));
    let cases = [
        ("encrypted", "", "", Ok(())),
        ("encrypted", "sslmode=prefer", "PGSSLMODE=disable", Ok(())),
        ("encrypted", "sslmode=allow", "", Ok(())),
        ("encrypted", "sslmode=disable", "", refused),
        ("encrypted", "", "PGSSLMODE=disable", refused),
        ("plain", "", "", Ok(())),
        ("plain", "sslmode=allow", "", Ok(())),
        ("plain", "sslmode=disable", "", Ok(())),
        ("plain", "sslrootcert=root.crt", "PGSSLMODE=require", refused),
        ("encrypted", "sslmode=require", "", untrusted),
        ("encrypted", "", "PGSSLMODE=require", untrusted),
        ("encrypted", "sslmode=require", "SSL_CERT_FILE=root.crt", Ok(())),
        ("encrypted", "sslmode=require&channel_binding=require", "SSL_CERT_FILE=root.crt", Ok(())),
        ("encrypted", "channel_binding=require", "", Ok(())),
        ("plain", "channel_binding=require&sslmode=disable", "", Err("channel binding")),
        ("plain", "sslmode=disable", "PGCHANNELBINDING=require", Err("channel binding")),
        ("encrypted", "sslmode=verify-full&sslrootcert=root.crt", "", Ok(())),
        ("encrypted", "sslmode=verify-full", "PGSSLROOTCERT=root.crt", Ok(())),
        ("encrypted", "sslmode=verify-full&sslrootcert=other.crt", "SSL_CERT_FILE=root.crt", untrusted),
        ("encrypted", "sslmode=verify-ca&sslrootcert=other.crt", "", untrusted),
        ("encrypted", "sslmode=verify-ca", "SSL_CERT_FILE=root.crt", Err("needs a file in sslrootcert")),
        ("encrypted", "sslmode=verify-ca&sslrootcert=missing.crt", "", Err("cannot read missing.crt")),
        ("encrypted", "sslrootcert=system", "SSL_CERT_FILE=root.crt", Ok(())),
        ("encrypted", "sslrootcert=system", "", untrusted),
        ("encrypted", "sslrootcert=system&sslmode=prefer", "", Err("needs sslmode=verify-full")),
        ("certified", "sslcert=client.crt&sslkey=client.key", "", Ok(())),
        ("certified", "", "", Err("client certificate")),
        ("encrypted", "sslmode=maybe", "", Err("verify-ca or verify-full")),
        ("encrypted", "", "PGSSLMODE=maybe", Err("PGSSLMODE")),
    ];
    cases.into_iter().for_each(|case| hosted.check(case));
}

#[test]
fn only_verify_ca_takes_a_trusted_certificate_for_another_name() {
    let root = authority("Root");
    let hosted = Hosted::start(&root, issue(&root, "db.example"));
    let usual_place = hosted.folder.path().join(".postgresql");
    fs::create_dir(&usual_place).unwrap();
    fs::write(usual_place.join("root.crt"), root.pem()).unwrap();
    hosted.check(("encrypted", "sslmode=verify-ca", "", Ok(())));
    hosted.check(("encrypted", "sslmode=verify-full", "", Err("not valid for name")));
    hosted.check(("encrypted", "sslmode=require&sslrootcert=root.crt", "", Err("not valid for name")));
}

#[test]
fn a_self_signed_certificate_is_trusted_only_if_it_is_named_as_the_root() {
    let root = authority("Root");
    let hosted = Hosted::start(&root, (root.pem(), root.key().serialize_pem()));
    hosted.check(("encrypted", "sslmode=verify-full&sslrootcert=root.crt", "", Ok(())));
    hosted.check(("encrypted", "sslmode=verify-ca&sslrootcert=other.crt", "", Err("invalid peer certificate")));
}

#[tokio::test]
async fn a_site_moves_in_serves_and_restarts_through_pgbouncer_in_transaction_mode() {
    let (database, folder) = (Database::start(), TempDir::new().unwrap());
    let (pooler, alone) = (Pooler::start(&database), Process::start(folder.path(), &[]));
    let (tv, _) = (alone.tv().await, alone.score("Ada").await);
    alone.stop();
    tool(folder.path(), &["migrate", "--database-url", &pooler.url]).unwrap();

    for (name, rank) in [("Bo", 2), ("Cy", 3)] {
        let (a, b) = (Process::node(&pooler.url), Process::node(&format!("{}?pgbouncer=true", pooler.url)));
        let back = a.come_back(&tv.welcome).await;
        b.join(&back, name).await;
        assert_eq!(b.score(name).await["rank"], rank);
        assert!([&a, &b].iter().all(|node| !node.log().contains("ERROR")), "{}{}", a.log(), b.log());
        a.stop();
        b.stop();
    }
    assert_eq!(Process::node(&pooler.url).smilers().await, ["Ada", "Bo", "Cy"]);
}
