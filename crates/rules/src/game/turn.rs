//! Drawing, playing a card, and passing the turn on.

use super::{Game, Stage};
use crate::{Card, Event, EventSink, Play, PublicEvent, Seat};

pub(super) const COMBO_SIZE: u16 = 3;

impl Game {
    pub(super) fn draw(&mut self, events: &mut impl EventSink) {
        let seat = self.turn;
        match self.deck.draw() {
            Card::Fatto => {
                events.announce(|| PublicEvent::DrewFatto { seat });
                self.ask_for_rescue(events);
            }
            card => {
                self.add_to_hand(seat, card);
                events.emit(|| Event::Drew { seat, card });
                self.end_turn(events);
            }
        }
    }

    pub(super) fn play_from_hand(
        &mut self,
        seat: Seat,
        card: Card,
        target: Option<Seat>,
        events: &mut impl EventSink,
    ) {
        self.discard_from_hand(seat, card);
        self.open_chain(self.play_of(seat, card, target), false, events);
    }

    pub(super) fn play_combo(&mut self, seat: Seat, target: Seat, name: Card, events: &mut impl EventSink) {
        (0..COMBO_SIZE).for_each(|_| self.discard_from_hand(seat, Card::Bianca));
        let play = Play { seat, card: Card::Bianca, against: Some(target), name: Some(name) };
        self.open_chain(play, false, events);
    }

    #[inline]
    pub(super) fn play_of(&self, seat: Seat, card: Card, target: Option<Seat>) -> Play {
        let against = match card {
            Card::Passa | Card::Bastarda => Some(self.next_player()),
            _ => target,
        };
        Play { seat, card, against, name: None }
    }

    /// Ends one owed turn.
    pub(super) fn end_turn(&mut self, events: &mut impl EventSink) {
        if self.owed > 1 {
            self.begin_turn(self.turn, self.owed - 1, self.attacked, events);
        } else {
            self.begin_turn(self.next_player(), 1, false, events);
        }
    }

    #[inline]
    pub(super) fn begin_turn(&mut self, seat: Seat, owed: u16, attacked: bool, events: &mut impl EventSink) {
        self.stage = Stage::Turn;
        self.turn = seat;
        self.owed = owed;
        self.attacked = attacked;
        events.announce(|| PublicEvent::TurnBegan { seat, owed });
    }
}
