use std::time::{Duration, Instant};

use crate::Lease;

/// A commit waits for about this many changes, within these bounds.
const GROUP: u32 = 24;
const SHORTEST: Duration = Duration::from_millis(12);
const LONGEST: Duration = Duration::from_millis(30);

/// With no more rooms at play than this, nothing waits.
const FEW: usize = 16;

/// Decides when to commit. Most of a commit's cost is the same for one change as for many, so a busy
/// server commits at intervals that no player can notice. A quiet one commits at once.
pub(crate) struct Gatherer {
    last_commit: Instant,
    interval: Duration,
    /// The rooms that began the latest commits.
    recent: [i64; FEW],
}

impl Gatherer {
    pub(crate) fn new() -> Self {
        Gatherer { last_commit: Instant::now(), interval: LONGEST, recent: [0; FEW] }
    }

    /// How long to wait before the commit that this write begins, if at all.
    pub(crate) fn wait_for(&mut self, first: Lease) -> Option<Duration> {
        let now = Instant::now();
        let is_busy = !self.recent.contains(&first.room);
        self.recent.rotate_right(1);
        self.recent[0] = first.room;
        let wait = (self.last_commit + self.interval).checked_duration_since(now).filter(|_| is_busy);
        self.last_commit = now + wait.unwrap_or_default();
        wait
    }

    /// Fits the next interval to the rate at which changes came in the last.
    pub(crate) fn gathered(&mut self, changes: usize) {
        self.interval = (self.interval * GROUP / changes.max(1) as u32).clamp(SHORTEST, LONGEST);
    }
}
