//! Trading a challenge for another. Nothing else replaces one at anybody's wish, preferences included.

use fatto_rules::{Seat, Seats};

use super::{Call, Challenge, Context, Effect, ScreenTask, Stage, TableTask, Task};
use crate::{Refusal, draws::Draws, limits::COUNTDOWN_MS};

/// Who has used each of a game's two swaps.
#[derive(Clone, Copy, Default)]
pub(crate) struct Swaps {
    pub(crate) own: Seats,
    /// The one that those who are out have, of another's card.
    pub(crate) meddled: Seats,
}

enum Trade<'a> {
    AnotherCard(&'a TableTask),
    /// For what the player has ruled out since the draw.
    Screen,
}

impl Challenge {
    pub(crate) fn swapped_by(&self) -> Option<Seat> {
        self.swapped_by
    }

    pub(super) fn may_swap(&self, seat: Seat, context: &Context) -> bool {
        self.trade_for(seat, context).is_ok()
    }

    pub(crate) fn swap(
        &mut self,
        seat: Seat,
        context: &Context,
        draws: &mut Draws,
    ) -> Result<Effect, Refusal> {
        let task = match self.trade_for(seat, context)? {
            Trade::AnotherCard(task) => {
                Task::Table(task.another(context, draws).ok_or(Refusal::NothingToSwap)?)
            }
            Trade::Screen => Task::Screen(ScreenTask::choose(None, context, draws)),
        };
        Ok(self.trade(task, seat))
    }

    pub(super) fn may_meddle(&self, seat: Seat, context: &Context) -> bool {
        self.card_to_meddle_with(seat, context).is_ok()
    }

    pub(crate) fn meddle(
        &mut self,
        seat: Seat,
        context: &Context,
        draws: &mut Draws,
    ) -> Result<Effect, Refusal> {
        let task = self.card_to_meddle_with(seat, context)?.another(context, draws);
        Ok(self.trade(Task::Table(task.ok_or(Refusal::NothingToSwap)?), seat))
    }

    fn trade(&mut self, task: Task, by: Seat) -> Effect {
        let call = if let Stage::Ready(_, call) = self.stage { call } else { Call::First };
        let effect = self.offer(task, call);
        self.swapped_by = Some(by);
        effect
    }

    /// Never one that has been started, nor one that a swap has brought: so the player has the last word,
    /// and those who are out restart a challenge's deadline once at most.
    fn card_to_meddle_with(&self, seat: Seat, context: &Context) -> Result<&TableTask, Refusal> {
        let Stage::Ready(Task::Table(card), _) = &self.stage else { return Err(Refusal::NotNow) };
        if !context.is_out(seat) || context.require_judge(seat).is_err() {
            Err(Refusal::NotNow)
        } else if context.swaps.meddled.contains(seat) {
            Err(Refusal::AlreadySwapped)
        } else if self.swapped_by.is_some() || !card.has_another(context) {
            Err(Refusal::NothingToSwap)
        } else {
            Ok(card)
        }
    }

    fn trade_for(&self, seat: Seat, context: &Context) -> Result<Trade<'_>, Refusal> {
        if seat != context.challenger {
            return Err(Refusal::NotNow);
        }
        let is_spent = context.swaps.own.contains(seat);
        let refusal = if is_spent { Refusal::AlreadySwapped } else { Refusal::NothingToSwap };
        let card = match &self.stage {
            Stage::Ready(Task::Table(task), _) => task,
            // Or a judge's quick tap could take the swap away.
            Stage::Performing(task, run, _) if run.elapsed(context.now) < COUNTDOWN_MS => task,
            Stage::Ready(Task::Screen(task), _) if task.is_ruled_out(context) && !is_spent => {
                return Ok(Trade::Screen);
            }
            Stage::Ready(Task::Screen(_), _) => return Err(refusal),
            _ => return Err(Refusal::NotNow),
        };
        if !is_spent && card.has_another(context) {
            Ok(Trade::AnotherCard(card))
        } else if card.is_ruled_out(context) {
            // Nobody is held to a card that they cannot do, and nobody gets to pick among cards that way.
            Ok(Trade::Screen)
        } else {
            Err(refusal)
        }
    }
}
