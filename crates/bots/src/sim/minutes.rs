//! How long people would take over the bots' games. It is a model: each step costs its mean delay, so it draws
//! no chance and leaves a seed's games as they are.

use serde::Serialize;

/// 2 to 9 s.
const DECISION_MS: u64 = 5_500;
/// 2.5 s, or 4 s for a card with a target, and less once it is answered.
const WINDOW_MS: u64 = 3_200;
/// From reading the card to the verdict.
const CHALLENGE_MS: u64 = 45_000;

/// Means for one game, by a model of human delays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Minutes {
    /// The sum of `decisions`, `windows` and `challenges`.
    pub mean: f64,
    /// From the first exit to the end.
    pub first_out_wait: f64,
    pub decisions: f64,
    pub windows: f64,
    pub challenges: f64,
}

/// What takes people time, counted over some games.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    pub(super) decisions: u64,
    pub(super) windows: u64,
    pub(super) challenges: u64,
}

impl Steps {
    fn parts_ms(self) -> [u64; 3] {
        [self.decisions * DECISION_MS, self.windows * WINDOW_MS, self.challenges * CHALLENGE_MS]
    }

    pub(super) fn ms(self) -> u64 {
        self.parts_ms().iter().sum()
    }

    /// `waited_ms` is the part of these steps that came after a game's first exit.
    pub(super) fn per_game(self, games: u64, waited_ms: u64) -> Minutes {
        let minutes = |ms: u64| ms as f64 / 60_000.0 / games.max(1) as f64;
        let [decisions, windows, challenges] = self.parts_ms().map(minutes);
        Minutes {
            mean: minutes(self.ms()),
            first_out_wait: minutes(waited_ms),
            decisions,
            windows,
            challenges,
        }
    }
}
