//! How the decision being asked for is going. Only its number is stored.

use std::ops::Range;

use fatto_rules::{MAX_PLAYERS, Move, Seat, Seats};
use rand::RngExt;

use super::holds::Holds;
use crate::{Millis, Refusal, draws::Draws, stopwatch::Stopwatch};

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
    holds: Holds,
    /// The move that was chosen ahead: in a window for the turn after it, and then in that turn.
    chosen: Option<(Seat, Move)>,
    /// Whether the people on one phone are still seeing the hands that they were dealt.
    looking: bool,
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
            holds: Holds::none(now),
            chosen: None,
            looking: false,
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

    pub(crate) fn holders(&self) -> Seats {
        self.holds.holders()
    }

    pub(crate) fn holder_shown_to(&self, viewer: Option<Seat>) -> Option<Seat> {
        let holders = self.holders();
        viewer.filter(|&seat| holders.contains(seat)).or(holders.iter().next())
    }

    pub(super) fn holds(&self) -> &Holds {
        &self.holds
    }

    pub(super) fn hold(&mut self, seat: Seat, now: Millis) -> Result<(), Refusal> {
        self.holds.add(seat, self.clock.elapsed(now) as u32, now)
    }

    pub(super) fn chosen(&self) -> Option<(Seat, Move)> {
        self.chosen
    }

    pub(super) fn chosen_by(&self, seat: Seat) -> Option<Move> {
        self.chosen.filter(|&(by, _)| by == seat).map(|(_, choice)| choice)
    }

    pub(super) fn choose(&mut self, seat: Seat, choice: Option<Move>) {
        let anothers = self.chosen.filter(|&(by, _)| by != seat);
        self.chosen = choice.map(|choice| (seat, choice)).or(anothers);
    }

    pub(super) fn is_looking(&self) -> bool {
        self.looking
    }

    pub(super) fn set_looking(&mut self, looking: bool) {
        self.looking = looking;
    }

    /// Time passes for the holds that are left among `undecided`, and without any for the prompt.
    pub(super) fn set_running(&mut self, running: bool, undecided: Seats, times_holds: bool, now: Millis) {
        self.holds.settle(undecided, running && times_holds, now);
        self.clock.set_running(running && self.holders().is_empty(), now);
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
