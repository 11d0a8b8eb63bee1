//! Where a database is, and how to connect to it.

use std::{fmt, str::FromStr, time::Duration};

use deadpool_postgres::{Manager, Pool};
use tokio_postgres::{Config, NoTls, config::SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use crate::store::StoreError;

/// Such as `postgres://user:password@host/database`. No formatting shows its password.
#[derive(Clone)]
pub struct DatabaseUrl(Box<Config>);

impl FromStr for DatabaseUrl {
    type Err = StoreError;

    fn from_str(text: &str) -> Result<Self, StoreError> {
        let is_url = ["postgres://", "postgresql://"].iter().any(|scheme| text.trim().starts_with(scheme));
        let expected = "expected an address such as postgres://user:password@host/database";
        // The certificate is checked in full whenever TLS is used.
        let text = text.trim().replace("sslmode=verify-full", "sslmode=require");
        is_url.then_some(()).ok_or_else(|| StoreError::new(expected))?;
        Ok(Self(Box::new(text.parse()?)))
    }
}

impl fmt::Debug for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("DatabaseUrl(..)")
    }
}

impl DatabaseUrl {
    /// Connects only when a connection is asked for.
    pub(super) fn pool(&self, size: usize) -> Result<Pool, StoreError> {
        let mut config = Config::clone(&self.0);
        if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
            config.password(password);
        }
        config.application_name("blob-island").keepalives_idle(Duration::from_secs(30));
        let manager = if config.get_ssl_mode() == SslMode::Require {
            let mut roots = RootCertStore::empty();
            roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
            let tls = ClientConfig::builder_with_provider(crate::tls::provider()).with_safe_default_protocol_versions();
            let tls = tls.map_err(StoreError::new)?.with_root_certificates(roots).with_no_client_auth();
            Manager::new(config, MakeRustlsConnect::new(tls))
        } else {
            Manager::new(config, NoTls)
        };
        Pool::builder(manager).max_size(size).build().map_err(StoreError::new)
    }
}
