use std::fs;

use fatto_store::{Database, OpenError, WriteError};
use rusqlite::Connection;

use crate::{claim, create, open, step, try_open};

#[tokio::test]
async fn a_file_that_is_newer_or_not_ours_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fatto.db");
    let url = format!("sqlite:{}", path.display());
    let refusal = async || {
        let before = fs::read(&path).unwrap();
        let refusal = try_open(&url, "").await.err().unwrap();
        assert!(fs::read(&path).unwrap() == before);
        fs::remove_file(&path).unwrap();
        refusal
    };

    open(&url).await.close().await.unwrap();
    Connection::open(&path).unwrap().execute_batch("PRAGMA user_version = 99").unwrap();
    assert!(matches!(refusal().await, OpenError::NewerSchema { found: 99, .. }));
    Connection::open(&path).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    assert!(matches!(refusal().await, OpenError::NotOurs));
    fs::write(&path, "a shopping list\n".repeat(100)).unwrap();
    assert!(refusal().await.to_string().contains("not a database"));
}

#[tokio::test]
async fn nothing_is_confirmed_while_the_file_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let (path, aside) = (folder.path().join("fatto.db"), folder.path().join("aside"));
    let store = open(&format!("sqlite:{}", path.display())).await;
    let lease = create(&store, "A").await;

    fs::rename(&path, &aside).unwrap();
    assert!(matches!(store.write(lease, step(2)).await, Err(WriteError::Unavailable(_))));
    assert!(!store.is_healthy() && !store.heartbeat().await);
    fs::copy(&aside, &path).unwrap();
    assert!(!store.heartbeat().await, "a copy is not the file that is open");
    fs::rename(&aside, &path).unwrap();
    assert!(store.heartbeat().await);
    store.write(lease, step(3)).await.unwrap();
    assert_eq!(claim(&store, "A").await.2, ["entry 1", "entry 3"]);
}

#[tokio::test]
async fn two_processes_on_one_file_cannot_both_write_a_room() {
    let folder = tempfile::tempdir().unwrap();
    let url = format!("sqlite:{}/fatto.db", folder.path().display());
    let (first, second) = (open(&url).await, open(&url).await);
    let lease = create(&first, "A").await;
    first.write(lease, step(2)).await.unwrap();
    assert_eq!(claim(&second, "A").await.1, "snapshot 2");
    assert!(matches!(first.write(lease, step(3)).await, Err(WriteError::Fenced)));
}

#[test]
fn a_file_has_one_lock_by_whatever_name() {
    let folder = tempfile::tempdir().unwrap();
    let (path, link) = (folder.path().join("new/fatto.db"), folder.path().join("link"));
    std::os::unix::fs::symlink(&path, &link).unwrap();
    let lock = Database::sqlite(&path).lock().unwrap();
    for name in [&path, &link, &path] {
        assert!(matches!(Database::sqlite(name).lock(), Err(OpenError::InUse)));
    }
    drop(lock);
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    Database::sqlite(&link).lock().unwrap();

    let memory = Database::sqlite(":memory:");
    let _both = (memory.lock().unwrap(), memory.lock().unwrap());
}

#[test]
fn a_lock_file_that_cannot_be_written_still_locks() {
    let folder = tempfile::tempdir().unwrap();
    // Stands for another user's file: not even root can open it for writing.
    fs::create_dir(folder.path().join("fatto.db-lock")).unwrap();
    let database = Database::sqlite(folder.path().join("fatto.db"));
    let _lock = database.lock().unwrap();
    assert!(matches!(database.lock(), Err(OpenError::InUse)));
}

#[tokio::test]
async fn what_cannot_be_opened_as_a_file_is_refused_with_advice() {
    let folder = tempfile::tempdir().unwrap();
    let error = try_open(&format!("sqlite:{}", folder.path().display()), "").await.err().unwrap();
    assert!(error.to_string().contains("a file that this user can write"), "{error}");
}
