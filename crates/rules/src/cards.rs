use std::{fmt, iter};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Card;

/// The most cards that one game may hold.
pub(crate) const MAX_CARDS: usize = 2000;

/// Cards in no order, such as a hand. Kept as counts, and written as a list.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards {
    counts: [u16; Card::KINDS],
    len: u16,
}

impl Cards {
    #[inline]
    pub fn count(&self, card: Card) -> u16 {
        self.counts[card.index()]
    }

    #[inline]
    pub fn contains(&self, card: Card) -> bool {
        self.count(card) > 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len.into()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn add(&mut self, card: Card, copies: u16) {
        self.counts[card.index()] += copies;
        self.len += copies;
    }

    /// Removes one copy, and says whether there was one.
    #[inline]
    pub fn remove(&mut self, card: Card) -> bool {
        let held = self.contains(card);
        self.counts[card.index()] -= u16::from(held);
        self.len -= u16::from(held);
        held
    }

    /// Each kind that is present, once.
    #[inline]
    pub fn kinds(&self) -> impl Iterator<Item = Card> {
        let mut present = self.counts.iter().rfold(0u16, |bits, &count| bits << 1 | u16::from(count > 0));
        iter::from_fn(move || {
            let card = *Card::ALL.get(present.trailing_zeros() as usize)?;
            present &= present - 1;
            Some(card)
        })
    }

    /// The copy at `index` in the order of [`Cards::iter`]. There must be one.
    #[inline]
    pub(crate) fn nth(&self, index: usize) -> Card {
        let running_totals = self.counts.iter().scan(0, |total, &count| {
            *total += usize::from(count);
            Some(*total)
        });
        Card::ALL[running_totals.filter(|&total| total <= index).count()]
    }

    /// Every copy, grouped by kind.
    pub fn iter(&self) -> impl Iterator<Item = Card> {
        Card::ALL.iter().flat_map(|&card| iter::repeat_n(card, self.count(card).into()))
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut all = Cards::default();
        cards.into_iter().for_each(|card| all.add(card, 1));
        all
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cards = Vec::<Card>::deserialize(deserializer)?;
        if cards.len() > MAX_CARDS {
            return Err(de::Error::custom(format_args!("more than {MAX_CARDS} cards")));
        }
        Ok(cards.into_iter().collect())
    }
}
