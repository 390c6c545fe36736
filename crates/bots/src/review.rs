//! The review of a finished game: its events to play back, and estimates of how it went.

mod file;

use fatto_rules::Record;

pub use file::{SavedGame, SavedPlayer};

/// Reviews a finished game. `players` has one entry for each seat.
pub fn review(record: &Record, players: Vec<SavedPlayer>, _pass_chances: &[f32]) -> SavedGame {
    SavedGame::assemble(record, players, None)
}
