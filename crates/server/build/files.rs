//! Folders as lists of files in memory.

use std::{fs, io, path::Path};

/// Each file's path under some folder, with `/` between its parts, and its bytes.
pub(crate) type Files = Vec<(String, Vec<u8>)>;

pub(crate) fn read_folder(folder: &Path) -> io::Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        files.extend(read_entry(&entry?)?);
    }
    files.sort();
    Ok(files)
}

pub(crate) fn read_entry(entry: &fs::DirEntry) -> io::Result<Files> {
    let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
    if !path.is_dir() {
        return Ok(vec![(name, fs::read(path)?)]);
    }
    Ok(read_folder(&path)?.into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)).collect())
}

/// Keeps only `node_modules` of what was there.
pub(crate) fn replace_folder(folder: &Path, files: &Files) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)? {
        match entry?.path() {
            path if path.ends_with("node_modules") => {}
            path if path.is_dir() => fs::remove_dir_all(path)?,
            path => fs::remove_file(path)?,
        }
    }
    for (path, bytes) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}
