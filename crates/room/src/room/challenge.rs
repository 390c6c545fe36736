//! A challenge, from the draw of its card to the verdict that the engine is given.

mod choose;
mod screen;
mod table;
mod view;

use fatto_challenges::{Attempt, ScreenKind, Solution};
use fatto_rules::{Move, Seat};
use serde::{Deserialize, Serialize};

use super::Room;
use crate::{Millis, Refusal, StandIn};

/// How long the outcome and the right answer stay on screen.
const RESULT_MS: u32 = 3_500;
const BOT_RESULT_MS: u32 = 2_000;

/// What is stored of a challenge. A run is not: after a restart it is ready to be started again.
#[derive(Serialize, Deserialize)]
pub(super) struct Challenge {
    task: Task,
    verdict: Option<Verdict>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    Table { card: u16, partners: Vec<Seat>, ballot: Option<Ballot> },
    Screen { kind: ScreenKind, stand_in: Option<StandIn>, example_seed: u64 },
}

#[derive(Default, Serialize, Deserialize)]
struct Ballot {
    votes: Vec<(Seat, bool)>,
    reminded: bool,
}

#[derive(Serialize, Deserialize)]
struct Verdict {
    passed: bool,
    by_bot: bool,
    solution: Option<Solution>,
}

/// A challenge that has been started. Its clock never stops.
pub(super) struct Run {
    started: Millis,
    /// How far into it everyone was last told.
    told_ms: u32,
    /// None for a table challenge.
    attempt: Option<Attempt>,
    by_bot: bool,
}

#[derive(Clone, Copy)]
pub(super) enum ChallengeDue {
    /// It no longer suits the people who are there.
    Rethink,
    NotStarted,
    BotAttempt,
    RunMovesOn,
    VotingEnds,
    Verdict(bool),
}

impl Challenge {
    fn of(task: Task) -> Self {
        Challenge { task, verdict: None }
    }

    /// Whether it names only seats that the game has.
    pub(super) fn fits(&self, seats: usize) -> bool {
        let Task::Table { partners, ballot, .. } = &self.task else { return true };
        let voters = ballot.iter().flat_map(|ballot| &ballot.votes).map(|&(seat, _)| seat);
        partners.iter().copied().chain(voters).all(|seat| usize::from(seat) < seats)
    }
}

impl Run {
    fn elapsed(&self, now: Millis) -> u32 {
        (now - self.started).try_into().unwrap_or(u32::MAX)
    }
}

impl Room {
    pub(super) fn challenge_due(&self) -> Option<(Millis, ChallengeDue)> {
        let challenge = self.saved.challenge.as_ref()?;
        let after = |ms, due| Some((self.prompt.clock.when(ms)?, due));
        if let Some(verdict) = &challenge.verdict {
            let ms = self.paced(if verdict.by_bot { BOT_RESULT_MS } else { RESULT_MS });
            return after(ms, ChallengeDue::Verdict(verdict.passed));
        }
        if let Some(run) = &self.prompt.run {
            let next = match &run.attempt {
                Some(_) if self.is_skipping() => run.told_ms,
                Some(attempt) => attempt.next_change(run.told_ms).unwrap_or(run.told_ms),
                None => self.next_table_change(run.told_ms),
            };
            return Some((run.started + Millis::from(next), ChallengeDue::RunMovesOn));
        }
        match &challenge.task {
            Task::Table { ballot: Some(ballot), .. } => {
                after(if self.awaits_votes(ballot) { self.voting_ms() } else { 0 }, ChallengeDue::VotingEnds)
            }
            _ if self.is_bots_to_answer(self.challenger()) => after(0, ChallengeDue::BotAttempt),
            task if !self.still_suits(task) => after(0, ChallengeDue::Rethink),
            _ => after(self.prompt_ms()?, ChallengeDue::NotStarted),
        }
    }

    pub(super) fn advance_challenge(&mut self, due: ChallengeDue) {
        let seat = self.challenger();
        match due {
            ChallengeDue::Rethink => {
                let task = match self.task() {
                    Some(&Task::Table { card, .. }) => self.table_task(card),
                    Some(&Task::Screen { stand_in, .. }) => self.screen_task(stand_in),
                    None => return,
                };
                self.replace_task(task);
            }
            ChallengeDue::NotStarted if self.table_card().is_some() && self.member(seat).is_online() => {
                self.begin_run(None, false);
            }
            // Failing someone for being away would put them out for good.
            ChallengeDue::NotStarted => {
                self.note_missed_deadline(seat);
                self.begin_bot_attempt();
            }
            ChallengeDue::BotAttempt => self.begin_bot_attempt(),
            ChallengeDue::RunMovesOn if self.table_card().is_some() => self.move_table_run_on(),
            ChallengeDue::RunMovesOn => self.move_attempt_on(),
            ChallengeDue::VotingEnds => self.end_voting(),
            ChallengeDue::Verdict(passed) => self.make_move(seat, Move::Verdict { passed }, true),
        }
    }

    pub(super) fn start_challenge(&mut self, seat: Seat) -> Result<(), Refusal> {
        let task = self.task().ok_or(Refusal::NotNow)?;
        let is_challenger = seat == self.challenger();
        match task {
            Task::Table { .. } if !is_challenger => self.require_judge(seat)?,
            _ if !is_challenger || self.member(seat).gone => return Err(Refusal::NotNow),
            _ => {}
        }
        // Several people may tap at once, and none of them is wrong.
        if !self.is_ready() {
            self.outbox.tell_seats = self.outbox.tell_seats.with(seat);
            return Ok(());
        }
        self.require_unpaused()?;
        let attempt = self.deal_attempt();
        self.note_attention(seat);
        self.begin_run(attempt, false);
        Ok(())
    }

    /// Whether there is a challenge that is waiting to be started.
    pub(super) fn is_ready(&self) -> bool {
        let is_settled = |challenge: &Challenge| {
            challenge.verdict.is_some() || matches!(challenge.task, Task::Table { ballot: Some(_), .. })
        };
        self.prompt.run.is_none() && !self.saved.challenge.as_ref().is_none_or(is_settled)
    }

    fn begin_run(&mut self, attempt: Option<Attempt>, by_bot: bool) {
        self.prompt.run = Some(Box::new(Run { started: self.now, told_ms: 0, attempt, by_bot }));
        self.outbox.tell_all = true;
    }

    /// A new prompt, so that a tap meant for the old task does not start the new one.
    fn replace_task(&mut self, task: Task) {
        self.open_prompt();
        self.change().challenge = Some(Challenge::of(task));
    }

    /// Ends the run, and starts the clock of the stage after it.
    fn next_stage(&mut self) -> Option<&mut Challenge> {
        self.prompt.run = None;
        self.prompt.clock.reset(self.now);
        self.change().challenge.as_mut()
    }

    fn conclude(&mut self, verdict: Verdict) {
        if let Some(challenge) = self.next_stage() {
            challenge.verdict = Some(verdict);
        }
    }

    fn task(&self) -> Option<&Task> {
        self.saved.challenge.as_ref().map(|challenge| &challenge.task)
    }

    fn challenger(&self) -> Seat {
        self.saved.game.as_ref().map_or(0, |game| game.turn())
    }

    fn level(&self) -> u8 {
        self.saved.game.as_ref().map_or(0, |game| game.challenges_passed()[usize::from(game.turn())])
    }
}
