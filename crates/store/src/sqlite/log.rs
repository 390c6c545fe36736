//! The write-ahead log: getting it onto the disk, and keeping it from filling the disk.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use rusqlite::{Connection, OpenFlags};

use super::paths::beside;
use crate::{Unavailable, error::Fault};

/// A commit reaches the operating system at once, and the disk this much later at most.
const FLUSH_AFTER: Duration = Duration::from_secs(3);

/// The size at which the log starts again from its beginning.
const LOG_PAGES: i64 = 16_000;

/// The database never grows into this much of the disk, since deleting a room needs the log too.
const RESERVE: u64 = 1 << 20;

/// Allows for a change that rewrites more pages than its size suggests.
const SLACK: u64 = 4 << 20;

/// Plain `fsync` leaves data in the drive's cache on macOS.
const FULL_SYNC: &str = "PRAGMA checkpoint_fullfsync = ON";

/// What is asked of the disk without SQLite. Tests have a small one, and one that loses power.
#[derive(Clone, Copy)]
pub(super) struct Disk {
    free_bytes: fn(&Path) -> Option<u64>,
    sync: fn(&Path) -> io::Result<()>,
}

pub(super) struct Log {
    database: PathBuf,
    path: PathBuf,
    disk: Disk,
    /// Whether the database's growth has been limited to what the disk has left.
    is_capped: bool,
    flush_at: Option<Instant>,
    flusher: Option<JoinHandle<()>>,
}

impl Disk {
    pub(super) const REAL: Disk = Disk {
        // Some virtual disks claim to have no size.
        free_bytes: |path| {
            fs4::statvfs(path).ok().filter(|disk| disk.total_space() > 0).map(|disk| disk.available_space())
        },
        // SQLite keeps no lock on this file, so closing it releases none.
        sync: |log| File::options().write(true).open(log)?.sync_all(),
    };
}

impl Log {
    pub(super) fn configure(connection: &Connection) -> rusqlite::Result<()> {
        connection.execute_batch(&format!(
            "PRAGMA journal_mode = WAL;
             PRAGMA synchronous = NORMAL;
             PRAGMA wal_autocheckpoint = 0;
             PRAGMA journal_size_limit = {};
             {FULL_SYNC}",
            LOG_PAGES * 4096 * 2
        ))
    }

    pub(super) fn new(database: &Path, disk: Disk) -> Self {
        let (database, path) = (database.to_owned(), beside(database, "-wal"));
        Log { database, path, disk, is_capped: false, flush_at: None, flusher: None }
    }

    /// A log is emptied by copying it into the database, so on a full disk it would stay for good. This
    /// empties it while the copy still fits, and then lets the database grow only by what fits twice.
    pub(super) fn prepare_to_write(
        &mut self,
        connection: &Connection,
        bytes: u64,
    ) -> Result<(), Unavailable> {
        self.flush_at.get_or_insert_with(|| Instant::now() + FLUSH_AFTER);
        let log_bytes = fs::metadata(&self.path).map_or(0, |log| log.len());
        let is_tight = self.free_bytes() < log_bytes + 2 * bytes + SLACK;
        if is_tight {
            self.await_flusher();
            if checkpoint(connection, "TRUNCATE")?.is_blocked {
                let reason = "the disk is nearly full, and another program is using the database's log";
                return Err(Unavailable::new(Fault::Refused, reason));
            }
            let growth = self.free_bytes().saturating_sub(RESERVE) / 2;
            let most = "SELECT page_count + ? / page_size FROM pragma_page_count, pragma_page_size";
            let most: i64 = connection.query_row(most, [growth.cast_signed()], |row| row.get(0))?;
            connection.pragma_update(None, "max_page_count", most)?;
        } else if self.is_capped {
            connection.pragma_update(None, "max_page_count", u32::MAX - 1)?;
        }
        self.is_capped = is_tight;
        Ok(())
    }

    /// Returns how long it is until the next flush, if anything is waiting for one.
    pub(super) fn flush_if_due(&mut self, now: Instant, is_in_place: impl Fn() -> bool) -> Option<Duration> {
        if let Some(wait) = self.flush_at?.checked_duration_since(now) {
            return Some(wait);
        }
        if self.flusher.as_ref().is_some_and(|flusher| !flusher.is_finished()) || !is_in_place() {
            return Some(FLUSH_AFTER / 10);
        }
        self.flush_at = None;
        let (database, path, disk) = (self.database.clone(), self.path.clone(), self.disk);
        // Commits go on meanwhile.
        let flusher = thread::Builder::new().name("sqlite-flush".to_owned()).spawn(move || {
            sync(disk, &path);
            if let Err(error) = fold(&database) {
                tracing::warn!(%error, "could not copy the database's log into its file");
            }
        });
        self.flusher = flusher.ok();
        None
    }

    pub(super) fn close(&mut self) {
        self.await_flusher();
        if self.flush_at.is_some() {
            sync(self.disk, &self.path);
        }
    }

    fn await_flusher(&mut self) {
        if let Some(flusher) = self.flusher.take() {
            let _ = flusher.join();
        }
    }

    fn free_bytes(&self) -> u64 {
        (self.disk.free_bytes)(&self.database).unwrap_or(u64::MAX)
    }
}

struct Checkpoint {
    is_blocked: bool,
    log_pages: i64,
}

fn checkpoint(connection: &Connection, mode: &str) -> rusqlite::Result<Checkpoint> {
    connection.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], |row| {
        Ok(Checkpoint { is_blocked: row.get(0)?, log_pages: row.get(1)? })
    })
}

/// A checkpoint does this too, but not while a reader, such as a backup, leaves it nothing to copy.
fn sync(disk: Disk, log: &Path) {
    if let Err(error) = (disk.sync)(log) {
        tracing::warn!(%error, "could not flush the database");
    }
}

/// Copies the log into the database.
fn fold(database: &Path) -> rusqlite::Result<()> {
    let connection = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.execute_batch(FULL_SYNC)?;
    if checkpoint(&connection, "PASSIVE")?.log_pages > LOG_PAGES {
        // A log that is always being written never starts again unless the writer is held back.
        // Catching up first keeps that short.
        connection.busy_timeout(Duration::from_millis(100))?;
        checkpoint(&connection, "PASSIVE")?;
        checkpoint(&connection, "RESTART")?;
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests;
