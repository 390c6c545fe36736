//! The time that rooms are told, in milliseconds since this process first asked.

use std::{sync::LazyLock, time::Duration};

use fatto_room::Millis;
use tokio::time::Instant;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

pub(super) fn now() -> Millis {
    held().unwrap_or_else(|| START.elapsed().as_millis() as Millis)
}

/// When to wake for a room's deadline.
pub(super) fn alarm_for(deadline: Millis) -> Instant {
    match held() {
        // Nobody knows when a held clock will be moved.
        Some(_) => Instant::now() + Duration::from_millis(10),
        None => *START + Duration::from_millis(deadline),
    }
}

/// A test can hold the time in a file, and so never be too slow for a deadline. A release build does not have it.
fn held() -> Option<Millis> {
    #[cfg(debug_assertions)]
    if let Some(file) = std::env::var_os("FATTO_TEST_CLOCK") {
        let time = std::fs::read_to_string(file).ok().and_then(|text| text.parse().ok());
        return Some(time.expect("FATTO_TEST_CLOCK names a file that holds a number"));
    }
    None
}
