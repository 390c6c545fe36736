//! Ink against word: name the colour that each word is written in, not the one it spells.

use rand::{Rng, RngExt};

use super::Scene;
use crate::level;
use crate::screen::Puzzle;

const COLOURS: u8 = 4;

pub(super) fn generate(level: u8, rng: &mut impl Rng) -> Puzzle {
    puzzle(level::load(7, level), rng)
}

pub(super) fn example(rng: &mut impl Rng) -> Puzzle {
    puzzle(3, rng)
}

fn puzzle(count: u32, rng: &mut impl Rng) -> Puzzle {
    let mut ink = rng.random_range(0..COLOURS);
    let words: Vec<(u8, u8)> = (0..count)
        .map(|_| {
            // No ink comes twice in a row, so the client can ignore a double tap.
            ink = (ink + rng.random_range(1..COLOURS)) % COLOURS;
            ((ink + rng.random_range(1..COLOURS)) % COLOURS, ink)
        })
        .collect();
    let answer = words.iter().map(|&(_, ink)| ink.into()).collect();
    Puzzle::asking(Scene::Ink { words }, answer, 13_000)
}
