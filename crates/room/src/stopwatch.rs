use crate::{Millis, Timer};

/// Times a prompt. It stands still while the game is paused or nobody is connected.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopwatch {
    since: Millis,
    stopped_at: Option<Millis>,
}

impl Stopwatch {
    pub(crate) fn stopped(now: Millis) -> Self {
        Stopwatch { since: now, stopped_at: Some(now) }
    }

    pub(crate) fn reset(&mut self, now: Millis) {
        *self = Stopwatch { since: now, stopped_at: self.stopped_at.map(|_| now) };
    }

    pub(crate) fn set_running(&mut self, running: bool, now: Millis) {
        *self = Stopwatch { since: now - self.elapsed(now), stopped_at: (!running).then_some(now) };
    }

    pub(crate) fn is_running(&self) -> bool {
        self.stopped_at.is_none()
    }

    pub(crate) fn elapsed(&self, now: Millis) -> Millis {
        self.stopped_at.unwrap_or(now) - self.since
    }

    /// When it will read `elapsed`, if it is running.
    pub(crate) fn when(&self, elapsed: u32) -> Option<Millis> {
        self.is_running().then(|| self.since + Millis::from(elapsed))
    }

    pub(crate) fn timer(&self, total_ms: u32, now: Millis) -> Timer {
        Timer { running: self.is_running(), ..Timer::after(self.elapsed(now), total_ms) }
    }
}
