use serde::{Deserialize, Serialize};

use crate::{Card, KnownCard, Seat, Seats, chance::Chance};

/// How many cards a PREVISIONE shows.
const PEEK: usize = 3;

/// A card, and the seats that know it is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Slot(Card, Seats);

/// The draw deck, stored bottom first. Knowledge lies with each card, so it moves up with every draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deck(Vec<Slot>);

impl Deck {
    pub(crate) fn from_top(cards: impl DoubleEndedIterator<Item = Card>) -> Self {
        Deck(cards.rev().map(|card| Slot(card, Seats::NONE)).collect())
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// Top first.
    pub(crate) fn cards(&self) -> impl Iterator<Item = Card> {
        self.0.iter().rev().map(|slot| slot.0)
    }

    pub(crate) fn known_to(&self, seat: Seat) -> impl Iterator<Item = KnownCard> {
        (0..)
            .zip(self.0.iter().rev())
            .filter(move |(_, slot)| slot.1.contains(seat))
            .map(|(depth, slot)| KnownCard { depth, card: slot.0 })
    }

    #[inline]
    pub(crate) fn known_at(&self, depth: usize, seat: Seat) -> Option<Card> {
        self.0.iter().nth_back(depth).filter(|slot| slot.1.contains(seat)).map(|slot| slot.0)
    }

    #[inline]
    pub(crate) fn draw(&mut self) -> Card {
        self.0.pop().expect("the deck holds a FATTO! while two players are in").0
    }

    pub(crate) fn show(&mut self, depth: usize, seat: Seat) {
        if let Some(slot) = self.0.iter_mut().nth_back(depth) {
            slot.1 = slot.1.with(seat);
        }
    }

    /// Shows the top cards to `seat`, and returns how many.
    pub(crate) fn peek(&mut self, seat: Seat) -> usize {
        (0..PEEK).for_each(|depth| self.show(depth, seat));
        self.len().min(PEEK)
    }

    pub(crate) fn shuffle(&mut self, chance: &mut Chance) {
        self.forget_but(Seats::NONE);
        chance.shuffle(&mut self.0);
    }

    /// Shuffles the cards that none of `seats` knows among their places.
    pub(crate) fn shuffle_unknown_to(&mut self, seats: Seats, chance: &mut Chance) {
        let is_unknown = |slot: &Slot| slot.1.intersection(seats).is_empty();
        let mut unknown: Vec<Slot> = self.0.iter().copied().filter(is_unknown).collect();
        chance.shuffle(&mut unknown);
        self.0.iter_mut().filter(|slot| is_unknown(slot)).zip(unknown).for_each(|(slot, new)| *slot = new);
    }

    pub(crate) fn hide_fatto(&mut self, depth: usize, hider: Seat) {
        self.forget_but(Seats::only(hider));
        self.0.insert(self.len() - depth, Slot(Card::Fatto, Seats::only(hider)));
    }

    fn forget_but(&mut self, keepers: Seats) {
        for slot in &mut self.0 {
            slot.1 = slot.1.intersection(keepers);
        }
    }
}
