//! What each card does once its chain lets it through. The stage is `Turn` unless an effect says otherwise.

use super::{Game, Stage};
use crate::{Card, Event, EventSink, Play, PublicEvent, Seat, Transfer, card::Use};

const BASTARDA_TURNS: u16 = 2;

impl Game {
    pub(super) fn take_effect(&mut self, play: Play, events: &mut impl EventSink) {
        let Play { seat, card, against, name } = play;
        match (card, against) {
            (Card::Cartina, _) => self.stage = Stage::Hide,
            (Card::Previsione, _) => {
                let shown = self.deck.peek(seat);
                events.emit(|| Event::Peeked { seat, cards: self.deck.cards().take(shown).collect() });
            }
            (Card::Impasta, _) => {
                self.deck.shuffle(&mut self.chance);
                events.emit(|| Event::Shuffled { seat, deck: self.deck.cards().collect() });
            }
            (Card::Passa, _) => {
                events.announce(|| PublicEvent::Skipped { seat });
                self.end_turn(events);
            }
            (Card::Bastarda, Some(target)) => self.attack(seat, target, events),
            (_, Some(target)) if !self.holding.contains(target) => {
                events.announce(|| PublicEvent::FoundNothing { seat, target, card });
            }
            (Card::Grazie, Some(target)) => {
                let stolen = self.random_card_of(target);
                self.transfer(target, seat, Transfer::Stolen, stolen, events);
            }
            (Card::Aiuto, Some(target)) => self.reveal(target, seat, events),
            (Card::Bianca, Some(target)) => match name {
                Some(name) => self.demand(seat, target, name, events),
                None => self.stage = Stage::Give { from: target, to: seat },
            },
            _ => unreachable!("{card} begins no chain like this"),
        }
    }

    /// The two roles swap, and three BIANCHE get a new name.
    pub(super) fn turn_back(&mut self, play: Play, by: Seat, events: &mut impl EventSink) {
        if play.name.is_some() && self.holding.contains(play.seat) {
            self.stage = Stage::Name { seat: by, target: play.seat };
        } else {
            self.take_effect(Play { seat: by, against: Some(play.seat), ..play }, events);
        }
    }

    fn attack(&mut self, seat: Seat, target: Seat, events: &mut impl EventSink) {
        let passed_on = if self.rules.bastarda_stacks && self.attacked { self.owed } else { 0 };
        let owed = passed_on + BASTARDA_TURNS;
        events.announce(|| PublicEvent::Attacked { seat, target, owed });
        self.begin_turn(target, owed, true, events);
    }

    /// AIUTO: a card of `from` is turned over, and `user` must use it if they can.
    fn reveal(&mut self, from: Seat, user: Seat, events: &mut impl EventSink) {
        let card = self.random_card_of(from);
        self.discard_from_hand(from, card);
        let usable = match card.usage() {
            Use::OnTurn => user == self.turn || !matches!(card, Card::Passa | Card::Bastarda),
            Use::OnTurnAtTarget => !self.opponents_with_cards(user).is_empty(),
            Use::Never | Use::Rescue | Use::Response => false,
        };
        events.announce(|| PublicEvent::Revealed { from, user, card, usable });
        if usable && card.usage() == Use::OnTurnAtTarget {
            self.stage = Stage::Aim { seat: user, card };
        } else if usable {
            self.open_chain(self.play_of(user, card, None), true, events);
        }
    }

    pub(super) fn aim(&mut self, target: Seat, events: &mut impl EventSink) {
        let Stage::Aim { seat, card } = self.stage else { unreachable!("checked") };
        self.open_chain(self.play_of(seat, card, Some(target)), true, events);
    }

    pub(super) fn give(&mut self, card: Card, events: &mut impl EventSink) {
        let Stage::Give { from, to } = self.stage else { unreachable!("checked") };
        self.stage = Stage::Turn;
        self.transfer(from, to, Transfer::Given, card, events);
    }

    pub(super) fn name(&mut self, card: Card, events: &mut impl EventSink) {
        let Stage::Name { seat, target } = self.stage else { unreachable!("checked") };
        self.stage = Stage::Turn;
        events.announce(|| PublicEvent::Named { seat, target, card });
        self.demand(seat, target, card, events);
    }

    fn demand(&mut self, seat: Seat, target: Seat, card: Card, events: &mut impl EventSink) {
        if self.hand(target).contains(card) {
            self.transfer(target, seat, Transfer::Named, card, events);
        } else {
            events.announce(|| PublicEvent::Missed { seat, target, card });
        }
    }

    fn transfer(&mut self, from: Seat, to: Seat, how: Transfer, card: Card, events: &mut impl EventSink) {
        self.take_from_hand(from, card);
        self.add_to_hand(to, card);
        events.emit(|| Event::Moved { from, to, how, card });
    }

    fn random_card_of(&mut self, seat: Seat) -> Card {
        let index = self.chance.below(self.hand(seat).len());
        self.hand(seat).nth(index)
    }
}
