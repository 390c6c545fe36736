//! The figures of a match. Serialised, this is the output of `--json`.

use std::{collections::BTreeMap, time::Duration};

use fatto_bots::{
    Bot,
    sim::{Habits, Match, Minutes, Share, Tally},
};
use fatto_rules::{Card, Direction, Mode, Rules};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Report<'a> {
    pub(super) games: u64,
    pub(super) moves: u64,
    pub(super) seconds: f64,
    /// Games that a bot was still in at the end: in rounds, those that it did not lose.
    wins: &'a [u64],
    win_shares: Vec<Share>,
    /// From the first player on, in the order of play.
    wins_by_place: &'a [u64],
    place_shares: Vec<Share>,
    /// Games in which a bot was the first one out.
    losses: &'a [u64],
    losses_by_place: &'a [u64],
    /// The first player's share of wins, less a fair one.
    pub(super) first_player_advantage: f64,
    #[serde(skip)]
    pub(super) fair_wins: f64,
    pub(super) draws: Draws<'a>,
    pub(super) minutes: Minutes,
    pub(super) challenges_per_game: f64,
    pub(super) played_per_game: BTreeMap<Card, f64>,
    pub(super) habits: &'a [Habits],

    pub(super) bots: &'a [Bot],
    seed: u64,
    rules: Rules,
    challenge_pass: &'a [f32],
    effort: u32,
}

/// The length of a game.
#[derive(Serialize)]
pub(super) struct Draws<'a> {
    pub(super) mean: f64,
    pub(super) p10: usize,
    pub(super) median: usize,
    pub(super) p90: usize,
    /// The games that took 0, 1, 2… draws.
    pub(super) games: &'a [u64],
}

impl<'a> Report<'a> {
    pub(super) fn new(series: &'a Match, tally: &'a Tally, took: Duration) -> Self {
        let shares = |wins: &[u64]| wins.iter().map(|&won| Share::of(won, tally.games)).collect();
        let per_game = |count: u64| count as f64 / tally.games as f64;
        let fair_wins = per_game(tally.wins.iter().sum()) / series.bots.len() as f64;
        let playable = Card::ALL.iter().filter(|&&card| card != Card::Fatto);
        Report {
            games: tally.games,
            moves: tally.moves,
            seconds: took.as_secs_f64(),
            wins: &tally.wins,
            win_shares: shares(&tally.wins),
            wins_by_place: &tally.wins_by_place,
            place_shares: shares(&tally.wins_by_place),
            losses: &tally.losses,
            losses_by_place: &tally.losses_by_place,
            first_player_advantage: per_game(tally.wins_by_place[0]) - fair_wins,
            fair_wins,
            draws: Draws {
                mean: per_game(tally.draws),
                p10: tally.draws_percentile(0.1),
                median: tally.draws_percentile(0.5),
                p90: tally.draws_percentile(0.9),
                games: &tally.games_by_draws,
            },
            minutes: tally.minutes(),
            challenges_per_game: per_game(tally.challenges),
            played_per_game: playable.map(|&card| (card, per_game(tally.played(card)))).collect(),
            habits: &tally.habits,
            bots: &series.bots,
            seed: series.seed,
            rules: series.rules,
            challenge_pass: &series.pass_chances,
            effort: series.effort.playouts(),
        }
    }

    /// What the tables show, with its counts by bot and by place: wins, or in rounds losses.
    pub(super) fn outcomes(&self) -> (&'static str, &[u64], &[u64]) {
        if self.rules.first_out_loses {
            ("Losses", self.losses, self.losses_by_place)
        } else {
            ("Wins", self.wins, self.wins_by_place)
        }
    }

    /// What the minutes go on, each with its share of them.
    pub(super) fn time_shares(&self) -> [(&'static str, f64); 3] {
        let Minutes { mean, decisions, windows, challenges, .. } = self.minutes;
        [("decisions", decisions), ("response windows", windows), ("challenges", challenges)]
            .map(|(name, minutes)| (name, minutes / mean))
    }

    pub(super) fn fair_share(&self) -> f64 {
        1.0 / self.bots.len() as f64
    }

    pub(super) fn moves_per_game(&self) -> f64 {
        self.moves as f64 / self.games as f64
    }

    /// The bots, numbered so that two of a kind can be told apart.
    pub(super) fn bot_names(&self) -> impl Iterator<Item = String> {
        (1..).zip(self.bots).map(|(number, bot)| format!("{number}. {bot}"))
    }

    pub(super) fn place_names(&self) -> impl Iterator<Item = String> {
        let places = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
        places.into_iter().map(String::from)
    }

    /// The most played first.
    pub(super) fn cards_by_use(&self) -> Vec<(Card, f64)> {
        let mut cards: Vec<_> = self.played_per_game.iter().map(|(&card, &times)| (card, times)).collect();
        cards.sort_by(|a, b| b.1.total_cmp(&a.1));
        cards
    }

    /// What was played, in a line: the size of the match, and what differs from the rulebook.
    pub(super) fn conditions(&self) -> String {
        let (rules, printed) = (self.rules, Rules::default());
        let plural = if self.games == 1 { "" } else { "s" };
        let chances: Vec<String> = self.challenge_pass.iter().map(f32::to_string).collect();
        let notes = [
            (true, format!("{} game{plural}, seed {}", self.games, self.seed)),
            (rules.mode == Mode::Standard, "standard mode".into()),
            (rules.mode == Mode::ChallengesOnly, "challenges only".into()),
            (rules.mode == Mode::CartineOnly, "CARTINE only".into()),
            (rules.mode.has_challenges(), format!("pass chance {}", chances.join("/"))),
            (rules.direction == Direction::Counterclockwise, "counterclockwise".into()),
            (!rules.stop_cancels_cartina, "no STOP on a CARTINA".into()),
            (rules.bastarda_stacks, "BASTARDA stacks".into()),
            (rules.quick_deck, "quick deck".into()),
            (
                rules.quick_deck && rules.cards_per_fatto > 0,
                format!("at least {} cards a FATTO!", rules.cards_per_fatto),
            ),
            (
                rules.mode.has_challenges() && rules.first_level > 0,
                format!("from level {}", rules.first_level),
            ),
            (rules.first_out_loses, "first out loses".into()),
            (self.bots.iter().any(|bot| bot.searches()), format!("effort {}", self.effort)),
        ];
        let changed = Card::ALL.iter().filter(|&&card| rules.deck[card] != printed.deck[card]);
        let notes = notes.into_iter().filter_map(|(holds, note)| holds.then_some(note));
        notes
            .chain(changed.map(|&card| format!("{} {card}", rules.deck[card])))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

pub(super) fn interval(share: Share) -> String {
    format!("{:.1} to {}", share.low * 100.0, percent(share.high))
}
