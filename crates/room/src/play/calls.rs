//! The calls of those who are out: who goes out next, and who wins.

use fatto_rules::{Card, Event, Game, Phase, PublicEvent, Seat};
use serde::{Deserialize, Serialize};

use super::{Deal, Play};
use crate::{CallKind, CallScore, CallSlot, MadeCall, OwnCalls, Refusal, Stake, seating::Seating};

/// Only those who have made a call. It is stored as it is.
#[derive(Clone, Default, Hash, Serialize, Deserialize)]
pub(crate) struct Calls(Vec<Caller>);

#[derive(Clone, Copy, Default, Hash, Serialize, Deserialize)]
struct Caller {
    score: CallScore,
    next_out: Option<MadeCall>,
    winner: Option<MadeCall>,
    /// What the last exit paid.
    came_true: Option<MadeCall>,
}

impl Calls {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Every seat that it names.
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        self.0.iter().flat_map(|caller| {
            let calls = [caller.next_out, caller.winner, caller.came_true];
            calls.into_iter().flatten().map(|call| call.seat).chain([caller.score.seat])
        })
    }

    pub(crate) fn scores(&self) -> Vec<CallScore> {
        self.0.iter().map(|caller| caller.score).collect()
    }

    pub(super) fn of(&self, seat: Seat, deal: &Deal) -> OwnCalls {
        let (caller, alive) = (self.caller(seat), deal.game().alive().len());
        // Each one shows who is out of CARTINE and whose challenges are getting hard.
        let drawn = fatto_since_last_exit(deal);
        let slot = |made: Option<MadeCall>, points: usize| match made {
            Some(call) => CallSlot::Made(call),
            None if is_fatto_drawn(deal.game()) => CallSlot::Closed,
            None => CallSlot::Open(points.max(1) as u8),
        };
        OwnCalls {
            next_out: (alive > 2).then(|| slot(caller.next_out, alive.saturating_sub(drawn))),
            // No lower than after the next exit, or it would pay to wait for that.
            winner: slot(caller.winner, (2 * alive).saturating_sub(drawn.min(2))),
            came_true: caller.came_true,
            points: caller.score.points,
        }
    }

    /// A call is final. Making the same one again does nothing.
    pub(super) fn make(&mut self, seat: Seat, kind: CallKind, on: Seat, deal: &Deal) -> Result<(), Refusal> {
        if usize::from(on) >= deal.game().hands().len() {
            return Err(Refusal::NoSuchPlayer);
        }
        let (own, mut caller) = (self.of(seat, deal), self.caller(seat));
        let (slot, made) = match kind {
            CallKind::NextOut => (own.next_out, &mut caller.next_out),
            CallKind::Winner => (Some(own.winner), &mut caller.winner),
        };
        *made = match slot.filter(|_| deal.game().alive().contains(on)) {
            Some(CallSlot::Open(points)) => Some(MadeCall { seat: on, points }),
            Some(CallSlot::Made(call)) if call.seat == on => return Ok(()),
            Some(CallSlot::Closed) => return Err(Refusal::CallsClosed),
            _ => return Err(Refusal::NotNow),
        };
        caller.score.made = caller.score.made.saturating_add(1);
        self.0.retain(|other| other.score.seat != seat);
        self.0.push(caller);
        Ok(())
    }

    /// `out` has just gone out of `game`.
    pub(super) fn settle(&mut self, out: Seat, game: &Game) {
        for Caller { score, next_out, winner, came_true } in &mut self.0 {
            *came_true = next_out.take().filter(|call| call.seat == out);
            winner.take_if(|call| call.seat == out);
            let won = winner.take_if(|call| Some(call.seat) == game.winner());
            for call in came_true.iter().chain(&won) {
                score.points = score.points.saturating_add(call.points.into());
                score.right = score.right.saturating_add(1);
            }
        }
    }

    /// Whose calls the exit of the current player would settle, and which way. It names no other call.
    pub(super) fn stakes(&self, game: &Game) -> Vec<Stake> {
        let (player, is_final) = (game.turn(), game.alive().len() == 2);
        let stake = |&Caller { score, next_out, winner, .. }: &Caller| {
            let (next_out, winner) = (next_out.map(|call| call.seat), winner.map(|call| call.seat));
            let against = next_out == Some(player) || (is_final && winner.is_some_and(|seat| seat != player));
            let loses = next_out.is_some() || winner == Some(player);
            (against || loses).then_some(Stake { seat: score.seat, against })
        };
        self.0.iter().filter_map(stake).collect()
    }

    fn caller(&self, seat: Seat) -> Caller {
        let known = self.0.iter().find(|caller| caller.score.seat == seat).copied();
        known.unwrap_or(Caller { score: CallScore { seat, ..CallScore::default() }, ..Caller::default() })
    }
}

impl Play {
    pub(crate) fn calls_of(&self, seat: Seat, seating: &Seating) -> Option<OwnCalls> {
        self.may_call(seat, seating).then(|| self.calls.of(seat, &self.deal))
    }

    pub(super) fn call(
        &mut self,
        seat: Seat,
        kind: CallKind,
        on: Seat,
        seating: &Seating,
    ) -> Result<(), Refusal> {
        if !self.may_call(seat, seating) {
            return Err(Refusal::NotNow);
        }
        self.calls.make(seat, kind, on, &self.deal)
    }

    fn may_call(&self, seat: Seat, seating: &Seating) -> bool {
        // A retried moment has no ending that would score it, and the points go by the FATTO! cards drawn.
        let counts = self.is_running() && self.deal.retry().is_none() && self.deal.has_deck();
        counts && !self.deal.game().alive().contains(seat) && seating.at(seat).is_staying_person()
    }
}

/// Until its player is safe or out.
fn is_fatto_drawn(game: &Game) -> bool {
    matches!(game.phase(), Phase::Rescue | Phase::Challenge)
        || game.chain().is_some_and(|chain| chain.play.card == Card::Cartina)
}

fn fatto_since_last_exit(deal: &Deal) -> usize {
    let events = deal.record().steps.iter().flat_map(|step| &step.events).rev();
    events
        .take_while(|event| !matches!(event, Event::Public(PublicEvent::Out { .. })))
        .filter(|event| matches!(event, Event::Public(PublicEvent::DrewFatto { .. })))
        .count()
}
