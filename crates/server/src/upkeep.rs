//! What the server does without being asked.

use std::{convert::Infallible, sync::Arc, time::Duration};

use fatto_store::{Store, Unavailable};
use tokio::time::{Instant, sleep};

use crate::{
    limits::{Limits, StorageBudget},
    metrics::Metrics,
    rooms::Registry,
    secrets::Code,
};

const HEARTBEAT: Duration = Duration::from_secs(1);
/// A node this long without the database may be the only one, so its players had better try another.
const CUT_OFF: Duration = Duration::from_secs(20);
const SWEEP: Duration = Duration::from_secs(60);

pub(crate) struct Upkeep {
    pub(crate) store: Arc<Store>,
    pub(crate) registry: Arc<Registry>,
    pub(crate) budget: Arc<StorageBudget>,
    pub(crate) limits: Limits,
    pub(crate) metrics: Arc<Metrics>,
    /// How long a room is kept after its last change.
    pub(crate) keep: Duration,
}

impl Upkeep {
    pub(crate) async fn run(&self) -> Infallible {
        tokio::select! {
            never = self.beat() => never,
            never = self.sweep() => never,
        }
    }

    /// Corrects the budget's figures from the database, which knows of deleted rooms and other nodes.
    pub(crate) async fn take_stock(&self) {
        if let Some(rooms) = self.unless_failed("count the rooms", self.store.count().await) {
            self.budget.set_rooms(rooms);
        }
        if let Some(bytes) = self.unless_failed("measure the rooms", self.store.stored_bytes().await) {
            self.budget.set_bytes(bytes);
        }
    }

    fn unless_failed<T>(&self, chore: &str, result: Result<T, Unavailable>) -> Option<T> {
        match &result {
            // An outage has been logged already.
            Err(error) if self.store.is_healthy() => tracing::error!(%error, "could not {chore}"),
            _ => {}
        }
        result.ok()
    }

    async fn beat(&self) -> Infallible {
        let (membership, is_cluster) = (self.store.membership(), self.store.cluster_secret().is_some());
        let (mut me, mut last_healthy) = (membership.borrow().me(), Instant::now());
        loop {
            sleep(HEARTBEAT).await;
            // A healthy SQLite is left alone, so that an idle laptop's disk can rest.
            if (!is_cluster && self.store.is_healthy()) || self.store.heartbeat().await {
                last_healthy = Instant::now();
            } else if is_cluster && last_healthy.elapsed() > CUT_OFF {
                self.registry.drop_all();
            }
            if std::mem::replace(&mut me, membership.borrow().me()) != me {
                tracing::warn!("this node was taken for dead, and lets go of its rooms");
                self.registry.reload_all();
            }
        }
    }

    async fn sweep(&self) -> Infallible {
        loop {
            let expired = self.unless_failed("delete old rooms", self.store.expire(self.keep).await);
            let expired = expired.unwrap_or_default();
            if !expired.is_empty() {
                // A screen that was left on keeps its room in memory.
                expired
                    .iter()
                    .filter_map(|code| Code::parse(code))
                    .for_each(|code| self.registry.reload(code));
                self.metrics.rooms_expired.inc_by(expired.len() as u64);
                tracing::info!(rooms = expired.len(), "deleted old rooms");
                self.take_stock().await;
            }
            self.budget.forget_quiet_addresses();
            self.limits.forget_quiet_addresses();
            sleep(SWEEP.min(self.keep / 2)).await;
            self.take_stock().await;
        }
    }
}
