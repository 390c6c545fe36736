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
use crate::{dice::Dice, viewpoint::Viewpoint};

/// What the events so far say of the deck and the hands.
#[derive(Clone, Debug)]
pub(crate) struct Tracking {
    deck: DeckBelief,
    hands: HandsBelief,
}

impl Tracking {
    /// As things stood before `events`, which led to `view`.
    pub(crate) fn before(view: &View, events: &[SeenEvent]) -> Self {
        let (_, fatto_in_deck) = out_of_sight(view);
        Tracking {
            deck: DeckBelief::before(view, events, fatto_in_deck),
            hands: HandsBelief::before(view, events),
        }
    }

    pub(crate) fn note(&mut self, event: &SeenEvent) {
        self.hands.note(event, self.deck.top());
        self.deck.note(event);
    }
}

pub(crate) struct Belief<'a> {
    view: &'a View,
    deck: DeckBelief,
    hands: HandsBelief,
    /// The cards, FATTO! aside, that are in other hands or at unknown places in the deck.
    unseen: Cards,
}

impl<'a> Belief<'a> {
    pub(crate) fn new(view: &'a View, Tracking { mut deck, hands }: Tracking) -> Self {
        let (mut unseen, fatto_in_deck) = out_of_sight(view);
        for known in &view.known_deck {
            unseen.remove(known.card);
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

/// The cards, FATTO! aside, that are in other hands or in the deck, and how many FATTO! the deck holds.
fn out_of_sight(view: &View) -> (Cards, usize) {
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
    (unseen, fatto_in_deck)
}
