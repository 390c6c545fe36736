//! A table challenge: its countdown, and the judges' vote.

use std::{borrow::Cow, cmp::Ordering};

use fatto_challenges::{TableCard, level};
use fatto_rules::Seat;

use super::{Ballot, Challenge, Room, Task, Verdict};
use crate::{Refusal, StandIn, Tally};

/// The 3-2-1.
pub(super) const COUNTDOWN_MS: u32 = 3_000;
const VOTING_MS: u32 = 20_000;

impl Ballot {
    pub(super) fn tally(&self, counts: impl Fn(Seat) -> bool) -> Tally {
        let votes =
            |side| self.votes.iter().filter(|&&(seat, passed)| counts(seat) && passed == side).count() as u8;
        Tally { passed: votes(true), failed: votes(false) }
    }

    fn has_voted(&self, judge: Seat) -> bool {
        self.votes.iter().any(|&(seat, _)| seat == judge)
    }
}

impl Room {
    pub(in crate::room) fn end_challenge(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.table_card().ok_or(Refusal::NotNow)?;
        self.require_judge(seat)?;
        if self.is_ready() {
            return Err(Refusal::NotNow);
        }
        if self.prompt.run.is_some() {
            self.open_voting();
        }
        self.outbox.tell_seats = self.outbox.tell_seats.with(seat);
        Ok(())
    }

    pub(in crate::room) fn vote(&mut self, seat: Seat, passed: bool) -> Result<(), Refusal> {
        self.require_judge(seat)?;
        let ballot = open_ballot(&mut self.saved.challenge).ok_or(Refusal::NotNow)?;
        if ballot.has_voted(seat) {
            return Err(Refusal::AlreadyVoted);
        }
        ballot.votes.push((seat, passed));
        self.outbox.changed = true;
        self.note_attention(seat);
        Ok(())
    }

    pub(super) fn next_table_change(&self, told_ms: u32) -> u32 {
        COUNTDOWN_MS + if told_ms < COUNTDOWN_MS { 0 } else { self.table_ms() }
    }

    pub(super) fn move_table_run_on(&mut self) {
        let end = COUNTDOWN_MS + self.table_ms();
        match &mut self.prompt.run {
            Some(run) if run.elapsed(self.now) < end => {
                run.told_ms = run.elapsed(self.now);
                self.outbox.tell_all = true;
            }
            _ => self.open_voting(),
        }
    }

    fn open_voting(&mut self) {
        if let Some(Challenge { task: Task::Table { ballot, .. }, .. }) = self.next_stage() {
            *ballot = Some(Ballot::default());
        }
    }

    pub(super) fn awaits_votes(&self, ballot: &Ballot) -> bool {
        self.judges().any(|judge| !ballot.has_voted(judge))
    }

    /// A vote has a deadline even where the host has lifted the others, or nobody would be reminded.
    pub(super) fn voting_ms(&self) -> u32 {
        self.prompt_ms().map_or(VOTING_MS, |ms| ms.min(VOTING_MS))
    }

    pub(super) fn end_voting(&mut self) {
        let Some(Task::Table { ballot: Some(ballot), .. }) = self.task() else { return };
        if !ballot.votes.is_empty() {
            let lean = |tally: Tally| tally.passed.cmp(&tally.failed);
            let outcome = lean(ballot.tally(|_| true)).then(lean(ballot.tally(|seat| self.is_out(seat))));
            return self.conclude(Verdict {
                passed: outcome != Ordering::Less,
                by_bot: false,
                solution: None,
            });
        }
        let reason = match (self.awaits_votes(ballot), ballot.reminded) {
            (false, _) => StandIn::TooFewPeople,
            (true, true) => StandIn::NobodyVoted,
            (true, false) => return self.remind_judges(),
        };
        let task = self.screen_task(Some(reason));
        self.replace_task(task);
    }

    fn remind_judges(&mut self) {
        self.next_stage();
        if let Some(ballot) = open_ballot(&mut self.saved.challenge) {
            ballot.reminded = true;
        }
    }

    /// Those who are waited for.
    pub(super) fn judges(&self) -> impl Iterator<Item = Seat> {
        let seats = self.saved.game.as_ref().map_or(0, |game| game.hands().len() as Seat);
        (0..seats).filter(|&seat| seat != self.challenger() && self.member(seat).is_present())
    }

    pub(super) fn require_judge(&self, seat: Seat) -> Result<(), Refusal> {
        if seat != self.challenger() && self.member(seat).is_guest() {
            Ok(())
        } else {
            Err(Refusal::NotAJudge)
        }
    }

    pub(super) fn is_out(&self, seat: Seat) -> bool {
        self.saved.game.as_ref().is_some_and(|game| !game.alive().contains(seat))
    }

    pub(super) fn table_card(&self) -> Option<Cow<'static, TableCard>> {
        let &Task::Table { card, .. } = self.task()? else { return None };
        self.card(card)
    }

    pub(super) fn table_ms(&self) -> u32 {
        let level = if self.saved.options.challenges.table_levels { self.level() } else { 0 };
        self.table_card().map_or(0, |card| u32::from(level::table_seconds(card.seconds, level)) * 1000)
    }
}

fn open_ballot(challenge: &mut Option<Challenge>) -> Option<&mut Ballot> {
    match challenge {
        Some(Challenge { task: Task::Table { ballot, .. }, verdict: None }) => ballot.as_mut(),
        _ => None,
    }
}
