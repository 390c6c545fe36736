use std::time::{Duration, Instant};

use crate::Lease;

/// The longest that a change waits for company.
const INTERVAL: Duration = Duration::from_millis(15);

/// With no more rooms at play than this, nothing waits.
const FEW: usize = 16;

/// Decides when to commit. Most of a commit's cost is the same for one change as for many, so a busy
/// server commits at intervals that no player can notice. A quiet one commits at once.
pub(crate) struct Gatherer {
    last_commit: Instant,
    /// The rooms that began the latest commits.
    recent: [i64; FEW],
}

impl Gatherer {
    pub(crate) fn new() -> Self {
        Gatherer { last_commit: Instant::now(), recent: [0; FEW] }
    }

    /// How long to wait before the commit that this write begins, if at all.
    pub(crate) fn wait_for(&mut self, first: Lease) -> Option<Duration> {
        let now = Instant::now();
        let is_busy = !self.recent.contains(&first.room);
        self.recent.rotate_right(1);
        self.recent[0] = first.room;
        let wait = (self.last_commit + INTERVAL).checked_duration_since(now).filter(|_| is_busy);
        self.last_commit = now + wait.unwrap_or_default();
        wait
    }
}
