//! Encryption for the database's connections, by the rules of libpq, PostgreSQL's own client.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
    sync::Arc,
};

use tokio_rustls::rustls::{
    self, CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature},
    pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime, pem::PemObject},
    server::ParsedCertificate,
};

use crate::store::{error::StoreError, sql::Result};

/// The value of `sslrootcert` that means the system's authorities.
const SYSTEM: &str = "system";

/// libpq's `sslmode`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Disable,
    /// Plain, or else encrypted. The certificate is not checked.
    Allow,
    /// Encrypted, or else plain. The certificate is not checked.
    Prefer,
    /// The certificate must come from a trusted authority.
    VerifyCa,
    /// It must also name the host. Unlike libpq's, `require` means this too.
    VerifyFull,
}

impl FromStr for Mode {
    type Err = StoreError;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text {
            "disable" => Self::Disable,
            "allow" => Self::Allow,
            "prefer" => Self::Prefer,
            "verify-ca" => Self::VerifyCa,
            "require" | "verify-full" => Self::VerifyFull,
            _ => return Err(StoreError::new("sslmode is disable, allow, prefer, require, verify-ca or verify-full")),
        })
    }
}

/// `sslmode`, `sslrootcert`, `sslcert` and `sslkey`.
#[derive(Clone, Default)]
pub struct Settings {
    pub mode: Option<Mode>,
    pub roots: Option<PathBuf>,
    pub certificate: Option<PathBuf>,
    pub key: Option<PathBuf>,
}

impl Settings {
    /// Takes what the URL left out from libpq's variables.
    pub fn or_variables(&self) -> Result<Self> {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let file = |given: &Option<PathBuf>, name| given.clone().or_else(|| variable(name).map(PathBuf::from));
        let mode = match (self.mode, variable("PGSSLMODE")) {
            (None, Some(text)) => {
                let mode = text.to_string_lossy().parse();
                Some(mode.map_err(|why| StoreError::new(format!("PGSSLMODE is wrong: {why}")))?)
            }
            (mode, _) => mode,
        };
        let (certificate, key) = (file(&self.certificate, "PGSSLCERT"), file(&self.key, "PGSSLKEY"));
        Ok(Self { mode, roots: file(&self.roots, "PGSSLROOTCERT"), certificate, key })
    }

    pub fn mode(&self) -> Result<Mode> {
        match (self.mode, self.roots.as_deref() == Some(Path::new(SYSTEM))) {
            (mode, false) => Ok(mode.unwrap_or(Mode::Prefer)),
            (None | Some(Mode::VerifyFull), true) => Ok(Mode::VerifyFull),
            // Anyone can get a public authority's certificate for some other name.
            (Some(_), true) => Err(StoreError::new("sslrootcert=system needs sslmode=verify-full")),
        }
    }

    pub fn client(&self, mode: Mode) -> Result<ClientConfig> {
        let provider = crate::tls::provider();
        let trusted = self.trusted(mode)?;
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(trusted.iter().cloned());
        let verifier = Verifier { mode, trusted, roots, algorithms: provider.signature_verification_algorithms };
        let builder = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
        let builder =
            builder.map_err(StoreError::new)?.dangerous().with_custom_certificate_verifier(Arc::new(verifier));
        let mut client = match (&self.certificate, &self.key) {
            (Some(certificate), Some(key)) => {
                let key = PrivateKeyDer::from_pem_file(key).map_err(|error| unreadable(key, error))?;
                builder.with_client_auth_cert(read_certificates(certificate)?, key).map_err(StoreError::new)?
            }
            (None, None) => builder.with_no_client_auth(),
            _ => return Err(StoreError::new("sslcert and sslkey go together")),
        };
        // `sslnegotiation=direct` is refused without it.
        client.alpn_protocols = vec![b"postgresql".to_vec()];
        Ok(client)
    }

    fn trusted(&self, mode: Mode) -> Result<Vec<CertificateDer<'static>>> {
        let system = || rustls_native_certs::load_native_certs().certs;
        let usual = dirs::home_dir().map(|home| home.join(".postgresql/root.crt")).filter(|file| file.exists());
        match (mode, &self.roots, usual) {
            (Mode::Disable | Mode::Allow | Mode::Prefer, ..) => Ok(Vec::new()),
            (_, Some(file), _) if file == Path::new(SYSTEM) => Ok(system()),
            (_, Some(file), _) => read_certificates(file),
            (Mode::VerifyCa, None, Some(file)) => read_certificates(&file),
            (Mode::VerifyCa, None, None) => Err(StoreError::new("sslmode=verify-ca needs a file in sslrootcert")),
            (Mode::VerifyFull, None, Some(file)) => Ok([system(), read_certificates(&file)?].concat()),
            (Mode::VerifyFull, None, None) => Ok(system()),
        }
    }
}

fn read_certificates(file: &Path) -> Result<Vec<CertificateDer<'static>>> {
    let all = CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<std::result::Result<Vec<_>, _>>);
    let all = all.map_err(|error| unreadable(file, error))?;
    if all.is_empty() { Err(unreadable(file, "it holds no PEM certificate")) } else { Ok(all) }
}

fn unreadable(file: &Path, why: impl std::fmt::Display) -> StoreError {
    StoreError::new(format!("cannot read {}: {why}", file.display()))
}

/// Checks as much of a certificate as the mode asks for. In every mode, the server must hold the certificate's key.
#[derive(Debug)]
struct Verifier {
    mode: Mode,
    trusted: Vec<CertificateDer<'static>>,
    roots: RootCertStore,
    algorithms: WebPkiSupportedAlgorithms,
}

type Verdict<T> = std::result::Result<T, rustls::Error>;

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Verdict<ServerCertVerified> {
        if matches!(self.mode, Mode::VerifyCa | Mode::VerifyFull) {
            let parsed = ParsedCertificate::try_from(certificate)?;
            match verify_server_cert_signed_by_trust_anchor(&parsed, &self.roots, chain, now, self.algorithms.all) {
                // OpenSSL marks a self-signed certificate as an authority's, which rustls refuses from a server once it has
                // checked the dates. libpq takes one that is itself trusted.
                Err(rustls::Error::InvalidCertificate(CertificateError::Other(_)))
                    if self.trusted.iter().any(|trusted| trusted == certificate) => {}
                verdict => verdict?,
            }
            if self.mode == Mode::VerifyFull {
                verify_server_name(&parsed, name)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Verdict<HandshakeSignatureValid> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Verdict<HandshakeSignatureValid> {
        verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
