//! The judges' votes on a table challenge.

use std::cmp::Ordering;

use fatto_rules::Seat;

use crate::{Refusal, Tally};

#[derive(Clone, Default)]
pub(crate) struct Ballot {
    votes: Vec<(Seat, bool)>,
    reminded: bool,
}

impl Ballot {
    pub(crate) fn restore(votes: Vec<(Seat, bool)>, reminded: bool) -> Self {
        Ballot { votes, reminded }
    }

    pub(crate) fn votes(&self) -> &[(Seat, bool)] {
        &self.votes
    }

    /// Whether nobody voted in time, so that this is the judges' last call.
    pub(crate) fn is_reminder(&self) -> bool {
        self.reminded
    }

    pub(super) fn remind(&mut self) {
        self.reminded = true;
    }

    pub(super) fn has_voted(&self, judge: Seat) -> bool {
        self.votes.iter().any(|&(seat, _)| seat == judge)
    }

    pub(super) fn cast(&mut self, judge: Seat, passed: bool) -> Result<(), Refusal> {
        if self.has_voted(judge) {
            return Err(Refusal::AlreadyVoted);
        }
        self.votes.push((judge, passed));
        Ok(())
    }

    pub(super) fn retain(&mut self, counts: impl Fn(Seat) -> bool) {
        self.votes.retain(|&(seat, _)| counts(seat));
    }

    pub(super) fn tally(&self, counts: impl Fn(Seat) -> bool) -> Tally {
        let votes =
            |side| self.votes.iter().filter(|&&(seat, passed)| counts(seat) && passed == side).count() as u8;
        Tally { passed: votes(true), failed: votes(false) }
    }

    /// A majority decides, then those who are out, and then it passes. None without votes.
    pub(super) fn outcome(&self, is_out: impl Fn(Seat) -> bool) -> Option<bool> {
        let margin = |tally: Tally| tally.passed.cmp(&tally.failed);
        let margin = margin(self.tally(|_| true)).then(margin(self.tally(is_out)));
        (!self.votes.is_empty()).then_some(margin != Ordering::Less)
    }
}
