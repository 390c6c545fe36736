//! The FATTO! game server, with its web client inside.

mod api;
#[cfg(test)]
mod typescript;
