//! How long people would take over the bots' games. It is a model: each step costs its mean delay, so it draws
//! no chance and leaves a seed's games as they are.

use fatto_rules::{Game, Move, Seat, Seats};
use serde::Serialize;

/// 2 to 9 s.
const DECISION_MS: u64 = 5_500;
/// 3 to 4 s, however many players it waits for.
const WINDOW_MS: u64 = 3_500;
/// From reading the card to the verdict.
const CHALLENGE_MS: u64 = 45_000;

/// Means for one game, by a model of human delays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Minutes {
    /// The sum of `decisions`, `windows` and `challenges`.
    pub mean: f64,
    /// From the first exit to the end.
    pub first_out_wait: f64,
    pub decisions: f64,
    pub windows: f64,
    pub challenges: f64,
}

/// Milliseconds, summed over games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Delays {
    decisions: u64,
    windows: u64,
    challenges: u64,
    before_first_exit: u64,
}

impl Delays {
    /// Counts a move that is about to be made in `game`.
    #[inline]
    pub(super) fn count(&mut self, game: &Game, seat: Seat, choice: Move) {
        match choice {
            Move::Allow => self.windows += WINDOW_MS * u64::from(game.waiting_for() == Seats::only(seat)),
            Move::Respond { .. } => self.windows += WINDOW_MS,
            Move::Verdict { .. } => self.challenges += CHALLENGE_MS,
            _ => self.decisions += DECISION_MS,
        }
    }

    pub(super) fn total(&self) -> u64 {
        self.decisions + self.windows + self.challenges
    }

    /// Marks the first exit of the game that began when the total was `start`.
    pub(super) fn count_first_exit(&mut self, start: u64) {
        self.before_first_exit += self.total() - start;
    }

    #[cfg(feature = "parallel")]
    pub(super) fn add(&mut self, other: &Delays) {
        self.decisions += other.decisions;
        self.windows += other.windows;
        self.challenges += other.challenges;
        self.before_first_exit += other.before_first_exit;
    }

    pub(super) fn per_game(&self, games: u64) -> Minutes {
        let minutes = |ms: u64| ms as f64 / 60_000.0 / games.max(1) as f64;
        Minutes {
            mean: minutes(self.total()),
            first_out_wait: minutes(self.total() - self.before_first_exit),
            decisions: minutes(self.decisions),
            windows: minutes(self.windows),
            challenges: minutes(self.challenges),
        }
    }
}

#[cfg(test)]
mod tests {
    use fatto_rules::{Card::*, NoEvents, Position};

    use super::*;

    #[test]
    fn a_window_counts_once_and_the_wait_runs_from_the_first_exit() {
        let position = Position::new(vec![vec![Passa], vec![Stop], vec![Bianca]], vec![Fatto, Fatto]);
        let mut game = Game::from_position(&position, 0.into()).unwrap();
        let mut delays = Delays::default();
        let mut play = |delays: &mut Delays, moves: &[(Seat, Move)]| {
            for &(seat, choice) in moves {
                delays.count(&game, seat, choice);
                game.apply(seat, choice, &mut NoEvents).unwrap();
            }
        };
        let exit = |seat| [Move::Draw, Move::Challenge, Move::Verdict { passed: false }].map(|m| (seat, m));
        play(
            &mut delays,
            &[(0, Move::Play { card: Passa, target: None }), (1, Move::Allow), (2, Move::Allow)],
        );
        play(&mut delays, &exit(1));
        delays.count_first_exit(0);
        play(&mut delays, &exit(2));

        let Minutes { mean, first_out_wait, decisions, windows, challenges } = delays.per_game(1);
        let tenths = [mean, first_out_wait, decisions, windows, challenges].map(|m| (m * 600.0).round());
        assert_eq!(tenths, [1210.0, 560.0, 275.0, 35.0, 900.0]);
    }
}
