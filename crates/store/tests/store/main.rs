#![cfg(unix)]

mod cluster;
mod faults;
mod postgres;
mod sqlite;
mod suite;
mod tls;
mod url;

use std::sync::LazyLock;

use fatto_store::{Change, Claim, Lease, OpenError, Store};

static POSTGRES: LazyLock<postgres::Postgres> = LazyLock::new(|| postgres::Postgres::start(|_| {}));

async fn try_open(url: &str, address: &str) -> Result<Store, OpenError> {
    Store::open(&url.parse()?, address).await
}

async fn open(url: &str) -> Store {
    try_open(url, "127.0.0.1:1").await.unwrap()
}

/// A change whose snapshot and entry name its number.
fn step(seq: u64) -> Change {
    let mut change = Change::new(seq, format!("snapshot {seq}"));
    change.entry = Some(format!("entry {seq}"));
    change
}

async fn create(store: &Store, code: &str) -> Lease {
    store.create(code, step(1)).await.unwrap().expect("the code is free")
}

async fn claim(store: &Store, code: &str) -> (Lease, String, Vec<String>) {
    match store.claim(code).await.unwrap() {
        Claim::Ours { lease, snapshot, history } => (lease, snapshot, history),
        other => panic!("{code} is not ours: {other:?}"),
    }
}
