//! What a person can do in a response window beside answering: stop its clock, or choose their next move.

use fatto_rules::{Event, Game, Move, Phase, PublicEvent, Seat};

use super::{Play, Surroundings};
use crate::{Ahead, Refusal, Timer, seating::Seating};

impl Play {
    pub(crate) fn hold_timer(&self, holder: Seat, around: Surroundings) -> Option<Timer> {
        self.prompt.holds().timer(holder, around.now).filter(|_| self.timing(around).has_deadlines)
    }

    pub(super) fn hold(&mut self, seat: Seat, around: Surroundings) -> Result<(), Refusal> {
        if self.deal.game().phase() != Phase::Response {
            return Err(Refusal::NotNow);
        }
        self.check_move(seat, Move::Allow, around.seating)?;
        self.prompt.hold(seat, around.now)?;
        // Whoever wants time to think has not made up their mind.
        self.prompt.choose(seat, None);
        Ok(())
    }

    pub(crate) fn ahead_of(&self, seat: Seat, seating: &Seating) -> Option<Ahead> {
        let chosen = self.prompt.chosen_by(seat);
        let legal = self.next_turn_of(seat, seating).map(|game| game.legal_moves(seat));
        (legal.is_some() || chosen.is_some()).then(|| Ahead { legal: legal.unwrap_or_default(), chosen })
    }

    /// No `choice` takes the last one back.
    pub(super) fn choose_ahead(
        &mut self,
        seat: Seat,
        choice: Option<Move>,
        seating: &Seating,
    ) -> Result<(), Refusal> {
        if let Some(choice) = choice {
            self.require_unpaused()?;
            self.next_turn_of(seat, seating).ok_or(Refusal::NotNow)?.check(seat, choice)?;
        }
        self.prompt.choose(seat, choice);
        Ok(())
    }

    /// The game as it will be if nobody answers, for the seat that may choose ahead in it.
    fn next_turn_of(&self, seat: Seat, seating: &Seating) -> Option<&Game> {
        let next = self.deal.if_unanswered().filter(|next| next.turn() == seat)?;
        let is_person = |seat| !seating.at(seat).is_played_by_bot();
        // Bots alone close a window within a second, and a shared phone is covered during one.
        let has_time = self.deal.asked().iter().any(is_person) && !seating.at(seat).shares_phone();
        (has_time && is_person(seat) && self.paused_since().is_none()).then_some(next)
    }
}

/// The game after its open window, if that leads straight to a turn and shows nobody anything new.
/// Every outcome of a card that involves a secret is left out, so whether there is one is no secret.
pub(super) fn foreseen(game: &Game) -> Option<Game> {
    use PublicEvent::{Attacked, Cancelled, FoundNothing, Skipped, TurnBegan, TurnedBack};
    let mut next = (game.phase() == Phase::Response).then(|| game.clone())?;
    let mut events = Vec::new();
    next.close_window(&mut events);
    let is_foreseeable = |event: &Event| match event {
        Event::Public(event) => matches!(
            event,
            TurnBegan { .. }
                | Skipped { .. }
                | Attacked { .. }
                | Cancelled { .. }
                | TurnedBack { .. }
                | FoundNothing { .. }
        ),
        event => matches!(event, Event::Shuffled { .. }),
    };
    (next.phase() == Phase::Turn && events.iter().all(is_foreseeable)).then_some(next)
}
