//! Plays bots against each other, for people who tune a deck or a bot.
//!
//! ```
//! use fatto_bots::{Bot, sim::Match};
//!
//! let tally = Match::new(vec![Bot::Medium, Bot::Random], 100).play(|_| {})?;
//! assert!(tally.wins[0] > tally.wins[1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod habits;
mod minutes;
mod tally;

use std::ops::Range;

use fatto_rules::{
    Direction, EventSink, Game, Move, NoEvents, Phase, Record, Rules, Seat, SeenEvent, Setup, SetupError,
    Step,
};
#[cfg(feature = "parallel")]
use rayon::prelude::*;

pub use self::{
    habits::{Count, Habits},
    minutes::Minutes,
    tally::{Share, Tally},
};
use crate::{Bot, Effort, Knowledge, Memory, dice::Dice, knowledge::pass_chance};

/// A series of games. The bots keep their order round the table, and take turns at starting.
#[derive(Clone, Debug)]
pub struct Match {
    pub bots: Vec<Bot>,
    pub games: u64,
    pub seed: u64,
    pub rules: Rules,
    /// As in [`Knowledge::pass_chances`].
    pub pass_chances: Vec<f32>,
    pub effort: Effort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MatchError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("a chance of passing a challenge is from 0 to 1, and the last is below 1 so that games end")]
    PassChance,
}

impl Match {
    /// The rulebook's game, with challenges passed half the time.
    pub fn new(bots: Vec<Bot>, games: u64) -> Self {
        Match { bots, games, seed: 0, rules: Rules::default(), pass_chances: vec![0.5], effort: Effort::FULL }
    }

    /// Whether [`Match::play`] would play it.
    pub fn check(&self) -> Result<(), MatchError> {
        let are_chances = self.pass_chances.iter().all(|chance| (0.0..=1.0).contains(chance));
        if !are_chances || self.pass_chances.last().is_none_or(|&last| last == 1.0) {
            return Err(MatchError::PassChance);
        }
        Game::deal(&self.setup(), 0.into())?;
        Ok(())
    }

    fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.bots.len());
        setup.rules = self.rules;
        setup
    }

    /// Plays on the current rayon pool, telling `progress` of each batch of games finished.
    /// Without the `parallel` feature it plays on this thread. The result does not depend on the number of threads.
    pub fn play(&self, progress: impl Fn(u64) + Sync) -> Result<Tally, MatchError> {
        self.check()?;
        let batch = if self.bots.iter().any(|bot| bot.searches()) { 1 } else { 256 };
        let new_worker = || Worker::new(self);
        let play_batch = |worker, number: u64| {
            let games = batch.min(self.games - number * batch);
            let worker = Worker::play_all(worker, number * batch..number * batch + games);
            progress(games);
            worker
        };
        let batches = 0..self.games.div_ceil(batch);
        #[cfg(feature = "parallel")]
        let tally = (batches.into_par_iter().fold(new_worker, play_batch).map(|worker| worker.tally))
            .reduce(|| Tally::new(self.bots.len()), Tally::merge);
        #[cfg(not(feature = "parallel"))]
        let tally = batches.fold(new_worker(), play_batch).tally;
        Ok(tally)
    }

    /// The games themselves, played one by one on this thread.
    pub fn records(&self) -> Result<impl Iterator<Item = Record>, MatchError> {
        self.check()?;
        let mut worker = Worker::new(self);
        Ok((0..self.games).map(move |number| {
            let mut steps = Vec::new();
            let start = worker.deal(number).0;
            worker.play(number, Some(&mut steps));
            Record { start, steps }
        }))
    }
}

/// One thread's games, and the buffers that it uses again for each.
struct Worker<'a> {
    series: &'a Match,
    setup: Setup,
    seated: Vec<Bot>,
    legal: Vec<Move>,
    /// By seat, the events since it was last asked.
    news: Vec<Vec<SeenEvent>>,
    /// The first one out of the game being played, and the tally's time when they went.
    first_out: Option<(Seat, u64)>,
    tally: Tally,
}

impl<'a> Worker<'a> {
    fn new(series: &'a Match) -> Self {
        let setup = series.setup();
        let (news, tally) = (vec![Vec::new(); setup.players], Tally::new(setup.players));
        let seated = series.bots.clone();
        Worker { series, setup, seated, legal: Vec::new(), news, first_out: None, tally }
    }

    fn play_all(mut self, numbers: Range<u64>) -> Self {
        numbers.for_each(|number| self.play(number, None));
        self
    }

    fn deal(&self, number: u64) -> (Game, Dice) {
        let mut dice = Dice::new(Dice::new(self.series.seed).seed().wrapping_add(number));
        (Game::deal(&self.setup, dice.seed().into()).expect("the set-up was tried"), dice)
    }

    fn play(&mut self, number: u64, steps: Option<&mut Vec<Step>>) {
        let (mut game, mut dice) = self.deal(number);
        let players = self.seated.len();
        // Low seats are asked first in a window. The deal picks who starts, so that this is no part of starting.
        let first = usize::from(game.turn());
        let shift = ((number % players as u64) as usize + players - first) % players;
        self.seated.copy_from_slice(&self.series.bots);
        self.seated.rotate_left(shift);

        let draws_before = self.tally.draws;
        if steps.is_none() && self.seated.iter().all(|&bot| bot == Bot::Random) {
            self.play_at_random(&mut game, &mut dice);
        } else {
            self.play_with_memories(&mut game, shift, &mut dice, steps);
        }
        let bot_and_place = |seat: Seat| {
            let seat = usize::from(seat);
            let place = match self.series.rules.direction {
                Direction::Clockwise => (players + seat - first) % players,
                Direction::Counterclockwise => (players + first - seat) % players,
            };
            ((seat + shift) % players, place)
        };
        let (first_out, out_at_ms) = self.first_out.take().expect("a game ends with an exit");
        let (draws, waited_ms) = (self.tally.draws - draws_before, self.tally.steps().ms() - out_at_ms);
        let still_in = game.alive().iter().map(bot_and_place);
        self.tally.count_game(still_in, bot_and_place(first_out), draws, waited_ms);
    }

    #[inline(always)]
    fn make(&mut self, game: &mut Game, seat: Seat, choice: Move, events: &mut impl EventSink) {
        self.tally.count_move(choice, game.waiting_for().without(seat).is_empty());
        let (turn, were_in) = (game.turn(), game.alive());
        game.apply(seat, choice, events).expect("bots make legal moves");
        if game.alive() != were_in && self.first_out.is_none() {
            self.first_out = Some((turn, self.tally.steps().ms()));
        }
    }

    /// `random` looks at nothing but its legal moves, so no views or events are built.
    fn play_at_random(&mut self, game: &mut Game, dice: &mut Dice) {
        while let Some(seat) = game.waiting_for().first() {
            let choice = self.verdict(game, dice).unwrap_or_else(|| {
                game.list_legal_moves(seat, &mut self.legal);
                dice.pick(&self.legal)
            });
            self.make(game, seat, choice, &mut NoEvents);
        }
    }

    /// Seat 0 has the bot numbered `shift`.
    fn play_with_memories(
        &mut self,
        game: &mut Game,
        shift: usize,
        dice: &mut Dice,
        mut steps: Option<&mut Vec<Step>>,
    ) {
        self.news.iter_mut().for_each(Vec::clear);
        let mut memories: Vec<Memory> = self.seated.iter().copied().map(Memory::new).collect();
        let mut events = Vec::new();
        while let Some(seat) = game.waiting_for().first() {
            let memory = &mut memories[usize::from(seat)];
            let choice = self.verdict(game, dice).unwrap_or_else(|| self.ask(game, seat, memory, dice));
            self.tally.habits[(usize::from(seat) + shift) % self.seated.len()].count(game, seat, choice);
            self.make(game, seat, choice, &mut events);
            if let Some(steps) = &mut steps {
                steps.push(Step { seat, choice, events: events.clone(), automatic: false });
            }
            for event in events.drain(..) {
                (0..).zip(&mut self.news).for_each(|(seat, news)| news.push(event.seen_by(Some(seat))));
            }
        }
    }

    /// No bot judges its own challenge.
    #[inline]
    fn verdict(&self, game: &Game, dice: &mut Dice) -> Option<Move> {
        (game.phase() == Phase::Challenge).then(|| {
            let level = game.challenge_level(game.turn());
            Move::Verdict { passed: dice.chance(pass_chance(&self.series.pass_chances, level)) }
        })
    }

    fn ask(&mut self, game: &Game, seat: Seat, memory: &mut Memory, dice: &mut Dice) -> Move {
        game.list_legal_moves(seat, &mut self.legal);
        if let [only] = self.legal[..] {
            return only;
        }
        let knowledge = Knowledge {
            view: &game.view(Some(seat)),
            events: &self.news[usize::from(seat)],
            legal: &self.legal,
            pass_chances: &self.series.pass_chances,
        };
        let choice = memory.choose(&knowledge, dice.seed(), self.series.effort);
        self.news[usize::from(seat)].clear();
        choice
    }
}
