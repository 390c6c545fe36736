//! From the end of a table challenge to its outcome: who is waited for, and what silence means.

use std::mem;

use fatto_rules::{Seat, Seats};

use super::{Ballot, Call, Challenge, Context, Effect, ScreenTask, Stage, Task};
use crate::{Refusal, ScreenReason, draws::Draws};

impl Challenge {
    /// A judge has seen enough.
    pub(crate) fn end_early(&mut self, seat: Seat, context: &Context) -> Result<Effect, Refusal> {
        match &self.stage {
            Stage::Performing(task, _, witnesses) => {
                context.require_judge(seat)?;
                self.stage = Stage::Voting(task.clone(), Ballot::of(*witnesses));
                Ok(Effect::RestartClock)
            }
            Stage::Voting(..) | Stage::Voted(..) => context.require_judge(seat).map(|()| Effect::None),
            Stage::Ready(Task::Table(_), _) => context.require_judge(seat).and(Err(Refusal::NotNow)),
            _ => Err(Refusal::NotNow),
        }
    }

    pub(crate) fn vote(&mut self, seat: Seat, passed: bool, context: &Context) -> Result<Effect, Refusal> {
        context.require_judge(seat)?;
        let Stage::Voting(_, ballot) = &mut self.stage else { return Err(Refusal::NotNow) };
        ballot.cast(seat, passed);
        Ok(Effect::None)
    }

    pub(super) fn end_voting(&mut self, context: &Context, draws: &mut Draws) -> Effect {
        let Stage::Voting(task, ballot) = &mut self.stage else { return Effect::None };
        let is_awaited = !awaited(ballot, context).is_empty();
        let passed = match ballot.outcome(|seat| context.is_out(seat)) {
            Some(passed) => passed,
            None if is_awaited && !ballot.is_reminder() => {
                ballot.remind();
                return Effect::RestartClock;
            }
            // The judges' silence is not the player's fault, and a sleeping phone can look connected.
            None if !context.player().is_played_by_bot() => true,
            // Passes for those who have left or are idle would keep a deserted game going.
            None => {
                let reason = if is_awaited { ScreenReason::NobodyVoted } else { ScreenReason::TooFewPeople };
                return self
                    .offer(Task::Screen(ScreenTask::choose(Some(reason), context, draws)), Call::First);
            }
        };
        self.stage = Stage::Voted(task.clone(), mem::take(ballot), passed);
        Effect::RestartClock
    }
}

/// The judges who have yet to vote: those who are there, and those who were and may come back.
pub(super) fn awaited(ballot: &Ballot, context: &Context) -> Seats {
    let witnesses = ballot.witnesses().iter().filter(|&seat| context.require_judge(seat).is_ok());
    context.judges().iter().chain(witnesses).filter(|&seat| ballot.vote_of(seat).is_none()).collect()
}
