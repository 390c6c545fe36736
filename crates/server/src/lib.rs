//! The FATTO! game server, with its web client inside.
