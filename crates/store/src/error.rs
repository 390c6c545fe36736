use std::{error::Error, time::Duration};

/// The database did not answer, or refused. Whether a write took effect is unknown.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unavailable(pub(crate) String);

#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// Nothing was written.
    #[error("the room has been claimed again, or deleted")]
    Fenced,
    #[error(transparent)]
    Unavailable(#[from] Unavailable),
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    #[error("{0}")]
    BadUrl(String),
    #[error("it was written by a newer version of FATTO! (schema {found}; this version reads up to {known})")]
    NewerSchema { found: usize, known: usize },
    #[error("it holds another program's data")]
    NotOurs,
    #[error("its encoding must be UTF8")]
    NotUtf8,
    #[error(transparent)]
    Unavailable(#[from] Unavailable),
}

impl Unavailable {
    pub(crate) fn because(error: impl Error) -> Self {
        let mut text = error.to_string();
        for cause in std::iter::successors(error.source(), |&cause| cause.source()) {
            text = format!("{text}: {cause}");
        }
        Unavailable(text)
    }

    pub(crate) fn after(wait: Duration) -> Self {
        Unavailable(format!("the database did not answer in {} seconds", wait.as_secs()))
    }

    pub(crate) fn closed() -> Self {
        Unavailable("the database has been closed".to_owned())
    }
}

impl From<rusqlite::Error> for Unavailable {
    fn from(error: rusqlite::Error) -> Self {
        Unavailable(error.to_string())
    }
}

/// The migrations that a database of schema `found` still lacks.
pub(crate) fn pending<'a>(migrations: &'a [&'a str], found: usize) -> Result<&'a [&'a str], OpenError> {
    migrations.get(found..).ok_or(OpenError::NewerSchema { found, known: migrations.len() })
}
