//! Odd one out: every face in the crowd has a double, but one.

use rand::Rng;
use rand::seq::SliceRandom;

use super::Scene;
use crate::level;
use crate::screen::Puzzle;

/// The client draws 4 hats, 3 pairs of eyes and 3 mouths.
const LOOKS: u8 = 36;

pub(super) fn generate(level: u8, rng: &mut impl Rng) -> Puzzle {
    puzzle(level::pick([12, 16, 20, 25, 30, 30], level), level::pick([4, 5, 6, 8, 11, 14], level), rng)
}

pub(super) fn example(rng: &mut impl Rng) -> Puzzle {
    puzzle(6, 2, rng)
}

fn puzzle(count: usize, repeated_looks: usize, rng: &mut impl Rng) -> Puzzle {
    let mut looks: Vec<u8> = (0..LOOKS).collect();
    looks.shuffle(rng);
    let odd = looks[repeated_looks];
    let mut faces: Vec<u8> = looks[..repeated_looks].iter().copied().cycle().take(count - 1).collect();
    faces.push(odd);
    faces.shuffle(rng);
    let answer = (0..).zip(&faces).filter(|&(_, &face)| face == odd).map(|(place, _)| place).collect();
    Puzzle::asking(Scene::Odd { faces }, answer, 14_000)
}
