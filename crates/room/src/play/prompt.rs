//! How the decision being asked for is going. Only its number is stored.

use std::ops::Range;

use fatto_rules::{MAX_PLAYERS, Move, Seat, Seats};
use rand::RngExt;

use crate::{Millis, draws::Draws, stopwatch::Stopwatch};

/// A bot's answer is kept until its time comes, so that thinking shows nothing of a hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BotAnswer {
    NotAsked,
    /// Asked this far into the prompt.
    Awaited(u32),
    Given(Move),
}

pub(crate) struct Prompt {
    number: u64,
    clock: Stopwatch,
    /// The engine is told only when all have allowed, so that a snapshot never holds it.
    allowed: Seats,
    /// The people for whom the host has asked not to wait.
    hurried: Seats,
    bot_answers: [BotAnswer; MAX_PLAYERS],
    /// Drawn for every seat alike, so that no later chance depends on anyone's hand.
    seeds: [u64; MAX_PLAYERS],
}

impl Prompt {
    pub(crate) fn new(number: u64, draws: &mut Draws, now: Millis) -> Prompt {
        Prompt {
            number,
            clock: Stopwatch::stopped(now),
            allowed: Seats::NONE,
            hurried: Seats::NONE,
            bot_answers: [BotAnswer::NotAsked; MAX_PLAYERS],
            seeds: draws.rng().random(),
        }
    }

    #[must_use]
    pub(crate) fn next(&self, draws: &mut Draws, now: Millis) -> Prompt {
        let mut next = Prompt::new(self.number + 1, draws, now);
        next.clock.set_running(self.clock.is_running(), now);
        next
    }

    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    pub(super) fn clock(&self) -> Stopwatch {
        self.clock
    }

    pub(super) fn clock_mut(&mut self) -> &mut Stopwatch {
        &mut self.clock
    }

    /// Those of `asked` who have not allowed.
    pub(super) fn unanswered(&self, asked: Seats) -> Seats {
        self.allowed.iter().fold(asked, Seats::without)
    }

    pub(super) fn allow(&mut self, seat: Seat) {
        self.allowed = self.allowed.with(seat);
    }

    pub(super) fn is_hurried(&self, seat: Seat) -> bool {
        self.hurried.contains(seat)
    }

    pub(super) fn hurry(&mut self, seat: Seat) {
        self.hurried = self.hurried.with(seat);
    }

    pub(super) fn bot_answer(&self, seat: Seat) -> BotAnswer {
        self.bot_answers[usize::from(seat)]
    }

    pub(super) fn set_bot_answer(&mut self, seat: Seat, answer: BotAnswer) {
        self.bot_answers[usize::from(seat)] = answer;
    }

    pub(super) fn seed(&self, seat: Seat) -> u64 {
        self.seeds[usize::from(seat)]
    }

    pub(super) fn random_delay(&self, seat: Seat, range: Range<u32>) -> u32 {
        range.start + self.seed(seat) as u32 % (range.end - range.start)
    }
}
