use fatto_rules::{Card, Move};
use serde::Serialize;

use super::{
    Habits,
    minutes::{Minutes, Steps},
};

/// Longer games are counted as this long, so that a tally has a bounded size.
const MOST_DRAWS: usize = 1000;

/// What a match came to. It holds only counts, so the order of the games cannot matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    /// Every move applied, `allow` too.
    pub moves: u64,
    pub draws: u64,
    pub challenges: u64,
    /// For each of the match's bots, the games that it was still in at the end: in rounds, those not lost.
    pub wins: Vec<u64>,
    /// By place in the order of play, from whoever started.
    pub wins_by_place: Vec<u64>,
    /// For each of the match's bots, the games in which it was the first one out.
    pub losses: Vec<u64>,
    pub losses_by_place: Vec<u64>,
    /// How many games took each number of draws, up to the longest.
    pub games_by_draws: Vec<u64>,
    /// For each of the match's bots. They are not counted if all are `random`.
    pub habits: Vec<Habits>,
    played: [u64; Card::KINDS],
    /// Allows and responses.
    answers: u64,
    windows: u64,
    /// From each game's first exit to its end.
    waited_ms: u64,
}

/// A share of games, with its 95% Wilson interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Share {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Tally {
    pub(super) fn new(players: usize) -> Self {
        Tally {
            games: 0,
            moves: 0,
            draws: 0,
            challenges: 0,
            wins: vec![0; players],
            wins_by_place: vec![0; players],
            losses: vec![0; players],
            losses_by_place: vec![0; players],
            games_by_draws: Vec::new(),
            habits: vec![Habits::default(); players],
            played: [0; Card::KINDS],
            answers: 0,
            windows: 0,
            waited_ms: 0,
        }
    }

    pub fn minutes(&self) -> Minutes {
        self.steps().per_game(self.games, self.waited_ms)
    }

    /// Each challenge has one verdict, which is a move and no decision.
    pub(super) fn steps(&self) -> Steps {
        let Tally { moves, answers, windows, challenges, .. } = *self;
        Steps { decisions: moves - answers - challenges, windows, challenges }
    }

    /// Copies played from a hand, cancelled or not. Three BIANCHE are three.
    pub fn played(&self, card: Card) -> u64 {
        self.played[card.index()]
    }

    /// The number of draws within which `share` of the games ended.
    pub fn draws_percentile(&self, share: f64) -> usize {
        let mut ended = 0;
        let has_enough = |games: &u64| {
            ended += games;
            ended > 0 && ended as f64 >= share * self.games as f64
        };
        self.games_by_draws.iter().position(has_enough).unwrap_or(0)
    }

    #[inline]
    pub(super) fn count_move(&mut self, choice: Move, is_last_asked: bool) {
        self.moves += 1;
        match choice {
            Move::Draw => self.draws += 1,
            Move::Play { card, .. } => self.played[card.index()] += 1,
            Move::Allow => {
                self.answers += 1;
                self.windows += u64::from(is_last_asked);
            }
            Move::Respond { card } => {
                self.played[card.index()] += 1;
                self.answers += 1;
                self.windows += 1;
            }
            Move::Combo { .. } => self.played[Card::Bianca.index()] += 3,
            Move::Challenge => self.challenges += 1,
            _ => {}
        }
    }

    /// A player is given as their bot's number and their place in the order of play.
    pub(super) fn count_game(
        &mut self,
        still_in: impl Iterator<Item = (usize, usize)>,
        first_out: (usize, usize),
        draws: u64,
        waited_ms: u64,
    ) {
        self.games += 1;
        self.waited_ms += waited_ms;
        for (bot, place) in still_in {
            self.wins[bot] += 1;
            self.wins_by_place[place] += 1;
        }
        self.losses[first_out.0] += 1;
        self.losses_by_place[first_out.1] += 1;
        let draws = draws.min(MOST_DRAWS as u64) as usize;
        self.games_by_draws.resize(self.games_by_draws.len().max(draws + 1), 0);
        self.games_by_draws[draws] += 1;
    }

    #[cfg(feature = "parallel")]
    pub(super) fn merge(mut self, other: Tally) -> Tally {
        let add = |sums: &mut [u64], more: &[u64]| sums.iter_mut().zip(more).for_each(|(sum, n)| *sum += n);
        self.games += other.games;
        self.moves += other.moves;
        self.draws += other.draws;
        self.challenges += other.challenges;
        self.answers += other.answers;
        self.windows += other.windows;
        self.waited_ms += other.waited_ms;
        self.games_by_draws.resize(self.games_by_draws.len().max(other.games_by_draws.len()), 0);
        add(&mut self.games_by_draws, &other.games_by_draws);
        add(&mut self.wins, &other.wins);
        add(&mut self.wins_by_place, &other.wins_by_place);
        add(&mut self.losses, &other.losses);
        add(&mut self.losses_by_place, &other.losses_by_place);
        self.habits.iter_mut().zip(other.habits).for_each(|(sum, more)| sum.merge(more));
        add(&mut self.played, &other.played);
        self
    }
}

impl Share {
    /// With no games it could be anything.
    pub fn of(count: u64, games: u64) -> Self {
        const Z: f64 = 1.959_964;
        let (count, games) = (count as f64, games as f64);
        let share = count / games.max(1.0);
        let centre = (count + Z * Z / 2.0) / (games + Z * Z);
        let reach = Z * (count * (1.0 - share) + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Share { share, low: (centre - reach).clamp(0.0, share), high: (centre + reach).clamp(share, 1.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_takes_its_time_once_however_it_ends() {
        let mut tally = Tally::new(3);
        tally.count_move(Move::Play { card: Card::Passa, target: None }, true);
        tally.count_move(Move::Respond { card: Card::Stop }, false);
        tally.count_move(Move::Allow, false);
        for choice in [Move::Allow, Move::Draw, Move::Challenge, Move::Verdict { passed: false }] {
            tally.count_move(choice, true);
        }
        let Minutes { mean, decisions, windows, challenges, .. } = tally.minutes();
        let tenths = [mean, decisions, windows, challenges].map(|minutes| (minutes * 600.0).round());
        assert_eq!(tenths, [679.0, 165.0, 64.0, 450.0]);
    }
}
