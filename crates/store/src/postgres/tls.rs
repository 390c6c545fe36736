//! TLS to the database, with the meanings that `psql` gives to `sslmode`.

use std::{path::PathBuf, sync::Arc};

use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto::{WebPkiSupportedAlgorithms, ring, verify_tls13_signature_with_raw_key},
    pki_types::{CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime, pem::PemObject},
    server::ParsedCertificate,
};
use tokio_postgres_rustls::MakeRustlsConnect;
use x509_cert::{
    certificate::{CertificateInner, Raw, Version},
    der::{Decode, Encode},
};

use crate::{OpenError, Unavailable};

#[derive(Clone)]
pub(super) struct Tls {
    pub(super) check: Check,
    /// A PEM file of the certificates to trust, in place of the system's.
    pub(super) roots: Option<PathBuf>,
}

/// What must be right in the server's certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Check {
    Nothing,
    Issuer,
    IssuerAndName,
}

#[derive(Debug)]
struct Verifier {
    check: Check,
    trusted: Vec<CertificateDer<'static>>,
    roots: RootCertStore,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Tls {
    pub(super) fn connector(&self) -> Result<MakeRustlsConnect, OpenError> {
        let trusted = match &self.roots {
            _ if self.check == Check::Nothing => Vec::new(),
            Some(path) => CertificateDer::pem_file_iter(path)
                .and_then(Iterator::collect)
                .map_err(|error| OpenError::BadUrl(format!("sslrootcert {}: {error}", path.display())))?,
            None => rustls_native_certs::load_native_certs().certs,
        };
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(trusted.clone());
        #[allow(
            deprecated,
            reason = "it lacks post-quantum key exchange, but the alternative takes minutes to build"
        )]
        let provider = ring::default_provider();
        let algorithms = provider.signature_verification_algorithms;
        let mut config = ClientConfig::builder_with_provider(Arc::new(provider))
            .with_safe_default_protocol_versions()
            .map_err(Unavailable::because)?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(Verifier {
                check: self.check,
                trusted,
                roots,
                algorithms,
            }))
            .with_no_client_auth();
        // `sslnegotiation=direct` requires this.
        config.alpn_protocols = vec![b"postgresql".to_vec()];
        Ok(MakeRustlsConnect::new(config))
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        // A self-signed certificate, as PostgreSQL's manual makes them, is its own root.
        let is_trusted = self.check == Check::Nothing || self.trusted.contains(certificate);
        if is_trusted && self.check != Check::IssuerAndName {
            return Ok(ServerCertVerified::assertion());
        }
        if decode(certificate)?.tbs_certificate.version != Version::V3 {
            return Err(Error::General(
                "the database's certificate is older than X.509 version 3, and cannot be checked: \
                 issue it again with a subjectAltName"
                    .to_owned(),
            ));
        }
        let parsed = ParsedCertificate::try_from(certificate)?;
        if !is_trusted {
            let algorithms = self.algorithms.all;
            verify_server_cert_signed_by_trust_anchor(&parsed, &self.roots, intermediates, now, algorithms)?;
        }
        if self.check == Check::IssuerAndName {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        // The library has no function for a bare key before TLS 1.3.
        let key = public_key(certificate)?;
        let key = webpki::RawPublicKeyEntity::try_from(&key).map_err(|_| CertificateError::BadEncoding)?;
        let schemes = self.algorithms.mapping.iter().filter(|(scheme, _)| *scheme == signature.scheme);
        let mut algorithms = schemes.flat_map(|(_, algorithms)| *algorithms);
        match algorithms
            .any(|&algorithm| key.verify_signature(algorithm, message, signature.signature()).is_ok())
        {
            true => Ok(HandshakeSignatureValid::assertion()),
            false => Err(CertificateError::BadSignature.into()),
        }
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature_with_raw_key(message, &public_key(certificate)?, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

/// Unlike rustls, this reads the version 1 certificates that the commands in PostgreSQL's manual make.
fn decode(certificate: &CertificateDer<'_>) -> Result<CertificateInner<Raw>, CertificateError> {
    CertificateInner::from_der(certificate).map_err(|_| CertificateError::BadEncoding)
}

fn public_key(
    certificate: &CertificateDer<'_>,
) -> Result<SubjectPublicKeyInfoDer<'static>, CertificateError> {
    let key = decode(certificate)?.tbs_certificate.subject_public_key_info.to_der();
    key.map(Into::into).map_err(|_| CertificateError::BadEncoding)
}
