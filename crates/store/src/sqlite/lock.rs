use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use super::file::{beside, connect, inode, location};
use crate::{OpenError, Unavailable};

/// Keeps other servers off a SQLite database until it is dropped, or the process ends in any way.
#[derive(Debug)]
pub struct Lock(Option<(PathBuf, File)>);

impl Lock {
    pub(crate) const NONE: Lock = Lock(None);

    /// The lock is on a file of its own: on some systems one on the database would block SQLite itself.
    pub(crate) fn take(database: &Path) -> Result<Lock, OpenError> {
        let Some(database) = location(&connect(database)?, database) else { return Ok(Lock::NONE) };
        let path = beside(&database, "-lock");
        let failed = |error| Unavailable::refused(format!("{}: {error}", path.display()));
        loop {
            let file =
                File::options().write(true).create(true).truncate(false).open(&path).map_err(failed)?;
            file.try_lock().map_err(|error| match error {
                TryLockError::WouldBlock => OpenError::InUse,
                TryLockError::Error(error) => failed(error).into(),
            })?;
            // A server that was stopping may have deleted the file since we opened it.
            if fs::metadata(&path).ok().map(inode) == Some(inode(file.metadata().map_err(failed)?)) {
                return Ok(Lock(Some((path, file))));
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.0 {
            // One that is left behind holds nobody up.
            let _ = fs::remove_file(path);
        }
    }
}
