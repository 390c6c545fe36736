use std::{sync::Arc, time::Duration};

use tokio::{sync::Mutex, task::AbortHandle, time::timeout};
use tokio_postgres::{
    Client, Config, Row,
    error::SqlState,
    types::{ToSql, Type},
};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::Unavailable;

/// A connection that is silent this long may be dead without either end knowing.
const ANSWER_WITHIN: Duration = Duration::from_secs(6);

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
        let connection = self.connect().await?;
        let Ok(result) = timeout(ANSWER_WITHIN, connection.client.query_typed(statement, parameters)).await
        else {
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
        let connecting = timeout(ANSWER_WITHIN, self.config.connect(self.tls.clone()));
        let (client, driver) = connecting.await.map_err(|_| Unavailable::after(ANSWER_WITHIN))??;
        Ok(current
            .insert(Arc::new(Connection { client, driver: tokio::spawn(driver).abort_handle() }))
            .clone())
    }
}

impl From<tokio_postgres::Error> for Unavailable {
    fn from(error: tokio_postgres::Error) -> Self {
        // Without the server's detail, which can quote a row.
        match error.as_db_error() {
            Some(error) => Unavailable(error.message().to_owned()),
            None => Unavailable::because(error),
        }
    }
}
