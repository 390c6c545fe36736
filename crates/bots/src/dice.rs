use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

/// A bot's own chance: fast and repeatable. It guards no secret, unlike a game's.
#[derive(Clone)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// In `0..1`.
    #[inline]
    pub(crate) fn fraction(&mut self) -> f32 {
        self.0.random()
    }

    #[inline]
    pub(crate) fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    #[inline]
    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.fraction()
    }

    /// In `0..bound`. Multiplying 64 bits leaves a bias far too small to see.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.seed()) * bound as u128) >> 64) as usize
    }

    #[inline]
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}
