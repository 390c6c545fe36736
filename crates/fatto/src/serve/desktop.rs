//! Courtesies for someone who starts the bare program at their own computer, perhaps by a double click.

use std::{
    env,
    io::{self, IsTerminal},
};

/// A service or a test has no terminal, and over SSH the screen is another computer's.
fn is_bare_start() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_screen =
        cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    env::args_os().len() == 1 && io::stdout().is_terminal() && has_screen && !is_set("SSH_CONNECTION")
}

pub(super) fn open_browser(url: &str) {
    if is_bare_start()
        && let Err(error) = open::that_detached(url)
    {
        tracing::warn!(%error, "could not open the browser");
    }
}

/// Windows closes the window of a double-clicked program as it ends, with its error unread.
pub(crate) fn keep_window_open() {
    if cfg!(windows) && is_bare_start() {
        eprintln!("Press Enter to close.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}
