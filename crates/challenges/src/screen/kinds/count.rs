//! Count backwards, by tapping scattered numbers from the highest down.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Scene;
use crate::level;
use crate::screen::Puzzle;

/// As many as a small phone has room for.
const MAX_NUMBERS: u32 = 30;

pub(super) fn generate(level: u8, rng: &mut impl Rng) -> Puzzle {
    puzzle(level::load(9, level).min(MAX_NUMBERS) as u16, rng)
}

pub(super) fn example(rng: &mut impl Rng) -> Puzzle {
    puzzle(4, rng)
}

fn puzzle(count: u16, rng: &mut impl Rng) -> Puzzle {
    let by = rng.random_range(2..=3);
    // Every number has two digits, so on a keyboard none is the start of another.
    let from = rng.random_range(10 + (count - 1) * by..100);
    let mut answer: Vec<u16> = (0..count).collect();
    answer.shuffle(rng);
    let mut numbers = vec![0; answer.len()];
    for (step, &place) in (0..).zip(&answer) {
        numbers[usize::from(place)] = from - step * by;
    }
    Puzzle::asking(Scene::Count { numbers, from, by }, answer, 15_000)
}
