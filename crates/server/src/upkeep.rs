//! What the server does without being asked.

use std::{convert::Infallible, time::Duration};

use tokio::time::{Instant, sleep};

use crate::{app::App, secrets::Code};

const HEARTBEAT: Duration = Duration::from_secs(1);
/// A node this long without the database may be the only one, so its players had better try another.
const CUT_OFF: Duration = Duration::from_secs(20);
const SWEEP: Duration = Duration::from_secs(60);

pub(crate) async fn run(app: &App) -> Infallible {
    tokio::select! {
        never = beat(app) => never,
        never = sweep(app) => never,
    }
}

async fn beat(app: &App) -> Infallible {
    let (membership, is_cluster) = (app.store.membership(), app.store.cluster_secret().is_some());
    let (mut me, mut last_healthy) = (membership.borrow().me(), Instant::now());
    loop {
        sleep(HEARTBEAT).await;
        // A healthy SQLite is left alone, so that an idle laptop's disk can rest.
        if (!is_cluster && app.store.is_healthy()) || app.store.heartbeat().await {
            last_healthy = Instant::now();
        } else if is_cluster && last_healthy.elapsed() > CUT_OFF {
            app.rooms.drop_all();
        }
        if std::mem::replace(&mut me, membership.borrow().me()) != me {
            tracing::warn!("this node was taken for dead, and lets go of its rooms");
            app.rooms.reload_all();
        }
    }
}

async fn sweep(app: &App) -> Infallible {
    loop {
        // While the database is away these fail, and the heartbeat says so.
        let expired = app.store.expire(app.config.keep).await.unwrap_or_default();
        if !expired.is_empty() {
            // A screen that was left on keeps its room in memory.
            expired.iter().filter_map(|code| Code::parse(code)).for_each(|code| app.rooms.reload(code));
            app.metrics.rooms_expired.inc_by(expired.len() as u64);
            tracing::info!(rooms = expired.len(), "deleted old rooms");
        }
        if let Ok(rooms) = app.store.count().await {
            app.rooms.set_stored(rooms);
        }
        app.limits.forget_quiet_addresses();
        sleep(SWEEP.min(app.config.keep / 2)).await;
    }
}
