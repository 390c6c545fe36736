//! Which cards and prompts a table has met, and the draw that avoids them.

use std::{fmt, str::FromStr};

use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::DeckCard;

/// A card's prompts are used up this many at a time, so that one number says which of them are left.
pub(super) const PROMPTS_IN_A_ROUND: u32 = u64::BITS;
/// Once every card has been met, the draw is among at most this many of the stalest.
const STALEST: usize = 8;

/// The cards that have been drawn, the least recent first, each with the prompts that it has dealt.
///
/// As text, a card is `KEY.USED.ROUND` in hexadecimal, less any zeros at the end, with a space before the next.
/// It holds only the past: each draw takes new chance.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seen(Vec<Mark>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Mark {
    key: u32,
    /// How many rounds of prompts have been used up. After a card's last round comes its first again.
    round: u16,
    /// A bit for each prompt of the present round.
    used: u64,
}

impl Seen {
    /// Room for ours, the largest pack and the players' own. Beyond it the least recent are forgotten.
    pub const MAX_CARDS: usize = 800;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, card: &DeckCard) -> bool {
        self.place_of(card.key()).is_some()
    }

    /// One of `cards` that has not been met, or else one of those met longest ago.
    pub fn freshest<'a>(&self, cards: &[&'a DeckCard], rng: &mut impl Rng) -> Option<&'a DeckCard> {
        let mut by_age: Vec<Option<&DeckCard>> = vec![None; self.0.len()];
        let mut fresh = Vec::new();
        for &card in cards {
            match self.place_of(card.key()) {
                Some(place) => by_age[place] = Some(card),
                None => fresh.push(card),
            }
        }
        if fresh.is_empty() {
            let met = by_age.iter().zip(&self.0).filter_map(|(card, mark)| Some(((*card)?, mark)));
            // Only the older half, or the last cards with unused prompts would come again and again.
            let older = met.take(cards.len().div_ceil(2));
            let has_unused = older.clone().any(|(card, mark)| !mark.is_worn(card));
            let best = older.filter(|(card, mark)| !(has_unused && mark.is_worn(card)));
            fresh.extend(best.map(|(card, _)| card).take((cards.len() / 8).clamp(1, STALEST)));
        }
        fresh.choose(rng).copied()
    }

    /// Notes that `card` is drawn, and gives a prompt that it has not dealt since it last dealt them all.
    pub fn draw_prompt(&mut self, card: &DeckCard, rng: &mut impl Rng) -> u32 {
        let key = card.key();
        let mut mark =
            self.place_of(key).map_or(Mark { key, ..Mark::default() }, |place| self.0.remove(place));
        // Two memories together may have used up a round.
        mark.end_round_if_used_up(card);
        let prompt = *mark.unused(card).choose(rng).expect("a new round has a prompt");
        if card.prompts() > 1 {
            mark.used |= 1 << (prompt % PROMPTS_IN_A_ROUND);
            mark.end_round_if_used_up(card);
        }
        if self.0.len() == Self::MAX_CARDS {
            self.0.remove(0);
        }
        self.0.push(mark);
        prompt
    }

    /// Adds what was seen elsewhere, as if before all of this.
    pub fn add_earlier(&mut self, earlier: &Seen) {
        for &mark in earlier.0.iter().rev() {
            match self.place_of(mark.key).map(|place| &mut self.0[place]) {
                Some(known) if known.round == mark.round => known.used |= mark.used,
                Some(known) if known.round < mark.round => *known = mark,
                Some(_) => {}
                None => self.0.insert(0, mark),
            }
        }
        self.0.drain(..self.0.len().saturating_sub(Self::MAX_CARDS));
    }

    fn place_of(&self, key: u32) -> Option<usize> {
        self.0.iter().position(|mark| mark.key == key)
    }
}

impl Mark {
    fn unused(&self, card: &DeckCard) -> Vec<u32> {
        let first = u32::from(self.round) % rounds(card) * PROMPTS_IN_A_ROUND;
        let prompts = first..card.prompts().min(first + PROMPTS_IN_A_ROUND);
        prompts.filter(|prompt| self.used >> (prompt - first) & 1 == 0).collect()
    }

    fn end_round_if_used_up(&mut self, card: &DeckCard) {
        if self.unused(card).is_empty() {
            (self.round, self.used) = (self.round.saturating_add(1), 0);
        }
    }

    /// Whether it has dealt all of its prompts. One with no variants never is, or a pack would not come round again.
    fn is_worn(&self, card: &DeckCard) -> bool {
        u32::from(self.round) >= rounds(card)
    }

    fn read(text: &str) -> Option<Mark> {
        let mut numbers = text.split('.').map(|number| u64::from_str_radix(number, 16).ok());
        let mut next = || numbers.next().unwrap_or(Some(0));
        let mark = Mark { key: next()?.try_into().ok()?, used: next()?, round: next()?.try_into().ok()? };
        numbers.next().is_none().then_some(mark)
    }
}

fn rounds(card: &DeckCard) -> u32 {
    card.prompts().div_ceil(PROMPTS_IN_A_ROUND)
}

impl fmt::Display for Seen {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (place, Mark { key, used, round }) in self.0.iter().enumerate() {
            write!(out, "{}{key:x}", if place == 0 { "" } else { " " })?;
            match (used, round) {
                (0, 0) => {}
                (_, 0) => write!(out, ".{used:x}")?,
                _ => write!(out, ".{used:x}.{round:x}")?,
            }
        }
        Ok(())
    }
}

impl FromStr for Seen {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut seen = Seen::default();
        for card in text.split_ascii_whitespace() {
            let mark =
                Mark::read(card).ok_or("a seen card is KEY, KEY.USED or KEY.USED.ROUND, in hexadecimal")?;
            if seen.place_of(mark.key).is_some() {
                return Err("a seen card is listed twice");
            } else if seen.0.len() == Self::MAX_CARDS {
                return Err("too many seen cards are listed");
            }
            seen.0.push(mark);
        }
        Ok(seen)
    }
}

impl Serialize for Seen {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Seen {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
