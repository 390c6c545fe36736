//! Response windows, and what a chain comes to.

use super::{Game, Stage};
use crate::{Card, EventSink, Outcome, Play, PublicEvent, Response, Seat};

impl Game {
    /// The card is already on the discard pile.
    pub(super) fn open_chain(&mut self, play: Play, revealed: bool, events: &mut impl EventSink) {
        events.announce(|| PublicEvent::Played { play, revealed });
        if play.card == Card::Cartina && !self.rules.stop_cancels_cartina {
            self.resolve(play, events);
        } else {
            self.open_window(play, play.seat, events);
        }
    }

    /// Who is asked depends on hand sizes alone, or the wait would show who holds a response.
    #[inline]
    fn open_window(&mut self, play: Play, top_player: Seat, events: &mut impl EventSink) {
        let waiting = self.opponents_with_cards(top_player);
        self.stage = Stage::Response { play, waiting };
        if waiting.is_empty() {
            self.resolve(play, events);
        }
    }

    #[inline]
    pub(super) fn allow(&mut self, seat: Seat, events: &mut impl EventSink) {
        let Stage::Response { play, ref mut waiting } = self.stage else { unreachable!("checked") };
        *waiting = waiting.without(seat);
        if waiting.is_empty() {
            self.resolve(play, events);
        }
    }

    /// Ends a response window as if everyone who is still asked had allowed. In any other phase it does nothing.
    #[inline]
    pub fn close_window(&mut self, events: &mut impl EventSink) {
        if let Stage::Response { play, .. } = self.stage {
            self.resolve(play, events);
        }
    }

    pub(super) fn respond(&mut self, seat: Seat, card: Card, events: &mut impl EventSink) {
        let Stage::Response { play, .. } = self.stage else { unreachable!("checked") };
        self.discard_from_hand(seat, card);
        self.responses.push(Response { seat, card });
        events.announce(|| PublicEvent::Responded { seat, card });
        self.open_window(play, seat, events);
    }

    fn resolve(&mut self, play: Play, events: &mut impl EventSink) {
        let outcome = play.outcome(&self.responses);
        self.responses.clear();
        self.stage = Stage::Turn;
        match (outcome, play.against) {
            (Outcome::TakesEffect, _) => self.take_effect(play, events),
            (Outcome::TurnedBack, Some(by)) => {
                events.announce(|| PublicEvent::TurnedBack { play, by });
                self.turn_back(play, by, events);
            }
            _ => {
                events.announce(|| PublicEvent::Cancelled { play });
                if play.card == Card::Cartina {
                    self.ask_for_rescue(events);
                }
            }
        }
    }
}
