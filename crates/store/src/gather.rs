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
    pub(crate) fn wait_for(&mut self, first: Lease, now: Instant) -> Option<Duration> {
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

#[cfg(test)]
mod tests {
    use super::*;

    const MILLISECOND: Duration = Duration::from_millis(1);

    fn room(room: usize) -> Lease {
        Lease { room: room as i64 + 1, epoch: 1 }
    }

    /// The waits of commits that `rooms` rooms begin in turn, each a millisecond after the last commit.
    fn waits(rooms: usize) -> Vec<Option<Duration>> {
        let mut gatherer = Gatherer::new();
        let mut now = gatherer.last_commit;
        let mut commit = |turn: usize| {
            now += MILLISECOND;
            let wait = gatherer.wait_for(room(turn % rooms), now);
            now += wait.unwrap_or_default();
            wait
        };
        (0..200).map(&mut commit).skip(rooms).collect()
    }

    #[test]
    fn a_few_rooms_never_wait_however_fast_they_play() {
        assert!([1, 2, FEW].into_iter().flat_map(waits).all(|wait| wait.is_none()));
    }

    #[test]
    fn many_rooms_commit_at_intervals() {
        assert!(waits(FEW + 1).iter().all(|&wait| wait == Some(LONGEST - MILLISECOND)));
    }

    #[test]
    fn a_write_after_a_lull_does_not_wait() {
        let mut gatherer = Gatherer::new();
        assert_eq!(gatherer.wait_for(room(0), gatherer.last_commit + LONGEST + MILLISECOND), None);
    }

    #[test]
    fn the_interval_follows_the_load_within_its_bounds() {
        let mut gatherer = Gatherer::new();
        let mut interval_after = |changes: u32| {
            gatherer.gathered(changes as usize);
            gatherer.interval
        };
        assert_eq!(interval_after(GROUP * 2), LONGEST / 2);
        assert_eq!(interval_after(GROUP), LONGEST / 2);
        assert_eq!(interval_after(GROUP * 20), SHORTEST);
        assert_eq!(interval_after(0), LONGEST);
    }
}
