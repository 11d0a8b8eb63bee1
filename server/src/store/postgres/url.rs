//! Where a database is, and how to connect to it.

use std::{fmt, net::IpAddr, pin::Pin, str::FromStr, time::Duration};

use deadpool_postgres::{ConfigConnectImpl, Connect, Manager, ManagerConfig, Pool};
use percent_encoding::percent_decode_str;
use tokio::task::JoinHandle;
use tokio_postgres::{
    Client, Config,
    config::{Host, SslMode},
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls::{Mode, Settings};
use crate::store::{error::StoreError, sql::Result};

/// Such as `postgres://user:password@host/database`. No formatting shows its password.
#[derive(Clone)]
pub struct DatabaseUrl {
    config: Box<Config>,
    tls: Box<Settings>,
}

impl FromStr for DatabaseUrl {
    type Err = StoreError;

    /// Takes out the parameters that the driver does not know, and leaves the rest to it.
    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        if !["postgres://", "postgresql://"].iter().any(|scheme| text.starts_with(scheme)) {
            return Err(StoreError::new("expected an address such as postgres://user:password@host/database"));
        }
        // A password may hold a question mark.
        let (user, rest) = text.split_at(text.find('@').unwrap_or(0));
        let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (mut tls, mut others) = (Settings::default(), Vec::new());
        for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
            let (key, value) = parameter.split_once('=').unwrap_or((parameter, ""));
            let value = percent_decode_str(value).decode_utf8_lossy();
            let file = || Some(value.as_ref().into()).filter(|_| !value.is_empty());
            match (key, value.as_ref()) {
                ("sslmode", mode) => tls.mode = Some(mode.parse()?),
                ("ssl", "true") => tls.mode = Some(Mode::VerifyFull),
                ("sslrootcert", _) => tls.roots = file(),
                ("sslcert", _) => tls.certificate = file(),
                ("sslkey", _) => tls.key = file(),
                // These ask for what is always so.
                ("pgbouncer" | "sslcompression", _) | ("gssencmode", "disable" | "prefer") | ("sslsni", "1") => {}
                _ => others.push(parameter),
            }
        }
        // The driver keeps the last of two values, so the URL's own wins.
        let binding = std::env::var("PGCHANNELBINDING").ok().filter(|value| !value.is_empty());
        let binding = binding.map(|value| format!("channel_binding={value}&")).unwrap_or_default();
        Ok(Self {
            config: Box::new(format!("{user}{place}?{binding}{}", others.join("&")).parse()?),
            tls: Box::new(tls),
        })
    }
}

impl fmt::Debug for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("DatabaseUrl(..)")
    }
}

impl DatabaseUrl {
    /// Whether it names this machine, by a loopback address or a socket's file.
    pub(crate) fn is_local(&self) -> bool {
        let is_loopback = |name: &str| name == "localhost" || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        self.host_names().all(is_loopback) && self.config.get_hostaddrs().iter().all(IpAddr::is_loopback)
    }

    /// Connects only when a connection is asked for.
    pub(super) fn pool(&self, size: usize) -> Result<Pool> {
        let mut config = Config::clone(&self.config);
        if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
            config.password(password);
        }
        config.application_name("blob-island").keepalives_idle(Duration::from_secs(30));
        let tls = self.tls.or_variables()?;
        let is_socket_file = self.host_names().next().is_none() && config.get_hostaddrs().is_empty();
        let mode = if is_socket_file { Mode::Disable } else { tls.mode()? };
        let connector =
            Connector { mode, driver: ConfigConnectImpl { tls: MakeRustlsConnect::new(tls.client(mode)?) } };
        let manager = Manager::from_connect(config, connector, ManagerConfig::default());
        Pool::builder(manager).max_size(size).build().map_err(StoreError::new)
    }

    fn host_names(&self) -> impl Iterator<Item = &str> {
        self.config.get_hosts().iter().filter_map(|host| match host {
            Host::Tcp(name) => Some(name.as_str()),
            #[cfg(unix)]
            Host::Unix(_) => None,
        })
    }
}

/// As in libpq, `allow` and `prefer` make a second try the other way, since a database may refuse either.
struct Connector {
    mode: Mode,
    driver: ConfigConnectImpl<MakeRustlsConnect>,
}

type Connected = std::result::Result<(Client, JoinHandle<()>), tokio_postgres::Error>;

impl Connect for Connector {
    fn connect(&self, config: &Config) -> Pin<Box<dyn Future<Output = Connected> + Send + '_>> {
        let config = config.clone();
        Box::pin(async move {
            let attempt = |mode| self.driver.connect(config.clone().ssl_mode(mode));
            match self.mode {
                Mode::Disable => attempt(SslMode::Disable).await,
                Mode::VerifyCa | Mode::VerifyFull => attempt(SslMode::Require).await,
                Mode::Allow => match attempt(SslMode::Disable).await {
                    Err(_) => attempt(SslMode::Prefer).await,
                    plain => plain,
                },
                Mode::Prefer => match attempt(SslMode::Prefer).await {
                    Err(error) => {
                        let Ok(plain) = attempt(SslMode::Disable).await else { return Err(error) };
                        tracing::warn!(error = %StoreError::from(error), "connected to the database without encryption");
                        Ok(plain)
                    }
                    connected => connected,
                },
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_never_taken_for_a_parameter_and_a_files_name_is_decoded() {
        let text =
            "postgres://me:a?sslmode=verify-full&b@db.example/blob?pgbouncer=true&sslrootcert=/a%20b+c.pem&port=7";
        let url: DatabaseUrl = text.parse().unwrap();
        assert_eq!(url.config.get_password(), Some(&b"a?sslmode=verify-full&b"[..]));
        assert_eq!((url.tls.mode, url.tls.roots), (None, Some("/a b+c.pem".into())));
        assert_eq!((url.config.get_dbname(), url.config.get_ports()), (Some("blob"), &[5432, 7][..]));
    }

    #[test]
    fn a_database_is_local_only_if_all_its_hosts_are() {
        let is_local = |hosts| format!("postgres://me@{hosts}").parse::<DatabaseUrl>().unwrap().is_local();
        assert_eq!(["localhost", "127.0.0.1:6432", "[::1]/blob"].map(is_local), [true; 3]);
        assert_eq!(["db.example", "localhost,10.0.0.2", "localhost?hostaddr=10.0.0.2"].map(is_local), [false; 3]);
    }
}
