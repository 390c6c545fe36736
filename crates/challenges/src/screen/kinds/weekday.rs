//! What day is it? One sentence and one button, so it needs no colour, sight or quick hands.

use rand::{Rng, RngExt};

use super::Scene;
use crate::level;
use crate::screen::Puzzle;

pub(super) fn generate(level: u8, rng: &mut impl Rng) -> Puzzle {
    puzzle(level::pick([2, 3, 4, 5, 6, 9], level), level::pick([5, 6, 10, 17, 40, 99], level), rng)
}

pub(super) fn example(rng: &mut impl Rng) -> Puzzle {
    puzzle(1, 2, rng)
}

fn puzzle(count: usize, longest_hop: i8, rng: &mut impl Rng) -> Puzzle {
    let start = rng.random_range(0..7);
    let mut hops: Vec<i8> = Vec::new();
    while hops.len() < count {
        let length = rng.random_range(2..=longest_hop);
        // Whole weeks, and a hop that undoes the last one, would be no work.
        if length % 7 != 0 && hops.last().is_none_or(|last| last.abs() != length) {
            hops.push(if hops.len().is_multiple_of(2) { length } else { -length });
        }
    }
    let day = hops.iter().fold(i32::from(start), |day, &hop| day + i32::from(hop)).rem_euclid(7);
    Puzzle::asking(Scene::Weekday { start, hops }, vec![day as u16], 20_000)
}
