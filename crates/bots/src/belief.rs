//! What a seat can work out about the cards it cannot see, and whole games drawn to fit that.
//!
//! The view is the law: every world has its hand, its counts and its known cards. The events only
//! say which of those worlds are likely, so missing or odd events cannot make an impossible one.

mod deck;
mod hands;
#[cfg(test)]
mod tests;

use fatto_rules::{Card, Cards, Game, SeenEvent, View};

use self::{deck::DeckBelief, hands::HandsBelief};
use crate::{dice::Dice, sight::Sight};

/// How far back it reasons. A dealt game is far shorter.
const MEMORY: usize = 3000;

pub(crate) struct Belief<'a> {
    view: &'a View,
    deck: DeckBelief,
    hands: HandsBelief,
    /// The cards, FATTO! aside, that are in other hands or at unknown places in the deck.
    unseen: Cards,
}

impl<'a> Belief<'a> {
    pub(crate) fn new(view: &'a View, events: &[SeenEvent]) -> Self {
        let mut unseen = Cards::default();
        for &card in Card::ALL.iter().filter(|&&card| card != Card::Fatto) {
            unseen.add(card, view.cards_in_game[card]);
        }
        for card in view.hand.iter().chain(view.discard.iter().copied()) {
            unseen.remove(card);
        }
        let held_by_others =
            view.hand_sizes.iter().map(|&size| usize::from(size)).sum::<usize>() - view.hand.len();
        let fatto_in_deck = view.deck_size() + held_by_others - unseen.len();
        for known in &view.known_deck {
            unseen.remove(known.card);
        }

        let from_deal = events.len() <= MEMORY;
        let events = &events[events.len().saturating_sub(MEMORY)..];
        let mut deck = DeckBelief::before(view, events, fatto_in_deck);
        let mut hands = HandsBelief::before(view, events, view.dealt_cartine && from_deal);
        for event in events {
            hands.note(event, deck.top());
            deck.note(event);
        }
        deck.settle(view, fatto_in_deck);
        Belief { view, deck, hands, unseen }
    }

    /// A world in which the other players also know what they have peeked at or hidden.
    /// `top_roll`, in `0..1`, decides whether the top card is a FATTO!, which matters most.
    pub(crate) fn sample(&self, top_roll: f32, dice: &mut Dice) -> Game {
        let mut unseen = self.unseen;
        let hands = self.hands.sample(self.view, &mut unseen, dice);
        let deck = self.deck.sample(unseen, top_roll, dice);
        let mut game = Game::supposing(self.view, &hands[..self.view.alive.len()], &deck, dice.seed().into());
        for (seat, depth) in self.deck.known_by(&deck).filter(|&(seat, _)| seat != self.view.seat()) {
            game.suppose_known(seat, depth);
        }
        game
    }
}
