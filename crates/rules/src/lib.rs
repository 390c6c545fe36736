//! The rules engine of the FATTO! card game.
