//! Those who have stopped a response window, to think or to look at their hand in private.

use fatto_rules::{MAX_PLAYERS, Seat, Seats};

use crate::{Millis, Refusal, Timer, stopwatch::Stopwatch};

/// Where people on other phones are kept waiting: for one hold, and for all of a window's.
const HOLD_MS: u32 = 10_000;
const ALL_HOLDS_MS: u32 = 20_000;

pub(super) struct Holds {
    /// Runs while anyone holds.
    clock: Stopwatch,
    /// For each holder, what `clock` reads when their time is up.
    until: [Option<u32>; MAX_PLAYERS],
    /// What the window's own clock read when it was last held.
    held_at: Option<u32>,
}

impl Holds {
    pub(super) fn none(now: Millis) -> Holds {
        Holds { clock: Stopwatch::stopped(now), until: [None; MAX_PLAYERS], held_at: None }
    }

    pub(super) fn holders(&self) -> Seats {
        self.limits().map(|(seat, _)| seat).collect()
    }

    pub(super) fn held_at(&self) -> Option<u32> {
        self.held_at
    }

    /// Holding again gains no time.
    pub(super) fn add(&mut self, seat: Seat, window_ms: u32, now: Millis) -> Result<(), Refusal> {
        let spent = self.clock.elapsed(now);
        if spent >= ALL_HOLDS_MS.into() {
            return Err(Refusal::NotNow);
        }
        self.until[usize::from(seat)].get_or_insert((spent as u32 + HOLD_MS).min(ALL_HOLDS_MS));
        self.held_at = Some(window_ms);
        Ok(())
    }

    /// Ends the holds of all but `undecided`. The others' time is only counted if it `is_timed`.
    pub(super) fn settle(&mut self, undecided: Seats, is_timed: bool, now: Millis) {
        for seat in self.holders().iter().filter(|&seat| !undecided.contains(seat)) {
            self.until[usize::from(seat)] = None;
        }
        self.clock.set_running(is_timed && !self.holders().is_empty(), now);
    }

    pub(super) fn next_end(&self) -> Option<(Millis, Seat)> {
        let (seat, until) = self.limits().min_by_key(|&(_, until)| until)?;
        Some((self.clock.when(until)?, seat))
    }

    pub(super) fn timer(&self, holder: Seat, now: Millis) -> Option<Timer> {
        let timer = self.clock.timer(self.until[usize::from(holder)]?, now);
        Some(Timer { total_ms: HOLD_MS, ..timer })
    }

    fn limits(&self) -> impl Iterator<Item = (Seat, u32)> {
        (0..).zip(self.until).filter_map(|(seat, until)| Some((seat, until?)))
    }
}
