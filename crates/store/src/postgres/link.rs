use std::{sync::Arc, time::Duration};

use tokio::{sync::Mutex, task::AbortHandle, time::timeout};
use tokio_postgres::{
    Client, Config, Row,
    error::{Severity, SqlState},
    types::{ToSql, Type},
};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::{Unavailable, error::Fault};

/// A connection that is silent this long may be dead without either end knowing.
const ANSWER_WITHIN: Duration = Duration::from_secs(6);

/// The database gives up before we do. It then says that nothing was written, and no statement that we
/// have stopped waiting for is left to wait for a lock.
const GIVE_UP_FIRST: &str = "SET statement_timeout = '4s'";

/// One connection, made again whenever it is lost. Queries are pipelined on it.
pub(super) struct Link {
    config: Config,
    tls: MakeRustlsConnect,
    current: Mutex<Option<Arc<Connection>>>,
}

pub(super) struct Connection {
    pub(super) client: Client,
    driver: AbortHandle,
}

impl Link {
    pub(super) fn new(config: Config, tls: MakeRustlsConnect) -> Self {
        Link { config, tls, current: Mutex::default() }
    }

    pub(super) async fn query(
        &self,
        statement: &str,
        parameters: &[(&(dyn ToSql + Sync), Type)],
    ) -> Result<Vec<Row>, Unavailable> {
        self.ask(async |client| client.query_typed(statement, parameters).await).await
    }

    /// Several statements, sent at once and run as one transaction.
    pub(super) async fn execute(&self, statements: &str) -> Result<(), Unavailable> {
        self.ask(async |client| client.batch_execute(statements).await).await
    }

    async fn ask<T>(
        &self,
        request: impl AsyncFnOnce(&Client) -> Result<T, tokio_postgres::Error>,
    ) -> Result<T, Unavailable> {
        let connection = self.connect().await?;
        let Ok(result) = timeout(ANSWER_WITHIN, request(&connection.client)).await else {
            connection.driver.abort();
            return Err(Unavailable::after(ANSWER_WITHIN));
        };
        result.map_err(|error| {
            // After a failover, the host's name leads to the new primary.
            if error.code() == Some(&SqlState::READ_ONLY_SQL_TRANSACTION) {
                connection.driver.abort();
            }
            error.into()
        })
    }

    pub(super) async fn connect(&self) -> Result<Arc<Connection>, Unavailable> {
        let mut current = self.current.lock().await;
        if let Some(connection) = current.as_ref().filter(|connection| !connection.client.is_closed()) {
            return Ok(connection.clone());
        }
        let connection = match timeout(ANSWER_WITHIN, self.connect_anew()).await {
            Ok(connection) => connection.map_err(Unavailable::from),
            Err(_) => Err(Unavailable::after(ANSWER_WITHIN)),
        };
        // Nothing has been asked yet.
        let connection = connection.map_err(|error| error.with_fault(Fault::Refused))?;
        Ok(current.insert(Arc::new(connection)).clone())
    }

    async fn connect_anew(&self) -> Result<Connection, tokio_postgres::Error> {
        let (client, driver) = self.config.connect(self.tls.clone()).await?;
        let connection = Connection { client, driver: tokio::spawn(driver).abort_handle() };
        connection.client.batch_execute(GIVE_UP_FIRST).await?;
        Ok(connection)
    }
}

impl From<tokio_postgres::Error> for Unavailable {
    fn from(error: tokio_postgres::Error) -> Self {
        let Some(answer) = error.as_db_error() else {
            return Unavailable::because(error).with_fault(Fault::Unanswered);
        };
        let fault = match *answer.code() {
            // A session can be ended between its commit and its answer. Class 08 is a pooler saying so.
            _ if answer.parsed_severity() != Some(Severity::Error) => Fault::Unanswered,
            _ if answer.code().code().starts_with("08") => Fault::Unanswered,
            SqlState::DATA_CORRUPTED | SqlState::INDEX_CORRUPTED => Fault::Damaged,
            _ => Fault::Refused,
        };
        // Without the server's detail, which can quote a row.
        Unavailable::new(fault, answer.message())
    }
}
