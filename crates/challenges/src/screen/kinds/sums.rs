//! Quick sums, typed on a keypad.

use rand::{Rng, RngExt};

use super::Scene;
use crate::level;
use crate::screen::Puzzle;

pub(super) fn generate(level: u8, rng: &mut impl Rng) -> Puzzle {
    puzzle(level::load(3, level), level::pick([9, 9, 15, 19, 19, 29], level), rng)
}

pub(super) fn example(rng: &mut impl Rng) -> Puzzle {
    puzzle(2, 5, rng)
}

fn puzzle(count: u32, largest_term: i16, rng: &mut impl Rng) -> Puzzle {
    // Every result has two digits, so the second digit sends it and there is no Enter to press.
    let sums: Vec<(i16, i16)> = (0..count)
        .map(|_| {
            let term = rng.random_range(4..=largest_term);
            let lower = rng.random_range(10..=69);
            if rng.random() { (lower, term) } else { (lower + term, -term) }
        })
        .collect();
    let answer = sums.iter().map(|(first, term)| (first + term) as u16).collect();
    Puzzle::asking(Scene::Sums { sums }, answer, 17_000)
}
