use std::{env, fmt};

use percent_encoding::percent_decode_str;
use tokio_postgres::{
    Config,
    config::{Host, SslMode},
};

use super::tls::{Check, Tls};
use crate::OpenError;

/// A `postgres://` address, read as `psql` reads it.
#[derive(Clone)]
pub(crate) struct Url {
    pub(super) config: Config,
    pub(super) tls: Tls,
}

impl Url {
    pub(crate) fn parse(text: &str) -> Result<Self, OpenError> {
        // The driver knows neither `sslrootcert` nor the modes that verify, and has a name of its own for one option.
        let (base, query) = text.split_once('?').unwrap_or((text, ""));
        let (mut mode, mut roots, mut others) = (None, None, Vec::new());
        for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
            match parameter.split_once('=') {
                Some(("sslmode", value)) => mode = Some(value),
                Some(("sslrootcert", value)) => roots = Some(percent_decode_str(value).decode_utf8_lossy()),
                Some(("keepalives_count", value)) => others.push(format!("keepalives_retries={value}")),
                _ => others.push(parameter.to_owned()),
            }
        }
        let is_system = roots.take_if(|roots| roots == "system").is_some();
        let (mode, check) = match mode.unwrap_or(if is_system { "verify-full" } else { "prefer" }) {
            "disable" => (SslMode::Disable, Check::Nothing),
            "allow" | "prefer" => (SslMode::Prefer, Check::Nothing),
            "require" if roots.is_none() && !is_system => (SslMode::Require, Check::Nothing),
            "require" | "verify-ca" if roots.is_some() => (SslMode::Require, Check::Issuer),
            // Anyone can have a certificate from a public authority, so there the name always counts.
            "require" | "verify-ca" | "verify-full" => (SslMode::Require, Check::IssuerAndName),
            _ => return Err(bad("sslmode is disable, prefer, require, verify-ca or verify-full")),
        };

        let config = format!("{base}?{}", others.join("&")).parse::<Config>();
        let mut config = config.map_err(|error| bad(crate::Unavailable::because(error)))?;
        config.ssl_mode(mode);
        if config.get_application_name().is_none() {
            config.application_name("fatto");
        }
        if let (None, Ok(password)) = (config.get_password(), env::var("PGPASSWORD")) {
            config.password(password);
        }
        Ok(Url { config, tls: Tls { check, roots: roots.map(|path| path.into_owned().into()) } })
    }
}

impl fmt::Display for Url {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("postgres://")?;
        match self.config.get_hosts().first() {
            Some(Host::Tcp(host)) => f.write_str(host)?,
            _ => f.write_str("localhost")?,
        }
        let port = self.config.get_ports().first().unwrap_or(&5432);
        write!(f, ":{port}/{}", self.config.get_dbname().unwrap_or_default())
    }
}

fn bad(problem: impl ToString) -> OpenError {
    OpenError::BadUrl(problem.to_string())
}
