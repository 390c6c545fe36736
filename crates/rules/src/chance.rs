use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use serde::{Deserialize, Serialize};

/// What all of a game's chance comes from. Whoever knows it knows the deck.
#[derive(Clone, Copy)]
pub struct Seed([u8; 32]);

impl From<[u8; 32]> for Seed {
    fn from(bytes: [u8; 32]) -> Self {
        Seed(bytes)
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Seed(bytes)
    }
}

/// ChaCha8 with its own sampling, so that no library update changes what a seed deals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", from = "Stored")]
pub(crate) struct Chance(ChaCha8Rng);

impl Chance {
    pub(crate) fn new(seed: Seed) -> Self {
        Chance(ChaCha8Rng::from_seed(seed.0))
    }

    /// Uniform in `0..bound`, by Lemire's multiply and reject.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    seed: [u8; 32],
    words_used: u64,
}

impl From<Chance> for Stored {
    fn from(chance: Chance) -> Self {
        Stored { seed: chance.0.get_seed(), words_used: chance.0.get_word_pos() as u64 }
    }
}

impl From<Stored> for Chance {
    fn from(stored: Stored) -> Self {
        let mut generator = ChaCha8Rng::from_seed(stored.seed);
        generator.set_word_pos(stored.words_used.into());
        Chance(generator)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_pinned_shuffle() {
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        Chance::new(7.into()).shuffle(&mut items);
        assert_eq!(items, [5, 9, 8, 4, 0, 2, 3, 7, 6, 1]);
    }

    #[test]
    fn every_order_is_as_likely() {
        let mut chance = Chance::new(1.into());
        let mut seen = std::collections::BTreeMap::new();
        for _ in 0..24_000 {
            let mut items = [0, 1, 2, 3];
            chance.shuffle(&mut items);
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 24);
        assert!(seen.values().all(|times| (880..1120).contains(times)), "{seen:?}");
    }
}
