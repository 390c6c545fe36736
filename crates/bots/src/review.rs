//! The review of a finished game: its events to play back, and estimates of how it went.

mod chances;
mod choices;
mod file;
mod replay;
#[cfg(test)]
mod tests;

use fatto_rules::Record;

pub use self::file::{SavedGame, SavedPlayer};
use self::{file::Analysis, replay::Replay};
use crate::dice::Dice;

/// A difference is taken as real beyond this many standard errors. Chance gets that far about once
/// in 700 tries, so a full table seldom sees a false finding.
const BEYOND_NOISE: f32 = 3.0;

/// Reviews a finished game. `players` has one entry for each seat, and `pass_chances` is as in
/// [`Knowledge`](crate::Knowledge). The work is bounded, and the same record gives the same review.
pub fn review(record: &Record, players: Vec<SavedPlayer>, pass_chances: &[f32]) -> SavedGame {
    let analysis = Replay::new(record, pass_chances).map(|replay| {
        let mut dice = Dice::new(0);
        let chart = chances::chart(&replay, &mut dice);
        Analysis {
            chances: chart.chances,
            margin: chart.margin,
            turning_points: chart.turning_points,
            choices: choices::costliest(&replay, &mut dice),
        }
    });
    SavedGame::assemble(record, players, analysis)
}

/// In percentage points.
fn points(chance: f32) -> u8 {
    (chance * 100.0).round().clamp(0.0, 100.0) as u8
}

/// At most `most` of `items`, evenly spaced.
fn evenly_spaced<T: Copy>(items: &[T], most: usize) -> impl Iterator<Item = T> {
    let kept = most.min(items.len());
    (0..kept).map(move |place| items[(2 * place + 1) * items.len() / (2 * kept)])
}
