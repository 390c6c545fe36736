//! `fatto backup`, and restoring what it makes.

use std::{
    fs,
    path::Path,
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    thread,
};

use anyhow::Result;
use rusqlite::Connection;

use crate::support::{Server, Table, fatto, no_challenges};

/// What it says if it fails.
fn back_up(database: &Path, file: &Path) -> Result<(), String> {
    let database = format!("sqlite:{}", database.display());
    let output = fatto().arg("backup").arg(file).env("FATTO_DATABASE", database).output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

#[test]
fn a_backup_taken_during_play_replaces_the_last_and_can_be_restored() -> Result<()> {
    let mut server = Server::unlimited();
    let (database, folder) = (server.file("fatto.db"), tempfile::tempdir()?);
    let backup = folder.path().join("it's a backup.db");
    back_up(&database, &backup).unwrap();

    let (mut resting, mut busy) =
        (Table::deal(&[&server], no_challenges())?, Table::deal(&[&server], no_challenges())?);
    resting.play_until(|table| table.seq() > 20 && table.phase() == "turn")?;
    let (seq_before, done) = (busy.seq(), AtomicBool::new(false));
    thread::scope(|scope| {
        let player = scope.spawn(|| busy.play_until(|_| done.load(SeqCst)));
        let result = (0..5).try_for_each(|_| back_up(&database, &backup));
        done.store(true, SeqCst);
        result.unwrap();
        player.join().unwrap()
    })?;
    assert_eq!(folder.path().read_dir()?.count(), 1);
    let check: String =
        Connection::open(&backup)?.query_row("PRAGMA integrity_check", [], |row| row.get(0))?;
    assert_eq!(check, "ok");
    let (later, _) = server.make_room();

    // The steps of the hosting page, after a crash.
    server.kill();
    fs::remove_file(server.file("fatto.db-wal"))?;
    fs::remove_file(server.file("fatto.db-shm"))?;
    fs::copy(&backup, &database)?;
    server.restart();

    server.join(&later, "Luca").assert_refused(404, "no_such_room");
    let mut again = resting.seats.connect(&[&server])?;
    again.assert_resumes(&resting);
    again.play_to_the_end()?;
    let mut again = busy.seats.connect(&[&server])?;
    assert!(again.seq() >= seq_before);
    again.play_to_the_end()
}

#[test]
fn a_backup_that_cannot_be_made_says_why_and_destroys_nothing() -> Result<()> {
    let (mut server, mut other) = (Server::start(&[]), Server::start(&[]));
    server.make_room();
    [&mut server, &mut other].into_iter().for_each(Server::stop);
    let (database, backup) = (server.file("fatto.db"), server.file("backup.db"));
    back_up(&database, &backup).unwrap();
    fs::write(server.file("notes"), "a shopping list\n".repeat(100))?;
    Connection::open(server.file("recipes"))?.execute_batch("CREATE TABLE recipes (name)")?;
    let mut damaged = fs::read(&database)?;
    damaged[4096..8192].fill(0xff);
    fs::write(server.file("damaged"), damaged)?;

    let files = || -> Result<Vec<_>> {
        let paths =
            server.file("").read_dir()?.map(|file| Ok(file?.path())).chain([Ok(other.file("fatto.db"))]);
        let mut files: Vec<_> = paths
            .map(|path: Result<_>| path.map(|path| (fs::read(&path).unwrap(), path)))
            .collect::<Result<_>>()?;
        files.sort();
        Ok(files)
    };
    let before = files()?;
    for (from, to, cause) in [
        ("missing", backup.clone(), "no such database"),
        ("notes", backup.clone(), "not a database"),
        ("recipes", backup.clone(), "not one of FATTO!'s"),
        ("damaged", backup.clone(), "malformed"),
        ("fatto.db", database.clone(), "choose another"),
        ("fatto.db", server.file("fatto.db-wal"), "choose another"),
        ("fatto.db", other.file("fatto.db"), "choose another"),
        ("fatto.db", server.file("notes"), "choose another"),
        ("fatto.db", server.file(""), "choose another"),
        ("fatto.db", server.file("missing/backup.db"), "No such file"),
    ] {
        let said = back_up(&server.file(from), &to).unwrap_err();
        assert!(said.contains(cause), "{said}");
        assert!(files()? == before, "{said}");
    }

    let postgres = ["backup", "backup.db", "--database", "postgres://sara:hunter2@127.0.0.1/fatto"];
    let output = fatto().args(postgres).output()?;
    let said = String::from_utf8(output.stderr)?;
    assert!(!output.status.success() && said.contains("pg_dump") && !said.contains("hunter2"), "{said}");
    Ok(())
}
