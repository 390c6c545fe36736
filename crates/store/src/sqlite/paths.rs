use std::{
    fs,
    path::{Path, PathBuf},
};

/// One of the files that go with a database, such as its `-wal`.
pub(super) fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut path = database.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}

/// Tells a file from another that is put in its place.
pub(super) fn identity(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().map(inode)
}

pub(super) fn inode(_file: fs::Metadata) -> u64 {
    cfg_select! {
        unix => { std::os::unix::fs::MetadataExt::ino(&_file) }
        _ => { 0 }
    }
}
