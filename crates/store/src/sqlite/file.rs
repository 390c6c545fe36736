//! The database file: opening it, migrating it, and getting it onto the disk.

use std::{
    fs,
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::{OpenError, Unavailable, error::pending};

/// Schema `n` is what the first `n` of these make. Released ones never change.
const MIGRATIONS: &[&str] = &[include_str!("1.sql")];

/// "FATT", in the file's header.
const APPLICATION_ID: i32 = 0x4641_5454;

/// A commit reaches the operating system at once, and the disk this much later at most.
const FLUSH_AFTER: Duration = Duration::from_secs(3);

/// The size at which the write-ahead log starts again from its beginning.
const LOG_PAGES: i64 = 16_000;

const BUSY_TIMEOUT: Duration = Duration::from_secs(4);

pub(super) struct DatabaseFile {
    connection: Connection,
    /// None for a database in memory.
    path: Option<PathBuf>,
    identity: Option<u64>,
    flush_at: Option<Instant>,
    flusher: Option<JoinHandle<()>>,
}

impl DatabaseFile {
    pub(super) fn open(path: &Path) -> Result<Self, OpenError> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(Unavailable::because)?;
        }
        let mut connection = Connection::open(path).map_err(Unavailable::from)?;
        connection.busy_timeout(BUSY_TIMEOUT).map_err(Unavailable::from)?;
        migrate(&mut connection)?;
        connection
            .execute_batch(
                "PRAGMA journal_mode = WAL;
                 PRAGMA synchronous = NORMAL;
                 PRAGMA wal_autocheckpoint = 0;",
            )
            .map_err(Unavailable::from)?;
        let path = connection.path().is_none_or(|path| !path.is_empty()).then(|| path.to_owned());
        Ok(DatabaseFile {
            connection,
            identity: path.as_deref().and_then(identity),
            path,
            flush_at: None,
            flusher: None,
        })
    }

    pub(super) fn with<T>(
        &mut self,
        query: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Unavailable> {
        // SQLite would go on writing to a deleted file, and the next start would find nothing.
        if let Some(path) = self.path.as_ref().filter(|path| identity(path) != self.identity) {
            return Err(Unavailable(format!(
                "{} has been moved, deleted or replaced: put it back, or restart",
                path.display()
            )));
        }
        let changes = self.connection.total_changes();
        let result = query(&mut self.connection);
        // On a full disk, a flush is also what makes the log's space free to use again.
        if result.is_err() || self.connection.total_changes() != changes {
            self.flush_at.get_or_insert_with(|| Instant::now() + FLUSH_AFTER);
        }
        Ok(result?)
    }

    /// Returns how long it is until the next flush, if anything is waiting for one.
    pub(super) fn flush_if_due(&mut self) -> Option<Duration> {
        if let Some(wait) = self.flush_at?.checked_duration_since(Instant::now()) {
            return Some(wait);
        }
        if self.flusher.as_ref().is_some_and(|flusher| !flusher.is_finished()) {
            return Some(FLUSH_AFTER / 10);
        }
        self.flush_at = None;
        let path = self.path.clone().filter(|path| identity(path) == self.identity)?;
        // Commits go on meanwhile.
        let flusher = thread::Builder::new().name("sqlite-flush".to_owned()).spawn(move || {
            if let Err(error) = flush(&path) {
                tracing::warn!(%error, "could not flush the database");
            }
        });
        self.flusher = flusher.ok();
        None
    }

    /// The last connection to close folds the log into the file.
    pub(super) fn close(self) {
        if let Some(flusher) = self.flusher {
            let _ = flusher.join();
        }
    }
}

/// Tells a file from another that is put in its place.
fn identity(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().map(cfg_select! {
        unix => |file| std::os::unix::fs::MetadataExt::ino(&file),
        _ => |_| 0,
    })
}

fn migrate(connection: &mut Connection) -> Result<(), OpenError> {
    let transaction =
        connection.transaction_with_behavior(TransactionBehavior::Immediate).map_err(Unavailable::from)?;
    let (application, version, tables): (i32, u32, u32) = transaction
        .query_row(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
             FROM pragma_application_id, pragma_user_version",
            [],
            |row| row.try_into(),
        )
        .map_err(Unavailable::from)?;
    if application != APPLICATION_ID && tables > 0 {
        return Err(OpenError::NotOurs);
    }
    let steps = pending(MIGRATIONS, version as usize)?.concat();
    if !steps.is_empty() {
        let version = MIGRATIONS.len();
        let marks = format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version};");
        transaction.execute_batch(&(steps + &marks)).map_err(Unavailable::from)?;
    }
    Ok(transaction.commit().map_err(Unavailable::from)?)
}

fn flush(path: &Path) -> rusqlite::Result<()> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    let checkpoint = |mode: &str| {
        connection.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], |row| row.get::<_, i64>(1))
    };
    if checkpoint("PASSIVE")? > LOG_PAGES {
        // A log that is always being written never starts again unless the writer is held back.
        // Catching up first keeps that short.
        connection.busy_timeout(Duration::from_millis(100))?;
        checkpoint("PASSIVE")?;
        checkpoint("RESTART")?;
    }
    Ok(())
}
