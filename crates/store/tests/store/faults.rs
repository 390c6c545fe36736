//! A database that is locked or damaged, or that stops answering.

use std::{
    fs,
    os::unix::fs::FileExt,
    sync::Arc,
    time::{Duration, SystemTime},
};

use fatto_store::{Change, Claim, Lease, Store, Unavailable, WriteError};
use rusqlite::Connection;
use tokio::{task::JoinSet, time::sleep};

use crate::{POSTGRES, claim, create, open, step};

async fn failure(store: &Store, lease: Lease, seq: u64) -> Unavailable {
    match store.write(lease, step(seq)).await {
        Err(WriteError::Unavailable(error)) => error,
        other => panic!("{other:?}"),
    }
}

/// Rooms write one after another, so that some wait for the lock and the others behind them.
async fn assert_refused_writes_stay_unwritten<L>(url: &str, lock: impl FnOnce() -> L) {
    let store = Arc::new(open(url).await);
    let mut leases = Vec::new();
    for room in 0..6 {
        leases.push(create(&store, &room.to_string()).await);
    }
    let lock = lock();
    let mut writers = JoinSet::new();
    for lease in leases {
        let store = store.clone();
        writers.spawn(async move { failure(&store, lease, 2).await });
        sleep(Duration::from_millis(100)).await;
    }
    assert!(writers.join_all().await.iter().all(|error| !error.may_have_happened()));
    assert!(!store.is_healthy());

    drop(lock);
    assert!(store.heartbeat().await);
    for room in 0..6 {
        assert_eq!(claim(&store, &room.to_string()).await.1, "snapshot 1");
    }
}

#[tokio::test]
async fn a_write_refused_by_a_locked_sqlite_is_never_made() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fatto.db");
    assert_refused_writes_stay_unwritten(&format!("sqlite:{}", path.display()), || {
        let other = Connection::open(&path).unwrap();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        other
    })
    .await;
}

#[tokio::test]
async fn a_write_refused_by_a_locked_postgres_is_never_made() {
    let url = POSTGRES.new_database();
    assert_refused_writes_stay_unwritten(&url, || POSTGRES.hold(&url, "LOCK fatto_rooms")).await;
}

#[tokio::test]
async fn a_locked_table_is_an_outage_but_no_node_dies_of_it() {
    let url = POSTGRES.new_database();
    let store = open(&url).await;
    let seen = || POSTGRES.sql(&url, "SELECT seen FROM fatto_nodes");
    for lock in ["LOCK fatto_rooms", "LOCK fatto_rooms IN SHARE MODE", "LOCK fatto_history IN SHARE MODE"] {
        let (lock, before) = (POSTGRES.hold(&url, lock), seen());
        assert!(!store.heartbeat().await && !store.is_healthy());
        assert_ne!(seen(), before);
        drop(lock);
        assert!(store.heartbeat().await);
    }
    let _dump = POSTGRES.hold(&url, "LOCK fatto_rooms, fatto_history IN ACCESS SHARE MODE");
    assert!(store.heartbeat().await, "a backup is no outage");
}

#[tokio::test]
async fn a_session_that_ends_in_mid_write_leaves_the_outcome_unknown() {
    let url = POSTGRES.new_database();
    let store = open(&url).await;
    let lease = create(&store, "A").await;
    POSTGRES.on_commit_of_a_move(&url, "PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(1)");
    assert!(failure(&store, lease, 2).await.may_have_happened());
}

/// Writes to all the rooms at once, and returns those that met damage.
async fn write_all(store: &Arc<Store>, leases: &[Lease]) -> Vec<usize> {
    let mut writers = JoinSet::new();
    for (room, &lease) in leases.iter().enumerate() {
        let store = store.clone();
        writers.spawn(async move {
            let error = store.write(lease, Change::new(2, filler(room))).await.err()?;
            assert!(matches!(error, WriteError::Unavailable(error) if error.is_damage()));
            Some(room)
        });
    }
    writers.join_all().await.into_iter().flatten().collect()
}

/// Enough to give each room a page of its own.
fn filler(room: usize) -> String {
    format!("<{room}>").repeat(3000)[..3000].to_owned()
}

async fn create_rooms(store: &Store, rooms: usize) -> Vec<Lease> {
    let mut leases = Vec::new();
    for room in 0..rooms {
        leases.push(store.create(&room.to_string(), Change::new(1, filler(room))).await.unwrap().unwrap());
    }
    leases
}

#[tokio::test]
async fn a_damaged_page_of_sqlite_costs_only_the_rooms_on_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fatto.db");
    let url = format!("sqlite:{}", path.display());
    let store = open(&url).await;
    let leases = create_rooms(&store, 250).await;
    let made = SystemTime::now();
    store.close().await.unwrap();

    let (bytes, wanted) = (fs::read(&path).unwrap(), filler(20));
    let page = bytes.chunks(4096).position(|page| page.windows(3000).any(|text| text == wanted.as_bytes()));
    let file = fs::File::options().write(true).open(&path).unwrap();
    file.write_all_at(&[0xff; 4096], page.unwrap() as u64 * 4096).unwrap();
    drop(file);

    let store = Arc::new(open(&url).await);
    assert!(store.claim("20").await.is_err_and(|error| error.is_damage()));
    assert_eq!(write_all(&store, &leases).await, [20]);
    assert!(store.is_healthy() && store.expire(made.elapsed().unwrap() * 2).await.is_ok());

    sleep(Duration::from_millis(5)).await;
    // Deleting a row can move its neighbours, so those beside the damage may have to stay.
    let deleted = store.expire(Duration::ZERO).await.unwrap();
    assert!((245..250).contains(&deleted.len()), "{}", deleted.len());
    assert!(matches!(store.claim("150").await, Ok(Claim::Missing)));
}

#[tokio::test]
async fn a_damaged_row_of_postgres_costs_only_its_room() {
    let url = POSTGRES.new_database();
    let store = Arc::new(open(&url).await);
    let leases = create_rooms(&store, 40).await;
    // What PostgreSQL answers when a page fails its checks.
    POSTGRES.on_commit_of_a_move(&url, "IF new.code = '20' THEN RAISE data_corrupted; END IF");
    assert_eq!(write_all(&store, &leases).await, [20]);
    assert!(store.is_healthy());
}

#[tokio::test]
async fn writes_that_wait_together_share_a_commit_of_postgres() {
    let url = POSTGRES.new_database();
    let store = Arc::new(open(&url).await);
    let leases = create_rooms(&store, 40).await;
    // This runtime has one thread, so all have been queued before the first is taken.
    assert!(write_all(&store, &leases).await.is_empty());
    assert_eq!(POSTGRES.sql(&url, "SELECT count(DISTINCT xmin::text) FROM fatto_rooms"), "1");
}
