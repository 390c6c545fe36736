//! Who is the highest? A few sentences and one button, so it needs no colour, sight or quick hands.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Scene;
use crate::level;
use crate::screen::Puzzle;

/// As many as the client has names for.
const ANIMALS: u8 = 9;

pub(super) fn generate(level: u8, rng: &mut impl Rng) -> Puzzle {
    puzzle(level::pick([4, 4, 5, 6, 7, 8], level), level > 0, rng)
}

pub(super) fn example(rng: &mut impl Rng) -> Puzzle {
    puzzle(3, false, rng)
}

/// With `both_ways`, a sentence or the question may be about who is more sober.
fn puzzle(count: usize, both_ways: bool, rng: &mut impl Rng) -> Puzzle {
    let mut highest_first: Vec<u8> = (0..ANIMALS).collect();
    highest_first.shuffle(rng);
    highest_first.truncate(count);
    let mut links: Vec<u8> = (1..count as u8).collect();
    links.shuffle(rng);

    let mut is_about_high = || !both_ways || rng.random();
    let claims = links
        .into_iter()
        .map(|link| {
            let (above, below) = (highest_first[usize::from(link) - 1], highest_first[usize::from(link)]);
            if is_about_high() { (above, below, true) } else { (below, above, false) }
        })
        .collect();
    let highest = is_about_high();
    let wanted = highest_first[if highest { 0 } else { count - 1 }];

    let animals: Vec<u8> = (0..ANIMALS).filter(|animal| highest_first.contains(animal)).collect();
    let place = animals.partition_point(|&animal| animal < wanted);
    Puzzle::asking(Scene::Higher { animals, claims, highest }, vec![place as u16], 20_000)
}
